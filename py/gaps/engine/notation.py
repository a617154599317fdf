"""The text forms that the product writes, and the strict way back from each."""

from gaps.engine.board import Board, Cell, Move, legal_moves, rows_of
from gaps.engine.cards import ACE, GAP, KING, SUITS, make_card
from gaps.engine.deals import Deal
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.position import (
    RESHUFFLE,
    Line,
    Position,
    Turn,
    after,
    opening,
    positions_along,
    possible_turns,
)
from gaps.engine.rules import Variant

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


def board_text(variant: Variant, board: Board, row_end: str = "\n") -> str:
    return row_end.join(
        " ".join(CARD_NAMES[card] for card in row) for row in rows_of(variant, board)
    )


def parse_board(variant: Variant, text: str) -> Board:
    """Only as `board_text` writes one. `reading/` takes boards as people write them."""
    rows = [row.split() for row in text.replace("/", "\n").splitlines()]
    names = [name for row in rows for name in row]
    wanted = [CARD_NAMES[card] for card in (*variant.deck, *[GAP] * variant.rows)]
    if {len(row) for row in rows} != {variant.width} or sorted(names) != sorted(wanted):
        raise InputError(Fault.NOT_A_BOARD, game=variant)
    return bytes(CARDS_BY_NAME[name] for name in names)


def turn_text(variant: Variant, board: Board, turn: Turn) -> str:
    """The card's name, with its gap and its own place where the name is not enough."""
    if turn == RESHUFFLE:
        return "*"
    text = CARD_NAMES[turn.card]
    moves = legal_moves(variant, board) if variant.may_never_stick else []
    rivals = [move for move in moves if move.card == turn.card and move != turn]
    if not turn.gap % variant.width:
        text += f"@{turn.gap // variant.width + 1}"
    elif any(move.gap != turn.gap for move in rivals):
        text += f"@{_place(variant, turn.gap)}"
    if any(move.gap == turn.gap for move in rivals):
        text = f"{_place(variant, turn.source)}:{text}"
    return text


def line_words(deal: Deal, line: Line, start: Position | None = None) -> list[str]:
    """From the start, or else the opening."""
    steps = zip(positions_along(deal, line, start), line, strict=False)
    return [turn_text(deal.variant, position.board, turn) for position, turn in steps]


def line_text(deal: Deal, line: Line, start: Position | None = None) -> str:
    return " ".join(line_words(deal, line, start))


def read_line(deal: Deal, text: str, start: Position | None = None) -> list[Turn]:
    """Plays the text from the start or the opening, so only a legal line comes back."""
    line: list[Turn] = []
    position = start or opening(deal)
    for word in text.split():
        meant = [
            turn for turn in possible_turns(deal, position) if _names(deal.variant, word, turn)
        ]
        if len(meant) != 1:
            fault = Fault.AMBIGUOUS_MOVE if meant else Fault.ILLEGAL_MOVE
            raise InputError(fault, number=len(line) + 1, text=excerpt(word))
        line += meant
        position = after(deal, position, *meant)
    return line


def _names(variant: Variant, word: str, turn: Move) -> bool:
    """Whether the word could stand for the turn. It may say more than it needs to."""
    if turn == RESHUFFLE:
        return word == "*"
    name = CARD_NAMES[turn.card]
    if name not in word:
        return False
    source, _, rest = word.rpartition(":")
    gap = _place(variant, turn.gap)
    is_named = rest in (name, f"{name}@{gap}", f"{name}@{gap.removesuffix('.1')}")
    return is_named and source in ("", _place(variant, turn.source))


def _place(variant: Variant, cell: Cell) -> str:
    row, column = divmod(cell, variant.width)
    return f"{row + 1}.{column + 1}"
