import re

import pytest

from gaps.app.address import address_of, read_address
from gaps.engine.catalogue import read_deal_id
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.notation import board_text
from gaps.engine.reader import read_board
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, MINI, refused

CLEAN = """\
-- 3H 4H 5H 6H 7H 8H 2H 8C 10H 9H JC 10S
2S 3S 4S 5S 6S 7S 8S 9S -- KH QD 9C 9D
2C 3C 4C 5C 6C -- QH 10D KS 7C JH QS KC
2D 3D 4D 5D 6D 7D KD QC JD 8D JS 10C --"""
BOARD = read_board(ADDICTION, CLEAN)


def each_line(change):
    return "\n".join(change(line) for line in CLEAN.splitlines())


def symbols(suits, before="", after=""):
    return re.sub("[CDHS]", lambda m: before + suits["CDHS".index(m[0])] + after, CLEAN)


TYPED = {
    "T for 10": CLEAN.replace("10", "T"),
    "lower case": CLEAN.lower(),
    "symbols": symbols("♣♦♥♠"),
    "emoji": symbols("♣♦♥♠", after="\ufe0f"),
    "outlined symbols": symbols("♧♢♡♤"),
    "a space before the suit": symbols("♣♦♥♠", before=" "),
    "slashes": CLEAN.replace("\n", " / "),
    "one line": CLEAN.replace("\n", " "),
    "semicolons between rows": CLEAN.replace("\n", "; "),
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n") + "\r\n",
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n"),
    "title": "A game I am stuck on - 4/1/2027\n" + CLEAN,
    "title that names cards": "Stuck after 2H 3H 4H\n" + CLEAN,
    "row labels": "\n".join(f"Row {n}: {line}" for n, line in enumerate(CLEAN.splitlines(), 1)),
    "aligned": re.sub(r"\S+", lambda m: m[0].rjust(4), CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "comma and space": CLEAN.replace(" ", ", "),
    "trailing commas": each_line(lambda line: line.replace(" ", ",") + ",,"),
    "an empty first column": each_line(lambda line: "," + line.replace("--", "").replace(" ", ",")),
    "quoted": each_line(lambda line: ",".join(f'"{word}"' for word in line.split())),
    "Aces": CLEAN.replace("--", "AS", 1).replace("--", "ah", 1).replace("--", "A"),
    **{f"gap {gap}": CLEAN.replace("--", gap) for gap in ("-", ".", "..", "_", "—")},
    **{f"empty cells {sep!r}": CLEAN.replace("--", "").replace(" ", sep) for sep in ",;\t"},
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert board_text(read_board(ADDICTION, text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("7C", "7H"), "7H is in row 1 and in row 3; 7C is missing."),
        (CLEAN.replace("8C", "7H"), "7H is in row 1 twice; 8C is missing."),
        (CLEAN.replace("7C", "--"), "7C is missing."),
        (CLEAN.replace("7C", "7X"), "“7X” in row 3, column 10 is not a card."),
        (CLEAN.replace(" 7C", ""), "Row 3 has 12 places, and a row in Addiction has 13."),
        (
            CLEAN[: CLEAN.rindex("\n")],
            "A board has 4 rows of cards such as 7H or 10S, and this has 3.",
        ),
        ("", "and this has 0."),
        (CLEAN + " " * 10_240, "over 10 KB"),
    ],
)
def test_a_wrong_board_is_told_the_cause_and_the_place(text, message):
    with refused(re.escape(message)):
        read_board(ADDICTION, text)


def test_cards_that_a_game_does_not_use_are_named():
    with refused("8C in row 1, column 1 is not used in Mini"):
        read_board(MINI, "8C 2C 3C 4C 5C 6C 7C\n" * 4)


def test_in_blue_moon_an_ace_is_a_card_and_must_start_its_row():
    variant = VARIANTS["blue-moon"]
    board = seeded_deal(variant, 1).board
    with refused("Row 1 does not begin with an Ace"):
        read_board(variant, board_text(board[1:2] + board[:1] + board[2:]))


@pytest.mark.parametrize("text", ["1234", " #1234 ", "1,234", "1 234", "01234", "\uff11234"])
def test_a_deal_number_as_people_write_it(text):
    assert read_deal_id(ADDICTION, text).number == 1234


@pytest.mark.parametrize("text", ["", "0", "-1", "10001", "1.5", "12,34", "x", "9" * 5000, "²"])
def test_a_wrong_deal_number_is_told_the_range(text):
    with refused("numbered 1 to 10,000"):
        read_deal_id(ADDICTION, text)


def test_addresses():
    deal = typed_deal(ADDICTION, BOARD, 1)
    assert read_address(address_of(deal)).typed == deal
    assert read_address("?variant=Blue+Moon&deal=7&utm_source=x")[:2] == (VARIANTS["blue-moon"], 7)
    assert read_address("?fbclid=abc") is None


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?variant=poker", "no game called “poker”"),
        ("?deal=1&deal=2", "twice"),
        ("?deal=1&board=x", "both"),
        ("?variant=montana&reshuffles=3&board=x", "0 to 2 reshuffles"),
        ("?board=" + "x" * 40_000, "too long"),
    ],
)
def test_a_bad_address_names_its_fault(query, message):
    with refused(message):
        read_address(query)
