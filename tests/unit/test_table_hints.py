"""Hints at the table: what is drawn, what it costs, and the way back to a win."""

import re
from itertools import takewhile

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.position import RESHUFFLE
from gaps.engine.variants import VARIANTS
from tests.headless import Phone, outcomes
from tests.support import (
    ADDICTION,
    MINI,
    THREE_ROWS,
    losing_line,
    mini,
    random_line,
)

ONE, THREE = numbered(MINI, 1), numbered(MINI, 3)


def in_a_long_goal():
    """A tab whose hint shows a goal of three moves or more."""
    tab = Phone().open(numbered(ADDICTION, 7).deal)
    for _ in range(60):
        if len(tab.do(actions.Hint()).view.marks.steps) >= 3:
            return tab
        tab.follow_hint()
    raise AssertionError("no long goal")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_hints_lead_to_a_win_after_some_random_moves_and_a_reshuffle(variant):
    deal = numbered(variant, 4).deal
    moves = random_line(deal, 1, 200 if variant.only_when_stuck else 20)
    first_pass = takewhile(lambda turn: turn != RESHUFFLE, moves)
    tab = Phone().open(deal).play([*first_pass, RESHUFFLE]).win_by_hints().wait()
    assert tab.dialog.startswith("You won!")
    assert [(result.won, result.unaided) for result in tab.phone.results()] == [(1, False)]


def test_a_goal_is_drawn_whole_costs_one_hint_and_keeps_its_promise_after_a_reload():
    tab = in_a_long_goal()
    marks, moves, target = tab.view.marks, tab.moves, tab.said.split()[1]
    assert marks.steps[marks.arrow[0]].startswith("1")
    assert marks.hinted == {marks.arrow[0]: "card", marks.arrow[1]: "gap"}
    promised = next(
        tab.board[cell] for cell, steps in marks.steps.items() if "2" in steps.split("·")
    )
    tab.follow_hint().reload(crashed=True).do(actions.Hint(), actions.Hint())
    assert tab.board[tab.view.marks.arrow[0]] == promised
    assert (tab.said.split()[1], tab.moves) == (target, moves + 1)


def test_a_hint_stays_while_the_player_looks_about_and_goes_when_they_leave_the_plan():
    tab = in_a_long_goal()
    shown = tab.view.marks
    tab.do(actions.Point(0), actions.Study(5), actions.ClearMarks()).wait(5)
    assert tab.view.marks == shown
    assert tab.do(actions.Reshuffle()).view.marks.arrow is None


def test_a_hint_that_arrives_after_the_player_has_moved_on_is_dropped():
    tab = Phone().open(ONE.deal).play(ONE.solution()[:1])
    tab.close()
    tab = tab.phone.open()
    tab.network.is_open.clear()
    assert tab.do(actions.Hint()).said == "Thinking…"
    tab.do(actions.Reshuffle()).release_downloads()
    assert (tab.view.marks.arrow, tab.view.busy, tab.moves) == (None, False, 2)


def test_with_no_move_left_a_hint_points_at_reshuffle_for_nothing():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S", 1)).do(actions.Hint())
    assert (tab.view.marks.reshuffle, tab.view.bar.stuck, tab.moves) == (True, True, 0)


def test_a_hint_that_finds_no_win_says_so_and_offers_the_way_back():
    tab = Phone().open(THREE.deal).play(losing_line(THREE.deal)[:-1]).do(actions.Hint())
    assert tab.said.startswith("The game cannot be won from here.")
    tab.offer("Go back to a win").win_by_hints()
    assert [(result.won, result.undos) for result in tab.phone.results()] == [(1, 1)]


def test_a_hint_at_game_over_offers_the_way_back_which_says_how_far_it_went():
    tab = Phone().open(THREE.deal).play(losing_line(THREE.deal)).do(actions.Hint())
    assert {"Go back to a win", "One more reshuffle"} <= set(tab.offers)
    assert re.match(r"Went back \d+ moves\. \w", tab.offer("Go back to a win").said)
    tab.win_by_hints()
    assert [(result.won, result.undos) for result in tab.phone.results()] == [(1, 1)]


def test_hint_and_then_restart_begins_again_with_no_loss():
    tab = Phone().open(ONE.deal).do(actions.Hint(), actions.Restart())
    assert (tab.moves, tab.view.marks.arrow, outcomes(tab)) == (0, None, [])


def test_after_one_more_reshuffle_no_hint_promises_a_win():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S")).do(actions.OneMoreReshuffle())
    hints = []
    while tab.view.heading.locked < tab.view.heading.cards:
        if "One more reshuffle" in ((tab.view.message and tab.offers) or []):
            tab.offer("One more reshuffle")
        else:
            hints.append(tab.do(actions.Hint()).said)
            tab.follow_hint()
    assert hints[-1] == "Lock 7♠ now."
