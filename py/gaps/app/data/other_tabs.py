"""Keeps this tab in step with what others have stored."""

from collections.abc import Callable

from gaps.app.data.seat import Seat
from gaps.app.errands import Work
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.dealing import Dealing
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.store import keys
from gaps.store.aside import recover
from gaps.store.device import Device
from gaps.store.settling import settling
from gaps.text import data_words, deal_words


class OtherTabs:
    def __init__(
        self, device: Device, seat: Seat, current: CurrentGame, screen: Screen, dealing: Dealing
    ) -> None:
        self._device, self._seat, self._current = device, seat, current
        self._screen, self._dealing = screen, dealing
        self._is_leaving = False

    async def settle(self) -> None:
        """The work that can wait until the cards are on the table."""
        joined = await self._screen.errands.last_of(settling(self._device, self._seat.player))
        self.catch_up()
        if joined:
            self._screen.say(Message(data_words.JOINED(name=deal_words.player_name(joined.name))))
        if self._device.store.keys(keys.ASIDE):
            recover(self._device)
            self._seat.reload()

    def catch_up(self) -> None:
        seat, current = self._seat, self._current
        if seat.is_deleted:
            self._leave_game(lambda: self._dealing.seat(seat.existing_player()))
            return
        self._device.store.retry()
        seat.reload()
        if current.catch_up() and self._screen.other_mode is None:
            self._screen.board_changed()
        if current.ended_elsewhere():
            self._leave_game(self._dealing.move_on)

    def put_away(self) -> None:
        """A page is hidden before it reloads or closes."""
        if not (self._seat.is_deleted or self._current.ended_elsewhere()):
            self._current.keep_saved()
        self._device.store.retry()

    def _leave_game(self, leave: Callable[[], Work]) -> None:
        """Once, though each key that changed brings the same news."""

        async def work() -> None:
            try:
                await leave()
            finally:
                self._is_leaving = False

        if not self._is_leaving:
            self._is_leaving = True
            self._screen.errands.chore(work())
