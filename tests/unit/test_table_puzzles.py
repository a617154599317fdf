"""Puzzles at the table: the move that loses, par, the guide, and the map."""

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.cli.training.ideas import can_win
from gaps.engine.board import legal_moves
from gaps.engine.chapters import CHAPTERS
from gaps.engine.deals import PUZZLE, typed_deal
from gaps.engine.position import positions_along
from gaps.text.language import english
from gaps.text.puzzles import CHAPTER_IDEAS
from gaps.web.panels.chapter_pictures import PICTURES
from gaps.web.panels.sheets import sheet_of
from tests.headless import PEN, Phone, lost
from tests.support import ADDICTION, MINI, ONE_PASS_CASES, losing_line, losing_lines, random_line


def puzzle(number):
    return numbered(ADDICTION, number, PUZZLE)


def until_lost(deal):
    """Random moves up to the one that loses, and at least two that can follow it."""
    for line in losing_lines(deal, 99):
        count = sum(can_win(position.board) for position in positions_along(deal, line))
        if count + 2 <= len(line):
            return line[:count], line[count:]
    raise AssertionError("no such line")


@pytest.mark.parametrize("number", [19, 22, 42, 62])
def test_a_teaching_chapter_says_at_once_that_a_move_loses_and_taking_it_back_is_an_undo(number):
    deal = puzzle(number).deal
    line, _ = until_lost(deal)
    tab = Phone().open(deal)
    for move in line:
        assert "loses" not in tab.said
        tab.play([move])
    assert tab.said == tab.reload().said == "That move loses."
    tab.offer("Take it back").win_by_hints()
    assert [(result.won, result.undos) for result in tab.phone.results()] == [(1, 1)]


def test_playing_on_after_the_warning_keeps_the_way_back_on_offer():
    line, rest = until_lost(puzzle(62).deal)
    tab = Phone().open(puzzle(62).deal).play(line).reload().play(rest[:1])
    assert tab.said == "The game cannot be won from here."
    assert can_win(tab.offer("Go back to a win").board)


@pytest.mark.parametrize("is_puzzle", [True, False])
def test_elsewhere_the_warning_is_a_setting(is_puzzle):
    deal = puzzle(82).deal if is_puzzle else typed_deal(ADDICTION, puzzle(82).deal.board, 0)
    line, _ = until_lost(deal)
    tab = Phone().open(deal).play(line)
    assert "loses" not in tab.said
    tab.do(actions.Choose("warn-loss", "on"))
    assert tab.said == "That move loses."


def test_no_move_is_blamed_in_a_pass_that_never_had_a_win():
    deal = typed_deal(ADDICTION, ONE_PASS_CASES[4][0], 0)
    tab = Phone().open(deal).do(actions.Choose("warn-loss", "on")).play(random_line(deal, 0, 1))
    assert "lose" not in tab.said and "cannot be won" not in tab.said


def test_par_is_shown_at_the_table_after_a_reload_too():
    tab = Phone().open(puzzle(5).deal).reload().wait()
    assert tab.deal_name == f"Puzzle 5 · Par {puzzle(5).par}"


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_chapter_s_first_puzzle_is_guided_at_no_cost_and_then_won_alone(chapter):
    entry = puzzle(chapter.first)
    tab = Phone().open(entry.deal).wait()
    assert chapter.id in PICTURES and tab.said.startswith(english(CHAPTER_IDEAS[chapter.id]))
    while tab.view.marks.arrow:
        assert tab.said and not tab.view.marks.hinted
        tab.do(actions.Drop(*tab.view.marks.arrow))
    assert tab.said in ("Now finish it on your own.", "Every way from here wins.")
    assert 0 < tab.moves < entry.par
    [result] = tab.play(entry.solution()[tab.moves :]).phone.results()
    assert (result.unaided, result.moves, result.hinted) == (True, entry.par, 0)


def test_the_guide_outlasts_a_reload_and_waits_for_a_player_who_strays():
    deal = puzzle(21).deal
    tab = Phone().open(deal).wait()
    arrow = tab.view.marks.arrow
    assert tab.reload().wait().view.marks.arrow == arrow
    other = next(move for move in legal_moves(ADDICTION, deal.board) if move[:2] != arrow)
    assert tab.play([other]).view.marks.arrow is None
    assert tab.do(actions.Undo()).view.marks.arrow == arrow
    assert tab.do(actions.PlayDeal("addiction", "p22")).wait().view.marks.arrow is None


def test_the_guide_speaks_even_when_another_game_was_set_aside_for_it():
    other = numbered(ADDICTION, 7)
    tab = Phone().open(other.deal).play(other.solution()[:1])
    tab.do(actions.PlayDeal("addiction", "p1")).wait()
    assert tab.said.startswith(english(CHAPTER_IDEAS["chain"]))
    assert tab.said.endswith("Your other game is kept.")
    assert [type(offer.action) for offer in tab.view.message.offers] == [actions.GoBack]


def test_a_puzzle_that_hints_won_ends_on_its_idea_and_shows_no_skill():
    tab = Phone().open(puzzle(2).deal).win_by_hints().wait(3)
    assert english(CHAPTER_IDEAS["chain"]) in tab.dialog
    assert sheet_of(PEN, tab.view.panel).shown == {"skill-tile": False}


def test_the_map_marks_what_was_tried_and_counts_only_what_was_won():
    tab = Phone().open().do(actions.ShowPuzzles())
    assert " 0 " not in tab.dialog and "1,800" not in tab.dialog
    tab.do(actions.PlayDeal("addiction", "p1")).play(puzzle(1).solution())
    tab.do(actions.PlayDeal("addiction", "p3")).play(puzzle(3).solution()[:1])
    assert "1 of 20 won" in tab.do(actions.ShowPuzzles()).dialog
    assert "1 2 3 tried 4" in tab.dialog and "3 stars earned" in tab.dialog


def test_the_map_starts_with_a_position_from_a_lost_game_until_it_is_got_right():
    deal = puzzle(82).deal
    tab = lost(deal).do(actions.NewGame(), actions.ShowPuzzles()).wait()
    assert tab.dialog.index("Puzzle 82") < tab.dialog.index("Follow a chain")
    boards = [position.board for position in positions_along(deal, losing_line(deal))]
    [(_, pictured)] = tab.view.panel.to_mend
    assert tab.press("Get it right").board == pictured == list(filter(can_win, boards))[-1]
    assert tab.play(tab.table._screen.other_mode._mistake.better).said == "You found it!"
    assert "Puzzle 82" not in tab.reload().do(actions.ShowPuzzles()).dialog


def test_the_map_offers_the_three_latest_losses_but_not_a_game_that_was_only_begun():
    tab = Phone().open()
    for number in (1, 2, 3, 4, 5):
        line = losing_line(numbered(MINI, number).deal)
        tab.do(actions.PlayDeal("mini", str(number))).play(line if number < 5 else line[:1])
    panel = tab.do(actions.NewGame(), actions.ShowPuzzles()).view.panel
    assert [loss.number for loss, _ in panel.to_mend] == [4, 3, 2]
    assert all(board for _, board in tab.wait().view.panel.to_mend)
