"""What a tap means. A drag, a click and Enter all end up here."""

from collections.abc import Mapping
from typing import NamedTuple

from gaps.app.view import Rings
from gaps.engine.board import Board, Cell, Move, legal_moves, locked_cells
from gaps.engine.cards import GAP, rank_of
from gaps.engine.rules import Variant
from gaps.text import card_words
from gaps.text.phrases import CardSign, Listing, Phrase


class Showing(NamedTuple):
    """The answer to a touch that moves nothing."""

    text: Phrase | None
    rings: Rings
    selected: Cell | None = None  # waits for the other half of its move
    steps: Mapping[Cell, str] = {}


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
        targets: Rings = {move.gap: "target" for move in moves}
        text = card_words.CHOOSE_GAP(card=CardSign(board[cell]))
        return Showing(text, targets | {cell: "chosen"}, cell)
    wanted: Rings = {board.index(move.card): "wanted" for move in moves}
    cards = Listing(tuple(CardSign(move.card) for move in moves), "or")
    return Showing(card_words.GAP_TAKES(cards=cards), wanted | {cell: "chosen"}, cell)


def why_idle(variant: Variant, board: Board, cell: Cell) -> Showing:
    card = board[cell]
    if cell in locked_cells(variant, board):
        return Showing(card_words.IS_LOCKED(card=CardSign(card)), {})
    if rank_of(card) == variant.lowest:
        starts = range(0, len(board), variant.width)
        free: Rings = {cell: "wanted" for cell in starts if rank_of(board[cell]) != variant.lowest}
        return Showing(card_words.NO_START(card=CardSign(card)), free)
    before = board.index(card - 1)
    follows = before == cell - 1 and cell % variant.width
    text = card_words.ALREADY_FOLLOWS if follows else card_words.MUST_FOLLOW
    return Showing(text(card=CardSign(card), before=CardSign(card - 1)), {before: "wanted"})


def _why_blocked(variant: Variant, board: Board, gap: Cell) -> Showing:
    if board[gap - 1] == GAP:
        text = card_words.BLOCKED_BY_GAP
    elif gap - 1 in locked_cells(variant, board):
        text = card_words.BLOCKED_BY_RUN
    else:
        text = card_words.BLOCKED_BY_CARD(card=CardSign(board[gap - 1]))
    return Showing(text, {gap - 1: "wanted"})
