"""Opens the dialogs that only show things."""

from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from gaps.app import actions
from gaps.app.actions import PanelAction
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.next_deal import level_for, usual_game
from gaps.app.panels import contents
from gaps.app.panels.daily_facts import daily_panel
from gaps.app.panels.leaderboard_facts import leaderboard_panel
from gaps.app.panels.pause import PAUSE
from gaps.app.panels.puzzle_facts import puzzles_panel
from gaps.app.panels.record_facts import statistics_panel, win_panel
from gaps.app.ports import Ports
from gaps.app.screen import Screen
from gaps.engine.catalogue import read_deal_id
from gaps.engine.errors import InputError
from gaps.engine.variants import VARIANTS
from gaps.store.device import Device


class Dialogs:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        ports: Ports,
    ) -> None:
        self._device, self._seat, self._current = device, seat, current
        self._screen, self._deals = screen, deals
        self._clock, self._browser = ports.clock, ports.browser

    def handle(self, action: PanelAction) -> None:
        screen, deals = self._screen, self._deals
        device, seat, current = self._device, self._seat, self._current
        today = self._clock.today()
        match action:
            case actions.ShowNewGame():
                screen.open(self._new_game(action))
            case actions.ShowDaily():
                weekday = self._browser.first_weekday()
                self._show(action, daily_panel(action, seat, current, deals, today, weekday))
            case actions.ShowPuzzles(chapter):
                self._show(action, puzzles_panel(chapter, seat, deals))
            case actions.ShowStatistics():
                self._show(action, statistics_panel(action, seat, current, deals))
            case actions.ShowLeaderboard():
                weekday = self._browser.first_weekday()
                self._show(
                    action, leaderboard_panel(action, device, seat, current, deals, today, weekday)
                )
            case actions.ShowWin():
                if self._current.game.stage == "won":
                    self._show(None, win_panel(device, seat, current, deals, today))
            case actions.ShowRules():
                screen.open(contents.RulesPanel(self._current.game.variant))
            case actions.ShowKeys():
                screen.open(contents.Note("keys"))
            case actions.Pause():
                screen.open(PAUSE)
            case actions.ShowSettings():
                screen.open(contents.SettingsPanel(self._seat.settings), action)
            case actions.ShowPlayers():
                screen.open(players_panel(device, seat), action)

    def _show(self, action: PanelAction | None, facts: Coroutine[Any, Any, contents.Panel]) -> None:
        async def gather() -> None:
            try:
                await self._screen.errands.last_of(self._seat.player.log.opening())
                await self._screen.errands.painted()
                self._screen.open(await facts, action)
            finally:
                facts.close()  # it may never have been started

        self._screen.errands.start(gather())

    def _new_game(self, asked: actions.ShowNewGame) -> contents.NewGamePanel:
        variant = VARIANTS.get(asked.variant, usual_game(self._current.game, self._seat.settings))
        numbered = None
        with suppress(InputError):  # it may be half typed; Deal says what is wrong with it
            numbered = read_deal_id(variant, asked.number)
        level = asked.level or level_for(self._seat.player)
        return contents.NewGamePanel(variant, level, numbered, self._current.others())


def players_panel(device: Device, seat: Seat) -> contents.PlayersPanel:
    names = {player.id: player.name for player in device.players.everyone()}
    return contents.PlayersPanel(names, seat.player.id)
