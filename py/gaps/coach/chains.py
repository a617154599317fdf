"""Short looks forwards, cheap enough for the page's own thread."""

from collections import defaultdict
from typing import Literal, NamedTuple

from gaps.engine.board import (
    Board,
    Cell,
    Move,
    cards_wanted,
    changes_rows,
    is_won,
    legal_moves,
    locked_count,
    moved,
    moves_into,
)
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant

LONGEST_CHAIN = 6
MOST_FINISHING_POSITIONS = 300


class Chain(NamedTuple):
    moves: list[Move]
    # The last two are what blocks it. It is open where no one move follows.
    end: Literal["lock", "open", "king", "gap"]


def follow_chain(variant: Variant, board: Board, first: Move) -> Chain:
    """Each move leaves a gap, and the next move fills it. It stops short of going in a circle."""
    moves, seen = [first], {board}
    while True:
        gap, locked = moves[-1].source, locked_count(variant, board)
        board = moved(board, moves[-1])
        seen.add(board)
        if locked_count(variant, board) > locked:
            return Chain(moves, "lock")
        if not cards_wanted(variant, board, gap):
            return Chain(moves, "gap" if board[gap - 1] == GAP else "king")
        options = _onward(variant, board, gap, seen)
        if len(options) != 1 or len(moves) == LONGEST_CHAIN:
            return Chain(moves, "open")
        moves += options


def _onward(variant: Variant, board: Board, gap: Cell, seen: set[Board]) -> list[Move]:
    moves = moves_into(variant, board, gap)
    return [m for m in moves if moved(board, m) not in seen and not changes_rows(variant, m)]


def forced_win(variant: Variant, board: Board) -> list[Move] | None:
    """The shortest finish, if no order of moves can throw the win away."""
    lines: dict[Board, list[Move]] = {board: []}
    parents: dict[Board, list[Board]] = defaultdict(list)
    waiting, won = [board], []
    for board in waiting:
        moves = [move for move in legal_moves(variant, board) if not changes_rows(variant, move)]
        if len(lines) > MOST_FINISHING_POSITIONS or not (moves or is_won(variant, board)):
            return None
        if not moves:
            won.append(board)
        for move in moves:
            following = moved(board, move)
            parents[following].append(board)
            if following not in lines:
                lines[following] = [*lines[board], move]
                waiting.append(following)
    return lines[won[0]] if _leading_to(won, parents) == lines.keys() else None


def _leading_to(ends: list[Board], parents: dict[Board, list[Board]]) -> set[Board]:
    """Where cards go back and forth, a position may have moves for ever and no way to an end."""
    found, waiting = set(ends), ends.copy()
    for board in waiting:
        new = set(parents[board]) - found
        found |= new
        waiting += new
    return found
