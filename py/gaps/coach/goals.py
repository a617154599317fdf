"""The next thing that a line sets out to do, as facts for a hint."""

from typing import Literal, NamedTuple

from gaps.coach.passes import passes_of
from gaps.coach.plans import Advice
from gaps.coach.regroup import lock_places, needs_of
from gaps.engine.board import Board, cards_that_fit, is_won, legal_moves, locked_count, moved
from gaps.engine.cards import GAP, Card
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line, Position, Turn
from gaps.engine.rules import Variant


class Goal(NamedTuple):
    # The last two play the moves that lock nothing, up to a reshuffle or to the end of the game.
    kind: Literal["lock", "reshuffle", "run out", "play out"]
    moves: list[Turn]
    card: Card = GAP  # that the last move locks
    locks: int = 0  # how many cards it locks
    blocker: Card = GAP  # that is in its place now
    waiting: Card = GAP  # could lock now, but its successor is first put after it
    left_loose: Card = GAP  # could lock now, but the line leaves it for the reshuffle
    prepares: bool = False  # its first move is needed only by a later goal
    ends_won: bool = False  # the game is won by these moves
    line_wins: bool = False
    stuck: bool = False


def next_goal(deal: Deal, position: Position, advice: Advice) -> Goal:
    """The advice's line starts at the position, and is not empty."""
    variant, board = deal.variant, position.board
    _, end = passes_of(advice.line)[0]
    moves = advice.line[:end]
    if not moves:
        goal = Goal("reshuffle", [RESHUFFLE], stuck=not legal_moves(variant, board))
    else:
        unlocking = Goal("run out" if RESHUFFLE in advice.line else "play out", moves)
        goal = _first_lock(variant, board, moves) or unlocking
    goal = goal._replace(line_wins=advice.wins)
    ready = [cell for cell in lock_places(variant, board) if board[cell] == GAP]
    if not ready or goal.moves[0].gap in ready:
        return goal
    if later := [move.card for move in moves if move.gap in ready]:
        return goal._replace(waiting=later[0])
    return goal._replace(left_loose=cards_that_fit(variant, board, ready[0])[0])


def goals_along(deal: Deal, positions: list[Position], advice: Advice) -> list[Goal]:
    """Every goal of the advice, given the positions along its line."""
    goals, done = [], 0
    while done < len(advice.line):
        goals.append(next_goal(deal, positions[done], advice._replace(line=advice.line[done:])))
        done += len(goals[-1].moves)
    return goals


def _first_lock(variant: Variant, board: Board, moves: Line) -> Goal | None:
    places, end = lock_places(variant, board), board
    for count, move in enumerate(moves, 1):
        end = moved(end, move)
        if move.gap in places:
            return Goal(
                "lock",
                list(moves[:count]),
                move.card,
                locks=locked_count(variant, end) - locked_count(variant, board),
                blocker=board[move.gap],
                prepares=not needs_of(moves[:count])[-1] & 1,
                ends_won=is_won(variant, end),
            )
    return None
