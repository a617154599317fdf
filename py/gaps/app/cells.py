"""All that the view is told about a board. The view decides nothing."""

from functools import cache
from typing import Literal, NamedTuple

from gaps.engine.board import Board, cards_that_fit, gap_cells, run_lengths
from gaps.engine.cards import GAP, Card
from gaps.engine.notation import card_words
from gaps.engine.variants import Variant


class CellView(NamedTuple):
    card: Card
    state: Literal["locked", "movable", "idle", "open", "blocked"]
    label: str  # its spoken name
    wants: tuple[Card, ...] = ()
    finished: bool = False  # in a complete row


def cell_views(variant: Variant, board: Board) -> list[CellView]:
    views = list(map(_idle, board))
    for row, length in enumerate(run_lengths(variant, board)):
        start, finished = row * variant.width, length == variant.full_run
        views[start : start + length] = [
            _locked(c, finished) for c in board[start : start + length]
        ]
    for gap in gap_cells(board):
        wants = tuple(cards_that_fit(variant, board, gap))
        for card in wants:
            views[board.index(card)] = CellView(card, "movable", f"{card_words(card)}, can move")
        takes = f"takes {' or '.join(map(card_words, wants))}" if wants else "blocked"
        label = f"gap {gap_place(variant, board, gap)}, {takes}"
        views[gap] = CellView(GAP, "open" if wants else "blocked", label, wants)
    return views


def gap_place(variant: Variant, board: Board, gap: int) -> str:
    row, column = divmod(gap, variant.width)
    if column == 0:
        return f"at the start of row {row + 1}"
    return f"after {card_words(board[gap - 1]) if board[gap - 1] else 'a gap'}"


@cache
def _idle(card: Card) -> CellView:
    return CellView(card, "idle", card_words(card))


@cache
def _locked(card: Card, finished: bool) -> CellView:
    return CellView(card, "locked", f"{card_words(card)}, locked", finished=finished)
