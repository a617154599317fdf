"""Whole games through the table: moves, hints, modes and what is said."""

import re

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.deals import GENTLE, PUZZLE, typed_deal
from gaps.engine.notation import CARD_NAMES, board_text
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.variants import VARIANTS
from gaps.text.language import english
from tests.headless import Phone
from tests.support import (
    ADDICTION,
    MINI,
    ONE_PASS_CASES,
    THREE_ROWS,
    TWO_STARTS,
    losing_line,
    mini,
    random_line,
)

ONE, THREE = numbered(MINI, 1), numbered(MINI, 3)
WINNABLE = typed_deal(ADDICTION, ONE_PASS_CASES[0][0], 0)
LOST = typed_deal(ADDICTION, ONE_PASS_CASES[4][0], 0)


def lost(deal=THREE.deal):
    return Phone().open(deal).play(losing_line(deal)).wait()


def outcomes(tab):
    return [(result.won, result.finished) for result in tab.phone.results()]


def in_a_long_goal():
    """A tab whose hint shows a goal of three moves or more."""
    tab = Phone().open(numbered(ADDICTION, 7).deal)
    for _ in range(60):
        if len(tab.do(actions.Hint()).view.marks.steps) >= 3:
            return tab
        tab.follow_hint()
    raise AssertionError("no long goal")


def test_a_newcomer_is_dealt_the_first_gentle_deal_and_told_that_it_is_arranged():
    tab = Phone().open()
    assert (tab.deal_name, tab.view.panel) == ("Deal g1 · Gentle", None)
    assert tab.said == "Gentle deals are arranged to be kind. New to the game?"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_hints_lead_to_a_win_after_a_first_pass_played_at_random(variant):
    deal = numbered(variant, 4).deal
    line = random_line(deal, 1)
    tab = Phone().open(deal).play(line[: line.index(RESHUFFLE) + 1]).win_by_hints().wait()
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


def test_a_deal_that_arrives_after_the_player_has_played_on_is_dropped():
    tab = Phone().open(ONE.deal)
    tab.network.is_open.clear()
    tab.do(actions.ShowNewGame(), actions.DealChosen("montana", "easy"), actions.Close())
    tab.play(ONE.solution()[:1]).release_downloads()
    assert (tab.view.heading.title, tab.moves) == ("Mini", 1)


def test_half_a_shard_or_a_sign_in_page_is_never_taken_for_deals():
    tab = Phone().open(ONE.deal)
    for spoilt in (lambda text: text[: text.index("\n", 900) + 1], lambda text: "<html>\n" * 100):
        tab.network.spoil = lambda text, afresh, spoilt=spoilt: spoilt(text)
        assert "could not be downloaded" in tab.do(actions.PlayDeal("gaps", "2")).said
    tab.network.spoil = lambda text, afresh: text if afresh else text[:-9]
    assert tab.do(actions.PlayDeal("gaps", "2")).deal_name == "Deal 2 · Medium"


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


def test_a_shared_device_says_whose_game_it_opens_until_a_card_moves():
    assert "Now playing" not in Phone().open(ONE.deal).play(ONE.solution()[:1]).reload().said
    tab = Phone().open().do(actions.RenamePlayer("Ann"), actions.AddPlayer("Bo"))
    tab = tab.do(actions.Reshuffle()).reload()
    assert tab.said == "Now playing: Bo."
    assert "Now playing" not in tab.do(actions.Reshuffle()).said


def test_hint_and_then_restart_begins_again_with_no_loss():
    tab = Phone().open(ONE.deal).do(actions.Hint(), actions.Restart())
    assert (tab.moves, tab.view.marks.arrow, outcomes(tab)) == (0, None, [])


def test_the_clock_runs_only_while_a_game_is_being_played():
    def ticks():
        before = tab.view.heading.seconds
        return tab.wait(3.5).view.heading.seconds > before

    line = losing_line(THREE.deal)
    tab = Phone().open(THREE.deal)
    assert not ticks()
    tab.play(line[:1])
    assert ticks()
    for away, back in [
        (actions.Pause(), actions.Close()),
        (actions.Seen(False), actions.Seen(True)),
        (actions.StartLesson(), actions.Leave()),
    ]:
        tab.do(away)
        assert not ticks()
        tab.do(back)
        assert ticks()
    tab.play(line[1:])
    assert not ticks()
    tab.do(actions.Undo())
    assert ticks()


def test_a_game_that_is_over_is_a_loss_at_once_wherever_the_player_goes_next():
    tab = lost()
    assert (
        tab.said
        == f"Game over: {tab.view.heading.locked} of 24 locked It is your first loss at this game."
    )
    assert tab.offers == ["One more reshuffle", "Review", "Restart", "New Game", "Share"]
    assert outcomes(tab) == [(0, 0)]
    assert outcomes(tab.do(actions.Undo())) == []
    assert outcomes(tab.do(actions.Redo(), actions.PlayDeal("mini", "9"))) == [(0, 0)]


def test_one_more_reshuffle_finishes_a_game_that_stays_a_loss():
    tab = lost()
    [loss] = tab.phone.results()
    for _ in range(200):
        if tab.view.heading.locked < 24:
            tab.offer("One more") if "Game over" in tab.said else tab.follow_hint()
            board = tab.board
            assert tab.reload().board == board
            assert [result.won for result in tab.phone.results()] == [0]
    [result] = Phone().open(ONE.deal).import_file(tab.export()).phone.results()
    assert (result.finished, result.locked, result.order) == (1, loss.locked, loss.order)
    assert tab.wait(5).said.startswith("Finished, with") and tab.view.panel is None
    assert "Finished" in tab.do(actions.ShowStatistics()).dialog
    assert tab.press("Watch replay").wait(200).said.startswith("Finished, after")


def test_undoing_one_more_reshuffle_makes_an_ordinary_game_that_is_aided():
    tab = lost().offer("One more")
    extra = tab.board
    assert tab.do(actions.Undo()).said.startswith("Game over")
    assert tab.offer("One more").board == extra
    tab.do(*[actions.Undo()] * (len(losing_line(THREE.deal)) + 1))
    assert outcomes(tab) == []
    [result] = tab.play(THREE.solution()).phone.results()
    assert (result.won, result.extras, result.unaided) == (1, 0, False)


def test_the_bar_s_reshuffle_never_takes_the_extra_one():
    tab = lost()
    assert tab.do(actions.Reshuffle()).moves == len(losing_line(THREE.deal))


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
    better = tab.table._screen.borrower._mistake().better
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


def test_forced_moves_are_finished_on_request():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S -- 4S 5S 6S 7S")).tap("4S").wait()
    assert tab.offer("Finish the game").wait().dialog.startswith("You won!")


def test_a_deal_number_shows_its_own_difficulty_and_leaves_the_chosen_one_alone():
    tab = Phone().open().do(actions.ShowNewGame("mini", "gentle", "#12"))
    assert "its own difficulty: Deal 12 · Hard" in tab.dialog
    assert "numbered 1 to 2,000" in tab.do(actions.DealChosen("mini", "gentle", "9999")).problem
    assert tab.do(actions.DealChosen("mini", "gentle", "#12")).deal_name == "Deal 12 · Hard"
    assert tab.do(actions.NewGame()).deal_name == "Deal g1 · Gentle"


def win_or_leave(tab, wins):
    entry = numbered(MINI, *deal_number(tab))
    tab.play(entry.solution() if wins else losing_line(entry.deal)).wait()
    return tab.do(actions.NewGame()).wait()


def deal_number(tab):
    deal = tab.phone.device.players["p0"].games.find(tab.view.game_id).deal
    return deal.number, deal.series


def test_the_next_level_is_offered_once_and_the_one_below_after_a_run_of_losses():
    tab = Phone().open("?variant=mini").do(actions.Dismiss("lesson-offer"))
    said = [win_or_leave(tab, wins=True).said for _ in range(7)]
    assert [place for place, text in enumerate(said) if "Ready for the next" in text] == [4]
    tab.do(actions.ChangeLevel("easy"))
    said = [win_or_leave(tab, wins=False).said for _ in range(4)]
    assert [bool(text) for text in said] == [False, False, False, True]
    assert tab.offer("Try Gentle").deal_name == "Deal g8 · Gentle"


def test_a_puzzle_names_its_idea_earns_stars_and_leads_to_the_next():
    entry = numbered(ADDICTION, 1, PUZZLE)
    tab = Phone().open("?deal=p1")
    assert "follow the gaps" in english(tab.view.aside) and not tab.view.bar.can_reshuffle
    assert tuple(tab.play(entry.solution()).wait().view.panel.stars) == (True, True, True)
    assert tab.press("Next puzzle").deal_name == "Puzzle 2"
    assert "Stars: 3 of 1,800" in tab.do(actions.ShowPuzzles()).dialog
    assert tab.do(actions.ShowStatistics()).view.panel.summary.played == 0
    assert tab.do(actions.ShowStatistics(level="puzzle")).view.panel.summary.won == 1


def test_a_lost_puzzle_has_review_and_undo_but_no_reshuffle():
    tab = lost(numbered(ADDICTION, 300, PUZZLE).deal)
    assert tab.offers == ["Review", "Restart", "Next puzzle", "Share"]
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
    text = board_text(TWO_STARTS.board)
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


def test_a_loss_stays_one_after_its_solution_is_watched_and_one_more_reshuffle_taken():
    tab = lost().do(actions.WatchSolution(confirmed=True), actions.Leave()).offer("One more")
    assert [result.counts for result in tab.phone.results()] == [True]


def test_watching_one_s_own_win_does_not_ask_about_a_game_that_has_ended():
    tab = lost().offer("Restart").play(THREE.solution())
    win = tab.view.game_id
    assert tab.do(actions.NewGame(), actions.WatchReplay("p0", win)).said.startswith("Move 1 of")


def test_a_passing_remark_leaves_the_result_card_its_buttons():
    tab = lost().do(actions.AddPlayer("Ann"), actions.SwitchPlayer("p0"))
    assert "Now playing" in tab.said and "One more reshuffle" in tab.offers


def test_a_player_who_gives_up_is_offered_the_level_below_beside_the_way_back():
    tab = Phone().open().do(actions.DealChosen("mini", "hard"))
    for _ in range(4):
        tab.do(actions.Reshuffle(), actions.NewGame()).wait()
    assert tab.offers == ["Try Medium", "Go back to it"]


def test_the_daily_deals_change_neither_a_player_s_game_nor_their_level():
    tab = Phone().open().do(actions.ShowDaily()).press("Play today").do(actions.Reshuffle())
    assert tab.do(actions.NewGame()).deal_name == "Deal g1 · Gentle"
    tab.do(actions.DealChosen("montana", "hard"), actions.ShowDaily()).press("Play the Gentle")
    assert tab.do(actions.NewGame()).view.heading.title == "Montana"
