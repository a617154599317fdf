"""Your data and Players: export, import, joining, and clearing things away."""

from dataclasses import replace
from datetime import date

from gaps.app import actions
from gaps.app.actions import DataAction
from gaps.app.data.importing import Importing
from gaps.app.data.seat import Seat
from gaps.app.data.spreadsheet import history_csv
from gaps.app.errands import Work
from gaps.app.friends.intake import Intake
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealing import Dealing
from gaps.app.messages import Notice
from gaps.app.panels.contents import DataPanel, Progress, Question
from gaps.app.panels.dialogs import players_panel
from gaps.app.ports import Ports
from gaps.app.records.skills import Skills
from gaps.app.screen import Screen
from gaps.store.device import Device
from gaps.store.exports import backup_of, export_text, writing_links
from gaps.store.merging import join
from gaps.text import data_words
from gaps.text.deal_words import player_name
from gaps.text.phrases import Asking, Phrase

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
        skills: Skills,
    ) -> None:
        self._device, self._seat, self._current = device, seat, current
        self._screen, self._skills = screen, skills
        self._clock, self._browser = ports.clock, ports.browser
        self._persistent = False
        intake = Intake(device, deals, screen.errands)
        self._importing = Importing(
            device, seat, current, screen, dealing, intake, ports.clock, self._show
        )

    def handle(self, action: DataAction) -> None:
        errands = self._screen.errands
        match action:
            case actions.ShowData():
                self._show()
                errands.quietly(self._ask_to_be_kept())
            case actions.Export(spreadsheet):
                errands.chore(self._export(spreadsheet))
            case actions.ImportFile():
                self._show()
                errands.chore(self._import(self._importing.read(action)))
            case actions.ImportAs(players):
                errands.chore(self._import(self._importing.take_in(players.split(","))))
            case actions.RenamePlayer(name):
                self._seat.rename(name)
                self._show_players()
            case (
                actions.ResetRecords()
                | actions.ForgetFriends()
                | actions.DropReplays()
                | actions.DeletePlayer()
                | actions.JoinPlayer()
            ):
                self._destroy_if_sure(action)

    def _destroy_if_sure(self, action: Destructive) -> None:
        if action.confirmed:
            self._destroy(action)
        else:
            yes = replace(action, confirmed=True)
            self._screen.open(Question(self._asking(action), yes, destroys=True))

    async def _import(self, step: Work) -> None:
        await step
        self._skills.catch_up(self._seat.player)

    def _show(self, outcome: Phrase | Progress | None = None) -> None:
        has_friends = not self._device.friends.links.is_empty()
        has_replays = any(p.log.droppable_replays() for p in self._device.players.everyone())
        home = self._browser.home()
        self._screen.open(DataPanel(home, self._persistent, has_friends, has_replays, outcome))
        self._screen.errands.changed()

    def _show_players(self) -> None:
        self._seat.reload()
        self._screen.open(players_panel(self._device, self._seat), actions.ShowPlayers())

    async def _ask_to_be_kept(self) -> None:
        """Some browsers put the question to the player, so the dialog does not wait for it."""
        self._persistent = await self._browser.keep_storage()
        if isinstance(self._screen.panel, DataPanel):
            self._screen.panel = self._screen.panel._replace(persistent=self._persistent)

    async def _export(self, spreadsheet: bool) -> None:
        errands = self._screen.errands
        await errands.painted()
        await errands.last_of(self._device.opening())
        name = f"addiction-solitaire-{date.fromordinal(self._clock.today())}"
        if spreadsheet:
            text = history_csv(self._device.players.everyone(), self._browser.has_decimal_comma())
            await self._browser.save_file(f"{name}.csv", "text/csv", text)
            return
        links = [link async for link in errands.sliced(writing_links(self._device))]
        text = export_text(backup_of(self._device, links))
        if await self._browser.save_file(f"{name}.json", "application/json", text):
            self._seat.dismiss(Notice.BACKUP_OFFER)
            self._screen.messages.withdraw(Notice.BACKUP_OFFER)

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
