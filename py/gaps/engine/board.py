"""The rules of one pass: what fits where, and what is locked."""

from typing import NamedTuple

from gaps.engine.cards import GAP, Card
from gaps.engine.rules import NO_CARD, Variant

type Board = bytes  # one card or GAP for each cell, in reading order
type Cell = int


class Move(NamedTuple):
    source: Cell
    gap: Cell
    card: Card


def cells_with(board: Board, card: Card) -> list[Cell]:
    cells, cell = [], -1
    while (cell := board.find(card, cell + 1)) >= 0:
        cells.append(cell)
    return cells


def gap_cells(board: Board) -> list[Cell]:
    return cells_with(board, GAP)


def rows_of(variant: Variant, board: Board) -> list[bytes]:
    return [board[start : start + variant.width] for start in range(0, len(board), variant.width)]


def cards_wanted(variant: Variant, board: Board, gap: Cell) -> tuple[Card, ...]:
    """What the gap's neighbours allow, though every such card may be locked."""
    column = gap % variant.width
    if not column:
        return variant.starters
    wanted = variant.fit_behind[board[gap - 1]]
    if column < variant.full_run and (before := variant.fit_before[board[gap + 1]]):
        return tuple(sorted({*wanted, *before}))
    return wanted


def moves_into(variant: Variant, board: Board, gap: Cell) -> list[Move]:
    """By card, then by where it stands. Nothing, if the gap is blocked."""
    may_unlock = variant.starters_move and not gap % variant.width
    return [
        Move(source, gap, card)
        for card in cards_wanted(variant, board, gap)
        for source in cells_with(board, card)
        if may_unlock or not is_locked(variant, board, source)
    ]


def cards_that_fit(variant: Variant, board: Board, gap: Cell) -> list[Card]:
    """Each once. Nothing, if the gap is blocked."""
    return list(dict.fromkeys(move.card for move in moves_into(variant, board, gap)))


def legal_moves(variant: Variant, board: Board) -> list[Move]:
    """Gap by gap. Packed lines index into this list, so its order is fixed."""
    if variant.may_never_stick:
        return [move for gap in gap_cells(board) for move in moves_into(variant, board, gap)]
    # A shortcut: with one deck and one card for each gap, that card is never locked.
    moves, gap = [], -1
    while (gap := board.find(GAP, gap + 1)) >= 0:
        if not gap % variant.width:
            moves += moves_into(variant, board, gap)
        elif (card := variant.successor[board[gap - 1]]) != NO_CARD:
            moves.append(Move(board.index(card), gap, card))
    return moves


def changes_rows(variant: Variant, move: Move) -> bool:
    """Whether it takes a run's first card to start another row, which only a house rule allows."""
    return not (move.source % variant.width or move.gap % variant.width)


def is_stuck(variant: Variant, board: Board) -> bool:
    """A change of rows is never all that is left: a first-column gap means a loose starter."""
    return not legal_moves(variant, board)


def moved(board: Board, move: Move) -> Board:
    cells = bytearray(board)
    cells[move.source] = GAP
    cells[move.gap] = move.card
    return bytes(cells)


def is_locked(variant: Variant, board: Board, cell: Cell) -> bool:
    while cell % variant.width:
        if variant.successor[board[cell - 1]] != board[cell]:
            return False
        cell -= 1
    return board[cell] in variant.starters


def run_lengths(variant: Variant, board: Board) -> list[int]:
    lengths, successor = [], variant.successor
    for start in range(0, len(board), variant.width):
        end = start
        if board[start] in variant.starters:
            end += 1
            while board[end] == successor[board[end - 1]]:
                end += 1
        lengths.append(end - start)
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
    return locked_count(variant, board) == len(variant.deck)
