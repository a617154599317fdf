"""Takes the needless moves out of one pass's line."""

from functools import reduce
from itertools import accumulate

from gaps.engine.board import (
    Board,
    Move,
    is_stuck,
    locked_cells,
    moved,
    moves_into,
    run_lengths,
)
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant
from gaps.solver.slices import Sliced

SLICE = 1_000  # moves replayed between two pauses


def shortened(
    variant: Variant, board: Board, moves: list[Move], end_stuck: bool
) -> Sliced[list[Move]]:
    """A line to the same runs. No move can be left out of it, even with those that rest on it."""
    end = reduce(moved, moves, board)
    runs, locked = run_lengths(variant, end), locked_cells(variant, end)
    # The only move that brings a card to the cell where it is locked.
    arrivals = [(move.card, move.gap) for move in moves]
    vital = {
        (card, gap)
        for card, gap in arrivals
        if gap in locked and board[gap] != card == end[gap] and arrivals.count((card, gap)) == 1
    }

    def without(index: int) -> list[Move] | None:
        """The rest of the line, less the moves that are no longer legal, if it still serves."""
        now, rest = boards[index], []
        for move in moves[index + 1 :]:
            if again := _repeated(variant, now, move):
                rest.append(again)
                now = moved(now, again)
            elif (move.card, move.gap) in vital:
                return None
        stuck_if_need_be = not end_stuck or is_stuck(variant, now)
        return rest if stuck_if_need_be and run_lengths(variant, now) == runs else None

    length, unpaused = -1, 0
    while length != len(moves):
        length = len(moves)
        boards = list(accumulate(moves, moved, initial=board))
        for index in reversed(range(length)):
            _, gap, card = moves[index]
            if (card, gap) not in vital and (rest := without(index)) is not None:
                moves = moves[:index] + rest
            unpaused += length - index
            if unpaused >= SLICE:
                unpaused = 0
                yield
    return moves


def _repeated(variant: Variant, board: Board, move: Move) -> Move | None:
    """The same card into the same gap, if that is legal, and from the same cell if it can be."""
    if board[move.gap] != GAP:
        return None
    alike = [each for each in moves_into(variant, board, move.gap) if each.card == move.card]
    return move if move in alike else next(iter(alike), None)
