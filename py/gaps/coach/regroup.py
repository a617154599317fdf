"""Orders a pass's moves so that each lock comes after only the moves that it needs."""

from collections import defaultdict
from collections.abc import Sequence

from gaps.engine.board import Board, Cell, Move, moved, run_lengths
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant


def lock_places(variant: Variant, board: Board) -> list[Cell]:
    """The cell after each unfinished run. Any card that moves there is locked."""
    lengths = enumerate(run_lengths(variant, board))
    return [row * variant.width + length for row, length in lengths if length < variant.full_run]


def can_lock(variant: Variant, board: Board) -> bool:
    return any(board[cell] == GAP for cell in lock_places(variant, board))


def regrouped(variant: Variant, board: Board, moves: Sequence[Move]) -> list[Move]:
    """The same moves to the same board, with the nearest lock always next.

    So a card that could lock waits only if its successor must first be put after it.
    """
    last_into = {move.gap: need for move, need in zip(moves, needs_of(moves), strict=True)}
    order, undone = [], (1 << len(moves)) - 1
    while undone:
        ready_first = sorted(lock_places(variant, board), key=lambda cell: board[cell] != GAP)
        goals = (last_into.get(cell, 0) & undone for cell in ready_first)
        goal = min(filter(None, goals), key=int.bit_count, default=undone)
        first = goal & -goal
        undone ^= first
        order.append(moves[first.bit_length() - 1])
        board = moved(board, order[-1])
    return order


def needs_of(moves: Sequence[Move]) -> list[int]:
    """For each move, a bit for itself and for each move that must come before it."""
    by_card: dict[int, int] = defaultdict(int)
    by_cell: dict[Cell, int] = defaultdict(int)
    needs = []
    for index, (source, gap, card) in enumerate(moves):
        need = 1 << index | by_cell[gap] | by_card[card - 1] | by_card[card] | by_card[card + 1]
        by_card[card] = by_cell[source] = need
        needs.append(need)
    return needs
