"""Reads a board as people type or paste one."""

import re

from gaps.engine.board import Board
from gaps.engine.cards import ACE, GAP, Card, rank_of
from gaps.engine.errors import InputError, excerpt
from gaps.engine.notation import CARD_NAMES, CARDS_BY_NAME
from gaps.engine.variants import ROWS, Variant

LONGEST_BOARD_TEXT = 10 * 1024  # bytes

SUITS_AND_DASHES = str.maketrans(
    "♣♦♥♠♧♢♡♤❤–—−…", "CDHSCDHSH---.", "\ufeff\ufe0e\ufe0f\u200b\"'“”[]"
)
FEWEST_CARDS_IN_A_ROW = 3  # a Mini row that holds all four gaps
FAULTS_NAMED = 4


def read_board(variant: Variant, text: str) -> Board:
    if len(text) > LONGEST_BOARD_TEXT or len(text.encode(errors="replace")) > LONGEST_BOARD_TEXT:
        raise InputError("That text is over 10 KB. A board is only four short rows.")
    rows = _fitted(variant, _rows(text))
    board = bytes(
        _card(variant, word, row, column)
        for row, words in enumerate(rows, 1)
        for column, word in enumerate(words, 1)
    )
    _check_deck(variant, board)
    return board


def read_reshuffles(variant: Variant, text: str) -> int:
    allowed = [str(count) for count in range(variant.reshuffles + 1)]
    if text.strip() not in allowed:
        raise InputError(
            f"{variant.name} has 0 to {variant.reshuffles} reshuffles left, not {excerpt(text)}."
        )
    return int(text)


def cards_in(text: str) -> list[Card]:
    """The cards and gaps written so far, in a board that may be unfinished."""
    words = (word for line in _lines(text[:LONGEST_BOARD_TEXT]) for word in line if word)
    return [card for card in map(_meaning, words) if card is not None]


def _lines(text: str) -> list[list[str]]:
    return [_words(line) for line in re.split(r"[\r\n/]", text.translate(SUITS_AND_DASHES).upper())]


def _rows(text: str) -> list[list[str]]:
    """The words of each line that holds cards. An empty word is an empty cell."""
    rows = [
        row
        for row in _lines(text)
        if sum(bool(_meaning(word)) for word in row) >= FEWEST_CARDS_IN_A_ROW
    ]
    if len(rows) == ROWS + 1 and None in map(_meaning, rows[0]):
        del rows[0]  # a title that mentions some cards
    return rows


def _words(line: str) -> list[str]:
    line = re.sub(r"^\s*(ROW\s*[1-4]\s*[:.),;\t]?|[1-4]\s*[:.)])", "", line)
    line = re.sub(r"\b(10|[2-9AJQKT]) ([CDHS])\b", r"\1\2", line)
    if "," in line or ";" in line:
        line = line.replace("\t", " ")
    return [word for cell in re.split(r"[,;\t]", line) for word in cell.split() or [""]]


def _meaning(word: str) -> Card | None:
    if word == "A" or not word.strip("-._"):
        return GAP
    return CARDS_BY_NAME.get("10" + word[1:] if word[0] == "T" else word)


def _fitted(variant: Variant, rows: list[list[str]]) -> list[list[str]]:
    """Four rows of the right width, without the empty margins that a spreadsheet adds."""
    width = variant.width
    if len(rows) == 1 and len(rows[0]) == ROWS * width:
        return [rows[0][start : start + width] for start in range(0, ROWS * width, width)]
    if len(rows) != ROWS:
        raise InputError(
            f"A board has {ROWS} rows of cards such as 7H or 10S, and this has {len(rows)}."
        )
    while not any(row[0] for row in rows) and any(any(row[width:]) for row in rows):
        rows = [row[1:] for row in rows]
    for number, row in enumerate(rows, 1):
        if len(row) < width or any(row[width:]):
            strays = [word for word in row if _meaning(word) is None]
            raise InputError(
                f"Row {number} has {len(row)} places, and a row in {variant.name} has {width}. "
                + (f"{excerpt(strays[0])} is not a card." if strays else "Write each gap as --.")
            )
    return [row[:width] for row in rows]


def _card(variant: Variant, word: str, row: int, column: int) -> Card:
    card = _meaning(word)
    place = f"row {row}, column {column}"
    if card is None:
        raise InputError(f"{excerpt(word)} in {place} is not a card.")
    if rank_of(card) > variant.highest:
        raise InputError(f"{CARD_NAMES[card]} in {place} is not used in {variant.name}.")
    if variant.lowest == ACE and column == 1 and rank_of(card) != ACE:
        raise InputError(f"Row {row} does not begin with an Ace, as each does in {variant.name}.")
    return card if rank_of(card) >= variant.lowest else GAP


def _check_deck(variant: Variant, board: Board) -> None:
    repeated, missing = [], []
    for card in variant.deck:
        rows = [cell // variant.width + 1 for cell, found in enumerate(board) if found == card]
        if not rows:
            missing.append(f"{CARD_NAMES[card]} is missing")
        elif len(rows) == 2 and rows[0] == rows[1]:
            repeated.append(f"{CARD_NAMES[card]} is in row {rows[0]} twice")
        elif len(rows) > 1:
            places = " and ".join(f"in row {row}" for row in rows[:FAULTS_NAMED])
            repeated.append(f"{CARD_NAMES[card]} is {places}")
    if repeated or missing:
        named = repeated[:FAULTS_NAMED] + missing[:FAULTS_NAMED]
        unnamed = len(repeated) + len(missing) - len(named)
        raise InputError("; ".join(named) + (f"; and {unnamed} more." if unnamed else "."))
