"""Gives the table to the lesson, a replay or Review."""

from contextlib import suppress
from dataclasses import replace

from gaps.app import actions
from gaps.app.actions import StartModeAction
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads, DownloadError
from gaps.app.games.dealing import Dealing
from gaps.app.games.hints import Hints
from gaps.app.messages import Notice
from gaps.app.modes.lesson import Lesson
from gaps.app.modes.playing import Playing
from gaps.app.modes.reviewed_attempt import ReviewedAttempt
from gaps.app.modes.reviewing import Reviewing
from gaps.app.modes.watching import Watching
from gaps.app.panels.contents import Question
from gaps.app.records.own_mistakes import OwnMistakes
from gaps.app.screen import Screen
from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.position import RESHUFFLE, Line, opening, positions_along
from gaps.store.attempts import KeptResult
from gaps.store.device import Device
from gaps.store.replays import hinted_turns
from gaps.text import deal_words, mode_words
from gaps.text.phrases import Phrase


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
        hints: Hints,
        mistakes: OwnMistakes,
    ) -> None:
        self._device, self._seat, self._current, self._screen = device, seat, current, screen
        self._deals, self._playing, self._dealing = deals, playing, dealing
        self._hints, self._mistakes = hints, mistakes

    def handle(self, action: StartModeAction) -> None:
        errands = self._screen.errands
        match action:
            case actions.StartLesson():
                self._screen.messages.withdraw(Notice.LESSON_OFFER)
                self._seat.dismiss(Notice.LESSON_OFFER)
                self._screen.enter(Lesson(self._screen))
            case actions.StartReview(attempt, practise):
                errands.start(self._review(attempt or self._current.game.id, practise))
            case actions.WatchSolution():
                errands.start(self._solution(action), mode_words.LOOKING_FOR_A_WIN)
            case actions.WatchReplay():
                errands.start(self._replay(action))

    async def _review(self, attempt: int, practise: bool) -> None:
        await self._screen.errands.painted()
        game, kept = self._current.game, self._seat.player.log.row(attempt)
        is_on_table = attempt == game.id and not practise
        deal, line = (game.deal, game.played) if is_on_table else await self._recorded(kept)
        hinted = hinted_turns(kept.replay) if kept and not is_on_table else set(game.hinted)
        known_win: Line = ()
        with suppress(DownloadError):  # a saved game can be reviewed without its deal's file
            known_win = await self._deals.known_win(deal)
        table = self._seat, self._current, self._screen, self._dealing, self._playing, self._hints
        mode = Reviewing(self._screen, ReviewedAttempt(attempt, deal, line, hinted, *table))
        self._screen.enter(mode)
        studied = self._mistakes.known(kept.result) if kept and practise else None
        if studied and studied.review:
            mode.present(studied.review, practise)
        else:
            self._screen.errands.chore(mode.study(known_win, practise))

    async def _solution(self, action: actions.WatchSolution) -> None:
        deal = self._current.game.deal
        if not deal.is_typed:
            self._watch(action, mode_words.SOLUTION, deal, await self._deals.known_win(deal))
            return
        # Our reshuffles are not the player's, so only this pass can be shown.
        advice = await self._hints.plan(deal, opening(deal))
        if not (advice.wins or RESHUFFLE in advice.line):
            raise InputError(mode_words.NO_SOLUTION)
        moves = [turn for turn in advice.line if turn != RESHUFFLE]
        ending = None if advice.wins else mode_words.STOPS_AT_RESHUFFLE
        Watching(self._screen, mode_words.SOLUTION, deal, moves, ending).begin()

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
                is_lost = self._current.game.deal == deal and self._current.game.stage != "playing"
                words = mode_words.ASK_WATCH_AFTER_LOSS if is_lost else mode_words.ASK_WATCH
                self._screen.open(Question(words, replace(action, confirmed=True)))
                return
            is_own = (
                isinstance(action, actions.WatchReplay) and action.player == self._seat.player.id
            )
            self._current.saw_solution(deal, is_own)
        Watching(self._screen, title, deal, line).begin()
