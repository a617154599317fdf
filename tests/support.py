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

from gaps.app.game import Game
from gaps.app.results import Result
from gaps.app.session import Session
from gaps.app.vault import PREFIX, Vault
from gaps.cli.deal_files import catalogue_lines, numbered
from gaps.engine.deals import seeded_deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE, after, legal_actions, opening
from gaps.engine.reader import read_board
from gaps.engine.variants import VARIANTS
from gaps.text.faults import explain
from gaps.text.language import english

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


class MemoryStorage(dict):
    """localStorage, with a quota in characters."""

    quota = 5_000_000

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def put(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        fits = growth <= 0 or self.used + growth <= self.quota
        if fits:
            self[key] = text
        return fits

    def remove(self, key):
        self.pop(key, None)

    def keys(self):
        return list(super().keys())


def new_tab(storage, tab=None):
    return Session(Vault(storage), MemoryStorage() if tab is None else tab)


def play(session, line):
    for action in line:
        assert session.game.play(action)
        session.save()


def win(session, number=1, variant=MINI):
    entry = numbered(variant, number)
    session.deal_anew(entry.deal)
    play(session, entry.solution())
    return session.game


def mini(text, reshuffles=0):
    return typed_deal(MINI, read_board(MINI, text), reshuffles)


def past_games(count, seed=0, variant=ADDICTION):
    """Ledger entries as years of play would leave them, ending yesterday, with real replays."""
    rng = random.Random(seed)
    lines = catalogue_lines(variant)
    entries, ended = [], int(time.time()) - 86_400
    for _ in range(count):
        number, won = rng.randint(1, len(lines)), int(rng.random() < 0.6)
        ended -= rng.randint(300, 20_000)
        result = Result(
            variant=variant.id,
            id=rng.getrandbits(40),
            number=number,
            ended=ended,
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
        entries.append((result, lines[number - 1].split()[1]))
    return entries[::-1]


def storage_with_past(count, seed=0):
    storage = MemoryStorage()
    for name, text in new_tab(storage).player.ledger.bound(past_games(count, seed)).items():
        storage[PREFIX + name] = text
    return storage


# Three Mini rows, finished, to go above a fourth that a test is about.
THREE_ROWS = "2C 3C 4C 5C 6C 7C -- / 2D 3D 4D 5D 6D 7D -- / 2H 3H 4H 5H 6H 7H -- / "

# Cells 0 and 7 take either 2; 6S (cell 27) fits cell 25; cell 12 is blocked.
TWO_STARTS = mini(
    "-- 3C 4C 5C 6C 2C 7C / -- 3D 4D 5D 7D -- 6D / 2H 3H 4H 5H 6H 7H 2D / 2S 3S 4S 5S -- 7S 6S", 2
)


def losing_lines(deal, tries):
    lines = (random_line(deal, seed) for seed in range(tries))
    return (line for line in lines if not Game(deal, line).ends_won)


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
