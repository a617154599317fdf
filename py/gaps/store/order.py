"""The order of events.

A stamp is the time in seconds, or one more than the last if the clock says otherwise. So a wrong
clock cannot reorder a device's own events, and two devices' events interleave by time. Results
that a fast clock stamped are brought back to the present, or all later ones would queue behind
them until that time came.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter

from gaps.store import keys
from gaps.store.attempts import Result
from gaps.store.checks import LAST_ORDER, read_digits
from gaps.store.key_value import Store

SKEW_SECONDS = 3600  # clocks that differ by less are taken to agree
DAY_SECONDS = 86_400
FIRST_UNIX_DAY = 719_163  # the ordinal of 1 January 1970
NEW_YEAR_2026 = 1_767_225_600  # the game is younger, so a clock that says less is wrong
MOST_MISDATED = 100  # with more results than this in the future, it is the clock that is wrong


def stamp_after(last: int, now: float) -> int:
    return min(max(int(now), last + 1), LAST_ORDER)


def are_queued(results: Iterable[Result], now: float) -> bool:
    """Whether any had to queue behind a fast clock's stamp: its own is days later than its date."""
    ahead = (result for result in results if result.order > now + SKEW_SECONDS)
    return any(result.order > _start_of_day(result) + 3 * DAY_SECONDS for result in ahead)


def brought_back(results: Sequence[Result], now: float) -> list[Result]:
    """Of results in their order, those stamped in the future, each with its new stamp."""
    ahead = [result for result in results if result.order > now + SKEW_SECONDS]
    if now < NEW_YEAR_2026 or sum(_is_misdated(each, now) for each in ahead) > MOST_MISDATED:
        return []
    stamp = max([0, *(result.order for result in results[: len(results) - len(ahead)])])
    amended = []
    for earliest, result in _by_true_date(ahead, now):
        stamp = stamp_after(stamp, min(earliest, now))
        amended.append(result._replace(order=stamp))
    return amended


def _by_true_date(results: Sequence[Result], now: float) -> list[tuple[int, Result]]:
    """Each with the start of its day, or 0 if that cannot be told.

    A date is true if the clock had been set right by then. A result whose date is still to come
    goes with the next one that has a true date.
    """
    dated: list[tuple[int, Result]] = []
    waiting: list[Result] = []
    for result in results:
        waiting.append(result)
        if not _is_misdated(result, now):
            dated += ((_start_of_day(result), each) for each in waiting)
            waiting.clear()
    return sorted(dated, key=itemgetter(0)) + [(0, result) for result in waiting]


def _is_misdated(result: Result, now: float) -> bool:
    """Time zones can put a true date a day ahead."""
    return _start_of_day(result) > now + DAY_SECONDS


def _start_of_day(result: Result) -> int:
    return (result.day - FIRST_UNIX_DAY) * DAY_SECONDS


class Order:
    """Stamps saved games, to tell which was last on the table."""

    def __init__(self, store: Store, now: Callable[[], float], highest: Callable[[], int]) -> None:
        self._store, self._now = store, now
        self._highest = highest  # of all that is stored: slow, so asked only with no count kept

    def latest(self) -> int:
        return self._store.read(keys.ORDER, _read_stamp) or self._highest()

    def next(self) -> int:
        stamp = stamp_after(self.latest(), self._now())
        self._store.write(keys.ORDER, str(stamp))
        return stamp

    def entry_after(self, stamp: int) -> dict[str, str]:
        """What to write so that every later event comes after this one from elsewhere."""
        return {keys.ORDER: str(stamp)} if stamp > self.latest() else {}


def _read_stamp(text: str) -> int:
    return read_digits(text, "order")
