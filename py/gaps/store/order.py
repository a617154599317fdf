"""The order of events.

A stamp is the time in seconds, or one more than the last if the clock says otherwise. So a wrong
clock cannot reorder a device's own events, and two devices' events interleave by time. Results
that a fast clock stamped are brought back to the present, or all later ones would queue behind
them until that time came.
"""

from collections.abc import Callable, Sequence

from gaps.store import keys
from gaps.store.attempts import Result
from gaps.store.checks import LAST_ORDER, read_digits
from gaps.store.key_value import Store

SKEW_SECONDS = 3600  # clocks that differ by less are taken to agree
DAY_SECONDS = 86_400
FIRST_UNIX_DAY = 719_163  # the ordinal of 1 January 1970
MOST_MISDATED = 100  # with more results than this in the future, it is the clock that is wrong


def stamp_after(last: int, now: float) -> int:
    return min(max(int(now), last + 1), LAST_ORDER)


def brought_back(results: Sequence[Result], now: float) -> list[Result]:
    """Of results in their order, those stamped in the future, each with its new stamp."""
    ahead = [result for result in results if result.order > now + SKEW_SECONDS]
    # A result's date is right if the clock had been set right by then. One that is still to
    # come is no later than the result after it.
    starts: list[int] = []
    for result in reversed(ahead):
        start = (result.day - FIRST_UNIX_DAY) * DAY_SECONDS
        starts.append(start if start <= now + DAY_SECONDS else starts[-1] if starts else 0)
    if sum((r.day - FIRST_UNIX_DAY - 1) * DAY_SECONDS > now for r in ahead) > MOST_MISDATED:
        return []
    dated = sorted(zip(reversed(starts), ahead, strict=True), key=lambda pair: pair[0] or now)
    stamp = max([0, *(result.order for result in results[: len(results) - len(ahead)])])
    amended = []
    for start, result in dated:
        stamp = stamp_after(stamp, min(start, now))
        amended.append(result._replace(order=stamp))
    return amended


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
