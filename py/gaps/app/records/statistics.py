"""The figures on the Statistics page, from results in the order that they ended."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from gaps.engine.catalogue import LEVELS, level_of
from gaps.engine.deals import PUZZLE
from gaps.store.attempts import Result


class Spread(NamedTuple):
    best: int
    average: int


class Bests(NamedTuple):
    seconds: Spread
    moves: Spread
    score: Spread


class Summary(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int


class LevelRow(NamedTuple):
    level: str
    with_spares: bool
    played: int
    won: int
    bests: Bests | None


def counted_results(results: list[Result]) -> list[Result]:
    """Puzzles have only their own row."""
    return [result for result in results if result.counts and result.series != PUZZLE]


def unaided_alone(results: list[Result]) -> list[Result]:
    """A win with help is then a game that was played, but not won."""
    return [r._replace(won=0) if r.won and not r.unaided else r for r in results]


def summarise(results: list[Result]) -> Summary:
    streaks = [len(list(run)) for won, run in groupby(results, attrgetter("won")) if won]
    return Summary(
        played=len(results),
        won=sum(streaks),
        streak=streaks[-1] if results and results[-1].won else 0,
        best_streak=max(streaks, default=0),
    )


def class_of_win(win: Result) -> tuple[str, bool]:
    """A win is compared with those of its level that also used a spare, or also did not."""
    return level_of(win.series, win.number), bool(win.spares_used)


def bests_of(wins: list[Result]) -> Bests | None:
    if not wins:
        return None
    times, moves = [win.seconds for win in wins], [win.moves for win in wins]
    scores = [win.score for win in wins]
    return Bests(
        Spread(min(times), _mean(times)),
        Spread(min(moves), _mean(moves)),
        Spread(max(scores), _mean(scores)),
    )


def level_rows(results: list[Result]) -> list[LevelRow]:
    """A game is counted as it was dealt, but a win that left its spares has the ordinary bests."""
    kinds = [(level, with_spares) for level in (*LEVELS, "puzzle") for with_spares in (True, False)]
    dealt: dict[tuple[str, bool], list[int]] = {kind: [] for kind in kinds}
    wins: dict[tuple[str, bool], list[Result]] = {kind: [] for kind in kinds}
    for result in results:
        if result.counts:
            dealt[level_of(result.series, result.number), bool(result.spares)].append(result.won)
            if result.won:
                wins[class_of_win(result)].append(result)
    return [
        LevelRow(*kind, len(dealt[kind]), sum(dealt[kind]), bests_of(wins[kind]))
        for kind in kinds
        if dealt[kind] or wins[kind]
    ]


def _mean(values: list[int]) -> int:
    return round(sum(values) / len(values))
