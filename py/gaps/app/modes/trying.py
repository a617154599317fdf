"""Try it yourself: the board before a mistake, with the better line hidden."""

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.board.narration import spoken_move
from gaps.app.games.game import Game
from gaps.app.modes.mode import Mode, Scene
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer, PracticeBar
from gaps.coach.mistakes import Mistake
from gaps.engine.board import Move, legal_moves, locked_count
from gaps.engine.position import Position, positions_along
from gaps.text import deal_words, mode_words


class Trying:
    def __init__(self, screen: Screen, review: Mode, mistake: Mistake) -> None:
        self._screen, self._review, self._at = screen, review, mistake.at
        self.game = Game(review.game.deal, review.game.line[: mistake.at])
        self.game.cursor = mistake.at
        self._better = mistake.better
        self._along = positions_along(self.game.deal, mistake.better, self.game.position)

    def scene(self) -> Scene:
        game = self.game
        return Scene(
            mode_words.TRY_IT,
            deal_words.full_name(game.deal.id),
            PracticeBar(mode_words.BACK_TO_REVIEW, game.cursor > self._at, None),
            self._message(),
            takes_moves=True,
            instructs=True,
        )

    def play(self, move: Move) -> None:
        if self.game.play(move):
            self._screen.board_changed()
            self._screen.messages.announce(spoken_move(self.game))

    def handle(self, action: ModeAction) -> None:
        if not isinstance(action, actions.TryingAction):
            return
        match action:
            case actions.Undo():
                self.game.cursor = max(self._at, self.game.cursor - 1)
                self._screen.board_changed()
            case actions.Leave():
                self._screen.enter(self._review)

    def _message(self) -> Message:
        game, start, aim = self.game, self._along[0], self._along[-1]
        to_lock = self._locked(aim) - self._locked(start)
        made = game.cursor - self._at
        back = Offer(mode_words.BACK_TO_REVIEW, actions.Leave())
        if game.position == aim or 0 < to_lock <= self._locked(game.position) - self._locked(start):
            return Message(mode_words.FOUND_IT, (back,))
        if made >= 2 * len(self._better) or not legal_moves(game.variant, game.position.board):
            return Message(mode_words.NOT_THAT_WAY, (back,))
        if to_lock:
            return Message(mode_words.TRY_TO_LOCK(count=to_lock))
        return Message(mode_words.TRY_TO_FIND(count=len(self._better)))

    def _locked(self, position: Position) -> int:
        return locked_count(self.game.variant, position.board)
