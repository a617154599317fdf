"""Review at the table: its pages, Try it yourself, and playing on from it."""

from functools import cache

import pytest

from gaps.app import actions
from gaps.app.games.guide import Guide
from gaps.cli.deal_files import numbered
from gaps.cli.training.ideas import can_win
from gaps.engine.cards import GAP
from gaps.engine.deals import PUZZLE, typed_deal
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.shuffle import shuffled
from gaps.engine.variants import VARIANTS
from gaps.text.coaching import habit_words
from gaps.text.language import english
from tests.headless import Phone, lost, outcomes
from tests.support import ADDICTION, MINI, losing_line, losing_lines, random_line

PUZZLE_81 = numbered(ADDICTION, 81, PUZZLE).deal


def findings(tab):
    return tab.table._screen.other_mode._findings


def title(tab):
    return english(tab.view.graph.title)


@cache
def faulted():
    """A deal whose losing line has a mistake before its last pass, and a pass that fell short."""
    for number in range(1, 40):
        deal = numbered(MINI, number).deal
        tab = lost(deal).offer("Review")
        subjects = [finding.subject for finding in findings(tab)]
        is_short = any(getattr(subject, "reach", None) for subject in subjects)
        if is_short and "Try it yourself" in tab.offers and tab.view.heading.reshuffles:
            return deal
    raise AssertionError("Review named no mistake")


def reviewed():
    return lost(faulted()).offer("Review")


def test_a_mistake_is_tried_before_its_answer_is_drawn():
    tab = reviewed()
    mistake = findings(tab)[0].subject
    assert (tab.view.graph.cursor, tab.offers[0]) == (mistake.at, "Try it yourself")
    assert (tab.view.marks.rings, tab.view.marks.arrow) == ({mistake.played.source: "slip"}, None)
    assert tab.offer("Try it yourself").view.marks.arrow is None
    assert tab.play(mistake.better).said == "You found it!"
    assert tab.offer("Back to Review").view.marks.arrow == mistake.better[0][:2]
    assert outcomes(tab) == [(0, 0)]


def test_the_answer_names_the_habit_and_leads_to_its_chapter():
    tab = reviewed().offer("Show the answer")
    mistake = findings(tab)[0].subject
    assert tab.view.graph.title == habit_words(mistake)
    assert tab.offer("Puzzles:").view.panel.open.id == mistake.habit


def test_after_play_from_here_the_better_line_stays_drawn_and_hint_follows_it():
    tab = reviewed().offer("Show the answer")
    better, before = findings(tab)[0].subject.better, tab.board
    assert (tab.offer("Play from here").board, outcomes(tab)) == (before, [])
    moves = tab.moves
    for move in better:
        assert tab.reload().view.marks.arrow == move[:2]
        assert tab.do(actions.Hint()).view.marks.arrow == move[:2]
        tab.play([move])
    assert tab.moves == moves + len(better)


def test_playing_on_before_the_answer_does_not_give_it_away():
    tab = reviewed()
    better = findings(tab)[0].subject.better
    assert tab.offer("Play from here").view.marks.arrow is None
    assert tab.do(actions.Hint()).view.marks.arrow == better[0][:2]


def test_a_lost_puzzle_opens_on_the_move_that_lost_and_any_lock_that_keeps_the_win_mends_it():
    line = losing_line(PUZZLE_81)
    at = sum(can_win(position.board) for position in positions_along(PUZZLE_81, line)) - 1
    tab = lost(PUZZLE_81).offer("Review")
    assert (title(tab), tab.view.graph.cursor) == (f"Winnable until move {at + 1}.", at)
    assert [dot.at for dot in tab.view.graph.dots if dot.is_last_win] == [at]
    win = tab.table._screen.other_mode._review.losing.win
    tab.offer("Try it yourself").play([line[at]])
    assert tab.said.startswith("That is not it")
    locked = tab.do(actions.Undo()).view.heading.locked
    for move in win:
        assert tab.said.startswith("Lock another card")
        if tab.play([move]).view.heading.locked > locked:
            break
    assert tab.said == "You found it!"


def test_the_last_point_with_a_win_is_marked_and_hints_win_from_it():
    tab = reviewed()
    [flag] = (dot for dot in tab.view.graph.dots if dot.is_last_win)
    assert tab.do(actions.ShowFinding(flag.page)).view.graph.cursor == flag.at
    tab.offer("Play from here").win_by_hints()
    assert outcomes(tab) == [(1, 0)]


@pytest.mark.parametrize("cursor", [0, 3])
def test_play_from_here_is_offered_at_any_point(cursor):
    tab = reviewed().do(actions.Seek(cursor))
    board = tab.board
    assert (tab.offer("Play from here").board, tab.view.graph) == (board, None)


def test_play_from_here_is_not_offered_in_a_last_pass_that_had_no_move():
    deal = numbered(MINI, 7).deal
    line = next(line for line in losing_lines(deal, 20) if line[-1] == RESHUFFLE)
    tab = Phone().open(deal).play(line).offer("Review").do(actions.TurnPage(-1))
    assert (tab.view.graph.cursor, tab.offers) == (len(line), [])


def test_what_was_within_reach_is_watched_in_goals_and_leads_back_to_its_page():
    tab = reviewed()
    while "Watch" not in tab.offers:
        tab.do(actions.TurnPage(1))
    graph, possible = tab.view.graph, int(tab.said.split()[3])
    assert "ock" in tab.offer("Watch").said and tab.view.marks.arrow
    assert tab.wait(99).view.heading.locked == possible
    assert tab.do(actions.Leave()).view.graph == graph


@pytest.mark.parametrize("games_since", [0, 1])
def test_a_move_that_hint_gave_is_never_a_mistake(games_since):
    tab = Phone().open(faulted())
    line, attempt = losing_line(faulted()), tab.view.game_id
    at = findings(reviewed())[0].at
    game = tab.play(line[:at]).table._current.game
    game.guide = Guide(line[at : at + 1], on_show=1)
    tab.play(line[at:]).do(*[actions.NewGame()] * games_since, actions.StartReview(attempt))
    assert at not in [dot.at for dot in tab.view.graph.dots if not dot.is_last_win]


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


@pytest.mark.parametrize("cursor", [2, 5])
def test_a_game_that_was_left_and_is_known_only_by_its_result_can_be_played_on(cursor):
    tab = Phone().open(faulted()).play(losing_line(faulted())[:5]).do(actions.NewGame())
    [loss] = tab.phone.results()
    tab.table._seat.player.games.discard(loss.id)
    board = tab.do(actions.StartReview(loss.id), actions.Seek(cursor)).board
    assert tab.offer("Play from here").reload().board == board
    assert (tab.view.game_id, outcomes(tab)) == (loss.id, [])


def test_a_dialog_that_opens_while_review_is_at_work_does_not_stop_it():
    tab = lost(faulted())

    def pause_at_first_result(view):
        tab.view = view
        if view.graph and not (view.graph.pages or view.panel):
            tab.table.do(actions.Pause())

    tab.table._show = pause_at_first_result
    assert tab.offer("Review").dialog and "Try it yourself" in tab.do(actions.Close()).offers


def test_playing_on_from_a_win_warns_first_and_leaves_the_records_alone():
    entry = numbered(MINI, 1)
    tab = Phone().open(entry.deal).play(entry.solution()).wait().press("Review")
    [win] = tab.phone.results()
    assert (tab.view.graph.chances[-1], tab.view.graph.progress) == (1, 1)
    assert "Your win stands" in tab.do(actions.Seek(2)).offer("Play from here").dialog
    tab.press("Play it for practice").win_by_hints().wait()
    assert "You won" in tab.dialog and "watched" not in tab.dialog
    assert [result for result in tab.phone.results() if result.counts] == [win]


def nearly_won(variant):
    """The last three places of each row are shuffled."""
    runs = [
        variant.deck[row * variant.full_run :][: variant.full_run] for row in range(variant.rows)
    ]
    ends = shuffled([card for run in runs for card in (*run[-2:], GAP)], 3)
    return bytes(card for row, run in enumerate(runs) for card in (*run[:-2], *ends[3 * row :][:3]))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_page_of_any_game_under_house_rules_can_be_played_on_from(variant):
    deal = typed_deal(variant, nearly_won(variant), 0).under(HouseRules(1, True))
    tab = Phone().open(deal).play(random_line(deal, 0, 30)[:-1]).do(actions.StartReview())
    for _ in range(tab.view.graph.pages):
        assert "Play from here" in tab.do(actions.TurnPage(1), actions.ShowAnswer()).offers
    board = tab.board
    assert (tab.offer("Play from here").board, tab.view.graph) == (board, None)
