"""Why a hint is worth playing, in one short sentence."""

from gaps.engine.board import Board, Move, cards_that_fit, is_won, legal_moves, locked_count, moved
from gaps.engine.notation import card_symbol
from gaps.engine.position import RESHUFFLE, Line
from gaps.engine.variants import Variant

SMALL_NUMBERS = ("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def reason(variant: Variant, board: Board, line: Line) -> str:
    """Speaks of the first action of `line`, and claims only what the rest of it does."""
    if line[0] == RESHUFFLE:
        if legal_moves(variant, board):
            return "Reshuffle: the plan gains nothing from the moves that are left."
        return "No moves are left, so reshuffle."
    moves = line[: line.index(RESHUFFLE)] if RESHUFFLE in line else line
    next_board = moved(board, moves[0])
    gained = locked_count(variant, next_board) - locked_count(variant, board)
    name = card_symbol(moves[0].card)
    if is_won(variant, next_board):
        return f"{name} wins the game."
    if gained:
        more = f", and {_number(gained - 1)} more with it" if gained > 1 else " into its run"
        return f"{name} locks{more}."
    effect = f"{name} {_effect(variant, board, moves)}"
    lock = _next_lock(variant, next_board, moves[1:])
    if lock:
        wait, move = lock
        when = "next" if wait == 1 else f"{_number(wait)} moves later"
        return f"{effect}; {when} {card_symbol(move.card)} locks."
    if RESHUFFLE in line and variant.only_when_stuck:
        return f"{effect}; the moves must run out before a reshuffle."
    return f"{effect}."


def _effect(variant: Variant, board: Board, moves: Line) -> str:
    card, gap = moves[0]
    freed, next_board = board.index(card), moved(board, moves[0])
    for later in moves[1:]:
        if later.gap == freed and later.card in cards_that_fit(variant, next_board, freed):
            if freed % variant.width == 0:
                return f"frees a starting place for {card_symbol(later.card)}"
            return f"frees the gap behind {card_symbol(later.card - 1)}"
        if later == Move(card + 1, gap + 1):
            return f"goes where {card_symbol(card + 1)} can follow it"
    return "moves out of the way"


def _next_lock(variant: Variant, board: Board, moves: Line) -> tuple[int, Move] | None:
    locked = locked_count(variant, board)
    for wait, move in enumerate(moves, 1):
        board = moved(board, move)
        if locked_count(variant, board) > locked:
            return wait, move
    return None


def _number(count: int) -> str:
    return SMALL_NUMBERS[count] if count < len(SMALL_NUMBERS) else str(count)
