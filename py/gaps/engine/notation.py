"""The text forms that the product writes, and the way back from moves."""

from gaps.engine.board import Board
from gaps.engine.cards import ACE, GAP, KING, SUITS, make_card
from gaps.engine.deals import Deal
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.position import (
    RESHUFFLE,
    Action,
    Line,
    Position,
    after,
    opening,
    possible_actions,
)
from gaps.engine.variants import ROWS, Variant

RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")  # as the board reader takes them

CARD_NAMES = {GAP: "--"} | {
    make_card(rank, suit): RANK_NAMES[rank] + SUIT_LETTERS[suit]
    for suit in SUITS
    for rank in range(ACE, KING + 1)
}
CARDS_BY_NAME = {name: card for card, name in CARD_NAMES.items()}


def board_text(board: Board, row_end: str = "\n") -> str:
    width = len(board) // ROWS
    rows = (board[start : start + width] for start in range(0, len(board), width))
    return row_end.join(" ".join(CARD_NAMES[card] for card in row) for row in rows)


def action_text(variant: Variant, action: Action) -> str:
    if action == RESHUFFLE:
        return "*"
    row, column = divmod(action.gap, variant.width)
    return CARD_NAMES[action.card] + ("" if column else f"@{row + 1}")


def line_text(variant: Variant, line: Line) -> str:
    return " ".join(action_text(variant, action) for action in line)


def read_line(deal: Deal, text: str, start: Position | None = None) -> list[Action]:
    """Plays the text from the start or the opening, so only a legal line comes back."""
    line: list[Action] = []
    position = start or opening(deal)
    for word in text.split():
        for action in possible_actions(deal, position):
            if action_text(deal.variant, action) == word:
                break
        else:
            raise InputError(Fault.ILLEGAL_MOVE, number=len(line) + 1, text=excerpt(word))
        line.append(action)
        position = after(deal, position, action)
    return line
