"""Your data and Players: export, import, joining, and clearing things away."""

from dataclasses import replace
from datetime import date

from gaps.app import actions
from gaps.app.actions import DataAction
from gaps.app.data.seat import Seat
from gaps.app.data.spreadsheet import history_csv
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealing import Dealing
from gaps.app.messages import Notice
from gaps.app.panels.contents import Arrival, DataPanel, ImportPanel, Question
from gaps.app.panels.dialogs import players_panel
from gaps.app.ports import Ports
from gaps.app.screen import Screen
from gaps.engine.errors import InputError
from gaps.store.aside import with_unread_tried
from gaps.store.device import Device
from gaps.store.exports import Backup, backup_of, export_text, read_export, refuse_if_large
from gaps.store.links import read_fragment, verify
from gaps.store.matching import NEW_PLAYER, matches
from gaps.store.merging import join, merge
from gaps.store.settling import settling
from gaps.text import data_words
from gaps.text.deal_words import player_name
from gaps.text.faults import explain
from gaps.text.phrases import Asking, Phrase, passage

Destructive = (
    actions.ResetRecords
    | actions.ForgetFriends
    | actions.DropReplays
    | actions.DeletePlayer
    | actions.JoinPlayer
)


class YourData:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        ports: Ports,
        dealing: Dealing,
    ) -> None:
        self._device, self._seat, self._current = device, seat, current
        self._screen, self._deals, self._dealing = screen, deals, dealing
        self._clock, self._browser = ports.clock, ports.browser
        self._persistent = False
        self._waiting: Backup | None = None  # for the player to say who is who

    def handle(self, action: DataAction) -> None:
        errands = self._screen.errands
        match action:
            case actions.ShowData():
                self._show()
                errands.quietly(self._ask_to_be_kept())
            case actions.Export(spreadsheet):
                errands.chore(self._export(spreadsheet))
            case actions.ImportFile():
                errands.chore(self._read(action))
            case actions.ImportAs(players):
                backup, self._waiting = self._waiting, None
                if backup:
                    errands.chore(self._import(backup, players.split(",")))
            case actions.RenamePlayer(name):
                self._seat.rename(name)
                self._show_players()
            case _ if action.confirmed:
                self._destroy(action)
            case _:
                yes = replace(action, confirmed=True)
                self._screen.open(Question(self._asking(action), yes, destroys=True))

    def _show(self, outcome: Phrase | None = None) -> None:
        has_friends = not self._device.friends.links.is_empty()
        has_replays = any(p.log.droppable_replays() for p in self._device.players.everyone())
        home = self._browser.home()
        self._screen.open(DataPanel(home, self._persistent, has_friends, has_replays, outcome))

    def _show_players(self) -> None:
        self._seat.reload()
        self._screen.open(players_panel(self._device, self._seat), actions.ShowPlayers())

    async def _ask_to_be_kept(self) -> None:
        """Some browsers put the question to the player, so the dialog does not wait for it."""
        self._persistent = await self._browser.keep_storage()
        if isinstance(self._screen.panel, DataPanel):
            self._screen.panel = self._screen.panel._replace(persistent=self._persistent)

    async def _export(self, spreadsheet: bool) -> None:
        await self._screen.errands.painted()
        name = f"addiction-solitaire-{date.fromordinal(self._clock.today())}"
        if spreadsheet:
            text = history_csv(self._device.players.everyone())
            await self._browser.save_file(f"{name}.csv", "text/csv", text)
            return
        text = export_text(backup_of(self._device))
        if await self._browser.save_file(f"{name}.json", "application/json", text):
            self._seat.dismiss(Notice.BACKUP_OFFER)
            self._screen.messages.withdraw(Notice.BACKUP_OFFER)

    async def _read(self, file: actions.ImportFile) -> None:
        self._show()
        try:
            refuse_if_large(file.size)
            await self._screen.errands.painted()
            backup = with_unread_tried(read_export(await file.read()))
            for shared in map(read_fragment, backup.links):
                verify(shared, await self._deals.deal(shared.result.deal_id))
                await self._clock.breathe()
        except InputError as error:
            raise _not_imported(error) from error
        found = matches(self._device, backup.players)
        if all(match.plain for match in found):
            await self._import(backup, [match.player_id for match in found])
            return
        self._waiting = backup
        people = zip(backup.players, found, strict=True)
        arrivals = [
            Arrival(copy.name, len(copy.rows), match.player_id, match.certain)
            for copy, match in people
        ]
        here = {p.id: (p.name, len(p.log.results())) for p in self._device.players.everyone()}
        self._screen.open(ImportPanel(arrivals, here))

    async def _import(self, backup: Backup, player_ids: list[str]) -> None:
        await self._screen.errands.painted()
        here = self._device.players.ids()
        try:
            added = merge(
                self._device, backup, [p if p in here else NEW_PLAYER for p in player_ids]
            )
        except InputError as error:
            raise _not_imported(error) from error
        friends = self._device.friends.news(map(read_fragment, backup.links))
        self._device.friends.links.add(friends)
        await self._take_in_changes()
        self._screen.messages.withdraw(Notice.IMPORT_OFFER)
        self._show(data_words.imported(added.players, added.results, added.games, len(friends)))

    async def _take_in_changes(self) -> None:
        self._seat.reload()
        if self._current.catch_up():
            self._screen.board_changed()
        if self._current.game.left or self._current.ended_elsewhere():
            await self._dealing.move_on()
        today = self._clock.today()
        if any(result.daily == today for result in self._seat.player.log.results()):
            self._seat.keep(self._seat.state._replace(daily_played=today))
        await self._screen.errands.last_of(settling(self._device, self._seat.player))

    def _asking(self, action: Destructive) -> Asking:
        ours = player_name(self._seat.name)
        match action:
            case actions.ResetRecords():
                return data_words.ASK_RESET.about(name=ours)
            case actions.ForgetFriends():
                return data_words.ASK_FORGET
            case actions.DropReplays():
                return data_words.ASK_DROP
            case actions.DeletePlayer(player):
                return data_words.ASK_DELETE.about(
                    name=player_name(self._device.players[player].name)
                )
            case actions.JoinPlayer(player):
                theirs = player_name(self._device.players[player].name)
                return data_words.ASK_JOIN.about(name=ours, other=theirs)

    def _destroy(self, action: Destructive) -> None:
        device = self._device
        match action:
            case actions.ResetRecords():
                self._seat.player.erase_records(self._current.game.id)
                self._show(data_words.WAS_RESET)
            case actions.ForgetFriends():
                device.friends.erase()
                self._screen.messages.withdraw(Notice.CHALLENGE)
                self._show(data_words.WERE_FORGOTTEN)
            case actions.DropReplays():
                for player in device.players.everyone():
                    device.store.remove(*player.log.droppable_replays())
                device.store.retry()
                self._show(data_words.WERE_DROPPED)
            case actions.DeletePlayer(player_id):
                device.players.delete(device.players[player_id])
                self._show_players()
            case actions.JoinPlayer(player_id):
                join(device, self._seat.player, device.players[player_id])
                self._show_players()


def _not_imported(error: InputError) -> InputError:
    return InputError(passage(data_words.NOT_IMPORTED, explain(error)))
