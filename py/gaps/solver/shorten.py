"""Takes the needless moves out of one pass's line."""

from functools import reduce
from itertools import accumulate

from gaps.engine.board import (
    Board,
    Move,
    cards_that_fit,
    legal_moves,
    locked_cells,
    moved,
    run_lengths,
)
from gaps.engine.cards import GAP
from gaps.engine.variants import Variant
from gaps.solver.slices import Sliced

SLICE = 2_000  # moves replayed between two pauses


def shortened(
    variant: Variant, board: Board, moves: list[Move], end_stuck: bool
) -> Sliced[list[Move]]:
    """A line to the same runs. No move can be left out of it, even with those that rest on it."""
    end = reduce(moved, moves, board)
    runs, locked = run_lengths(variant, end), locked_cells(variant, end)
    # The only move that brings a card to the cell where it is locked.
    vital = {
        move
        for move in moves
        if move.gap in locked
        and board[move.gap] != move.card == end[move.gap]
        and moves.count(move) == 1
    }

    def without(index: int) -> list[Move] | None:
        """The rest of the line, less the moves that are no longer legal, if it still serves."""
        now, rest = boards[index], []
        for move in moves[index + 1 :]:
            if now[move.gap] == GAP and move.card in cards_that_fit(variant, now, move.gap):
                now = moved(now, move)
                rest.append(move)
            elif move in vital:
                return None
        stuck_if_need_be = not (end_stuck and legal_moves(variant, now))
        return rest if stuck_if_need_be and run_lengths(variant, now) == runs else None

    length, unpaused = -1, 0
    while length != len(moves):
        length = len(moves)
        boards = list(accumulate(moves, moved, initial=board))
        for index in reversed(range(length)):
            if moves[index] not in vital and (rest := without(index)) is not None:
                moves = moves[:index] + rest
            unpaused += length - index
            if unpaused >= SLICE:
                unpaused = 0
                yield
    return moves
