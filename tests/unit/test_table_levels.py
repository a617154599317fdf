"""The ladder at the table: levels, puzzles and stars."""

from gaps.app import actions
from gaps.app.records.for_me import results_weighed, step_for, trials_in
from gaps.cli.deal_files import numbered
from gaps.engine.deals import GENTLE, PUZZLE
from gaps.solver.slices import finished
from gaps.text.language import english
from tests.headless import Phone, lost, win
from tests.support import ADDICTION, MINI, storage_with_past


def test_a_newcomer_is_dealt_the_first_gentle_deal_and_told_that_it_is_arranged():
    tab = Phone().open()
    assert (tab.deal_name, tab.view.panel) == ("Deal g1 · Gentle", None)
    assert tab.said == "Fill each row with one suit, from 2 to K. Tap a gold card to move it."


def test_a_deal_number_shows_its_own_difficulty_and_leaves_the_chosen_one_alone():
    tab = Phone().open().do(actions.ShowNewGame("mini", "gentle", "#12"))
    assert "its own difficulty: Deal 12 · Hard" in tab.dialog
    assert "numbered 1 to 2,000" in tab.do(actions.DealChosen("mini", "gentle", "9999")).problem
    assert tab.do(actions.DealChosen("mini", "gentle", "#12")).deal_name == "Deal 12 · Hard"
    assert tab.do(actions.NewGame()).deal_name == "Deal g1 · Gentle"


def test_a_puzzle_names_its_idea_earns_stars_and_leads_to_the_next():
    entry = numbered(ADDICTION, 1, PUZZLE)
    tab = Phone().open("?deal=p1")
    assert "follow the gaps" in english(tab.view.aside) and not tab.view.bar.can_reshuffle
    assert tuple(tab.play(entry.solution()).wait().view.panel.stars) == (True, True, True)
    assert tab.press("Next puzzle").deal_name == "Puzzle 2"
    assert "3 stars earned" in tab.do(actions.ShowPuzzles()).dialog
    assert tab.do(actions.ShowStatistics()).view.panel.summary.played == 0
    assert [(row.level, row.won) for row in tab.view.panel.levels] == [("puzzle", 1)]


def test_a_lost_puzzle_has_review_and_undo_but_no_reshuffle():
    tab = lost(numbered(ADDICTION, 300, PUZZLE).deal)
    assert tab.offers == ["Restart", "Next puzzle", "Review", "Share"]
    assert tab.do(actions.OneMoreReshuffle()).said.startswith("Game over")
    assert tab.offer("Review").view.graph.progress == 1


def test_a_deal_keeps_each_star_that_any_attempt_earned():
    entry = numbered(MINI, 2, GENTLE)
    line = entry.solution()
    tab = Phone().open(entry.deal).play(line).wait()
    tab.do(actions.PlayAgain(tab.view.game_id), actions.Hint()).play(line).wait()
    assert tuple(tab.view.panel.stars) == (True, True, True)
    listed = tab.do(actions.ShowStatistics()).view.panel.recent
    assert [tuple(each.stars) for each in listed] == [(True, False, False), (True, True, True)]
    panel = tab.do(actions.ShowStatistics(unaided=True)).view.panel
    assert (panel.summary.played, panel.summary.won, len(panel.recent)) == (2, 1, 1)
    assert len(tab.do(actions.ShowLeaderboard("best", unaided=True)).view.panel.standings) == 1


def test_the_daily_deals_change_neither_a_player_s_game_nor_their_level():
    tab = Phone().open().do(actions.ShowDaily()).press("Play today").do(actions.Reshuffle())
    assert tab.do(actions.NewGame()).deal_name == "Deal g1 · Gentle"
    tab.do(actions.DealChosen("montana", "hard"), actions.ShowDaily()).press("Play the Gentle")
    assert tab.do(actions.NewGame()).view.heading.title == "Montana"


def test_a_move_of_the_level_is_said_once_however_many_deals_are_passed_over():
    tab = Phone().open("?variant=mini")
    for _ in range(3):
        win(tab).do(actions.NewGame())
    assert tab.said.startswith("A step up!")
    assert tab.do(actions.NewGame()).said == ""


def test_for_me_reads_no_more_of_a_long_record_than_decides_the_level():
    log = Phone(storage_with_past(3000)).device.players["p0"].log
    weighed = finished(results_weighed(ADDICTION, log))
    assert len(weighed) < 1000
    assert weighed == log.results()[-len(weighed) :]
    assert step_for(ADDICTION, trials_in(weighed)) == step_for(ADDICTION, trials_in(log.results()))


def test_a_veteran_of_one_game_is_no_newcomer_to_another():
    tab = Phone(storage_with_past(300)).open().do(actions.DealChosen("mini", "for-me"))
    assert tab.deal_name.endswith("Easy")
