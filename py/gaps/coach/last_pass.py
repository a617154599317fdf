"""With no reshuffle to come, whether a board can be won is a fact that a search can find."""

from collections.abc import Iterator
from typing import NamedTuple

from gaps.coach.searches import search_for_win
from gaps.engine.board import Board, Move
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.solver.player import Plan
from gaps.solver.slices import Sliced

# In positions.
QUICK_EFFORT = 30_000
FULL_EFFORT = 150_000


class LosingMove(NamedTuple):
    at: int  # how many turns come before it
    proved: bool  # if not, no win was found after it, but there may be one
    win: list[Move]  # from before it


def still_winnable(variant: Variant, board: Board) -> Iterator[Plan | None]:
    """Yields None between slices, and last the verdict. Only a win comes with moves."""
    yield (yield from search_for_win(variant, board, QUICK_EFFORT))


def losing_move(
    variant: Variant, boards: list[Board], moves: Line, first_win: Line = ()
) -> Sliced[LosingMove | None]:
    """Of one pass, with the boards along its moves. None if it was never winnable, or still is.

    A win from one board is a win from those before it, so the search bisects.
    """
    at, win = (0, list(first_win)) if first_win else (-1, [])
    lost, proved = len(boards), False
    while True:
        while win and at + 1 < len(boards) and win[0] == moves[at]:
            at, win = at + 1, win[1:]
        if at + 1 == len(boards):
            return None
        if at >= lost:  # the win that was found leads through a board that had been given up
            lost, proved = len(boards), False
        if at + 1 == lost:
            return LosingMove(at, proved, win) if win else None
        middle = len(moves) if lost == len(boards) else (at + lost) // 2
        plan = yield from search_for_win(variant, boards[middle], FULL_EFFORT)
        if plan.verdict == "win":
            at, win = middle, plan.moves
        else:
            lost, proved = middle, plan.verdict == "impossible"
