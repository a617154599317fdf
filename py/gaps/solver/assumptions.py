"""The rules that the fast searches are right for. They refuse a game that has any others.

The searches do not ask the engine what is legal, and their proofs rest on these rules:

- A gap takes only the successor of the card before it, and none after a gap or the highest rank.
- A first-column gap takes any lowest card that is not in the first column already.
- A move changes nothing but its card's place, so a card in a run never moves again.
"""

from collections.abc import Iterator
from functools import cache

from gaps.engine.board import Board, Move, legal_moves, moved
from gaps.engine.cards import ACE, GAP, KING, SUITS, make_card
from gaps.engine.variants import ROWS, Variant


class UnsupportedRulesError(NotImplementedError):
    """The engine plays a game by rules that the fast searches were not written for."""


@cache
def require_assumed_rules(variant: Variant) -> None:
    """Asks the engine about boards that hold every kind of gap, and compares its answers."""
    if not (variant.lowest >= ACE and variant.highest <= KING) or any(
        {moved(board, move) for move in legal_moves(variant, board)}
        != {_swapped(board, *move) for move in _assumed_moves(variant, board)}
        for board in _probes(variant)
    ):
        raise UnsupportedRulesError(f"the search does not know the rules of {variant.name}")


def _assumed_moves(variant: Variant, board: Board) -> list[Move]:
    first_column = board[:: variant.width]
    starters = [make_card(variant.lowest, suit) for suit in SUITS]
    moves = []
    for gap in (cell for cell, card in enumerate(board) if card == GAP):
        if gap % variant.width == 0:
            moves += [Move(card, gap) for card in starters if card not in first_column]
        elif board[gap - 1] != GAP and board[gap - 1] + 1 in board:
            moves.append(Move(board[gap - 1] + 1, gap))
    return moves


def _probes(variant: Variant) -> Iterator[Board]:
    """The won board, with two or three of its gaps put in each column in turn."""
    deck, width = variant.deck, variant.width
    runs = [deck[row * variant.full_run : (row + 1) * variant.full_run] for row in range(ROWS)]
    won = b"".join(bytes([*run, GAP]) for run in runs)
    for column in range(variant.full_run):
        board = _swapped(won, runs[1][column], width - 1)
        board = _swapped(board, runs[2][column], 3 * width - 1)
        yield board
        yield _swapped(board, runs[1][column - 1], 4 * width - 1)


def _swapped(board: Board, card: int, gap: int) -> Board:
    emptied = board.replace(bytes([card]), bytes([GAP]))
    return emptied[:gap] + bytes([card]) + emptied[gap + 1 :]
