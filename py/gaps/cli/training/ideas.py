"""Whether an Addiction puzzle needs an idea: a search of every line without it finds no win."""

from collections.abc import Callable

from gaps.engine.board import (
    Board,
    Cell,
    Move,
    cards_that_fit,
    gap_cells,
    is_won,
    legal_moves,
    locked_cells,
    locked_count,
    moved,
)
from gaps.engine.cards import GAP, KING, rank_of
from gaps.engine.variants import DEFAULT_VARIANT as GAME


def can_win(start: Board, is_barred: Callable[[Board, Move], bool] = lambda *_: False) -> bool:
    seen, waiting = {start}, [start]
    while waiting:
        board = waiting.pop()
        if is_won(GAME, board):
            return True
        for move in legal_moves(GAME, board):
            following = moved(board, move)
            if following not in seen and not is_barred(board, move):
                seen.add(following)
                waiting.append(following)
    return False


def locking_moves(board: Board) -> list[Move]:
    locked = locked_count(GAME, board)
    moves = legal_moves(GAME, board)
    return [move for move in moves if locked_count(GAME, moved(board, move)) > locked]


def kings_gaps(board: Board) -> list[Cell]:
    """The gaps that are blocked by a King that is not locked."""
    locked = locked_cells(GAME, board)
    return [
        gap
        for gap in gap_cells(board)
        if gap % GAME.width and rank_of(board[gap - 1]) == KING and gap - 1 not in locked
    ]


def needs_chain(start: Board) -> bool:
    """Before the first lock, a card must go into a gap that another move has opened."""
    locked = locked_count(GAME, start)

    def follows_chain(board: Board, move: Move) -> bool:
        return start[move.gap] != GAP and locked_count(GAME, moved(board, move)) == locked

    return not can_win(start, follows_chain)


def needs_choice_of_two(start: Board) -> bool:
    """Several 2s fit a gap in the first column, and every win puts the same one there."""
    choices = [
        move for move in legal_moves(GAME, start) if len(cards_that_fit(GAME, start, move.gap)) > 1
    ]
    return any(not _can_win_without(start, choice) for choice in choices)


def needs_kings_gap(start: Board) -> bool:
    """A gap that a King blocks must be freed and filled before that King is locked."""
    return any(not _can_win_leaving_blocked(start, gap) for gap in kings_gaps(start))


def needs_waiting(start: Board) -> bool:
    """A card can be locked at once, and every such move loses."""
    locks = locking_moves(start)
    return bool(locks) and not any(can_win(moved(start, move)) for move in locks)


def _can_win_without(start: Board, barred: Move) -> bool:
    return can_win(start, lambda _, move: move == barred)


def _can_win_leaving_blocked(start: Board, gap: Cell) -> bool:
    king = start[gap - 1]

    def fills_it_early(board: Board, move: Move) -> bool:
        return move.gap == gap and board.index(king) not in locked_cells(GAME, board)

    return can_win(start, fills_it_early)


# By the chapter that teaches each.
IDEAS = {
    "chain": needs_chain,
    "two": needs_choice_of_two,
    "king": needs_kings_gap,
    "wait": needs_waiting,
}
