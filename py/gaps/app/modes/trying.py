"""Try it yourself: the board before a mistake, with the better line hidden."""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.board.narration import spoken_move
from gaps.app.games.game import Game
from gaps.app.help.verdicts import Verdicts
from gaps.app.modes.mode import Mode, Scene
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer, PracticeBar
from gaps.coach.mistakes import Mistake
from gaps.engine.board import Move, is_stuck, locked_count
from gaps.text import deal_words
from gaps.text import reviewing_words as words


class Trying:
    """Any line will do that locks as much. After the move that lost, it must keep the win."""

    def __init__(
        self, screen: Screen, review: Mode, mistake: Mistake, mended: Callable[[], None]
    ) -> None:
        self._screen, self._review, self._mistake, self._mended = screen, review, mistake, mended
        self.game = Game(review.game.deal, review.game.line[: mistake.at])
        self.game.cursor = mistake.at
        self._verdicts = Verdicts(self.game.variant, screen.errands)
        self._locked_before = self._locked()

    def scene(self) -> Scene:
        return Scene(
            words.TRY_IT,
            deal_words.full_name(self.game.deal.id),
            PracticeBar(words.BACK_TO_REVIEW, self._made() > 0, None),
            self._message(),
            takes_moves=True,
            instructs=True,
        )

    def play(self, move: Move) -> None:
        if self.game.play(move):
            self._screen.board_changed()
            self._screen.messages.announce(spoken_move(self.game))
            self._screen.errands.start(self._judge())

    def handle(self, action: ModeAction) -> None:
        if not isinstance(action, actions.TryingAction):
            return
        match action:
            case actions.Undo():
                self.game.cursor -= self._made() > 0
                self._screen.board_changed()
                self._screen.errands.start(self._judge())
            case actions.ShowAnswer():
                self._screen.enter(self._review)
                self._review.handle(action)
            case actions.Leave():
                self._screen.enter(self._review)

    async def _judge(self) -> None:
        if self._mistake.loses:
            await self._verdicts.find(self.game.position.board)
        if self._is_found():
            self._mended()

    def _message(self) -> Message:
        answer = Offer(words.SHOW_ANSWER, actions.ShowAnswer())
        if self._is_found():
            return Message(words.FOUND_IT, (Offer(words.BACK_TO_REVIEW, actions.ShowAnswer()),))
        if self._is_missed():
            return Message(words.NOT_THAT_WAY, (answer,))
        if self._mistake.loses:
            return Message(words.TRY_TO_KEEP_THE_WIN, (answer,))
        return Message(words.TRY_TO_LOCK(count=self._mistake.locks), (answer,))

    def _is_found(self) -> bool:
        locks = self._locked() - self._locked_before
        if not self._mistake.loses:
            return locks >= self._mistake.locks
        is_reviews_own = self.game.played[self._mistake.at :] == self._mistake.better
        return is_reviews_own or (locks > 0 and self._verdict() == "win")

    def _is_missed(self) -> bool:
        if self._mistake.loses:
            return self._verdict() == "impossible"
        is_too_long = self._made() >= 2 * len(self._mistake.better)
        return is_too_long or is_stuck(self.game.variant, self.game.position.board)

    def _verdict(self) -> str | None:
        return self._verdicts.known(self.game.position.board)

    def _made(self) -> int:
        return self.game.cursor - self._mistake.at

    def _locked(self) -> int:
        return locked_count(self.game.variant, self.game.position.board)
