import io
import json
import re

import pytest

from gaps.cli.commands.solve import solve
from gaps.engine.deals import seeded_deal
from gaps.engine.notation import board_text
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.reading.deal_names import read_deal_id
from gaps.reading.reader import cards_in, read_board
from tests.support import ADDICTION, DATA, MINI, names, refused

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


def aligned(pad=str.rjust, gap="", text=CLEAN):
    rows = (line.replace("--", gap).split(" ") for line in text.splitlines())
    return "\n".join(" ".join(pad(name, 4) for name in row).rstrip() for row in rows)


def courts(letters):
    return symbols("♣♦♥♠").translate(str.maketrans("JQK", letters))


def in_words(name):
    rank = {"J": "Jack", "Q": "Queen", "K": "King", "2": "two"}.get(name[1], name[1])
    suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[name[2]]
    return f"{rank} of {suit}"


ROWS = [line.split() for line in CLEAN.splitlines()]
CARD = r"(\w+)([CDHS])"
TYPED = {
    "T for 10": CLEAN.replace("10", "T"),
    "lower case": CLEAN.lower(),
    "symbols": symbols("♣♦♥♠"),
    "emoji": symbols("♣♦♥♠", after="\ufe0f"),
    "outlined symbols": symbols("♧♢♡♤"),
    "a space before the suit": symbols("♣♦♥♠", before=" "),
    "boxes with padding before the suit": "\n".join(
        " ".join(
            "[     ]" if name == "--" else f"[{name[:-1]:3}{name[-1]}]" for name in row.split()
        )
        for row in symbols("♣♦♥♠").splitlines()
    ),
    "nothing between symbols": symbols("♣♦♥♠").replace(" ", ""),
    "nothing between letters": CLEAN.replace(" ", "").replace("--", "_"),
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
    **{f"courts {letters}": courts(letters) for letters in ("BDK", "VDR", "BVH", "WDK", "FDR")},
    "Russian": courts("\u0412\u0414\u041a").replace("--", "\u0422♠"),
    "Cyrillic look-alikes": CLEAN.translate(str.maketrans("CHK", "\u0421\u041d\u041a")),
    "full-width letters": CLEAN.translate(str.maketrans("2HK", "\uff12\uff28\uff2b")),
    "words": re.sub(CARD, in_words, CLEAN),
    "words in cells": re.sub(CARD, in_words, CLEAN.replace(" ", ", ")),
    "suit first": re.sub(CARD, r"\2\1", CLEAN),
    "suit first and spaced": re.sub(CARD, r"\2 \1", CLEAN),
    "leading zeros": re.sub(r"\b(\d[CDHS])", r"0\1", CLEAN),
    "bold": re.sub(CARD, r"**\g<0>**", CLEAN),
    "terminal colours": re.sub(CARD, "\x1b[1;31m\\g<0>\x1b[0m", aligned()),
    "narrow columns": "\n".join("".join(name.rjust(3) for name in row) for row in ROWS),
    "bullets": each_line(lambda line: "- " + line),
    "labels at both ends": "\n".join(f"{n} {' '.join(row)} {n}" for n, row in enumerate(ROWS, 1)),
    "a note after it": CLEAN + "\nI tried 9S 10S JS first.",
    "wrapped rows": "\n".join(f"{' '.join(row[:7])}\n{' '.join(row[7:])}" for row in ROWS),
    "blank gaps": aligned(),
    "blank gaps in a frame": "\n".join(f"|{line:64} |" for line in aligned().splitlines()),
    "ragged margins": aligned().replace("\n", "\n ", 1),
    "spaces for a gap": CLEAN.replace(" -- ", "    "),
    "one empty cell among spaces": CLEAN.replace("9S -- ", "9S,,"),
    "trimmed tabs": CLEAN.replace("--", "").replace(" ", "\t").rstrip(),
    "Python lists": repr(ROWS).replace("'--'", "None"),
    "JSON rows as text": json.dumps({"board": CLEAN, "reshuffles": 0}),
    "JSON cards as objects": json.dumps(
        [[{"rank": n[:-1], "suit": n[-1]} if n != "--" else None for n in row] for row in ROWS],
        indent=2,
    ),
    "deep JSON": "[" * 4000 + json.dumps(ROWS) + "]" * 4000,
}
SAMPLES = DATA / "boards"


@pytest.mark.parametrize("file", sorted(SAMPLES.iterdir()), ids=lambda file: file.name)
def test_boards_as_other_people_wrote_them(file):
    board = read_board(ADDICTION, file.read_text("utf-8"))
    assert names(board) == (SAMPLES / "plain.txt").read_text().split()


def test_a_paste_may_lose_the_margin_of_its_first_line():
    text = "\n".join(CLEAN.splitlines()[i] for i in (1, 0, 2, 3))
    assert board_text(ADDICTION, read_board(ADDICTION, aligned(text=text).strip())) == text


def test_a_row_label_is_not_taken_for_a_suit():
    assert names(cards_in("D H10 CH SH DH S2 S3 S4"))[0] == "10H"


def test_the_cards_of_an_unfinished_board():
    text = "My game - today\n| --- | --- |\n10♥ -- d♠\n--"
    assert names(cards_in(text)) == ["10H", "--", "QS", "--"]


SHORT = CLEAN.replace("9S -- ", "9S ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHORT, "Row 2 has 12 places, .* Nothing shows where a gap goes"),
        (aligned(gap="--", text=SHORT), "Row 2 has 12 places"),
        (SHORT.replace(" ", ",").replace("\n", ",\n") + ",", "Row 2 has 12 places"),
        ("," + SHORT.replace(" ", ",").replace("\n", "\n,"), "Row 2 has 12 places"),
        (SHORT.replace("--", "").replace(" ", ","), "Row 2 has 12 places"),
        (re.sub("-- | --", "", CLEAN.replace("10", "T")), "Row 1 has 12 places"),
        (aligned().strip(), "Row 1 has 12 places"),
        (CLEAN.replace("--", "").replace(" ", "\t").strip(), "Row 1 has 12 places"),
        (SHORT.replace(" ", "\n"), "This has 51 places"),
        ("\n".join(map(" ".join, zip(*ROWS, strict=True))), "4 rows .* this has 13"),
        (CLEAN + "\n\n" + CLEAN, "4 rows .* this has 8"),
        (json.dumps([ROWS[0][1:], ["--", *ROWS[1]], *ROWS[2:]]), "Row 1 has 12 places"),
        (courts("VVK"), "is missing"),
    ],
)
def test_a_text_with_two_readings_is_refused(text, message):
    with refused(message):
        read_board(ADDICTION, text)


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert board_text(ADDICTION, read_board(ADDICTION, text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("7C", "7H"), "7H is in row 1 and in row 3; 7C is missing."),
        (CLEAN.replace("8C", "7H"), "7H is in row 1 twice. 8C is missing."),
        (CLEAN.replace("7C", "--"), "7C is missing."),
        (CLEAN.replace("7C", "7X"), "“7X” in row 3, column 10 is not a card."),
        (CLEAN.replace(" 7C", ""), "Row 3 has 12 places, and a row in Addiction has 13."),
        (
            CLEAN[: CLEAN.rindex("\n")],
            "Addiction has 4 rows of cards such as 7H or 10S, and this has 3.",
        ),
        ("", "and this has 0."),
        (each_line(lambda line: f"|{line.replace(' ', '|')}|") + "oops", "“OOPS” in row 4"),
        (CLEAN.replace("7C", "7C --"), "Row 3 has 14 places, and a row in Addiction has only 13."),
        (CLEAN.replace("7C", "7X").replace(" ", "\n"), "“7X” in row 3, column 10 is not a card."),
        (CLEAN.replace("C", "S"), "4C is missing. 18 more cards are repeated or missing."),
        (CLEAN + " " * 10_240, "over 10 KB"),
    ],
)
def test_a_wrong_board_is_told_the_cause_and_the_place(text, message):
    with refused(re.escape(message)):
        read_board(ADDICTION, text)


def test_solve_says_when_standard_input_is_closed(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with refused("Standard input is closed"):
        solve("-", "addiction", None, HouseRules(), False)


@pytest.mark.parametrize(("platform", "keys"), [("linux", "Ctrl-D"), ("win32", "Ctrl-Z and Enter")])
def test_solve_names_the_keys_that_end_input(monkeypatch, capsys, platform, keys):
    terminal = io.TextIOWrapper(io.BytesIO())
    terminal.isatty = lambda: True
    with monkeypatch.context() as patch, refused("4 rows"):
        patch.setattr("sys.stdin", terminal)
        patch.setattr("sys.platform", platform)
        solve("-", "addiction", None, HouseRules(), False)
    assert keys in capsys.readouterr().err


def test_cards_that_a_game_does_not_use_are_named():
    with refused("8C in row 1, column 1 is not used in Mini"):
        read_board(MINI, "8C 2C 3C 4C 5C 6C 7C\n" * 4)


def test_in_blue_moon_an_ace_is_a_card_and_must_start_its_row():
    variant = VARIANTS["blue-moon"]
    board = seeded_deal(variant, 1).board
    with refused("Row 1 does not begin with an Ace"):
        read_board(variant, board_text(variant, board[1:2] + board[:1] + board[2:]))


def test_two_decks_are_told_which_copy_is_wrong():
    variant = VARIANTS["double-montana"]
    text = board_text(variant, seeded_deal(variant, 1).board)
    with refused(r"^7H is there more than twice, in rows \d, \d, \d. The second 7D is missing.$"):
        read_board(variant, text.replace("7D", "7H", 1))
    with refused("Double Montana has 8 rows of cards such as 7H or 10S, and this has 4."):
        read_board(variant, CLEAN)


def test_a_rank_that_a_game_skips_is_named():
    variant = VARIANTS["paganini"]
    with refused(r"5H in row \d, column \d+ is not used in Paganini"):
        read_board(variant, board_text(variant, seeded_deal(variant, 1).board).replace("6H", "5H"))


def test_an_empty_first_column_need_not_be_written_where_nothing_else_could_be_meant():
    variant = VARIANTS["spaces-and-aces"]
    boards = [seeded_deal(variant, seed).board for seed in range(20)]
    for board in boards:
        text = board_text(variant, board).replace("-- ", "")
        if set(board[1 :: variant.width]) & set(variant.starters):
            with refused("write each gap as --"):
                read_board(variant, text)
        else:
            assert read_board(variant, text) == board
    with refused("must begin with an Ace or a gap"):
        read_board(variant, board_text(variant, boards[0][::-1]))


@pytest.mark.parametrize("text", ["1234", " #1234 ", "1,234", "1 234", "01234", "\uff11234"])
def test_a_deal_number_as_people_write_it(text):
    assert read_deal_id(ADDICTION, text).number == 1234


@pytest.mark.parametrize("text", ["", "0", "-1", "10001", "1.5", "12,34", "x", "9" * 5000, "²"])
def test_a_wrong_deal_number_is_told_the_range(text):
    with refused("numbered 1 to 10,000"):
        read_deal_id(ADDICTION, text)


@pytest.mark.parametrize("text", ["g5", "Gentle deal 5"])
def test_a_game_with_no_gentle_deals_says_so(text):
    with refused("Jungle has no Gentle deals"):
        read_deal_id(VARIANTS["jungle"], text)
