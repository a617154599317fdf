"""What a pass could have locked in short goals."""

from functools import reduce
from typing import NamedTuple

from gaps.coach.odds import chance_from_runs
from gaps.coach.pacing import SHORT_GOAL
from gaps.coach.searches import Ending, by_goals
from gaps.engine.board import Move, moved, run_lengths
from gaps.engine.position import Position
from gaps.engine.rules import Variant
from gaps.solver.lock_search import Limits
from gaps.solver.slices import Sliced

LIMITS = Limits(SHORT_GOAL, detour=3)
WIDTH = 16
EFFORT = 8_000  # positions


class Reach(NamedTuple):
    locked: int  # at the end of the moves
    moves: list[Move]  # from the start of the pass
    chance: float  # by the odds of its runs


def within_reach(variant: Variant, start: Position, locked: int) -> Sliced[Reach | None]:
    """The line with the best odds among those that lock more than so many cards."""
    board, left, _ = start
    found = yield from by_goals(variant.plain, board, LIMITS, WIDTH, EFFORT)

    def merit(ending: Ending) -> tuple[float, int]:
        return chance_from_runs(variant, ending.runs, left), sum(ending.runs)

    best = max((each for each in found.endings if sum(each.runs) > locked), key=merit, default=None)
    moves = next(found.wins, None) or (next(best.lines) if best else [])
    runs = run_lengths(variant, reduce(moved, moves, board))
    reach = Reach(sum(runs), moves, chance_from_runs(variant, runs, left))
    return reach if reach.locked > locked else None
