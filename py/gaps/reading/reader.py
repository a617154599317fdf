"""Reads a board as people type or paste one, and checks it against the game."""

from gaps.engine.board import Board
from gaps.engine.cards import ACE, GAP, Card, rank_of
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.notation import CARD_NAMES
from gaps.engine.rules import Variant
from gaps.reading.placing import rows_in
from gaps.reading.scanning import lines_in
from gaps.reading.spelling import Word

LONGEST_BOARD_TEXT = 10 * 1024  # bytes
FAULTS_NAMED = 3  # of each kind


def read_board(variant: Variant, text: str) -> Board:
    if len(text) > LONGEST_BOARD_TEXT or len(text.encode(errors="replace")) > LONGEST_BOARD_TEXT:
        raise InputError(Fault.BOARD_TOO_LONG)
    rows = rows_in(variant, lines_in(text))
    board = bytes(
        _card(variant, word, row, column)
        for row, words in enumerate(rows, 1)
        for column, word in enumerate(words, 1)
    )
    _check_deck(variant, board)
    return board


def read_reshuffles(variant: Variant, text: str) -> int:
    most = variant.reshuffles
    if text.strip() not in map(str, range(most + 1)):
        raise InputError(Fault.WRONG_RESHUFFLES, game=variant, most=most, text=excerpt(text))
    return int(text)


def cards_in(text: str) -> list[Card]:
    """The cards and gaps written so far, in a board that may be unfinished."""
    lines = lines_in(text[:LONGEST_BOARD_TEXT])
    rows = (line for line in lines if line.cards or not (line.strays or line.wall))
    return [word.card for row in rows for word in row.words if word.card is not None]


def _card(variant: Variant, word: Word, row: int, column: int) -> Card:
    if word.card is None:
        raise InputError(Fault.NOT_A_CARD, text=excerpt(word.text), row=row, column=column)
    rank = rank_of(word.card)
    if word.card not in variant.deck and rank > ACE:
        name = CARD_NAMES[word.card]
        raise InputError(Fault.NOT_IN_THIS_GAME, card=name, row=row, column=column, game=variant)
    if variant.opening in ("aces to the front", "aces then gaps") and column == 1 and rank != ACE:
        raise InputError(Fault.NO_ACE_FIRST, row=row, game=variant)
    return word.card if rank >= variant.lowest else GAP


def _check_deck(variant: Variant, board: Board) -> None:
    cards = dict.fromkeys(variant.deck)
    repeated = [
        _repeat(variant, board, card) for card in cards if board.count(card) > variant.decks
    ]
    missing = [CARD_NAMES[card] for card in cards if board.count(card) < variant.decks]
    if len(missing) == len(repeated) == 1 and repeated[0].fault is Fault.CARD_IN_TWO_ROWS:
        raise InputError(Fault.CARD_FOR_ANOTHER, **repeated[0].facts, missing=missing[0])
    errors = repeated[:FAULTS_NAMED]
    errors += [InputError(Fault.CARD_MISSING, card=name) for name in missing[:FAULTS_NAMED]]
    if unnamed := len(repeated) + len(missing) - len(errors):
        errors.append(InputError(Fault.MORE_FAULTS, count=unnamed))
    if errors:
        raise InputError(Fault.SEVERAL, errors=errors)


def _repeat(variant: Variant, board: Board, card: Card) -> InputError:
    row, other = (cell // variant.width + 1 for cell in (board.index(card), board.rindex(card)))
    if row == other:
        return InputError(Fault.CARD_TWICE_IN_A_ROW, card=CARD_NAMES[card], row=row)
    return InputError(Fault.CARD_IN_TWO_ROWS, card=CARD_NAMES[card], row=row, other=other)
