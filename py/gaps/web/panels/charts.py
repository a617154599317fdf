"""The charts in Statistics. Each carries its figures as a table too."""

from collections import Counter

from gaps.app.stopwatch import time_text
from gaps.web.markup import Markup, fill, joined

WIDTH, BASELINE, TALLEST = 300, 115, 95
CURVE_LEFT, CURVE_WIDTH = 46, 246


def win_rate_chart(stretches: list[tuple[int, int, int]]) -> Markup:
    rates = {f"{a:,} to {b:,}": round(100 * won / (b - a + 1)) for a, b, won in stretches}
    points = [
        (CURVE_LEFT + CURVE_WIDTH * step // (len(rates) - 1), BASELINE - rate)
        for step, rate in enumerate(rates.values())
    ]
    drawing = fill(
        "charts.curve",
        points=" ".join(f"{x},{y}" for x, y in points),
        dots=joined(fill("charts.dot", x=x, y=y) for x, y in points),
    )
    table = {games: f"{rate}%" for games, rate in rates.items()}
    return _figure("Win rate over time", drawing, "Games", "Won", table)


def times_chart(bands: list[tuple[int, int | None, int]]) -> Markup:
    in_minutes = bands[1][0] >= 60
    labels = [f"{low // 60 if in_minutes else low}{'' if high else '+'}" for low, high, _ in bands]
    drawing = _columns(dict(zip(labels, (wins for *_, wins in bands), strict=True)))
    table = {
        f"{time_text(low)} {f'to {time_text(high - 1)}' if high else 'or more'}": f"{wins:,}"
        for low, high, wins in bands
    }
    title = f"Winning times, in {'minutes' if in_minutes else 'seconds'}"
    return _figure(title, drawing, "Time", "Wins", table)


def reshuffles_chart(wins: Counter[int], most: int) -> Markup:
    counts = {str(used): wins[used] for used in range(most + 1)}
    table = {used: f"{count:,}" for used, count in counts.items()}
    return _figure("Wins by reshuffles used", _columns(counts), "Reshuffles", "Wins", table)


def _columns(counts: dict[str, int]) -> Markup:
    pitch, highest = WIDTH / len(counts), max(counts.values())
    columns = []
    for place, (label, count) in enumerate(counts.items()):
        height = max(2, TALLEST * count // highest) if count else 0
        columns.append(
            fill(
                "charts.column",
                x=round(pitch * (place + 0.15)),
                middle=round(pitch * (place + 0.5)),
                width=round(pitch * 0.7),
                y=BASELINE - height,
                height=height,
                count=count or "",
                label=label,
            )
        )
    return fill("charts.columns", columns=joined(columns))


def _figure(title: str, drawing: Markup, key: str, value: str, table: dict[str, str]) -> Markup:
    rows = joined(fill("charts.row", key=key, value=value) for key, value in table.items())
    return fill("charts.figure", title=title, drawing=drawing, key=key, value=value, rows=rows)
