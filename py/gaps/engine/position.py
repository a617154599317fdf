"""A whole game: positions, and the actions that lead from one to the next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from gaps.engine.board import Board, Move, is_won, legal_moves, moved
from gaps.engine.cards import GAP
from gaps.engine.deals import PUZZLE, Deal, reshuffled
from gaps.engine.variants import Variant

Action: TypeAlias = Move  # a card's move, or RESHUFFLE
Line: TypeAlias = Sequence[Action]

RESHUFFLE: Action = Move(GAP, -1)


class Position(NamedTuple):
    board: Board
    reshuffles_left: int
    extras: int = 0  # reshuffles taken after the game was over


def opening(deal: Deal) -> Position:
    return Position(deal.board, deal.reshuffles)


def legal_actions(variant: Variant, position: Position) -> list[Action]:
    """The moves, then the reshuffle if it is allowed. Empty once the game is won or over."""
    actions = legal_moves(variant, position.board)
    if position.reshuffles_left and (
        not variant.only_when_stuck if actions else not is_won(variant, position.board)
    ):
        actions.append(RESHUFFLE)
    return actions


def possible_actions(deal: Deal, position: Position) -> list[Action]:
    """The legal ones or, when a game is over, One more reshuffle. A puzzle has none to give."""
    actions = legal_actions(deal.variant, position)
    if actions or deal.series == PUZZLE or is_won(deal.variant, position.board):
        return actions
    return [RESHUFFLE]


def after(deal: Deal, position: Position, action: Action) -> Position:
    """The action must be possible."""
    board, left, extras = position
    if action != RESHUFFLE:
        return Position(moved(board, action), left, extras)
    if left:
        return Position(reshuffled(deal, board, left), left - 1)
    return Position(reshuffled(deal, board, 0, extras + 1), 0, extras + 1)


def positions_along(
    deal: Deal, line: Iterable[Action], start: Position | None = None
) -> list[Position]:
    """The start, which is the opening unless given, then the position after each action."""
    positions = [start or opening(deal)]
    for action in line:
        positions.append(after(deal, positions[-1], action))
    return positions
