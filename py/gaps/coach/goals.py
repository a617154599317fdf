"""The next thing that a line sets out to do, as facts for a hint."""

from functools import reduce
from typing import Literal, NamedTuple

from gaps.coach.locks import is_lock, lock_places, ready_locks
from gaps.coach.pacing import SHORT_GOAL
from gaps.coach.passes import passes_of
from gaps.coach.plans import Advice
from gaps.coach.regroup import needs_of
from gaps.coach.searches import near_lock
from gaps.engine.board import Board, changes_rows, is_stuck, is_won, locked_count, moved
from gaps.engine.cards import GAP, Card
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line, Position, Turn
from gaps.engine.rules import Variant
from gaps.solver.slices import finished


class Goal(NamedTuple):
    # "run out" and "play out" lock nothing, up to a reshuffle or to the end of the game.
    kind: Literal["lock", "reshuffle", "run out", "play out"]
    moves: list[Turn]
    card: Card = GAP  # that is to be locked
    distance: int = 0  # in moves: more than the goal's own, if it is one step of a long way
    locks: int = 0  # how many cards that locks
    blocker: Card = GAP  # that is in its place now
    makes_room_for: Card = GAP  # will take the place that a step's last card leaves
    is_joined_by: Card = GAP  # will go next to a step's last card
    waiting: Card = GAP  # could lock now, but other moves come first
    follower: Card = GAP  # is first put after the waiting card
    left_loose: Card = GAP  # could lock now, but the win leaves it for the reshuffle
    prepares: bool = False  # its first move is needed only by a later goal
    ends_won: bool = False  # the game is won by that lock
    stuck: bool = False  # after its moves, or before its reshuffle
    lock_is_near: bool = False  # at its reshuffle
    foreseen: bool = False  # only the look ahead justifies this pass


def next_goal(deal: Deal, position: Position, advice: Advice) -> Goal:
    """The advice's line starts at the position. With an empty one, the goal has no moves."""
    variant, board = deal.variant, position.board
    _, length = passes_of(advice.line)[0]
    moves = advice.line[:length]
    goal = _first_lock(variant, board, moves)
    if goal is None:
        stuck = is_stuck(variant, reduce(moved, moves, board))
        if RESHUFFLE not in advice.line:
            goal = Goal("play out", moves, stuck=stuck)
        else:
            goal = Goal("run out" if moves else "reshuffle", moves or [RESHUFFLE], stuck=stuck)
    if goal.kind == "reshuffle":
        goal = goal._replace(lock_is_near=bool(finished(near_lock(variant.plain, board))))
    is_hasty = goal.lock_is_near and advice.wins
    goal = goal._replace(foreseen=is_hasty or position.reshuffles_left in advice.foreseen)
    return _with_lock_passed_over(goal, variant, board, moves, advice.wins)


def goals_along(deal: Deal, positions: list[Position], advice: Advice) -> list[Goal]:
    """Every goal of the advice, given the positions along its line."""
    goals, done = [], 0
    while done < len(advice.line):
        goals.append(next_goal(deal, positions[done], advice._replace(line=advice.line[done:])))
        done += len(goals[-1].moves)
    return goals


def _first_lock(variant: Variant, board: Board, moves: Line) -> Goal | None:
    places, before = lock_places(variant, board), board
    for count, move in enumerate(moves, 1):
        end = moved(before, move)
        if is_lock(variant, before, move, places):
            way = list(moves[:count])
            goal = Goal(
                "lock",
                way,
                move.card,
                distance=count,
                locks=locked_count(variant, end) - locked_count(variant, before),
                blocker=GAP if board[move.gap] == move.card else board[move.gap],
                prepares=_prepares(variant, board, way),
                ends_won=is_won(variant, end),
            )
            return goal if count <= SHORT_GOAL else _first_step(goal)
        if changes_rows(variant, move):
            places = lock_places(variant, end)
        before = end
    return None


def _prepares(variant: Variant, board: Board, way: Line) -> bool:
    is_needed = 0 in needs_of(variant, board, way)[-1]
    return not (is_needed or any(changes_rows(variant, move) for move in way))


def _first_step(goal: Goal) -> Goal:
    """Steps are counted off from the lock, so that they stay the same as the moves are made."""
    length = len(goal.moves) % SHORT_GOAL or SHORT_GOAL
    step, last = goal._replace(moves=goal.moves[:length]), goal.moves[length - 1]
    for move in goal.moves[length:]:
        if move.card == last.card:
            break
        if move.gap == last.source:
            return step._replace(makes_room_for=move.card)
        if move.gap == last.gap + 1:
            return step._replace(is_joined_by=move.card)
    return step


def _with_lock_passed_over(
    goal: Goal, variant: Variant, board: Board, moves: Line, wins: bool
) -> Goal:
    """`moves` run to the end of the pass."""
    ready = ready_locks(variant, board)
    if not ready or (moves and moves[0] in ready):
        return goal
    end = reduce(moved, moves, board)
    taken = [lock for lock in ready if end[lock.gap] == lock.card]
    if wins and not taken:
        return goal._replace(left_loose=ready[0].card)
    for move in moves:
        for lock in taken:
            if (move.gap, move.card) == (lock.source + 1, variant.successor[lock.card]):
                return goal._replace(waiting=lock.card, follower=move.card)
        taken = [lock for lock in taken if lock.source != move.source] or taken[:1]
    return goal._replace(waiting=(taken or ready)[0].card)
