"""Solve any board: entering one, and its verdict."""

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.deals import typed_deal
from gaps.engine.notation import CARD_NAMES, board_text
from tests.headless import Phone
from tests.support import (
    ADDICTION,
    ONE_PASS_CASES,
    THREE_ROWS,
    TWO_STARTS,
    mini,
)

WINNABLE = typed_deal(ADDICTION, ONE_PASS_CASES[0][0], 0)
LOST = typed_deal(ADDICTION, ONE_PASS_CASES[4][0], 0)


def test_a_typed_board_gets_its_verdict_at_once_and_hints_keep_to_it():
    tab = Phone().open(WINNABLE)
    moves = int(tab.said.removeprefix("This pass wins in ").removesuffix(" moves."))
    [result] = tab.win_by_hints().phone.results()
    assert result.moves - result.hints == moves
    tab = Phone().open(LOST)
    assert tab.said.startswith("This pass cannot win. The best line found ends with")
    assert tab.offer("Show me").offers == []


def test_a_board_that_is_already_won_is_told_so():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S 4S 5S 6S 7S --")).wait(5)
    assert (tab.said.startswith("This board is already won"), tab.view.panel) == (True, None)


def test_what_was_entered_outlasts_the_dialog_and_a_change_of_game():
    text = board_text(TWO_STARTS.variant, TWO_STARTS.board)
    tab = (
        Phone().open().do(actions.ShowBoardEntry(), actions.EditBoard("gaps", 1, text[:-2] + "5S"))
    )
    panel = tab.do(actions.Close(), actions.ShowBoardEntry()).view.panel
    assert (panel.text, panel.reshuffles) == (text[:-2] + "5S", 1)
    assert (
        "6S is missing"
        in tab.do(actions.EditBoard("mini", 1, panel.text), actions.PlayBoard()).problem
    )
    tab.do(actions.TakeBackCard(), actions.AddCard("6S"), actions.PlayBoard())
    assert (tab.reload().board, tab.view.heading.reshuffles) == (TWO_STARTS.board, 1)


def test_the_real_board_after_a_reshuffle_is_entered_with_the_runs_already_in():
    tab = Phone().open(TWO_STARTS).do(actions.Reshuffle())
    real = Phone().open(TWO_STARTS).view.cells
    panel = tab.offer("Enter your real board").view.panel
    assert (panel.text, panel.reshuffles) == ("\n\n2H 3H 4H 5H 6H 7H\n2S 3S 4S 5S", 1)
    tab.do(*(actions.AddCard(CARD_NAMES[cell.card]) for cell in real if cell.state != "locked"))
    assert tab.do(actions.PlayBoard()).view.cells == real


def test_runs_that_only_our_reshuffle_locked_are_not_entered():
    board = numbered(ADDICTION, 3).deal.board
    tab = Phone().open(typed_deal(ADDICTION, board, 3)).do(actions.Reshuffle())
    assert tab.view.heading.locked
    assert tab.offer("Enter your real board").view.panel.entered == []
