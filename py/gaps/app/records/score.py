"""The score, as a key to sort by."""

from gaps.store.attempts import Result


def score_of(result: Result) -> int:
    return result.score
