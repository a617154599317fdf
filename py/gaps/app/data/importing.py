"""Import: reads a file, asks who is who if that is not plain, and merges it."""

from collections.abc import Callable
from contextlib import suppress

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.friends.challenge import challenge_to
from gaps.app.friends.intake import Intake, Taken
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DownloadError
from gaps.app.games.dealing import Dealing
from gaps.app.messages import Notice
from gaps.app.panels.contents import Arrival, DataPanel, ImportPanel, Progress
from gaps.app.ports import Clock
from gaps.app.screen import Screen
from gaps.engine.deals import PUZZLE
from gaps.engine.errors import InputError
from gaps.engine.variants import DEFAULT_VARIANT
from gaps.store.aside import with_unread_tried
from gaps.store.device import Device
from gaps.store.exports import Backup, reading_export, refuse_if_large
from gaps.store.matching import NEW_PLAYER, matches
from gaps.store.merging import Added, merge
from gaps.store.players import Player
from gaps.store.settling import settling
from gaps.text import data_words, deal_words, record_words
from gaps.text.faults import explain
from gaps.text.phrases import Phrase, passage


class Importing:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        dealing: Dealing,
        intake: Intake,
        clock: Clock,
        show: Callable[[Phrase | Progress], None],
    ) -> None:
        self._device, self._seat, self._current, self._screen = device, seat, current, screen
        self._dealing, self._intake, self._clock, self._show = dealing, intake, clock, show
        self._waiting: Backup | None = None  # for the player to say who is who

    async def read(self, file: actions.ImportFile) -> None:
        errands = self._screen.errands
        try:
            refuse_if_large(file.size)
            await errands.painted()
            backup = await errands.last_of(reading_export(await file.read(), self._clock.now()))
        except InputError as error:
            raise _not_imported(error) from error
        assert backup
        self._waiting = backup = with_unread_tried(backup)
        await errands.last_of(self._device.opening())
        found = matches(self._device, backup.players)
        if all(match.plain for match in found):
            await self.take_in([match.player_id for match in found])
            return
        arrivals = [
            Arrival(copy.name, len(copy.rows), match.player_id, match.certain)
            for copy, match in zip(backup.players, found, strict=True)
        ]
        here = {p.id: (p.name, len(p.log.results())) for p in self._device.players.everyone()}
        self._screen.open(ImportPanel(arrivals, here))

    async def take_in(self, player_ids: list[str]) -> None:
        """After a refusal the file still waits, so the player can choose again."""
        await self._screen.errands.painted()
        backup, here = self._waiting, self._device.players.ids()
        if backup is None:
            return
        try:
            added = merge(
                self._device, backup, [p if p in here else NEW_PLAYER for p in player_ids]
            )
        except InputError as error:
            raise _not_imported(error) from error
        self._waiting = None
        steps = settling(self._device, self._seat.player)
        joined = {player: None async for player in self._screen.errands.sliced(steps)}
        for player in self._device.players.everyone():
            player.log.bring_back(self._clock.now())
        await self._catch_up(added)
        taken = await self._intake.take(
            backup.links,
            lambda checked: self._show_progress(Progress(checked, len(backup.links))),
            are_proved=backup.links_are_proved,
        )
        self._screen.messages.withdraw(Notice.IMPORT_OFFER)
        if not challenge_to(self._seat, self._device.friends):  # it may prove to be their own
            self._screen.messages.withdraw(Notice.CHALLENGE)
        self._show(_report(added, list(joined), taken, bool(backup.unread)))

    def _show_progress(self, progress: Progress) -> None:
        """A dialog that the player has closed stays closed until the report."""
        if isinstance(self._screen.panel, DataPanel | ImportPanel):
            self._show(progress)

    async def _catch_up(self, added: Added) -> None:
        seat, current = self._seat, self._current
        seat.reload()
        if current.catch_up():
            self._screen.board_changed()
        with suppress(DownloadError):  # the import stands, whatever is on the table
            if current.game.left or current.ended_elsewhere():
                await self._dealing.move_on()
            elif not current.game.started:
                await self._turn_to(added.gainers)
        today = self._clock.today()
        if any(result.daily == today for result in seat.player.log.results()):
            seat.keep(seat.state._replace(daily_played=today))

    async def _turn_to(self, gainers: list[Player]) -> None:
        """Puts what was imported on a table where nothing has been played."""
        seated = self._seat.player
        if not gainers or (seated not in gainers and seated.has_played()):
            return
        player = seated if seated in gainers else gainers[0]
        played = [result.variant for result in player.log.results() if result.series != PUZZLE]
        if played and "variant" not in player.chosen() and DEFAULT_VARIANT.id not in played:
            player.choose({"variant": played[-1]})
        for game in player.games.recent():
            if not game.started:
                player.games.discard(game.id)
        if player.id in self._device.players.ids():  # they may have been joined to another
            await self._dealing.seat(player)


def _report(added: Added, joined: list[Player], taken: Taken, has_unread: bool) -> Phrase:
    counts = added.players, added.results, added.games, len(taken.added)
    notes = [data_words.WON_TWICE(count=added.won_twice)] if added.won_twice else []
    notes += (data_words.JOINED(name=deal_words.player_name(player.name)) for player in joined)
    notes += (passage(record_words.LINKS_REFUSED(count=n), why) for why, n in taken.refused)
    said = [*data_words.imported(*counts), *notes] or [data_words.NOTHING_NEW]
    return passage(*said, data_words.FOUND_UNREADABLE if has_unread else None)


def _not_imported(error: InputError) -> InputError:
    return InputError(passage(data_words.NOT_IMPORTED, explain(error)))
