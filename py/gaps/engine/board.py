"""The rules of one pass: what fits where, and what is locked."""

from typing import NamedTuple, TypeAlias

from gaps.engine.cards import GAP, SUITS, Card, make_card, rank_of
from gaps.engine.variants import ROWS, Variant

Board: TypeAlias = bytes  # one card or GAP for each cell, in reading order
Cell: TypeAlias = int


class Move(NamedTuple):
    card: Card
    gap: Cell


def gap_cells(board: Board) -> list[Cell]:
    cells, cell = [], -1
    for _ in range(ROWS):
        cell = board.index(GAP, cell + 1)
        cells.append(cell)
    return cells


def cards_that_fit(variant: Variant, board: Board, gap: Cell) -> list[Card]:
    """Nothing, if the gap is blocked."""
    if gap % variant.width == 0:
        starters = (make_card(variant.lowest, suit) for suit in SUITS)
        return [card for card in starters if board.index(card) % variant.width]
    left = board[gap - 1]
    return [] if left == GAP or rank_of(left) == variant.highest else [left + 1]


def legal_moves(variant: Variant, board: Board) -> list[Move]:
    """By gap, then by suit. Packed lines index into this list, so the order is fixed."""
    return [
        Move(card, gap) for gap in gap_cells(board) for card in cards_that_fit(variant, board, gap)
    ]


def moved(board: Board, move: Move) -> Board:
    cells = bytearray(board)
    cells[board.index(move.card)] = GAP
    cells[move.gap] = move.card
    return bytes(cells)


def run_lengths(variant: Variant, board: Board) -> list[int]:
    lengths = []
    for start in range(0, len(board), variant.width):
        first, length = board[start], 0
        if rank_of(first) == variant.lowest:
            while board[start + length] == first + length:
                length += 1
        lengths.append(length)
    return lengths


def locked_count(variant: Variant, board: Board) -> int:
    return sum(run_lengths(variant, board))


def locked_cells(variant: Variant, board: Board) -> set[Cell]:
    return {
        row * variant.width + column
        for row, length in enumerate(run_lengths(variant, board))
        for column in range(length)
    }


def is_won(variant: Variant, board: Board) -> bool:
    return locked_count(variant, board) == ROWS * variant.full_run
