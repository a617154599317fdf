"""The charts in Statistics. Each carries its figures as a table too."""

from collections import Counter
from collections.abc import Sequence

from gaps.text import record_words
from gaps.text.phrases import Duration, Percent
from gaps.web.markup import Markup, Pen, fragments_beside, joined

HTML = fragments_beside(__name__)
WIDTH, BASELINE, TALLEST = 300, 115, 95
CURVE_LEFT, CURVE_WIDTH = 46, 246


def win_rate_chart(pen: Pen, stretches: list[tuple[int, int, int]]) -> Markup:
    rates = [Percent(won / (last - first + 1)) for first, last, won in stretches]
    points = [
        (CURVE_LEFT + CURVE_WIDTH * step // (len(rates) - 1), BASELINE - rate.whole)
        for step, rate in enumerate(rates)
    ]
    drawing = pen.fill(
        HTML["curve"],
        points=" ".join(f"{x},{y}" for x, y in points),
        dots=joined(pen.fill(HTML["dot"], x=x, y=y) for x, y in points),
        all=Percent(1),
        half=Percent(0.5),
        none=Percent(0),
    )
    games = (record_words.FROM_TO(first=first, last=last) for first, last, _ in stretches)
    return _figure(pen, "rate", "rate", drawing, list(zip(games, rates, strict=True)))


def times_chart(pen: Pen, bands: list[tuple[int, int | None, int]]) -> Markup:
    unit = 60 if bands[1][0] >= 60 else 1
    counts = {f"{low // unit}{'' if high else '+'}": wins for low, high, wins in bands}
    table = [(_band(low, high), wins) for low, high, wins in bands]
    title = "minutes" if unit == 60 else "seconds"
    return _figure(pen, title, "times", _columns(pen, counts), table)


def reshuffles_chart(pen: Pen, wins: Counter[int], most: int) -> Markup:
    counts = {str(used): wins[used] for used in range(most + 1)}
    return _figure(pen, "reshuffles", "reshuffles", _columns(pen, counts), list(counts.items()))


def _band(low: int, high: int | None) -> object:
    if high is None:
        return record_words.OR_MORE(time=Duration(low))
    return record_words.FROM_TO(first=Duration(low), last=Duration(high - 1))


def _columns(pen: Pen, counts: dict[str, int]) -> Markup:
    pitch, highest = WIDTH / len(counts), max(counts.values())
    columns = []
    for place, (label, count) in enumerate(counts.items()):
        height = max(2, TALLEST * count // highest) if count else 0
        columns.append(
            pen.fill(
                HTML["column"],
                x=round(pitch * (place + 0.15)),
                middle=round(pitch * (place + 0.5)),
                width=round(pitch * 0.7),
                y=BASELINE - height,
                height=height,
                count=count or "",
                label=label,
            )
        )
    return pen.fill(HTML["columns"], columns=joined(columns))


def _figure(
    pen: Pen, title: str, headings: str, drawing: Markup, table: Sequence[tuple[object, object]]
) -> Markup:
    return pen.fill(
        HTML["figure"],
        title=pen.fill(HTML[f"{title}-title"]),
        headings=pen.fill(HTML[f"{headings}-headings"]),
        drawing=drawing,
        rows=joined(pen.fill(HTML["row"], key=key, value=pen.say(value)) for key, value in table),
    )
