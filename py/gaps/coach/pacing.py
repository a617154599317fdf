"""Makes a pass easy to follow: no needless move, the nearest lock first, and no long goal."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from gaps.coach.regroup import can_lock, lock_places, needs_of, regrouped
from gaps.engine.board import Board, Cell, Move, moved
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant
from gaps.solver.shorten import shortened
from gaps.solver.slices import Sliced

SHORT_GOAL = 6  # moves


class Pace(NamedTuple):
    moves: list[Move]
    goals: list[range]  # of the moves, each up to a lock
    waits: set[tuple[Move, Cell]]  # a move that locks nothing, and a gap where a card could lock

    @property
    def excess(self) -> int:
        return sum(max(0, len(goal) - SHORT_GOAL) for goal in self.goals)


def paced(variant: Variant, board: Board, moves: list[Move]) -> Sliced[Pace]:
    """A line to the same runs."""
    fewer = yield from shortened(variant, board, moves, variant.only_when_stuck)
    # A move that seems needless may be all that keeps a card from locking.
    if can_lock(variant, reduce(moved, fewer, board)):
        fewer = moves
    pace = yield from _evened(variant, board, fewer)
    if pace.excess and fewer != moves:
        whole = yield from _evened(variant, board, moves)
        return pace if whole.excess else whole
    return pace


def _evened(variant: Variant, board: Board, moves: list[Move]) -> Sliced[Pace]:
    """Regroups, then hands moves from long goals to earlier ones, if no lock has to wait for it."""
    pace = _pace_of(variant, board, regrouped(variant, board, moves))
    if not variant.only_when_stuck:
        del pace.moves[sum(map(len, pace.goals)) :]
    while pace.excess:
        for moves in _with_a_move_sooner(board, pace):
            yield
            other = _pace_of(variant, board, moves)
            if other.excess < pace.excess and other.waits <= pace.waits:
                pace = other
                break
        else:
            break
    return pace


def _with_a_move_sooner(board: Board, pace: Pace) -> Iterator[list[Move]]:
    moves, needs = pace.moves, needs_of(pace.moves)
    roomy = [goal for goal in reversed(pace.goals) if 1 < len(goal) < SHORT_GOAL]
    for goal in pace.goals:
        for index in goal[:-1] if len(goal) > SHORT_GOAL else ():
            soonest = (needs[index] ^ 1 << index).bit_length()
            for earlier in roomy:
                place = max(earlier.start, soonest)
                if place < earlier.stop - 1 < index:
                    yield [*moves[:place], moves[index], *moves[place:index], *moves[index + 1 :]]


def _pace_of(variant: Variant, board: Board, moves: list[Move]) -> Pace:
    pace, start, places = Pace(moves, [], set()), 0, lock_places(variant, board)
    for count, move in enumerate(moves, 1):
        ready = [cell for cell in places if board[cell] == GAP]
        board = moved(board, move)
        if move.gap in places:
            pace.goals.append(range(start, count))
            start, places = count, lock_places(variant, board)
        else:
            pace.waits.update((move, cell) for cell in ready)
    return pace
