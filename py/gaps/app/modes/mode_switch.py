"""Gives the table to the lesson, a replay or Review."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.actions import StartModeAction
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealing import Dealing
from gaps.app.messages import Notice
from gaps.app.modes.lesson import Lesson
from gaps.app.modes.playing import Playing
from gaps.app.modes.reviewing import Reviewing
from gaps.app.modes.watching import Watching
from gaps.app.panels.contents import Question
from gaps.app.screen import Screen
from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.outcome import counted_positions
from gaps.engine.position import Line, opening, positions_along
from gaps.solver.player import play_out
from gaps.store.attempts import KeptResult
from gaps.store.device import Device
from gaps.text import deal_words, mode_words
from gaps.text.phrases import Phrase

SOLUTION_EFFORT = 300_000  # positions a pass, for a board that is not one of ours


class ModeSwitch:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        playing: Playing,
        dealing: Dealing,
    ) -> None:
        self._device, self._seat, self._current, self._screen = device, seat, current, screen
        self._deals, self._playing, self._dealing = deals, playing, dealing

    def handle(self, action: StartModeAction) -> None:
        errands = self._screen.errands
        match action:
            case actions.StartLesson():
                self._screen.messages.withdraw(Notice.LESSON_OFFER)
                self._seat.dismiss(Notice.LESSON_OFFER)
                self._screen.enter(Lesson(self._screen))
            case actions.StartReview(attempt):
                errands.start(self._review(attempt or self._current.game.id))
            case actions.WatchSolution():
                errands.start(self._solution(action), mode_words.LOOKING_FOR_A_WIN)
            case actions.WatchReplay():
                errands.start(self._replay(action))

    async def _review(self, attempt: int) -> None:
        await self._screen.errands.painted()
        game, row = self._current.game, self._seat.player.log.row(attempt)
        deal, line = (game.deal, game.played) if attempt == game.id else await self._recorded(row)

        def play_from(cursor: int) -> None:
            self._screen.enter(None)
            if row and not (attempt == game.id and game.can_undo):
                self._dealing.reopen(row.result, deal, line)
            self._playing.rewind(cursor)

        counted = len(counted_positions(positions_along(deal, line))) - 1
        mode = Reviewing(self._screen, deal, line[:counted], play_from)
        self._screen.enter(mode)
        await mode.study()

    async def _solution(self, action: actions.WatchSolution) -> None:
        deal = self._current.game.deal
        line = await self._deals.known_win(deal)
        search = play_out(deal, opening(deal), SOLUTION_EFFORT)
        line = line or await self._screen.errands.last_of(search) or ()
        if not line:
            raise InputError(mode_words.NO_SOLUTION)
        self._watch(action, mode_words.SOLUTION, deal, line)

    async def _replay(self, action: actions.WatchReplay) -> None:
        device = self._device
        if action.player:
            title, row = mode_words.REPLAY, device.players[action.player].log.row(action.attempt)
        else:
            shared = device.friends.find(action.attempt)
            title, row = (
                mode_words.FRIENDS_REPLAY,
                shared and KeptResult(shared.result, shared.packed),
            )
        self._watch(action, title, *await self._recorded(row))

    async def _recorded(self, row: KeptResult | None) -> tuple[Deal, Line]:
        if row is None:
            raise InputError(deal_words.NOT_KEPT)
        deal, line = await self._deals.game_of(row)
        if not line:
            raise InputError(deal_words.NO_MOVES if row.replay else deal_words.MOVES_DROPPED)
        return deal, line

    def _watch(
        self,
        action: actions.WatchSolution | actions.WatchReplay,
        title: Phrase,
        deal: Deal,
        line: Line,
    ) -> None:
        end = positions_along(deal, line)[-1]
        if not deal.is_typed and is_won(deal.variant, end.board) and not end.extras:
            if self._current.is_playing(deal) and not action.confirmed:
                self._screen.open(Question(mode_words.ASK_WATCH, replace(action, confirmed=True)))
                return
            is_own = (
                isinstance(action, actions.WatchReplay) and action.player == self._seat.player.id
            )
            self._current.saw_solution(deal, is_own)
        mode = Watching(self._screen, title, deal, line)
        self._screen.enter(mode)
        mode.go_to(0, playing=True)
