"""Play that does not look through a reshuffle: on a typed board, and where no win is found."""

from functools import reduce

from gaps.coach.locks import ready_locks
from gaps.coach.pacing import pace_of, paced, prepared
from gaps.coach.regroup import regrouped
from gaps.coach.searches import by_goals, near_lock
from gaps.coach.tries import STRAIGHT
from gaps.engine.board import Board, changes_rows, is_won, moved
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Position, Turn, after, legal_turns
from gaps.engine.rules import Variant
from gaps.solver.player import Plan, moves_until_stuck, think
from gaps.solver.shorten import shortened
from gaps.solver.slices import Sliced

LOST_PASS_EFFORT = 6_000  # positions
LOST_PASS_WIDTH = 30


def blind_game(deal: Deal, position: Position) -> Sliced[list[Turn]]:
    """To the end of the game."""
    line: list[Turn] = []
    while True:
        board, left, _ = position
        plan = yield from blind_pass(deal.variant.plain, board, left, LOST_PASS_EFFORT)
        if plan.verdict != "win" and not left:
            plan = yield from _lost_pass(deal.variant.plain, board)
        line += plan.moves
        end = Position(reduce(moved, plan.moves, board), left)
        if RESHUFFLE not in legal_turns(deal.variant, end):
            return line
        line.append(RESHUFFLE)
        position = after(deal, end, RESHUFFLE)


def blind_pass(variant: Variant, board: Board, reshuffles_left: int, effort: int) -> Sliced[Plan]:
    for plan in think(variant, board, reshuffles_left, effort):  # noqa: B007
        yield
    if any(changes_rows(variant, move) for move in plan.moves):
        return plan  # runs are undone in it, so its order must stay
    return (yield from _rounded_off(variant, board, reshuffles_left, plan))


def _lost_pass(variant: Variant, board: Board) -> Sliced[Plan]:
    """With no win to play for, short goals and no waiting are worth more than one more card."""
    found = yield from by_goals(variant, board, STRAIGHT, LOST_PASS_WIDTH, LOST_PASS_EFFORT)
    best = max(found.endings, key=lambda ending: sum(ending.runs), default=None)
    moves = next(found.wins, None) or (next(best.lines) if best else [])
    return (yield from _rounded_off(variant, board, 0, Plan("unknown", moves)))


def _rounded_off(variant: Variant, board: Board, reshuffles_left: int, plan: Plan) -> Sliced[Plan]:
    """Easy to follow, and with no lock left near at its end."""
    plain = variant.plain
    if plan.verdict == "win":
        return Plan("win", (yield from paced(plain, board, plan.moves)).moves)
    # The moves that only run out are chosen afresh, so that no lock waits for them.
    moves = yield from shortened(plain, board, plan.moves, end_stuck=False)
    end = reduce(moved, moves, board)
    while further := ready_locks(plain, end)[:1] or (yield from near_lock(plain, end)):
        moves, end = moves + further, reduce(moved, further, end)
        yield
    if variant.only_when_stuck or not reshuffles_left:
        further = moves_until_stuck(plain, end)
        moves, end = moves + further, reduce(moved, further, end)
    yield
    verdict = "win" if is_won(variant, end) else plan.verdict
    pace = pace_of(plain, board, (yield from regrouped(plain, board, moves)))
    return Plan(verdict, (yield from prepared(plain, board, pace)).moves)
