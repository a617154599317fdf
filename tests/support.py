"""Boards, games and strategies that several test files share."""

import csv
import random
from pathlib import Path

from hypothesis import strategies as st

from gaps.engine.deals import seeded_deal
from gaps.engine.position import RESHUFFLE, after, legal_actions, opening
from gaps.engine.reader import read_board
from gaps.engine.variants import VARIANTS

DATA = Path(__file__).parent / "data"
ADDICTION, MINI = VARIANTS["addiction"], VARIANTS["mini"]

ONE_PASS_CASES = [
    (read_board(ADDICTION, row["board"]), row["verdict"], int(row["reachable_positions"] or 0))
    for row in csv.DictReader((DATA / "one-pass.tsv").read_text().splitlines(), delimiter="\t")
]


def random_line(deal, seed, length=10_000):
    """Random moves, with a reshuffle when stuck."""
    rng, line, position = random.Random(seed), [], opening(deal)
    while len(line) < length and (actions := legal_actions(deal.variant, position)):
        line.append(rng.choice([action for action in actions if action != RESHUFFLE] or actions))
        position = after(deal, position, line[-1])
    return line


@st.composite
def games(draw):
    """A deal of any game, and a legal line in it."""
    deal = seeded_deal(draw(st.sampled_from(list(VARIANTS.values()))), draw(st.integers(0, 2**32)))
    return deal, random_line(deal, draw(st.integers(0, 999)), draw(st.integers(0, 200)))
