"""Short looks ahead, cheap enough for the page's own thread."""

from typing import Literal, NamedTuple

from gaps.engine.board import Board, Move, is_won, legal_moves, locked_count, moved, moves_into
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant

LONGEST_CHAIN = 6
MOST_FINISHING_POSITIONS = 300


class Chain(NamedTuple):
    moves: list[Move]
    end: Literal["lock", "open", "king", "gap"]  # the last two are what blocks it


def follow_chain(variant: Variant, board: Board, first: Move) -> Chain:
    """Each move leaves a gap, and the next move fills it."""
    moves, locked = [first], locked_count(variant, board)
    while True:
        gap = moves[-1].source
        board = moved(board, moves[-1])
        if locked_count(variant, board) > locked:
            return Chain(moves, "lock")
        options = moves_into(variant, board, gap)
        if not options:
            return Chain(moves, "gap" if board[gap - 1] == GAP else "king")
        if len(options) > 1 or len(moves) == LONGEST_CHAIN:
            return Chain(moves, "open")
        moves += options


def forced_win(variant: Variant, board: Board) -> list[Move] | None:
    """The shortest finish, if no order of moves can fail to win."""
    lines: dict[Board, list[Move]] = {board: []}
    waiting, finish = [board], None
    for board in waiting:
        moves = legal_moves(variant, board)
        if len(lines) > MOST_FINISHING_POSITIONS or not (moves or is_won(variant, board)):
            return None
        if not moves:
            finish = finish or lines[board]
        for move in moves:
            next_board = moved(board, move)
            if next_board not in lines:
                lines[next_board] = [*lines[board], move]
                waiting.append(next_board)
    return finish
