"""Time in play."""

from collections.abc import Callable
from time import monotonic


class Stopwatch:
    def __init__(self, milliseconds: int = 0, now: Callable[[], float] = monotonic) -> None:
        self._banked = milliseconds
        self._now = now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return self._banked + (
            0 if self._since is None else int((self._now() - self._since) * 1000)
        )

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.milliseconds
            self._since = self._now() if running else None


def time_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
