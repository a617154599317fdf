"""What a tap means. A drag, a click and Enter all end up here."""

from typing import Literal, NamedTuple, TypeAlias

from gaps.engine.board import Board, Cell, Move, legal_moves, locked_cells
from gaps.engine.cards import GAP, rank_of
from gaps.engine.notation import RANK_WORDS, card_symbol
from gaps.engine.variants import Variant

Mark: TypeAlias = Literal["chosen", "target", "over", "wanted", "before", "after", "advice"]
Marks: TypeAlias = dict[Cell, Mark]


class Showing(NamedTuple):
    """The answer to a tap that moves nothing."""

    text: str
    marks: Marks
    selected: Cell | None = None  # waits for the other half of its move


def moves_at(variant: Variant, board: Board, cell: Cell) -> list[Move]:
    """The moves of the card in this cell, or into this gap."""
    return [m for m in legal_moves(variant, board) if cell == m.gap or board[cell] == m.card]


def tap(
    variant: Variant, board: Board, cell: Cell, selected: Cell | None, pull: bool
) -> Move | Showing:
    moves = moves_at(variant, board, cell)
    is_gap = board[cell] == GAP
    if selected is not None and (board[selected] == GAP) != is_gap:
        for move in moves_at(variant, board, selected):
            if move in moves:
                return move
    if not moves:
        return _why_blocked(variant, board, cell) if is_gap else why_idle(variant, board, cell)
    if len(moves) == 1 and (pull or not is_gap):
        return moves[0]
    if not is_gap:
        targets: Marks = {move.gap: "target" for move in moves}
        text = f"Now choose the gap for {card_symbol(board[cell])}."
        return Showing(text, targets | {cell: "chosen"}, cell)
    wanted: Marks = {board.index(move.card): "wanted" for move in moves}
    names = " or ".join(card_symbol(move.card) for move in moves)
    return Showing(f"This gap takes {names}.", wanted | {cell: "chosen"}, cell)


def why_idle(variant: Variant, board: Board, cell: Cell) -> Showing:
    card = board[cell]
    name = card_symbol(card)
    if cell in locked_cells(variant, board):
        return Showing(f"{name} is locked in its run.", {})
    if rank_of(card) == variant.lowest:
        starts = range(0, len(board), variant.width)
        free: Marks = {
            start: "wanted" for start in starts if rank_of(board[start]) != variant.lowest
        }
        return Showing(f"{name} starts a run, and no starting place is empty.", free)
    before = board.index(card - 1)
    if before == cell - 1 and cell % variant.width:
        text = f"{name} already follows {card_symbol(card - 1)}."
    else:
        text = f"{name} must follow {card_symbol(card - 1)}, which has no gap after it."
    return Showing(text, {before: "wanted"})


def _why_blocked(variant: Variant, board: Board, gap: Cell) -> Showing:
    if board[gap - 1] == GAP:
        text = "Blocked: this gap is behind another gap. Fill that one first."
    else:
        text = f"Blocked: no card follows a {RANK_WORDS[variant.highest]}."
        if gap - 1 not in locked_cells(variant, board):
            text += f" It opens if {card_symbol(board[gap - 1])} moves."
    return Showing(text, {gap - 1: "wanted"})
