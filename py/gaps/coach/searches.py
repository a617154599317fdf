"""The solver's searches as the coach uses them: a tuned one where it applies, else the general."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from gaps.coach.odds import Runs
from gaps.engine.board import Board, Move, locked_count
from gaps.engine.rules import Variant
from gaps.solver.beam import Beam
from gaps.solver.cells import Tops, all_complete, lengths_of, moves_along
from gaps.solver.evaluation import scorer, valuer
from gaps.solver.general import GeneralSearch
from gaps.solver.lock_search import NEAR, Limits, LockSearch
from gaps.solver.player import LEVELS_PER_LOOSE_CARD, WORTH_PULL, Plan, worth_table
from gaps.solver.slices import Sliced
from gaps.solver.tuned import is_tuned_for
from gaps.solver.weights import WEIGHTS

TRAILS_TRIED = 40  # to each set of runs
# In positions.
PER_WIDTH = 100  # what the general search gets for each row, in place of a unit of width
NEAR_EFFORT = 300


class Ending(NamedTuple):
    """Ways to end a pass with the same runs. They are written out only if their turn comes."""

    runs: Runs
    key: Hashable  # alike only for endings that a reshuffle deals alike
    lines: Iterator[list[Move]]
    lock_is_near: bool = False


class Explored(NamedTuple):
    wins: Iterator[list[Move]]
    endings: list[Ending]
    spent: int  # positions
    proved_lost: bool = False  # the pass cannot win


def by_goals(
    variant: Variant, board: Board, limits: Limits, width: int, effort: int
) -> Sliced[Explored]:
    """From lock to lock."""
    if not is_tuned_for(variant):
        effort = min(effort, PER_WIDTH * variant.rows * width)
        return (yield from _in_general(variant, board, limits.goal, effort))
    search = LockSearch(variant, board, limits)
    yield from search.run(width, effort)
    written = partial(moves_along, variant, board)
    endings = [
        Ending(_runs(variant, tops), tops, map(written, trails[:TRAILS_TRIED]), tops in search.near)
        for tops, trails in search.endings.items()
    ]
    return Explored(map(written, search.wins[:TRAILS_TRIED]), endings, search.spent)


def by_moves(variant: Variant, board: Board, effort: int, wins_only: bool) -> Sliced[Explored]:
    """With no limit on a goal."""
    if not is_tuned_for(variant):
        return (yield from _in_general(variant, board, None, effort))
    to_win, worth = scorer(variant, WEIGHTS), valuer(variant, worth_table(variant, 1))
    score = to_win if wins_only else lambda tops: to_win(tops) + WORTH_PULL * worth(tops)
    beam = Beam(variant, board, WEIGHTS, score, wins_only)
    loose = len(variant.deck) - locked_count(variant, board)
    yield from beam.run(int(effort / (LEVELS_PER_LOOSE_CARD * loose + 1)), effort)
    written = partial(moves_along, variant, board)
    wins = [trail for tops, trail in beam.reached.items() if all_complete(variant, tops)]
    endings = [
        Ending(_runs(variant, tops), tops, map(written, [trail]))
        for tops, trail in ({} if wins_only else beam.reached).items()
    ]
    return Explored(map(written, wins), endings, beam.spent, beam.exhaustive and not wins)


def search_for_win(variant: Variant, board: Board, effort: int) -> Sliced[Plan]:
    """Within the pass. Only a win comes with moves."""
    plain = variant.plain
    widening = (effort // 50, effort // 7, effort) if is_tuned_for(plain) else (effort,)
    for positions in widening:
        plan = _verdict((yield from by_moves(plain, board, positions, wins_only=True)))
        if plan.verdict != "unknown":
            break
    if plan.verdict == "impossible" and variant.starters_move:  # which may open a way
        return _verdict((yield from _in_general(variant, board, None, effort)))
    return plan


def lines_to_locks(
    variant: Variant, board: Board, limits: Limits, width: int, effort: int
) -> Sliced[Iterator[list[Move]]]:
    """Each line that is found within the limits whose last move locks."""
    if is_tuned_for(variant):
        tuned = LockSearch(variant, board, limits)
        yield from tuned.run(width, effort)
        return map(partial(moves_along, variant, board), tuned.trails())
    general = GeneralSearch(variant, board, limits.goal, limits.line)
    yield from general.run(effort)
    return map(general.moves_along, general.locks())


def near_lock(variant: Variant, board: Board) -> Sliced[list[Move]]:
    """The shortest line found to a lock that nobody would pass up, or no moves."""
    limits = Limits(NEAR, detour=0, line=NEAR)
    lines = yield from lines_to_locks(variant, board, limits, 1, NEAR_EFFORT)
    return min(lines, key=len, default=[])


def _in_general(variant: Variant, board: Board, goal: int | None, effort: int) -> Sliced[Explored]:
    search = GeneralSearch(variant, board, goal)
    yield from search.run(effort)
    yield from search.release()
    if search.win is not None:
        return Explored(iter([search.win]), [], search.spent)
    endings = [
        Ending(runs, (board, runs), map(search.moves_along, [trail]))
        for runs, trail in search.endings.items()
    ]
    return Explored(iter(()), endings, search.spent, search.exhaustive)


def _verdict(found: Explored) -> Plan:
    win = next(found.wins, None)
    if win is None:
        return Plan("impossible" if found.proved_lost else "unknown", [])
    return Plan("win", win)


def _runs(variant: Variant, tops: Tops) -> Runs:
    return tuple(lengths_of(variant, tops))
