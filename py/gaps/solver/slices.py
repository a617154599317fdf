"""A long search is a generator that pauses every few milliseconds, so that a page can draw."""

from collections.abc import Generator, Iterable

type Sliced[Result] = Generator[None, None, Result]  # yields its pauses, and returns its result


def showing[Shown, Result](shown: Shown, work: Sliced[Result]) -> Generator[Shown, None, Result]:
    """The same work, yielding `shown` at each pause."""
    try:
        while True:
            next(work)
            yield shown
    except StopIteration as end:
        result: Result = end.value
        return result


def finished[Result](work: Sliced[Result]) -> Result:
    """The result of the work, with no pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


def last_of[Result](answers: Iterable[Result | None]) -> Result:
    """The final answer of a search that yields its answers, with no pause."""
    *_, last = answers
    assert last is not None
    return last
