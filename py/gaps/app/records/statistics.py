"""The figures on the Statistics page, from results in the order that they ended."""

from collections import Counter
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from gaps.app.records.score import score_of
from gaps.engine.catalogue import level_of
from gaps.engine.deals import PUZZLE
from gaps.store.attempts import Result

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


def filtered(results: list[Result], variant_id: str, level: str) -> list[Result]:
    """An empty id or level means all."""
    chosen = [result for result in results if variant_id in ("", result.variant)]
    if not level:
        return chosen
    return [r for r in chosen if r.number and level_of(r.series, r.number) == level]


def counted_results(results: list[Result], variant_id: str, level: str) -> list[Result]:
    """Puzzles are counted only by themselves."""
    chosen = filtered(results, variant_id, level)
    return [r for r in chosen if r.counts and (level == "puzzle" or r.series != PUZZLE)]


def unaided_alone(results: list[Result]) -> list[Result]:
    """A win with help is then a game that was played, but not won."""
    return [r._replace(won=0) if r.won and not r.unaided else r for r in results]


def summarise(results: list[Result]) -> Summary:
    wins = [result for result in results if result.won]
    streaks = [len(list(run)) for won, run in groupby(results, attrgetter("won")) if won]
    times, moves = [win.seconds for win in wins], [win.moves for win in wins]
    scores = list(map(score_of, wins))
    return Summary(
        played=len(results),
        won=len(wins),
        streak=streaks[-1] if results and results[-1].won else 0,
        best_streak=max(streaks, default=0),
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


def _mean(values: list[int]) -> int:
    return round(sum(values) / len(values))
