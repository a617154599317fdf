"""A whole game: positions, and the turns that lead from one to the next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gaps.engine.board import Board, Move, is_won, legal_moves, moved
from gaps.engine.cards import GAP
from gaps.engine.deals import PUZZLE, Deal, reshuffled
from gaps.engine.rules import Variant

type Turn = Move  # a card's move, or RESHUFFLE
type Line = Sequence[Turn]

RESHUFFLE: Turn = Move(-1, -1, GAP)


class Position(NamedTuple):
    board: Board
    reshuffles_left: int  # spares included
    extras: int = 0  # reshuffles taken after the game was over


def opening(deal: Deal) -> Position:
    return Position(deal.board, deal.all_reshuffles)


def legal_turns(variant: Variant, position: Position) -> list[Turn]:
    """The moves, then the reshuffle if it is allowed. Empty once the game is won or over."""
    if moves := legal_moves(variant, position.board):
        may_reshuffle = position.reshuffles_left and not variant.only_when_stuck
        return [*moves, RESHUFFLE] if may_reshuffle else moves
    is_over = not position.reshuffles_left or is_won(variant, position.board)
    return [] if is_over else [RESHUFFLE]


def possible_turns(deal: Deal, position: Position) -> list[Turn]:
    """All that a stored line may hold: the legal turns, and the ways on from a game that is over.

    Where a game may never stick, only a search can tell that it is over. A line must not depend
    on a search, so there it may hold One more reshuffle anywhere in a last pass.
    """
    variant, board = deal.variant, position.board
    turns = legal_turns(variant, position)
    if position.reshuffles_left or (turns and not variant.may_never_stick):
        return turns
    has_one_more = deal.source != PUZZLE and not is_won(variant, board)
    return [*legal_moves(variant, board), RESHUFFLE] if has_one_more else turns


def after(deal: Deal, position: Position, turn: Turn) -> Position:
    """The turn must be possible."""
    board, left, extras = position
    if turn != RESHUFFLE:
        return Position(moved(board, turn), left, extras)
    dealt = reshuffled(deal, board, left, extras)
    return Position(dealt, left - 1) if left else Position(dealt, 0, extras + 1)


def positions_along(
    deal: Deal, line: Iterable[Turn], start: Position | None = None
) -> list[Position]:
    """The start, which is the opening unless given, then the position after each turn."""
    positions = [start or opening(deal)]
    for turn in line:
        positions.append(after(deal, positions[-1], turn))
    return positions
