"""The player's hand on the board: what it points at, has chosen or is dragging."""

from gaps.app.actions import NOWHERE, ClearMarks, Drag, Drop, HandAction, Point, Study, Tap
from gaps.app.board.preview import preview
from gaps.app.board.selection import Showing, moves_at, tap, why_idle
from gaps.app.games.game import Game
from gaps.app.settings import Settings
from gaps.app.view import Rings
from gaps.engine.board import Cell, Move
from gaps.engine.cards import GAP
from gaps.engine.position import Line


class Hand:
    def __init__(self) -> None:
        self.answer: Showing | None = None  # to the last touch
        self.glance: Showing | None = None  # at whatever is under the pointer or has the focus

    def clear(self) -> None:
        self.answer = self.glance = None

    def take(
        self, action: HandAction, game: Game, advised: Line, settings: Settings
    ) -> Move | None:
        """The move that the action completes, if any."""
        variant, board = game.variant, game.position.board
        with_chain = settings["chain"] == "on"
        match action:
            case Tap(cell, pull):
                pulls = pull or settings["gap-click"] == "pull"
                meant = tap(variant, board, cell, self._selected(cell, advised, pulls), pulls)
                if isinstance(meant, Move):
                    return meant
                self.answer = meant
            case Drag(cell, over):
                gaps = (move.gap for move in moves_at(variant, board, cell))
                rings: Rings = {gap: "over" if gap == over else "target" for gap in gaps}
                self.answer = Showing(None, rings)
            case Drop(cell, over):
                moves = moves_at(variant, board, cell)
                stuck = not moves and board[cell] != GAP
                self.answer = why_idle(variant, board, cell) if stuck else None
                return next((move for move in moves if move.gap == over), None)
            case Point(cell):
                idle = cell == NOWHERE or game.complete
                self.glance = None if idle else preview(variant, board, cell, with_chain)
            case Study(cell):
                self.answer = preview(variant, board, cell, with_chain)
            case ClearMarks():
                self.clear()
        return None

    def _selected(self, cell: Cell, advised: Line, pulls: bool) -> Cell | None:
        """Where there is a choice of gaps or of cards, the advice on show has made it."""
        if self.answer and self.answer.selected is not None:
            return self.answer.selected
        for source, gap, _ in advised[:1]:
            if cell == source:
                return gap
            if cell == gap and pulls:
                return source
        return None
