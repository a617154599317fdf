"""The figures on the Statistics page, from results in order of time."""

from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from gaps.app.results import Result
from gaps.engine.catalogue import difficulty_of

CHART_POINTS = 12
FEWEST_GAMES_A_POINT = 5
BAND_SECONDS = (15, 30, 60, 120, 300, 600, 1800)
BANDS = 8


class Spread(NamedTuple):
    best: int
    average: int


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    seconds: Spread | None  # these three and `by_reshuffles` cover wins only
    moves: Spread | None
    score: Spread | None
    by_reshuffles: Counter[int]


def counted_results(results: list[Result], variant_id: str, difficulty: str) -> list[Result]:
    """An empty id or difficulty means all."""
    chosen = [r for r in results if (r.variant == variant_id or not variant_id) and r.counts]
    return [r for r in chosen if difficulty_of(r.number) == difficulty] if difficulty else chosen


def summarise(results: list[Result]) -> Summary:
    wins = [result for result in results if result.won]
    streaks = bytes([result.won for result in results]).split(b"\0")
    times, moves = [win.seconds for win in wins], [win.moves for win in wins]
    scores = [win.score for win in wins]
    return Summary(
        played=len(results),
        won=len(wins),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        seconds=Spread(min(times), _mean(times)) if wins else None,
        moves=Spread(min(moves), _mean(moves)) if wins else None,
        score=Spread(max(scores), _mean(scores)) if wins else None,
        by_reshuffles=Counter([win.reshuffles for win in wins]),
    )


def win_rates(results: list[Result]) -> list[tuple[int, int, int]]:
    """For equal stretches of games: the first game's number, the last's, and the wins."""
    points = min(CHART_POINTS, len(results) // FEWEST_GAMES_A_POINT)
    edges = [len(results) * point // points for point in range(points + 1)] if points else []
    won = [result.won for result in results]
    return [(a + 1, b, sum(won[a:b])) for a, b in pairwise(edges)]


def winning_times(results: list[Result]) -> list[tuple[int, int | None, int]]:
    """Bands of seconds, the last open-ended, and the wins in each."""
    times = sorted([result.seconds for result in results if result.won])
    if not times:
        return []
    usual = times[len(times) * 9 // 10]
    step = next((s for s in BAND_SECONDS if s * BANDS > usual), BAND_SECONDS[-1])
    wins = {band: len(list(same)) for band, same in groupby(times, lambda t: t // step)}
    last = BANDS - 1
    bands: list[tuple[int, int | None, int]]
    bands = [(band * step, (band + 1) * step, wins.get(band, 0)) for band in range(last)]
    return [*bands, (last * step, None, len(times) - sum(band[2] for band in bands))]


def daily_wins(results: list[Result], variant_id: str) -> set[int]:
    return {r.daily for r in results if r.daily and r.won and r.variant == variant_id and r.counts}


def daily_streak(days_won: set[int], today: int) -> int:
    """Days in a row up to today, or up to yesterday while today's is still to win."""
    last = day = today if today in days_won else today - 1
    while day in days_won:
        day -= 1
    return last - day


def _mean(values: list[int]) -> int:
    return round(sum(values) / len(values))
