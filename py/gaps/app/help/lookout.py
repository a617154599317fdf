"""Says when a move has lost a puzzle or a last pass. It speaks only of what is proved."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.errands import Errands
from gaps.app.games.current_game import CurrentGame
from gaps.app.help.verdicts import Verdicts
from gaps.app.view import Message, Offer
from gaps.coach.passes import passes_of
from gaps.engine.board import Board
from gaps.engine.chapters import TEACHING, chapter_of
from gaps.engine.deals import PUZZLE
from gaps.text import coaching, play_words

THAT_MOVE_LOSES = Message(
    play_words.THAT_MOVE_LOSES, (Offer(play_words.TAKE_IT_BACK, actions.Undo()),), "warning"
)
AN_EARLIER_MOVE_LOST = Message(
    coaching.CANNOT_BE_WON, (Offer(play_words.BACK_TO_A_WIN, actions.GoBackToWin()),), "warning"
)


class Lookout:
    def __init__(self, seat: Seat, current: CurrentGame, errands: Errands) -> None:
        self._seat, self._current, self._errands = seat, current, errands
        self._of_game: tuple[int, Verdicts] | None = None
        self._is_searching = False

    def look(self) -> None:
        if not self._is_searching and self._next_to_search():
            self._is_searching = True
            self._errands.quietly(self._search())

    def message(self, state: Message | None) -> Message | None:
        """At game over it joins `state`, the result card, if the last move was the one."""
        warning = self._warning()
        if self._current.game.turns or state is None:
            return warning
        if warning is not THAT_MOVE_LOSES:
            return None
        return state._replace(text=warning.text, offers=(*warning.offers, *state.offers))

    def _warning(self) -> Message | None:
        """Nothing in a pass that never had a win."""
        for steps, board in enumerate(self._boards_back()):
            verdict = self._verdicts.known(board)
            if verdict == "win" and steps:
                return THAT_MOVE_LOSES if steps == 1 else AN_EARLIER_MOVE_LOST
            if verdict != "impossible":
                break
        return None

    async def _search(self) -> None:
        try:
            while board := self._next_to_search():
                await self._verdicts.find(board)
        finally:
            self._is_searching = False

    def _next_to_search(self) -> Board | None:
        """The board on the table and, while they are lost, those before it."""
        for board in self._boards_back():
            if (verdict := self._verdicts.known(board)) != "impossible":
                return None if verdict else board
        return None

    def _boards_back(self) -> list[Board]:
        """From the table's to the start of the pass. Empty with no lookout, or no move."""
        game = self._current.game
        chapter = chapter_of(game.deal.number) if game.deal.source == PUZZLE else None
        is_wanted = chapter in TEACHING or self._seat.is_on("warn-loss")
        if not is_wanted or game.position.reshuffles_left or game.position.extras:
            return []
        start, end = passes_of(game.played)[-1]
        positions = game.positions[start : end + 1] if end > start else []
        return [position.board for position in reversed(positions)]

    @property
    def _verdicts(self) -> Verdicts:
        game = self._current.game
        if self._of_game is None or self._of_game[0] != game.id:
            self._of_game = game.id, Verdicts(game.variant, self._errands)
        return self._of_game[1]
