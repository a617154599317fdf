"""Reads a board as people type or paste one, and checks it against the game."""

from gaps.engine.board import Board, cells_with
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
        fault = Fault.WRONG_RESHUFFLES if most else Fault.HAS_NO_RESHUFFLES
        raise InputError(fault, game=variant, most=most, text=excerpt(text))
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
    if variant.opening == "empty column" and column == 1 and rank > ACE:
        raise InputError(Fault.NO_ACE_OR_GAP_FIRST, row=row, game=variant)
    return word.card if rank >= variant.lowest else GAP


def _check_deck(variant: Variant, board: Board) -> None:
    cards = dict.fromkeys(variant.deck)
    repeated = [
        _repeat(variant, board, card) for card in cards if board.count(card) > variant.decks
    ]
    missing = [_lack(board, card) for card in cards if board.count(card) < variant.decks]
    if len(missing) == len(repeated) == 1 and repeated[0].fault is Fault.CARD_IN_TWO_ROWS:
        lacking = missing[0].facts["card"]
        raise InputError(Fault.CARD_FOR_ANOTHER, **repeated[0].facts, missing=lacking)
    errors = repeated[:FAULTS_NAMED] + missing[:FAULTS_NAMED]
    if unnamed := len(repeated) + len(missing) - len(errors):
        errors.append(InputError(Fault.MORE_FAULTS, count=unnamed))
    if errors:
        raise InputError(Fault.SEVERAL, errors=errors)


def _lack(board: Board, card: Card) -> InputError:
    fault = Fault.COPY_MISSING if card in board else Fault.CARD_MISSING
    return InputError(fault, card=CARD_NAMES[card])


def _repeat(variant: Variant, board: Board, card: Card) -> InputError:
    name, rows = CARD_NAMES[card], [cell // variant.width + 1 for cell in cells_with(board, card)]
    if variant.decks > 1:
        return InputError(Fault.TOO_MANY_COPIES, card=name, rows=", ".join(map(str, rows)))
    if rows[0] == rows[-1]:
        return InputError(Fault.CARD_TWICE_IN_A_ROW, card=name, row=rows[0])
    return InputError(Fault.CARD_IN_TWO_ROWS, card=name, row=rows[0], other=rows[-1])
