"""With no reshuffle to come, whether a board can be won is a fact that a search can find."""

from collections.abc import Iterator
from typing import NamedTuple

from gaps.coach.known_line import rest_of_known_win
from gaps.coach.pacing import paced_game
from gaps.coach.passes import passes_of
from gaps.coach.searches import search_for_win
from gaps.engine.board import Board, Move
from gaps.engine.deals import Deal
from gaps.engine.position import Line, positions_along
from gaps.engine.rules import Variant
from gaps.solver.player import Plan
from gaps.solver.slices import Sliced

# In positions.
QUICK_EFFORT = 30_000
FULL_EFFORT = 100_000


class LosingMove(NamedTuple):
    at: int  # how many turns come before it
    proved: bool  # if not, no win was found after it, but there may be one
    win: list[Move]  # from before it


def still_winnable(variant: Variant, board: Board) -> Iterator[Plan | None]:
    """Yields None between slices, and last the verdict. Only a win comes with moves."""
    yield (yield from search_for_win(variant, board, QUICK_EFFORT))


def losing_move(deal: Deal, played: Line, known_win: Line = ()) -> Sliced[LosingMove | None]:
    """In the pass that the line ends in. None if no win is found in it, or one is at its end.

    A win from one board is a win from those before it, so the search bisects.
    """
    positions, (start, end) = positions_along(deal, played), passes_of(played)[-1]
    win = (yield from rest_of_known_win(deal, positions[start], known_win)) or []
    at = start if win else start - 1  # the latest point with a win
    verdicts: dict[int, str] = {}  # of the points with none
    while True:
        while win and at < end and win[0] == played[at]:
            at, win = at + 1, win[1:]
        if at == end:
            return None
        lost = min((point for point in verdicts if point > at), default=None)
        if lost == at + 1:
            break
        point = end if lost is None else (at + lost) // 2
        plan = yield from search_for_win(deal.variant, positions[point].board, FULL_EFFORT)
        if plan.verdict == "win":
            at, win = point, plan.moves
        else:
            verdicts[point] = plan.verdict
    if not win:
        return None
    tidy = yield from paced_game(deal, positions[at], win)
    return LosingMove(at, verdicts[lost] == "impossible", win if tidy[0] == played[at] else tidy)
