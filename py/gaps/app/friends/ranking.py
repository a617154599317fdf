"""Which of two results is ahead. Every table and every verdict goes by `rank`."""

from typing import NamedTuple

from gaps.store.attempts import Result


class Rank(NamedTuple):
    """The lower is ahead."""

    lost: bool
    reshuffles: int  # those that count against a win: in golf all, and elsewhere the spares
    aided: bool  # in golf alone, since elsewhere the list is one of scores
    minus_score: int


def rank(result: Result, as_golf: bool) -> Rank:
    if not result.won:
        return Rank(True, 0, False, -result.score)
    if as_golf:
        return Rank(False, result.reshuffles, not result.unaided, -result.score)
    return Rank(False, result.spares_used, False, -result.score)


def best_of(results: list[Result]) -> Result:
    """Of attempts at one deal."""
    as_golf = any(result.is_golf for result in results)
    return min(results, key=lambda result: rank(result, as_golf))
