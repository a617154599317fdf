"""The short lines to a lock that a move shut off, and how it shut them off."""

from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from gaps.coach.regroup import regrouped
from gaps.engine.board import Board, Move, legal_moves, locked_count, moved
from gaps.engine.cards import GAP, Card, rank_of
from gaps.engine.position import RESHUFFLE, Line, Turn
from gaps.engine.rules import Variant
from gaps.solver.cells import moves_along
from gaps.solver.lock_search import Limits, LockSearch
from gaps.solver.slices import Sliced

LIMITS = Limits(goal=8, detour=3, line=8)
WIDTH = 6
EFFORT = 1_000  # positions
LINES_PER_SLICE = 40

Cause: TypeAlias = Literal["reshuffled", "wrong row", "left too soon", "took the gap"]
Habit: TypeAlias = Literal["chain", "two", "king", "wait", "order"]  # the ids of chapters


class Alternative(NamedTuple):
    moves: list[Move]  # the last of them locks
    end: Board
    locks: int  # how many cards
    cause: Cause
    shut_out: Card  # whose move the turn prevented; GAP for a reshuffle


def alternatives(variant: Variant, board: Board, played: Turn) -> Sliced[list[Alternative]]:
    search = LockSearch(variant, board, LIMITS)
    yield from search.run(WIDTH, EFFORT)
    found = []
    for count, trail in enumerate(search.trails(), 1):
        moves = moves_along(variant, board, trail)
        if shut := _how_shut(variant, board, played, moves):
            moves = regrouped(variant, board, moves)
            *_, before, end = accumulate(moves, moved, initial=board)
            locked = locked_count(variant, end)
            if locked > locked_count(variant, before) and not _still_open(
                variant, board, played, moves
            ):
                found.append(Alternative(moves, end, locked - locked_count(variant, board), *shut))
        if count % LINES_PER_SLICE == 0:
            yield
    return found


def _how_shut(
    variant: Variant, board: Board, played: Turn, moves: Line
) -> tuple[Cause, Card] | None:
    if played == RESHUFFLE:
        return "reshuffled", GAP
    for move in moves:
        if (move.card, move.gap) == (played.card + 1, played.source + 1):
            return "left too soon", move.card
        if move.card == played.card:
            starts_elsewhere = move != played and rank_of(move.card) == variant.lowest
            return ("wrong row", move.card) if starts_elsewhere else None
        if move.gap == played.gap:
            return "took the gap", move.card
    return None


def _still_open(variant: Variant, board: Board, played: Turn, moves: list[Move]) -> bool:
    """Whether the same cards can be played after the move, with or without its own card."""
    if played == RESHUFFLE:
        return False
    own = [index for index, move in enumerate(moves) if _alike(variant, move, played)]
    others = moves[: own[0]] + moves[own[0] + 1 :] if own else moves
    return any(_playable(variant, moved(board, played), line) for line in (moves, others))


def _playable(variant: Variant, board: Board, moves: Line) -> bool:
    for wanted in moves:
        fits = [move for move in legal_moves(variant, board) if _alike(variant, move, wanted)]
        if not fits:
            return False
        board = moved(board, fits[0])
    return True


def _alike(variant: Variant, one: Move, other: Move) -> bool:
    """A card follows its predecessor wherever that is, but one that starts a row has a choice."""
    return one == other if rank_of(one.card) == variant.lowest else one.card == other.card
