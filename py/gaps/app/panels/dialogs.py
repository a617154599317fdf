"""Opens the dialogs that only show things."""

from collections.abc import Coroutine
from typing import Any

from gaps.app import actions
from gaps.app.actions import PanelAction
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.news.result_card import ResultCard
from gaps.app.panels import contents
from gaps.app.panels.daily_facts import daily_panel
from gaps.app.panels.leaderboard_facts import leaderboard_panel
from gaps.app.panels.new_game_facts import games_panel, new_game_panel
from gaps.app.panels.pause import PAUSE
from gaps.app.panels.puzzle_facts import find_positions, puzzles_panel
from gaps.app.panels.statistics_facts import rate_latest_games, statistics_panel
from gaps.app.panels.win_facts import win_panel
from gaps.app.ports import Ports
from gaps.app.records.own_mistakes import OwnMistakes
from gaps.app.records.skills import Skills
from gaps.app.screen import Screen
from gaps.store.device import Device

STUDY_AFTER_SECONDS = 0.2  # so that the dialog is drawn first


class Dialogs:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        ports: Ports,
        card: ResultCard,
        skills: Skills,
        mistakes: OwnMistakes,
    ) -> None:
        self._device, self._seat, self._current = device, seat, current
        self._screen, self._deals, self._card, self._skills = screen, deals, card, skills
        self._mistakes = mistakes
        self._clock, self._browser = ports.clock, ports.browser

    def handle(self, action: PanelAction) -> None:
        screen, deals = self._screen, self._deals
        device, seat, current = self._device, self._seat, self._current
        today = self._clock.today()
        match action:
            case actions.ShowNewGame():
                screen.open(new_game_panel(action, seat, current))
            case actions.ShowGames():
                screen.open(games_panel(action))
            case actions.ShowDaily():
                weekday = self._browser.first_weekday()
                self._show(action, daily_panel(action, seat, current, deals, today, weekday))
            case actions.ShowPuzzles(chapter):
                self._show(action, puzzles_panel(chapter, seat, deals, self._mistakes))
            case actions.ShowStatistics():
                self._show(action, statistics_panel(action, seat, current, deals))
            case actions.ShowLeaderboard():
                weekday = self._browser.first_weekday()
                self._show(
                    action,
                    leaderboard_panel(
                        action, device, seat, current, deals, self._screen.errands, today, weekday
                    ),
                )
            case actions.ShowWin():
                if self._current.game.stage == "won":
                    self._show(None, win_panel(device, seat, current, deals, self._card, today))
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
                self._screen.errands.later(STUDY_AFTER_SECONDS, self._fill_in)
            finally:
                facts.close()  # it may never have been started

        self._screen.errands.start(gather())

    def _fill_in(self) -> None:
        """What takes too long for the dialog to wait for."""
        screen = self._screen
        if isinstance(screen.panel, contents.StatisticsPanel):
            screen.errands.quietly(rate_latest_games(self._seat.player, self._skills, screen))
        elif isinstance(screen.panel, contents.PuzzlesPanel):
            screen.errands.quietly(find_positions(self._seat, self._mistakes, screen))


def players_panel(device: Device, seat: Seat) -> contents.PlayersPanel:
    names = {player.id: player.name for player in device.players.everyone()}
    return contents.PlayersPanel(names, seat.player.id)
