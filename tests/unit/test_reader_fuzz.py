"""Random boards in randomly combined layouts read back the same, and damage never changes one."""

import json
import os
import random
import re

import pytest

from gaps.engine.cards import GAP, rank_of, suit_of
from gaps.engine.deals import seeded_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import CARD_NAMES, line_text, line_words, read_line
from gaps.engine.position import positions_along, possible_turns
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.reading.reader import read_board
from gaps.text.faults import explain
from gaps.text.language import english
from tests.support import random_line

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "30"))
each_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)

ACE_TEN_AND_COURTS = [
    "A 10 J Q K",
    "A T J Q K",
    "1 10 11 12 13",
    "A 10 B D K",
    "A 10 V D R",
    "A 10 B V H",
    "A 10 W D K",
    "A 10 F D R",
    "\u0422 10 \u0412 \u0414 \u041a",
]
SUITS = ["CDHS", "♣♦♥♠", "♧♢♡♤", [suit + "\ufe0f" for suit in "♣♦♥♠"]]
GAPS = ["--", "-", ".", "..", "_", "__", "XX", "0", "null", "[ ]", "**"]
LABELS = [
    *([form.format(row) for row in range(1, 9)] for form in ("Row {}:", "Zeile {}", "R{}", "{}")),
    "01234567",
    "ABCDEFGH",
]
TITLES = ["", "", "My game - 4/1/2027\n", "Stuck after 2H 3H 4H\n\n", "\ufeff"]


def random_board(variant, rng):
    """A deal, perhaps part played. One time in four its gaps are pushed to the ends of the rows."""
    deal = seeded_deal(variant, rng.getrandbits(32))
    board = positions_along(deal, random_line(deal, 0, rng.choice([0, 12])))[-1].board
    rows = [list(board[i : i + variant.width]) for i in range(0, len(board), variant.width)]
    first = int(variant.lowest == 1)
    for row in rows if rng.random() < 0.25 else []:
        row[first:] = sorted(row[first:], key=bool, reverse=rng.random() < 0.5)
    return rows


def spelt(rows, rng, gap):
    ace, *high = rng.choice(ACE_TEN_AND_COURTS).split()
    ranks, suits = ["", ace, *"23456789", *high], rng.choice(SUITS)
    forms = ["{0}{1}", "{0}{1}", "{1}{0}"] + ([] if suits == "CDHS" else ["{0} {1}", "{0:3}{1}"])
    form = rng.choice(forms)
    return [
        [form.format(ranks[rank_of(c)], suits[suit_of(c)]) if c else gap for c in row]
        for row in rows
    ]


def labelled(cells, rng):
    if rng.random() < 0.6:
        return cells
    heading = ["", *map(str, range(1, len(cells[0]) + 1))]
    rows = [[label, *row] for label, row in zip(rng.choice(LABELS), cells, strict=False)]
    return [heading, *rows] if rng.random() < 0.5 else rows


def padded(cells, rng):
    pad, width = rng.choice([str.ljust, str.rjust]), rng.randint(5, 7)
    # The emoji selector takes no room.
    return [[pad(cell, width + cell.count("\ufe0f")) for cell in row] for row in cells]


def spaced(rows, rng):
    cells = labelled(spelt(rows, rng, rng.choice(GAPS)), rng)
    return rng.choice(["\n", "\r\n", "\n\n", " / "]).join(map(" ".join, cells))


def separated(rows, rng):
    cells = labelled(spelt(rows, rng, rng.choice(["", rng.choice(GAPS)])), rng)
    wall, form = rng.choice([",", ", ", ";", "\t", " | "]), rng.choice(["{}", '"{}"'])
    if wall == " | " and not any(row[-1] for row in rows):
        # A bar at the end of every row is also how a table is closed, so blanks would not show.
        cells = [[*row[:-1], row[-1] or "--"] for row in cells]
    return "\n".join(wall.join(map(form.format, row)) for row in cells)


def boxed(rows, rng):
    cells = padded(labelled(spelt(rows, rng, rng.choice(["", "--"])), rng), rng)
    bar, rule = rng.choice([("|", "\n"), ("|", "\n+----+----+\n"), ("│", "\n├────┼────┤\n")])
    return rule.join(bar + bar.join(row) + bar for row in cells)


def bracketed(rows, rng):
    cells, between = padded(spelt(rows, rng, ""), rng), rng.choice(["", " "])
    return "\n".join(between.join(f"[{cell}]" for cell in row) for row in cells)


def aligned(rows, rng):
    # Gaps that are all at the end of a row leave nothing to show that blanks are gaps.
    shown = any(GAP in bytes(row).rstrip(b"\0") for row in rows)
    shown &= any(row[0] for row in rows)
    cells = padded(labelled(spelt(rows, rng, "" if shown else "--"), rng), rng)
    margin, trim = " " * rng.randint(0, 4), rng.choice([str, str.rstrip])
    return "\n".join(trim(margin + " ".join(row)) for row in cells)


def run_together(rows, rng):
    # With no gap on its own, two single signs would look like one double one.
    has_pairs = any(bytes([GAP, GAP]) in bytes(row) for row in rows)
    cells = spelt(rows, rng, rng.choice(["--", ".."] if has_pairs else ["--", "-", "_", ".."]))
    return "\n".join("".join(row).replace(" ", "") for row in cells)


def listed(rows, rng):
    cells = spelt(rows, rng, rng.choice(GAPS))
    return rng.choice(["\n", "\n\n"]).join(map(rng.choice(["\n", " "]).join, cells))


def as_json(rows, rng):
    cells = spelt(rows, rng, rng.choice([None, 0, "", "--"]))
    flat = [cell for row in cells for cell in row]
    value = rng.choice([cells, flat, {"seed": 0, "rows": cells, "redeals": 2}])
    return json.dumps(value, indent=rng.choice([None, 1]), ensure_ascii=rng.random() < 0.5)


def written(rows, rng):
    layout = rng.choice(
        [spaced, separated, boxed, bracketed, aligned, run_together, listed, as_json]
    )
    text = layout(rows, rng)
    return rng.choice(TITLES) + rng.choice([str, str.lower])(text) + rng.choice(["", "\n"])


def examples(variant):
    for seed in range(EXAMPLES):
        rng = random.Random(f"{variant.id} {seed}")
        rows = random_board(variant, rng)
        yield rng, rows, b"".join(map(bytes, rows))


def reading(variant, text):
    """The board, or the message."""
    try:
        return read_board(variant, text)
    except InputError as error:
        message = english(explain(error))
    assert re.fullmatch(r"[^{}\n]{10,300}\.", message) or "“" in message
    return message


@each_game
def test_any_layout_reads_back_the_same(variant):
    for rng, rows, board in examples(variant):
        text = written(rows, rng)
        assert reading(variant, text) == board, text


@each_game
def test_a_board_without_one_of_its_cards_is_refused(variant):
    for rng, rows, _ in examples(variant):
        row = rng.choice(rows)
        row.remove(rng.choice([card for card in row if card]))
        text = written(rows, rng)
        assert isinstance(reading(variant, text), str), text


@each_game
def test_a_written_gap_that_is_left_out_is_not_put_somewhere_else(variant):
    for rng, rows, board in examples(variant):
        cells = spelt(rows, rng, "--")
        rng.choice([row for row in cells if "--" in row]).remove("--")
        cells = rng.choice([cells, padded(cells, rng)])
        text = "\n".join(map(rng.choice([" ", ",", "\t", "|", "\n"]).join, cells))
        result = reading(variant, text)
        assert result == board or isinstance(result, str), text


@each_game
def test_mangled_text_gives_a_whole_deck_or_a_message(variant):
    for rng, rows, board in examples(variant):
        text = written(rows, rng)
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(text))
            scrap = "".join(rng.choices('0127AKDH♥ -.,;|/\t\n[]{}":\\u', k=rng.randint(0, 3)))
            text = text[:start] + scrap + text[start + rng.randint(0, 4) :]
        result = reading(variant, text)
        assert isinstance(result, str) or sorted(result) == sorted(board), text


def games(variant):
    for seed in range(EXAMPLES // 10):
        deal = seeded_deal(variant, seed).under(HouseRules(seed % 3, starters_move=seed % 2 == 1))
        yield random.Random(seed), deal, random_line(deal, seed, 40)


@each_game
def test_moves_read_back_the_same_in_their_shortest_and_their_fullest_form(variant):
    def place(cell):
        return f"{cell // variant.width + 1}.{cell % variant.width + 1}"

    for _, deal, line in games(variant):
        in_full = (
            f"{place(move.source)}:{CARD_NAMES[move.card]}@{place(move.gap)}" if move.card else "*"
            for move in line
        )
        assert read_line(deal, line_text(deal, line)) == read_line(deal, " ".join(in_full)) == line


@each_game
def test_a_mangled_move_is_refused_or_is_one_that_can_be_played(variant):
    for rng, deal, line in games(variant):
        words = line_words(deal, line)
        for at in rng.choices(range(len(words)), k=5) if words else ():
            start = rng.randrange(len(words[at]) + 1)
            scrap = "".join(rng.choices("0129KH@.:*-", k=rng.randint(1, 2)))
            mangled = words[at][:start] + scrap + words[at][start + rng.randint(0, 2) :]
            try:
                turn = read_line(deal, " ".join([*words[:at], mangled]))[-1]
            except InputError as error:
                assert english(explain(error)).startswith(f"Move {at + 1}, “{mangled}”")
            else:
                assert turn in possible_turns(deal, positions_along(deal, line)[at])
                assert (CARD_NAMES[turn.card] if turn.card else "*") in mangled
