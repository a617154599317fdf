"""The moves between a pass's last goal and its reshuffle."""

from functools import reduce
from heapq import heappop, heappush

from gaps.coach.locks import ready_locks
from gaps.coach.searches import NEAR_EFFORT, near_lock
from gaps.engine.board import Board, Move, legal_moves, moved
from gaps.engine.rules import Variant
from gaps.solver.slices import Sliced

MOST_POSITIONS = 1_500
COST = 4  # of each, in the solver's positions
SLICE = 30  # positions between two pauses


def way_to_reshuffle(variant: Variant, board: Board) -> Sliced[tuple[list[Move] | None, int]]:
    """The moves, or None if each way leaves a card ready to lock, and the effort spent."""
    if variant.only_when_stuck:
        return (yield from _running_out(variant, board))
    if variant.may_never_stick:
        return (yield from _last_locks(variant, board)), NEAR_EFFORT
    return None if ready_locks(variant, board) else [], COST


def _running_out(variant: Variant, start: Board) -> Sliced[tuple[list[Move] | None, int]]:
    """It goes on from the position with the fewest moves, and among those the latest found."""
    lines: dict[Board, list[Move]] = {}
    waiting: list[tuple[int, int, Board, list[Move]]] = []

    def keep(board: Board, line: list[Move]) -> None:
        if board not in lines and not ready_locks(variant, board):
            moves = legal_moves(variant, board)
            heappush(waiting, (len(moves), -len(lines), board, moves))
        lines.setdefault(board, line)

    keep(start, [])
    pause = SLICE
    while waiting and len(lines) < MOST_POSITIONS:
        *_, board, moves = heappop(waiting)
        if not moves:
            return lines[board], COST * len(lines)
        for move in moves:
            keep(moved(board, move), [*lines[board], move])
        if len(lines) >= pause:
            pause += SLICE
            yield
    return None, COST * len(lines)


def _last_locks(variant: Variant, board: Board) -> Sliced[list[Move]]:
    """The general search does not say whether a lock is near, so any that is gets taken."""
    moves: list[Move] = []
    while further := (yield from near_lock(variant, board)):
        moves, board = moves + further, reduce(moved, further, board)
        yield
    return moves
