"""The moves that lock, under any rules."""

from gaps.engine.board import Board, Cell, Move, changes_rows, moves_into, run_lengths
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant


def lock_places(variant: Variant, board: Board) -> list[Cell]:
    """The cell after each unfinished run."""
    lengths = enumerate(run_lengths(variant, board))
    return [row * variant.width + length for row, length in lengths if length < variant.full_run]


def is_lock(variant: Variant, board: Board, move: Move, places: list[Cell]) -> bool:
    """Given the board's `lock_places`, which in the freer games take cards that do not lock."""
    if move.gap not in places or changes_rows(variant, move):
        return False
    return not move.gap % variant.width or variant.successor[board[move.gap - 1]] == move.card


def ready_locks(variant: Variant, board: Board) -> list[Move]:
    places = lock_places(variant, board)
    return [
        move
        for gap in places
        if board[gap] == GAP
        for move in moves_into(variant, board, gap)
        if is_lock(variant, board, move, places)
    ]
