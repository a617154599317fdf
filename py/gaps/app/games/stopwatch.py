"""Time in play."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float], milliseconds: int = 0) -> None:
        self._banked = milliseconds
        self._now = now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        lap = 0 if self._since is None else self._now() - self._since
        return self._banked + int(lap * 1000)

    def reach(self, milliseconds: int) -> None:
        """Takes on time that was spent elsewhere. It never goes back."""
        self._banked += max(0, milliseconds - self.milliseconds)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.milliseconds
            self._since = self._now() if running else None
