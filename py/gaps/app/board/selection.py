"""What a tap means. A drag, a click and Enter all end up here."""

from collections.abc import Mapping
from typing import NamedTuple

from gaps.app.view import Rings
from gaps.engine.board import Board, Cell, Move, cells_with, is_locked, legal_moves
from gaps.engine.cards import GAP, Card
from gaps.engine.rules import ByCard, Variant
from gaps.text import card_words
from gaps.text.phrases import CardSign, Phrase, passage


class Showing(NamedTuple):
    """The answer to a touch that moves nothing."""

    text: Phrase | None
    rings: Rings
    selected: Cell | None = None  # waits for the other half of its move
    steps: Mapping[Cell, str] = {}

    @property
    def options(self) -> tuple[Cell, ...]:
        """For the other half of the move."""
        is_choosing = self.selected is not None
        return tuple(sorted(self.rings.keys() - {self.selected})) if is_choosing else ()


def moves_at(variant: Variant, board: Board, cell: Cell) -> list[Move]:
    """The moves of the card in this cell, or into this gap."""
    return [move for move in legal_moves(variant, board) if cell in (move.source, move.gap)]


def tap(
    variant: Variant, board: Board, cell: Cell, selected: Cell | None, pull: bool
) -> Move | Showing:
    moves = moves_at(variant, board, cell)
    is_gap = board[cell] == GAP
    for move in moves:
        if selected == (move.source if is_gap else move.gap):
            return move
    if not moves:
        return _why_blocked(variant, board, cell) if is_gap else why_idle(variant, board, cell)
    if len(moves) == 1 and (pull or not is_gap):
        return moves[0]
    if not is_gap:
        targets: Rings = {move.gap: "target" for move in moves}
        text = card_words.CHOOSE_GAP(card=CardSign(board[cell]))
        return Showing(text, targets | {cell: "chosen"}, cell)
    wanted: Rings = {move.source: "wanted" for move in moves}
    text = card_words.gap_takes([move.card for move in moves])
    return Showing(text, wanted | {cell: "chosen"}, cell)


def neighbours_wanted(variant: Variant, fit: ByCard, card: Card) -> list[Card]:
    """By one of a game's look-ups, the cards beside which a gap takes this one."""
    return [other for other in dict.fromkeys(variant.deck) if card in fit[other]]


def why_idle(variant: Variant, board: Board, cell: Cell) -> Showing:
    card = board[cell]
    if is_locked(variant, board, cell):
        return Showing(card_words.IS_LOCKED(card=CardSign(card)), {})
    text, cells = _why_it_follows_nothing(variant, board, cell)
    for after in neighbours_wanted(variant, variant.fit_before, card):
        text = passage(text, card_words.NO_GAP_BEFORE(after=CardSign(after)))
        cells += cells_with(board, after)
    return Showing(text, dict.fromkeys(cells, "wanted"))


def _why_it_follows_nothing(
    variant: Variant, board: Board, cell: Cell
) -> tuple[Phrase, list[Cell]]:
    card = board[cell]
    if card in variant.starters:
        starts = range(0, len(board), variant.width)
        taken = [start for start in starts if board[start] not in variant.starters]
        return card_words.NO_START(card=CardSign(card)), taken
    leaders = neighbours_wanted(variant, variant.fit_behind, card)
    cells = [each for leader in leaders for each in cells_with(board, leader)]
    if len(cells) > 1:
        return card_words.needs_gap_after(card, leaders), cells
    follows = cells == [cell - 1] and cell % variant.width
    text = card_words.ALREADY_FOLLOWS if follows else card_words.MUST_FOLLOW
    return text(card=CardSign(card), before=CardSign(leaders[0])), cells


def _why_blocked(variant: Variant, board: Board, gap: Cell) -> Showing:
    if board[gap - 1] == GAP:
        text = card_words.BLOCKED_BY_GAP
    elif is_locked(variant, board, gap - 1):
        text = card_words.BLOCKED_BY_RUN
    else:
        text = card_words.BLOCKED_BY_CARD(card=CardSign(board[gap - 1]))
    rings: Rings = {gap - 1: "wanted"}
    is_last = gap % variant.width == variant.full_run
    if any(variant.fit_before) and not is_last and board[gap + 1] != GAP:
        text = passage(text, card_words.NOTHING_BEFORE(after=CardSign(board[gap + 1])))
        rings[gap + 1] = "wanted"
    return Showing(text, rings)
