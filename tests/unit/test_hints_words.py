"""Checks what each hint says against the board, with its own reading of the rules and the words."""

import re
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from bench.coach import lost_games
from gaps.cli.deal_files import numbered
from gaps.coach.goals import goals_along, next_goal
from gaps.coach.pacing import SHORT_GOAL
from gaps.coach.plans import Advice, advise
from gaps.engine.deals import typed_deal
from gaps.engine.position import RESHUFFLE, opening, positions_along
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import last_of
from gaps.text.coaching import goal_words
from gaps.text.language import english
from tests.claims import CARD, Table, name_of, sentences
from tests.support import FIRST_SIX

FITS_A_PHONE = 110  # characters


class Hint:
    """A hint's words, and a method for each sentence that asserts its claim."""

    def __init__(self, deal, position, advice, goal):
        self.deal, self.position, self.line, self.moves = deal, position, advice.line, goal.moves
        self.table = Table.of(deal.variant, position.board)
        self.pass_moves = self.line[: [*self.line, RESHUFFLE].index(RESHUFFLE)]
        self.text = english(goal_words(goal))
        self.way = None  # to the lock that is aimed at

    def lock(self, card, count=1):
        self.way = self.line[: int(count)]
        *steps, last = self.table.along(self.way)
        assert len(self.moves) == int(count) or len(self.moves) <= SHORT_GOAL < int(count)
        assert all(step.locked == self.table.locked for step in steps)
        _, gap = self.table.read(self.way[-1])
        assert gap in last.locked - self.table.locked and last.cards[gap] == card

    def lock_to_win(self, card):
        self.lock(card)
        assert self.table.after(self.moves).won

    def locks_at_once(self, count):
        assert len(self.table.after(self.way).locked - self.table.locked) == int(count) > 1

    def make_way(self, blocker):
        _, gap = self.table.read(self.way[-1])
        assert self.table.cards[gap] == blocker

    def make_room(self, moved, card):
        left, gap = self.table.read(self.moves[-1])
        steps = self.table.along(self.way)[len(self.moves) :]
        assert steps[0].cards[gap] == moved
        assert next(step.cards[left] for step in steps if step.cards[left]) == card

    def bring_near(self, moved, card):
        _, (row, column) = self.table.read(self.moves[-1])
        steps = self.table.along(self.way)[len(self.moves) :]
        pairs = [(step.cards[row, column], step.cards[row, column + 1]) for step in steps]
        assert pairs[0][0] == moved and (moved, card) in pairs[1:]

    def prepares(self):
        _, gap = self.table.read(self.way[-1])
        assert gap in self.table.after_what_is_legal(self.way[1:]).locked

    def could_lock(self, card):
        assert card in dict(self.table.lockable)

    def waits(self, card, follower):
        self.could_lock(card)
        assert self.table.follows(card, follower)
        behind = {(row, column + 1) for row, column in self.table.places(card)}
        assert any(
            self.table.read(move)[1] in behind and name_of(move.card) == follower
            for move in self.pass_moves
        )

    def left_loose(self, card):
        end = self.table.after(self.pass_moves)
        assert any(name == card != end.cards[gap] for name, gap in self.table.lockable)
        self.leads_to_a_win()

    def stuck(self):
        assert self.moves == [RESHUFFLE] and not self.table.moves

    def leads_to_a_win(self):
        end = positions_along(self.deal, self.line, self.position)[-1]
        assert Table.of(self.deal.variant, end.board).won

    def foreseen(self):
        assert RESHUFFLE in self.line and not self.deal.is_typed
        self.leads_to_a_win()

    def reshuffle(self):
        assert self.moves == [RESHUFFLE] and self.table.moves

    def no_lock_is_close(self):
        self.reshuffle()
        assert not self.table.locks_within(2 if self.deal.variant.may_never_stick else 4)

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
    r"Reshuffle now\.": Hint.reshuffle,
    r"No card is close to locking, so reshuffle\.": Hint.no_lock_is_close,
    r"Only a look at the coming reshuffle shows that this wins\.": Hint.foreseen,
    rf"{CARD} could lock now, but other moves come first\.": Hint.could_lock,
    rf"First get {CARD} out of the way of {CARD}\.": Hint.make_room,
    rf"First bring {CARD} to where {CARD} can follow it\.": Hint.bring_near,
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


@cache
def claims_checked(variant):
    checked = Counter()
    for entry, played in islice(lost_games(variant, "words"), 2 if variant.id in FIRST_SIX else 1):
        positions = positions_along(entry.deal, played)
        for start in positions[:: 40 if variant.id in FIRST_SIX else len(played) * 9 // 10 + 1]:
            advice = last_of(advise(entry.deal, start, entry.solution()))
            checked += check_each_hint(entry.deal, start, advice)
    return checked


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_sentence_is_true_of_the_games_rules(variant):
    assert claims_checked(variant).total() > 10


def test_each_sentence_but_the_rarest_has_been_checked():
    checked = sum(map(claims_checked, FIRST_SIX.values()), Counter())
    unchecked = {CLAIMS[pattern] for pattern in CLAIMS.keys() - checked.keys()}
    assert unchecked <= {Hint.left_loose, Hint.reshuffle, Hint.bring_near}


@pytest.mark.parametrize(("number", "purpose"), [(1372, Hint.make_room), (504, Hint.bring_near)])
def test_a_long_way_to_a_lock_is_cut_into_steps_that_have_a_purpose(number, purpose):
    entry = numbered(VARIANTS["blue-moon"], number)  # whose first lock is over six moves away
    start = opening(entry.deal)
    advice = last_of(advise(entry.deal, start, entry.solution()))
    goals = goals_along(entry.deal, positions_along(entry.deal, advice.line), advice)
    steps = [goal for goal in goals if goal.distance > SHORT_GOAL]
    assert steps and all(len(goal.moves) <= SHORT_GOAL for goal in goals if goal.kind == "lock")
    assert all(step.makes_room_for or step.is_joined_by for step in steps)
    assert purpose in map(CLAIMS.get, check_each_hint(entry.deal, start, advice))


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
