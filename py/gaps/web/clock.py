"""Runs the game's stopwatch while the player is at the table, and shows it."""

from gaps.app.session import Session
from gaps.app.stopwatch import time_text
from gaps.web.dom import Slot, Timer


class Clock:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._face = Slot("time")
        self._timer = Timer(self._tick)

    def sync(self, at_table: bool) -> None:
        game = self._session.game
        running = at_table and game.started and not game.won
        was_running = game.stopwatch.running
        game.stopwatch.run(running)
        if running != was_running:
            self._tick()
        else:
            self._show()

    def _tick(self) -> None:
        game = self._session.game
        self._show()
        if game.started:
            self._session.player.shelf.save_clock(game)
        if game.stopwatch.running:
            self._timer.start(1005 - game.stopwatch.milliseconds % 1000)
        else:
            self._timer.stop()

    def _show(self) -> None:
        self._face.set(time_text(self._session.game.stopwatch.milliseconds // 1000))
