"""Which boards can still be won with no reshuffle. Each is searched once."""

from itertools import accumulate

from gaps.app.errands import Errands
from gaps.coach.last_pass import still_winnable
from gaps.engine.board import Board, moved
from gaps.engine.rules import Variant


class Verdicts:
    def __init__(self, variant: Variant, errands: Errands) -> None:
        self._variant, self._errands = variant, errands
        self._known: dict[Board, str] = {}

    def known(self, board: Board) -> str | None:
        """“win”, “impossible” or “unknown”, once it has been found."""
        return self._known.get(board)

    async def find(self, board: Board) -> None:
        if board in self._known:
            return
        async for plan in self._errands.sliced(still_winnable(self._variant, board)):
            along_the_win = accumulate(plan.moves, moved, initial=board)
            self._known |= dict.fromkeys(along_the_win, plan.verdict)
