"""Replays, the lesson, and going back in one's own game."""

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.coach.passes import passes_of
from gaps.engine.position import positions_along
from tests.headless import Phone, lost
from tests.support import ADDICTION, MINI, losing_line

ONE, THREE = numbered(MINI, 1), numbered(MINI, 3)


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
    tab.do(action).press("Watch it").do(actions.Seek(3), actions.StepBy(1))
    assert tab.board == positions_along(ONE.deal, line)[4].board
    assert tab.do(actions.PlayOrPause()).wait(99).said == f"Won, after {len(line)} moves."
    assert tab.do(actions.Leave()).board == board
    assert "already seen this deal won" in tab.play(line[2:]).wait().dialog


def test_in_the_lesson_a_wrong_tap_keeps_the_instruction():
    tab = Phone().open()
    board, instruction = tab.board, tab.offer("Take the one-minute lesson").said
    assert tab.tap("7S").said.endswith(instruction) and tab.view.marks.arrow
    assert tab.tap("6H").tap("5C").said.endswith("Tap 2♦.")
    tab.tap("2D").do(actions.Reshuffle()).tap("6S").tap("7S")
    assert tab.offer("Start playing").board == board
    assert tab.reload().said == ""


def test_watching_one_s_own_win_does_not_ask_about_a_game_that_has_ended():
    tab = lost(THREE.deal).do(actions.Restart()).play(THREE.solution())
    win = tab.view.game_id
    assert tab.do(actions.NewGame(), actions.WatchReplay("p0", win)).said.startswith("Move 1 of")


def test_watching_the_solution_after_a_loss_says_that_the_loss_stands():
    tab = lost(THREE.deal).do(actions.WatchSolution())
    assert "Your loss stays in your records" in tab.dialog
    tab.press("Watch it").wait(99).do(actions.Leave()).reload()
    assert [(result.won, result.counts) for result in tab.phone.results()] == [(0, True)]


def test_montana_says_why_it_refuses_a_reshuffle():
    tab = Phone().open("?variant=montana&deal=1").do(actions.Reshuffle())
    assert tab.said == "Here you can reshuffle only when no move is left."
    assert (tab.moves, tab.view.heading.reshuffles) == (0, 2)


@pytest.mark.parametrize("reshuffles", [0, 1])
def test_an_undo_offers_the_way_back_to_the_last_reshuffle_as_part_of_that_undo(reshuffles):
    deal = numbered(ADDICTION, 7).deal
    line = losing_line(deal)
    start, end = passes_of(line)[reshuffles]
    tab = Phone().open(deal).play(line[:end]).do(actions.Undo())
    assert end - start > 3
    tab.offer("Back to the last reshuffle" if reshuffles else "Back to the start").reload()
    assert (tab.board, tab.moves) == (positions_along(deal, line)[start].board, end + 1)
    assert tab.phone.device.players["p0"].games.find(tab.view.game_id).undos == 1
    assert tab.do(actions.Redo()).board == positions_along(deal, line)[start + 1].board
