"""Gives the table to the lesson, a replay or Review."""

from contextlib import suppress
from dataclasses import replace

from gaps.app import actions
from gaps.app.actions import StartModeAction
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads, DownloadError
from gaps.app.help.hints import Hints
from gaps.app.messages import Notice
from gaps.app.modes.after_review import AfterReview, ReviewedAttempt
from gaps.app.modes.lesson import Lesson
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

type Showing = actions.StartReview | actions.WatchSolution | actions.WatchReplay


class ModeSwitch:
    def __init__(
        self,
        device: Device,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        deals: DealDownloads,
        after_review: AfterReview,
        hints: Hints,
        mistakes: OwnMistakes,
    ) -> None:
        self._device, self._seat, self._current, self._screen = device, seat, current, screen
        self._deals, self._after_review = deals, after_review
        self._hints, self._mistakes = hints, mistakes

    def handle(self, action: StartModeAction) -> None:
        errands = self._screen.errands
        match action:
            case actions.StartLesson():
                self._screen.messages.withdraw(Notice.LESSON_OFFER)
                self._seat.dismiss(Notice.LESSON_OFFER)
                self._screen.enter(Lesson(self._screen))
            case actions.StartReview():
                errands.start(self._review(action))
            case actions.WatchSolution():
                errands.start(self._solution(action), mode_words.LOOKING_FOR_A_WIN)
            case actions.WatchReplay():
                errands.start(self._replay(action))

    async def _review(self, action: actions.StartReview) -> None:
        await self._screen.errands.painted()
        attempt = await self._to_review(action)
        known_win: Line = ()
        with suppress(DownloadError):  # a saved game can be reviewed without its deal's file
            known_win = await self._deals.known_win(attempt.deal)
        if attempt.result.won and not self._agree_to_see_win(action, attempt.deal, is_own=True):
            return
        mode = Reviewing(self._screen, attempt, self._after_review)
        self._screen.enter(mode)
        studied = self._mistakes.known(attempt.result) if action.practise else None
        if studied and studied.review:
            mode.present(studied.review, action.practise)
        else:
            self._screen.errands.chore(mode.study(known_win, action.practise))

    async def _to_review(self, action: actions.StartReview) -> ReviewedAttempt:
        game = self._current.game
        if action.attempt in (0, game.id) and not action.practise:
            result = game.result(self._current.stopwatch.milliseconds, 0, 0)
            return ReviewedAttempt(result, game.deal, game.played, set(game.hinted))
        kept = _found(self._seat.player.log.row(action.attempt))
        return ReviewedAttempt(kept.result, *await self._recorded(kept), hinted_turns(kept.replay))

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
        self._watch(action, title, *await self._recorded(_found(row)))

    async def _recorded(self, row: KeptResult) -> tuple[Deal, Line]:
        deal, line = await self._deals.game_of(row)
        if not line:
            raise InputError(deal_words.NO_MOVES if row.replay else deal_words.MOVES_DROPPED)
        return deal, line

    def _watch(self, action: Showing, title: Phrase, deal: Deal, line: Line) -> None:
        end = positions_along(deal, line)[-1]
        wins = is_won(deal.variant, end.board) and not end.extras
        is_own = isinstance(action, actions.WatchReplay) and action.player == self._seat.player.id
        if not wins or self._agree_to_see_win(action, deal, is_own):
            Watching(self._screen, title, deal, line).begin()

    def _agree_to_see_win(self, action: Showing, deal: Deal, is_own: bool) -> bool:
        """False if the player is asked first, as it would spoil a game that they have in hand."""
        if deal.is_typed:
            return True
        at_stake = self._current.at_stake(deal)
        if at_stake and not action.confirmed:
            is_lost = not any(saved.undecided for saved in at_stake)
            words = mode_words.ASK_WATCH_AFTER_LOSS if is_lost else mode_words.ASK_WATCH
            self._screen.open(Question(words, replace(action, confirmed=True)))
            return False
        self._current.saw_solution(deal, is_own)
        return True


def _found(row: KeptResult | None) -> KeptResult:
    if row is None:
        raise InputError(deal_words.NOT_KEPT)
    return row
