"""Which of two results is ahead. Each key sorts the best first."""

from gaps.engine.deals import NUMBERED
from gaps.store.attempts import Result


def is_golf(result: Result) -> bool:
    """The numbered daily deal is compared as golfers do."""
    return bool(result.daily) and result.series == NUMBERED


def strokes(result: Result, as_golf: bool) -> int:
    """The reshuffles that count against a win: in golf all of them, and elsewhere the spares."""
    return (result.reshuffles if as_golf else result.spares_used) * result.won


def rank(result: Result, as_golf: bool) -> tuple[bool, int, int]:
    return not result.won, strokes(result, as_golf), -result.score


def best_of(results: list[Result]) -> Result:
    """Of attempts at one deal."""
    as_golf = any(map(is_golf, results))
    return min(results, key=lambda result: rank(result, as_golf))
