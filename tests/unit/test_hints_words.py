"""Checks what each hint says against the board, with its own reading of the rules and the words."""

import re
from collections import Counter
from itertools import islice

import pytest

from bench.coach import lost_games
from gaps.cli.deal_files import numbered
from gaps.coach.goals import next_goal
from gaps.coach.plans import Advice, advise
from gaps.engine.deals import typed_deal
from gaps.engine.position import RESHUFFLE, opening, positions_along
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import last_of
from gaps.text.coaching import goal_words
from gaps.text.language import english
from tests.claims import CARD, Table, sentences
from tests.support import FIRST_SIX

FITS_A_PHONE = 110  # characters


class Hint:
    """A hint's words, and a method for each sentence that asserts its claim."""

    def __init__(self, deal, position, advice, goal):
        self.deal, self.position, self.line, self.moves = deal, position, advice.line, goal.moves
        self.table = Table.of(deal.variant, position.board)
        self.pass_moves = self.line[: [*self.line, RESHUFFLE].index(RESHUFFLE)]
        self.text = english(goal_words(goal))
        self.aim = None

    def lock(self, card, count=1):
        *steps, last = self.table.along(self.moves)
        assert len(self.moves) == int(count)
        assert all(step.locked == self.table.locked for step in steps)
        assert card in last.locked - self.table.locked
        assert steps[-1].where(card) != last.where(card)
        self.aim = card

    def lock_to_win(self, card):
        self.lock(card)
        assert self.table.after(self.moves).won

    def locks_at_once(self, count):
        assert len(self.table.after(self.moves).locked - self.table.locked) == int(count) > 1

    def make_way(self, blocker):
        assert self.table.where(blocker) == self.table.after(self.moves).where(self.aim)

    def prepares(self):
        assert self.aim in self.table.after_what_is_legal(self.moves[1:]).locked
        assert self.table.after(self.pass_moves).locked > self.table.after(self.moves).locked

    def waits(self, card, follower):
        assert card in self.table.lockable
        assert follower == self.table.successor(card)
        row, column = self.table.where(card)
        steps = self.table.along(self.pass_moves)
        unlocked = [step for step in steps if card not in step.locked]
        assert len(unlocked) < len(steps)
        assert self.table.where(follower) != (row, column + 1)
        assert any(step.where(follower) == (row, column + 1) for step in unlocked[1:])

    def left_loose(self, card):
        assert card in self.table.lockable
        assert card not in self.table.after(self.pass_moves).locked
        self.leads_to_a_win()

    def stuck(self):
        assert self.moves == [RESHUFFLE] and not self.table.moves

    def leads_to_a_win(self):
        end = positions_along(self.deal, self.line, self.position)[-1]
        assert Table.of(self.deal.variant, end.board).won

    def reshuffle_to_win(self):
        assert self.moves == [RESHUFFLE] and self.table.moves
        self.leads_to_a_win()

    def reshuffle_anyway(self):
        assert self.moves == [RESHUFFLE] and self.table.moves and not self.table.lockable

    def use_up(self):
        assert self.deal.variant.only_when_stuck and self.position.reshuffles_left

    def runs_out_in(self, count):
        end = self.table.after(self.moves)
        assert len(self.moves) == int(count) and not end.moves and end.locked == self.table.locked

    def no_more_locks(self):
        assert not any(step.lockable for step in self.table.along(self.pass_moves))

    def ends_in(self, count):
        assert not self.position.reshuffles_left
        self.runs_out_in(count)


CLAIMS = {
    rf"Lock {CARD} now\.": Hint.lock,
    rf"Lock {CARD} in (\d+) moves\.": Hint.lock,
    rf"Lock {CARD} to win the game\.": Hint.lock_to_win,
    r"That locks (\d+) cards at once\.": Hint.locks_at_once,
    rf"{CARD} must make way for it\.": Hint.make_way,
    r"The first move prepares a later lock\.": Hint.prepares,
    rf"{CARD} could lock now, but first let {CARD} use the place after it\.": Hint.waits,
    rf"{CARD} could lock, but the win that was found leaves it loose\.": Hint.left_loose,
    r"No moves are left, so reshuffle\.": Hint.stuck,
    r"Reshuffle now: these runs lead to a win\.": Hint.reshuffle_to_win,
    r"Reshuffle now: no way to better runs was found\.": Hint.reshuffle_anyway,
    r"Use up the moves, so that you may reshuffle\.": Hint.use_up,
    r"It takes (\d+) moves?\.": Hint.runs_out_in,
    r"No more locks were found\.": Hint.no_more_locks,
    r"The game ends in (\d+) moves?\.": Hint.ends_in,
}


def check_each_hint(deal, start, advice):
    """Follows the advice move by move, as the page does. Counts the claims that were checked."""
    checked, promised = Counter(), []
    for done, position in enumerate(positions_along(deal, advice.line, start)[:-1]):
        rest = advice._replace(line=advice.line[done:])
        goal = next_goal(deal, position, rest)
        assert goal.moves and goal.moves == rest.line[: len(goal.moves)]
        assert goal.moves == promised or not promised
        promised = goal.moves[1:]
        hint = Hint(deal, position, rest, goal)
        assert len(hint.text) <= FITS_A_PHONE
        for sentence in sentences(hint.text):
            [pattern] = (pattern for pattern in CLAIMS if re.fullmatch(pattern, sentence))
            CLAIMS[pattern](hint, *re.fullmatch(pattern, sentence).groups())
            checked[pattern] += 1
        locks = goal.moves != [RESHUFFLE] and hint.table.after(goal.moves[:1]).locked
        passes_over = hint.table.lockable and locks in (False, hint.table.locked)
        assert bool(passes_over) == ("could lock" in hint.text)
    return checked


def test_every_sentence_is_true_on_thousands_of_positions():
    checked = Counter()
    for variant in FIRST_SIX.values():
        for entry, played in islice(lost_games(variant, "words"), 5):
            for start in positions_along(entry.deal, played)[::25]:
                advice = last_of(advise(entry.deal, start, entry.solution()))
                checked += check_each_hint(entry.deal, start, advice)
    assert checked.total() > 10_000
    assert {CLAIMS[pattern] for pattern in CLAIMS.keys() - checked.keys()} <= {Hint.left_loose}


@pytest.mark.parametrize("name", ["mini", "montana"])
def test_every_sentence_is_true_on_a_typed_board(name):
    variant = VARIANTS[name]
    for entry, played in islice(lost_games(variant, "typed"), 3):
        deal = typed_deal(variant, positions_along(entry.deal, played)[4].board, 1)
        assert check_each_hint(deal, opening(deal), last_of(advise(deal, opening(deal))))


@pytest.mark.parametrize("number", [7, 90])
def test_hints_that_once_misled_are_true(number):
    entry = numbered(VARIANTS["addiction"], number)
    advice = last_of(advise(entry.deal, opening(entry.deal), entry.solution()))
    checked = check_each_hint(entry.deal, opening(entry.deal), advice)
    assert advice.wins and Hint.left_loose not in map(CLAIMS.get, checked)


def test_a_line_that_reshuffles_with_a_lock_to_take_says_so():
    entry = numbered(VARIANTS["addiction"], 90)
    line = entry.solution()
    at = next(
        at
        for at, position in enumerate(positions_along(entry.deal, line)[:-1])
        if line[at] == RESHUFFLE and Table.of(entry.deal.variant, position.board).lockable
    )
    start, advice = positions_along(entry.deal, line)[at], Advice(line[at:], True, False)
    hint = Hint(entry.deal, start, advice, next_goal(entry.deal, start, advice))
    hint.left_loose(re.search(f"{CARD} could lock, but the win", hint.text)[1])
