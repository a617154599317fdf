"""The short lines to a lock that a move shut off, and how it shut them off."""

from functools import reduce
from itertools import accumulate
from typing import Literal, NamedTuple

from gaps.coach.regroup import needs_of, regrouped
from gaps.coach.searches import lines_to_locks
from gaps.engine.board import (
    Board,
    Move,
    changes_rows,
    legal_moves,
    locked_count,
    moved,
    moves_into,
)
from gaps.engine.cards import GAP, Card
from gaps.engine.position import RESHUFFLE, Line, Turn
from gaps.engine.rules import Variant
from gaps.solver.lock_search import Limits
from gaps.solver.slices import Sliced

LONGEST = 8  # moves
LIMITS = Limits(goal=LONGEST, detour=3, line=LONGEST)
WIDTH = 6
EFFORT = 1_000  # positions
LINES_PER_SLICE = 8

type Cause = Literal[
    "reshuffled", "wrong row", "wrong place", "wrong copy", "left too soon", "took the gap", "other"
]


class Clash(NamedTuple):
    cause: Cause
    shut_out: Card = GAP  # whose move the turn prevented
    at: int = 0  # how many of the line's moves come before that one


class Alternative(NamedTuple):
    moves: list[Move]
    end: Board
    locks: int  # how many cards
    clash: Clash


def alternatives(variant: Variant, board: Board, played: Turn) -> Sliced[list[Alternative]]:
    """The last move of each locks."""
    if played != RESHUFFLE and _can_be_taken_back(variant, board, played):
        return []
    found = []
    lines = yield from lines_to_locks(variant, board, LIMITS, WIDTH, EFFORT)
    for count, moves in enumerate(lines):
        if count % LINES_PER_SLICE == 0:
            yield
        clash = _clash(variant, played, moves)
        if clash is None or still_open(variant, board, played, moves):
            continue
        moves = yield from regrouped(variant, board, moves)
        *_, before, end = accumulate(moves, moved, initial=board)
        locked = locked_count(variant, end)
        if locked > locked_count(variant, before) and moves[0] != played:
            found.append(Alternative(moves, end, locked - locked_count(variant, board), clash))
    return found


def with_clash_early(variant: Variant, board: Board, played: Move, win: list[Move]) -> list[Move]:
    """The same win, reordered if that brings the move that is ruled out among its first few."""
    clash = _clash(variant, played, win)
    if clash is None or clash.at < LONGEST or any(changes_rows(variant, move) for move in win):
        return win
    needed = needs_of(variant, board, win[: clash.at + 1])[-1]
    if len(needed) > LONGEST:
        return win
    return [win[index] for index in sorted(range(len(win)), key=lambda index: index not in needed)]


def start_of_win(variant: Variant, board: Board, played: Move, win: list[Move]) -> Alternative:
    clash = _clash(variant, played, win) or Clash("other")
    moves = win[:LONGEST]
    end = reduce(moved, moves, board)
    locks = max(0, locked_count(variant, end) - locked_count(variant, board))
    return Alternative(moves, end, locks, clash)


def _clash(variant: Variant, played: Turn, moves: Line) -> Clash | None:
    if played == RESHUFFLE:
        return Clash("reshuffled")
    for index, move in enumerate(moves):
        if move.gap == played.source + 1 and move.card in variant.fit_behind[played.card]:
            return Clash("left too soon", move.card, index)
        if move.source == played.source:
            if move == played or not _has_a_choice(variant, move):
                return None
            starts_runs = not (move.gap % variant.width or played.gap % variant.width)
            return Clash("wrong row" if starts_runs else "wrong place", move.card, index)
        if move.gap == played.gap:
            cause: Cause = "wrong copy" if move.card == played.card else "took the gap"
            return Clash(cause, move.card, index)
    return None


def _can_be_taken_back(variant: Variant, board: Board, played: Move) -> bool:
    back = Move(played.gap, played.source, played.card)
    return back in moves_into(variant, moved(board, played), played.source)


def still_open(variant: Variant, board: Board, played: Turn, moves: list[Move]) -> bool:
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
    return one.card == other.card and (one.gap == other.gap or not _has_a_choice(variant, one))


def _has_a_choice(variant: Variant, move: Move) -> bool:
    """If it has none, a card follows its predecessor wherever that is."""
    return variant.may_never_stick or move.card in variant.starters
