"""Boards, games and strategies that several test files share."""

import csv
import random
import re
import time
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import pytest
from hypothesis import strategies as st

from gaps.cli.deal_files import catalogue_lines
from gaps.engine.board import is_won
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE, after, legal_turns, opening, positions_along
from gaps.engine.variants import VARIANTS
from gaps.reading.reader import read_board
from gaps.store.attempts import KeptResult, Result
from gaps.store.device import Device
from gaps.text.faults import explain
from gaps.text.language import english
from tests.fakes import DAY, NOON, LimitedStorage

DATA = Path(__file__).parent / "data"
ADDICTION, MINI = VARIANTS["addiction"], VARIANTS["mini"]
FIRST_SIX = dict(list(VARIANTS.items())[:6])  # those of formats 1 and 2

ONE_PASS_CASES = [
    (read_board(ADDICTION, row["board"]), row["verdict"], int(row["reachable_positions"] or 0))
    for row in csv.DictReader((DATA / "one-pass.tsv").read_text().splitlines(), delimiter="\t")
]


def random_line(deal, seed, length=10_000):
    """Random moves, with a reshuffle when stuck."""
    rng, line, position = random.Random(seed), [], opening(deal)
    while len(line) < length and (actions := legal_turns(deal.variant, position)):
        line.append(rng.choice([action for action in actions if action != RESHUFFLE] or actions))
        position = after(deal, position, line[-1])
    return line


@st.composite
def games(draw):
    """A deal of any game, and a legal line in it."""
    deal = seeded_deal(draw(st.sampled_from(list(FIRST_SIX.values()))), draw(st.integers(0, 2**32)))
    return deal, random_line(deal, draw(st.integers(0, 999)), draw(st.integers(0, 200)))


def mini(text, reshuffles=0):
    return typed_deal(MINI, read_board(MINI, text), reshuffles)


def past_games(count, seed=0, variant=ADDICTION):
    """Rows as years of play would leave them, with real replays. By either clock they are past."""
    rng = random.Random(seed)
    lines = catalogue_lines(variant)
    entries, ended = [], int(min(time.time(), NOON)) - DAY
    for _ in range(count):
        number, won = rng.randint(1, len(lines)), int(rng.random() < 0.6)
        ended -= rng.randint(300, 20_000)
        result = Result(
            variant=variant.id,
            id=rng.getrandbits(40),
            number=number,
            series="",
            order=ended,
            finished=0,
            extras=0,
            revision=1 - won,
            day=date.fromtimestamp(ended).toordinal(),
            daily=0,
            won=won,
            locked=len(variant.deck) if won else rng.randint(4, len(variant.deck) - 2),
            seconds=int(rng.lognormvariate(6, 0.4)),
            moves=rng.randint(90, 260),
            undos=rng.choice([0, 0, rng.randint(1, 20)]),
            hints=rng.choice([0, 0, rng.randint(1, 9)]),
            reshuffles=rng.randint(0, variant.reshuffles),
            watched=0,
            repeat=int(rng.random() < 0.1),
        )
        entries.append(KeptResult(result, lines[number - 1].split()[1]))
    return entries[::-1]


def device_of(storage):
    return Device(storage, LimitedStorage(), time.time)


def storage_with_past(count, seed=0):
    storage = LimitedStorage()
    player, rows = device_of(storage).players["p0"], past_games(count, seed)
    storage.update(player.log.bound(rows) | player.played_entries(r.deal_id for r, _ in rows))
    return storage


# Three Mini rows, finished, to go above a fourth that a test is about.
THREE_ROWS = "2C 3C 4C 5C 6C 7C -- / 2D 3D 4D 5D 6D 7D -- / 2H 3H 4H 5H 6H 7H -- / "

# Cells 0 and 7 take either 2; 6S (cell 27) fits cell 25; cell 12 is blocked.
TWO_STARTS = mini(
    "-- 3C 4C 5C 6C 2C 7C / -- 3D 4D 5D 7D -- 6D / 2H 3H 4H 5H 6H 7H 2D / 2S 3S 4S 5S -- 7S 6S", 2
)


def ends_won(deal, line):
    return is_won(deal.variant, positions_along(deal, line)[-1].board)


def losing_lines(deal, tries):
    lines = (random_line(deal, seed) for seed in range(tries))
    return (line for line in lines if not ends_won(deal, line))


def losing_line(deal):
    return next(losing_lines(deal, 1000))


@contextmanager
def refused(pattern):
    """Expects an InputError whose sentence matches."""
    with pytest.raises(InputError) as caught:
        yield
    assert re.search(pattern, said := english(explain(caught.value))), said


def names(board):
    return [CARD_NAMES[card] for card in board]
