"""What borrows the table: Review, replays and the lesson."""

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.position import positions_along
from tests.headless import Phone, lost, outcomes
from tests.support import (
    ADDICTION,
    MINI,
)

ONE, THREE = numbered(MINI, 1), numbered(MINI, 3)


def reviewed():
    """A lost game in which Review finds a mistake."""
    for number in range(1, 20):
        tab = lost(numbered(ADDICTION, number).deal).offer("Review")
        if tab.view.graph.mistakes:
            return tab
    raise AssertionError("Review named no mistake")


def test_review_draws_the_better_line_lets_it_be_tried_and_plays_on_from_there():
    tab = reviewed()
    graph, before = tab.view.graph, tab.board
    assert (graph.cursor, graph.chosen, len(graph.reshuffles)) == (graph.mistakes[0], 0, 3)
    assert "slip" in tab.view.marks.rings.values() and tab.view.marks.arrow
    better = tab.table._screen.other_mode._mistake().better
    assert tab.offer("Try it yourself").view.marks.arrow is None
    assert tab.play(better).said == "You found it!"
    assert outcomes(tab) == [(0, 0)]
    assert tab.offer("Back to Review").offer("Play from here").board == before
    assert (outcomes(tab), tab.view.graph) == ([], None)


@pytest.mark.parametrize("games_since", [1, 5])
def test_a_loss_in_the_history_is_played_on_as_the_same_attempt(games_since):
    tab = reviewed().do(actions.Leave())
    [loss] = tab.phone.results()
    for _ in range(games_since):
        tab.do(actions.NewGame(), actions.Reshuffle())
    before = tab.do(actions.StartReview(loss.id)).board
    assert tab.offer("Play from here").said == "Your other game is kept."
    assert (tab.reload().board, tab.view.game_id, tab.moves) == (before, loss.id, loss.moves + 1)
    assert loss.id not in [result.id for result in tab.phone.results()]


def test_playing_on_from_a_review_of_a_win_leaves_the_records_alone():
    tab = reviewed().offer("Play from here").win_by_hints().wait()
    [win] = tab.phone.results()
    tab.do(actions.Close(), actions.StartReview())
    assert tab.view.graph.mistakes
    tab.offer("Play from here").win_by_hints()
    assert [result for result in tab.phone.results() if result.counts] == [win]


def test_a_win_can_be_reviewed():
    tab = Phone().open(ONE.deal).play(ONE.solution()).wait().press("Review")
    assert (tab.view.graph.chances[-1], tab.view.graph.progress) == (1, 1)


@pytest.mark.parametrize("watch", ["solution", "replay"])
def test_watching_a_win_of_the_deal_in_hand_asks_before_it_spoils_the_game(watch):
    line = ONE.solution()
    tab = Phone().open(ONE.deal).play(line).wait()
    won = tab.view.game_id
    tab.do(actions.PlayAgain(won)).play(line[:2])
    board = tab.board
    action = actions.WatchSolution() if watch == "solution" else actions.WatchReplay("p0", won)
    assert "out of your records" in tab.do(action).dialog
    tab.press("Keep playing")
    assert not tab.phone.device.players["p0"].games.find(tab.view.game_id).watched
    tab.do(action).press("Watch it").do(actions.Seek(3), actions.Step(1))
    assert tab.board == positions_along(ONE.deal, line)[4].board
    assert tab.do(actions.PlayOrPause()).wait(99).said == f"Won, after {len(line)} moves."
    assert tab.do(actions.Leave()).board == board
    assert "you watched a solution" in tab.play(line[2:]).wait().dialog


def test_in_the_lesson_a_wrong_tap_keeps_the_instruction():
    tab = Phone().open()
    board, instruction = tab.board, tab.offer("Take the one-minute lesson").said
    assert tab.tap("7S").said.endswith(instruction) and tab.view.marks.arrow
    tab.tap("6H").tap("5C").tap("2D").do(actions.Reshuffle()).tap("6S").tap("7S")
    assert tab.offer("Start playing").board == board
    assert tab.reload().said == ""


def test_watching_one_s_own_win_does_not_ask_about_a_game_that_has_ended():
    tab = lost(THREE.deal).offer("Restart").play(THREE.solution())
    win = tab.view.game_id
    assert tab.do(actions.NewGame(), actions.WatchReplay("p0", win)).said.startswith("Move 1 of")
