"""Solve any board: entering one, and its verdict."""

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.cli.training.ideas import can_win
from gaps.engine.cards import GAP
from gaps.engine.deals import PUZZLE, seeded_deal, typed_deal
from gaps.engine.notation import CARD_NAMES, board_text
from gaps.engine.position import RESHUFFLE, after, legal_turns, opening
from gaps.engine.variants import VARIANTS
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
    assert tab.offer("Enter your real board").view.panel.rows == [[]] * 4


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_board_of_any_game_can_be_tapped_in_but_no_card_or_gap_too_many(variant):
    board = seeded_deal(variant, 1).board
    tab = Phone().open().do(actions.ShowBoardEntry(), actions.EditBoard(variant.id, 0, ""))
    for cell, card in enumerate(board):
        is_last_copy = card not in board[cell + 1 :]
        tab.do(*[actions.AddCard(CARD_NAMES[card])] * (1 + is_last_copy))
        assert (card in tab.view.panel.used_up) == is_last_copy
    assert tab.view.panel.text == board_text(variant, board)
    assert "Every row is in" in tab.dialog


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_board_of_any_game_gets_a_verdict_and_its_solution(variant):
    rows = [list(variant.deck[row * variant.full_run :][: variant.full_run]) for row in range(8)]
    rows = [[*row, GAP] for row in rows[: variant.rows]]
    rows[0][-2:] = rows[0][:-3:-1]
    text = board_text(variant, b"".join(map(bytes, rows)))
    tab = Phone().open().do(actions.EditBoard(variant.id, 0, text), actions.PlayBoard())
    assert tab.said == "This pass wins in 1 move."
    assert tab.do(actions.WatchSolution()).wait(5).said == "Won, after 1 move."


def test_a_half_entered_board_outlasts_a_reload():
    tab = Phone().open().do(actions.EditBoard("mini", 1, "2H --"), actions.AddCard("5S"))
    panel = tab.reload().do(actions.ShowBoardEntry()).view.panel
    assert (panel.variant.id, panel.reshuffles, panel.text) == ("mini", 1, "2H -- 5S")


def test_a_board_that_is_entered_again_starts_again_with_its_verdict():
    tab = Phone().open(WINNABLE)
    verdict = tab.said
    tab.follow_hint().follow_hint().do(actions.ShowBoardEntry(), actions.PlayBoard())
    assert (tab.board, tab.moves, tab.said) == (WINNABLE.board, 0, verdict)


def test_the_solution_of_a_typed_board_stops_at_the_reshuffle():
    tab = Phone().open(LOST._replace(reshuffles=3))
    verdict = tab.said
    tab.do(actions.WatchSolution()).wait(999)
    assert tab.said.startswith("Now reshuffle. It stops here")
    assert tab.view.heading.reshuffles == 3
    assert f"has {tab.view.heading.locked} cards locked" in verdict
    assert "found no win" in Phone().open(LOST).do(actions.WatchSolution()).said


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_hint_says_when_a_promised_win_is_lost_and_offers_the_way_back(is_reloaded):
    deal = typed_deal(ADDICTION, numbered(ADDICTION, 61, PUZZLE).deal.board, 2)
    moves = [turn for turn in legal_turns(ADDICTION, opening(deal)) if turn != RESHUFFLE]
    losing = next(move for move in moves if not can_win(after(deal, opening(deal), move).board))
    tab = Phone().open(deal)
    assert tab.said.startswith("This pass wins")
    tab.play([losing])
    if is_reloaded:
        tab.do(actions.Hint()).reload()
    assert tab.do(actions.Hint()).said.startswith("This pass had a win, but none was found")
    assert tab.offer("Go back to a win").board == deal.board
    assert tab.win_by_hints().view.heading.reshuffles == 2


def test_a_typed_board_can_be_judged_with_twos_that_change_rows():
    text = board_text(TWO_STARTS.variant, TWO_STARTS.board)
    tab = Phone().open().do(actions.EditBoard("mini", 0, text, twos=True)).reload()
    tab.do(actions.ShowBoardEntry(), actions.PlayBoard())
    assert tab.said.startswith("This pass")
    assert tab.reload().view.cells[14].gaps == (0, 7)
