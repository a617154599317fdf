"""The order of events on this device.

A stamp is the time in seconds, or one more than the last if the clock says otherwise. So a wrong
clock cannot reorder a device's own events. Two devices' events interleave by time, unless one's
clock has been ahead: then its events come after those of the other that it has not yet seen.
"""

from collections.abc import Callable

from gaps.store import keys
from gaps.store.checks import LAST_ORDER, read_digits
from gaps.store.key_value import Store


class Order:
    def __init__(self, store: Store, now: Callable[[], float], highest: Callable[[], int]) -> None:
        self._store, self._now = store, now
        self._highest = highest  # of all that is stored: slow, so asked only with no count kept

    def latest(self) -> int:
        return self._store.read(keys.ORDER, _read_stamp) or self._highest()

    def next(self) -> int:
        stamp = min(max(int(self._now()), self.latest() + 1), LAST_ORDER)
        self._store.write(keys.ORDER, str(stamp))
        return stamp

    def entry_after(self, stamp: int) -> dict[str, str]:
        """What to write so that every later event comes after this one from elsewhere."""
        return {keys.ORDER: str(stamp)} if stamp > self.latest() else {}


def _read_stamp(text: str) -> int:
    return read_digits(text, "order")
