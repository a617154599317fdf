"""Takes the needless moves out of one pass's line."""

from itertools import accumulate

from gaps.engine.board import Board, Move, cards_that_fit, legal_moves, moved, run_lengths
from gaps.engine.cards import GAP
from gaps.engine.variants import Variant


def shortened(variant: Variant, board: Board, moves: list[Move], end_stuck: bool) -> list[Move]:
    """A line to the same runs. No move can be left out of it, even with those that rest on it."""
    *boards, end = accumulate(moves, moved, initial=board)
    runs = run_lengths(variant, end)
    locking = {
        move
        for move in moves
        if end[move.gap] == move.card and move.gap % variant.width < runs[move.gap // variant.width]
    }

    def without(index: int) -> list[Move] | None:
        """The rest of the line, less the moves that are no longer legal, if it still serves."""
        now, rest = boards[index], []
        for move in moves[index + 1 :]:
            if now[move.gap] == GAP and move.card in cards_that_fit(variant, now, move.gap):
                now = moved(now, move)
                rest.append(move)
            elif move in locking:
                return None
        stuck_if_need_be = not (end_stuck and legal_moves(variant, now))
        return rest if stuck_if_need_be and run_lengths(variant, now) == runs else None

    length = -1
    while length != len(moves):
        length = len(moves)
        boards = list(accumulate(moves, moved, initial=board))
        for index in reversed(range(length)):
            if moves[index] not in locking and (rest := without(index)) is not None:
                moves = moves[:index] + rest
    return moves
