"""Makes a pass easy to follow: no needless move, the nearest lock first, and no long goal."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from gaps.coach.locks import is_lock, lock_places
from gaps.coach.passes import passes_of
from gaps.coach.regroup import needs_of, regrouped
from gaps.coach.searches import near_lock
from gaps.engine.board import Board, Cell, Move, changes_rows, moved
from gaps.engine.cards import GAP
from gaps.engine.deals import Deal
from gaps.engine.position import Line, Position, Turn, positions_along
from gaps.engine.rules import Variant
from gaps.solver.shorten import shortened
from gaps.solver.slices import Sliced

SHORT_GOAL = 6  # moves


class Pace(NamedTuple):
    moves: list[Move]
    goals: list[range]  # of the moves, each up to a lock
    waits: set[tuple[Move, Cell]]  # a move that locks nothing, and a gap where a card could lock
    late: list[int]  # the places of those moves in the line

    @property
    def excess(self) -> int:
        return sum(max(0, len(goal) - SHORT_GOAL) for goal in self.goals)


def paced_game(deal: Deal, position: Position, line: Line) -> Sliced[list[Turn]]:
    """Pass by pass. A line that undoes a run must keep its order."""
    variant, positions = deal.variant.plain, positions_along(deal, line, position)
    if any(changes_rows(variant, turn) for turn in line):
        return list(line)
    tidy: list[Turn] = []
    for start, end in passes_of(line):
        yield
        pace = yield from paced(variant, positions[start].board, list(line[start:end]))
        tidy += [*pace.moves, *line[end : end + 1]]
    return tidy


def paced(variant: Variant, board: Board, moves: list[Move]) -> Sliced[Pace]:
    """A line to the same runs. Its goals are short if those of the moves were."""
    fewer = yield from shortened(variant, board, moves, variant.only_when_stuck)
    # A move that seems needless may be all that keeps a card from locking.
    if fewer != moves and (yield from near_lock(variant, reduce(moved, fewer, board))):
        fewer = moves
    pace = yield from evened(variant, board, fewer)
    if pace.excess:
        whole = pace if fewer == moves else (yield from evened(variant, board, moves))
        others = whole, pace_of(variant, board, moves)
        pace = next((each for each in others if not each.excess), pace)
    return (yield from prepared(variant, board, pace))


def prepared(variant: Variant, board: Board, pace: Pace) -> Sliced[Pace]:
    """Makes the moves that a lock would wait for before its gap opens, if no goal gets long."""
    for index in pace.late:
        for moves in _made_sooner(variant, board, pace, index):
            yield
            other = pace_of(variant, board, moves)
            if len(other.late) < len(pace.late) and other.excess <= pace.excess:
                pace = other
                break
    return pace


def _made_sooner(variant: Variant, board: Board, pace: Pace, index: int) -> Iterator[list[Move]]:
    """The line with that move in its own goal or a roomy one before it, while no card can lock."""
    moves = pace.moves
    soonest = max(needs_of(variant, board, moves[: index + 1])[index] - {index}, default=-1) + 1
    for goal in reversed(pace.goals):
        free = [at for at in goal[:-1] if soonest <= at < index and at not in pace.late]
        if free and (index in goal or len(goal) < SHORT_GOAL):
            yield _brought_forward(moves, index, free[-1])


def _brought_forward(moves: list[Move], index: int, place: int) -> list[Move]:
    return [*moves[:place], moves[index], *moves[place:index], *moves[index + 1 :]]


def evened(variant: Variant, board: Board, moves: list[Move]) -> Sliced[Pace]:
    """Regroups, then hands moves from long goals to earlier ones. A lock waits only if it must."""
    pace = pace_of(variant, board, (yield from regrouped(variant, board, moves)))
    in_goals = sum(map(len, pace.goals))
    if in_goals < len(moves) and not variant.only_when_stuck:
        pace = pace_of(variant, board, pace.moves[:in_goals])
    pace = yield from _spread(variant, board, pace, may_wait=False)
    if pace.excess and not (patient := (yield from _spread(variant, board, pace, True))).excess:
        return patient
    return pace


def _spread(variant: Variant, board: Board, pace: Pace, may_wait: bool) -> Sliced[Pace]:
    while pace.excess:
        for moves in _rearranged(variant, board, pace, may_wait):
            yield
            other = pace_of(variant, board, moves)
            if other.excess < pace.excess and (may_wait or other.waits <= pace.waits):
                pace = other
                break
        else:
            break
    return pace


def _rearranged(variant: Variant, board: Board, pace: Pace, may_wait: bool) -> Iterator[list[Move]]:
    """The line with a move of its first long goal made sooner, or an earlier lock made in it."""
    moves, needs = pace.moves, needs_of(variant, board, pace.moves)
    long = next(goal for goal in pace.goals if len(goal) > SHORT_GOAL)
    earlier = pace.goals[: pace.goals.index(long)][::-1]
    roomy = [goal for goal in earlier if len(goal) < SHORT_GOAL and (may_wait or len(goal) > 1)]
    for index in long[:-1]:
        soonest = max(needs[index] - {index}, default=-1) + 1
        for goal in roomy:
            place = max(goal.start, soonest)
            if place < goal.stop - 1 + may_wait:
                yield _brought_forward(moves, index, place)
    for lock in (goal[-1] for goal in earlier if may_wait):
        users = (index for index in range(lock + 1, len(moves)) if lock in needs[index])
        place = min(next(users, len(moves)), long.start + SHORT_GOAL - 1)
        if place > long.start:
            yield [*moves[:lock], *moves[lock + 1 : place], moves[lock], *moves[place:]]


def pace_of(variant: Variant, board: Board, moves: list[Move]) -> Pace:
    pace, start, places = Pace(moves, [], set(), []), 0, lock_places(variant, board)
    for count, move in enumerate(moves, 1):
        before, board = board, moved(board, move)
        if is_lock(variant, before, move, places):
            pace.goals.append(range(start, count))
            start, places = count, lock_places(variant, board)
        elif ready := [cell for cell in places if before[cell] == GAP]:
            pace.waits.update((move, cell) for cell in ready)
            pace.late.append(count - 1)
    return pace
