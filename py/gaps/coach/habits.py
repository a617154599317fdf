"""The habit behind a mistake, named by the chapter of puzzles that teaches a better one."""

from typing import Literal

from gaps.coach.alternatives import Alternative
from gaps.coach.locks import ready_locks
from gaps.engine.board import Board, cards_wanted, gap_cells
from gaps.engine.cards import GAP
from gaps.engine.position import RESHUFFLE, Turn
from gaps.engine.rules import Variant

type Habit = Literal["chain", "two", "king", "wait", "order"]


def habit_behind(variant: Variant, board: Board, played: Turn, better: Alternative) -> Habit:
    if played == RESHUFFLE:
        return "chain"
    if better.clash.cause != "left too soon" and not played.gap % variant.width:
        return "two"
    if played in ready_locks(variant, board):
        return "wait"
    filled = {move.gap for move in better.moves}
    for gap in filled.intersection(gap_cells(board)):
        if not cards_wanted(variant, board, gap) and board[gap - 1] != GAP:
            return "king"
    return "order"
