"""The end of a game, the way through a day's deals, and what Statistics then shows."""

import re
from random import Random

import pytest

from gaps.app import actions
from gaps.app.records.progress import trend_of
from gaps.app.records.statistics import level_rows, summarise
from gaps.cli.deal_files import numbered
from gaps.coach.chains import forced_win
from gaps.coach.skill import skill_of
from gaps.engine.board import legal_moves
from gaps.engine.deals import GENTLE, typed_deal
from gaps.engine.position import RESHUFFLE
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.reading.reader import read_board
from gaps.solver.slices import finished
from gaps.store.attempts import NO_SKILL, UNRATED
from gaps.text.language import english
from tests.fakes import DAY
from tests.headless import Phone, dealt, lost, outcomes, win
from tests.support import (
    ADDICTION,
    MINI,
    THREE_ROWS,
    ends_won,
    losing_line,
    mini,
    past_games,
    random_line,
    storage_with_past,
)


def figure(tab, name):
    return re.search(f'data-testid="{name}">([^<]*)', tab.do(actions.ShowStatistics()).markup)[1]


def win_in(tab, seconds, number):
    """A Mini deal, by the computer's line."""
    first, *rest = numbered(MINI, number).solution()
    tab.do(actions.PlayDeal("mini", str(number))).play([first]).wait(seconds)
    return english(tab.play(rest).wait().view.panel.remark)


def test_each_level_has_its_own_first_win_and_its_own_bests():
    tab = Phone().open(numbered(MINI, 1, GENTLE).deal)
    assert "Your first Gentle win!" in win(tab).wait().dialog
    assert win_in(tab, 90, 2) == "Your first Medium win!"
    assert "earlier bests" not in tab.dialog
    assert win_in(tab, 60, 5) == "Your best time at this level!"
    assert "time 1:30" in tab.dialog
    assert "best" not in win_in(tab, 200, 5)


def test_a_win_that_used_a_spare_has_bests_of_its_own():
    deal = numbered(MINI, 3).deal.under(HouseRules(5))
    lines = (random_line(deal, seed) for seed in range(999))
    line = next(line for line in lines if ends_won(deal, line) and line.count(RESHUFFLE) > 2)
    tab = Phone().open(deal).play(line).wait()
    assert win_in(tab, 500, 6) == "Your first win at this level without a spare reshuffle!"
    rows = tab.do(actions.ShowStatistics()).view.panel.levels
    assert [(row.with_spares, row.bests.seconds.best) for row in rows] == [(True, 0), (False, 500)]


def test_a_win_and_a_loss_have_the_same_card_and_the_dialog_shows_it_too():
    entry = numbered(MINI, 3)
    won, loss = Phone().open(entry.deal).play(entry.solution()).wait(), lost(entry.deal)
    assert won.view.message.tone == loss.view.message.tone == "result"
    assert won.offers == ["New Game", "Review", "Share"]
    assert loss.offers == ["New Game", "One more reshuffle", "Review", "Share"]
    assert won.said == "You won! Your first Hard win!"
    assert won.markup.count('class="primary"') == 1 and "<input" not in won.markup


def test_a_loss_with_no_finished_row_says_how_the_simulated_careful_player_does():
    deal = numbered(ADDICTION, 3).deal
    tab = Phone().open(deal).play([RESHUFFLE] * 3)
    tab.play(random_line(deal._replace(board=tab.board, reshuffles=0), 0)).wait()
    assert "A simulated careful player" in tab.said


def test_after_one_more_reshuffle_no_win_is_promised():
    deal = numbered(MINI, 3).deal
    tab = lost(deal)
    while not forced_win(MINI, tab.board):
        moves = legal_moves(MINI, tab.board)
        tab.play(moves[:1]) if moves else tab.offer("One more reshuffle")
    assert tab.wait().said == "Every way from here completes the rows."
    assert "does not count as a win" in tab.offer("Finish").wait().said


def test_a_waiting_challenge_is_not_hidden_behind_a_won_game():
    link = lost(numbered(MINI, 6).deal).share("Ann")
    tab = Phone().open("?variant=mini&deal=3").do(actions.OpenLink(link[link.index("#") :]))
    assert win(tab).wait().do(actions.Close()).offers == ["Take the challenge"]
    assert tab.reload().offers == ["Take the challenge"]
    assert tab.do(actions.Dismiss("challenge")).said.startswith("You won!")


def circling(reshuffles):
    """Free Parking, where cards can go back and forth to no end."""
    variant = VARIANTS["free-parking"]
    board = read_board(
        variant,
        """2S 8S 9S 10S JS QS 3C 4C 5C 6C 7C 8C 9C
        2D 3D 4D 5D 10D JD KS 8H 9H 10H 5S 6S 7S
        2C JH QH KH -- 10C JC QC KC 6H 7H 3S 4S
        2H 3H 4H 5H 6D 7D 8D 9D QD KD -- -- --""",
    )
    return typed_deal(variant, board, reshuffles)


def test_a_game_that_never_sticks_is_over_once_nothing_more_can_be_locked():
    deal = circling(0)
    tab = Phone().open(deal).play(random_line(deal, 0, 1)).wait()
    assert tab.said == "Game over: 10 of 48 locked Nothing more can be locked."
    assert outcomes(tab) == [(0, 0)]
    assert tab.reload().said.startswith("Game over")
    assert tab.play(random_line(deal, 0, 2)[1:]).said.startswith("Game over")
    assert not tab.offer("One more reshuffle").said.startswith("Game over")
    assert [result.extras for result in tab.phone.results()] == [1]


def test_with_a_reshuffle_left_the_player_is_pointed_to_it():
    deal = circling(1)
    tab = Phone().open(deal).play(random_line(deal, 0, 1)).wait()
    assert tab.said.startswith("Nothing more can be locked. Reshuffle")
    assert tab.view.bar.stuck and not outcomes(tab)


def next_morning(tab):
    tab.close()
    tab.phone.calendar.now += DAY
    return tab.phone.open()


def test_a_day_leads_through_its_three_deals_and_the_next_opens_on_them():
    tab = Phone().open("?variant=mini").do(actions.DealChosen("mini", "easy"))
    tab.do(actions.ShowDaily()).press("Play the Gentle deal")
    assert tab.deal_name == "Gentle deal · 2027-01-05"
    win(win(tab).wait().press("Play the puzzle")).wait().press("Play today")
    assert (tab.view.heading.title, tab.deal_name) == ("Mini", "Daily deal · 2027-01-05")
    assert "All three of the day’s deals won!" in win(tab).wait().dialog
    assert tab.view.panel.offers[0].action == actions.ShareDay(tab.phone.calendar.today)
    assert "Share the day" in tab.do(actions.ShowDaily()).dialog
    tab = next_morning(tab)
    assert tab.said == "Today’s three deals are ready. Days in a row: 1."
    assert (tab.offers, tab.view.panel) == (["Gentle deal", "Puzzle", "Today’s deal"], None)
    assert tab.offer("Puzzle").deal_name == "Puzzle · 2027-01-06"


def test_a_new_day_clears_away_a_game_that_is_over_but_not_one_in_progress():
    tab = lost(numbered(MINI, 3).deal)
    assert tab.phone.open().said.startswith("Game over")
    tab = next_morning(tab)
    assert (tab.moves, tab.said) == (0, "Today’s three deals are ready.")
    tab = next_morning(tab.do(actions.Reshuffle()))
    assert tab.moves == 1 and "ready" not in tab.said


def test_a_tab_left_open_on_game_over_greets_the_new_day():
    tab = lost(numbered(MINI, 3).deal)
    tab.phone.calendar.now += DAY
    assert tab.wait(2).said == "Today’s three deals are ready."


def test_daily_names_the_numbered_deals_game_and_carries_the_day_to_another_game():
    tab = Phone().open("?variant=mini").do(actions.Reshuffle())
    yesterday = tab.phone.calendar.today - 1
    assert "Daily deal Mini" in tab.do(actions.ShowDaily("mini", yesterday)).dialog
    assert tab.sheet.values["day"] == str(yesterday)


def test_skill_is_kept_with_a_win_a_loss_and_a_game_that_was_left():
    deal = numbered(MINI, 3).deal
    line = losing_line(deal)
    tab = lost(deal)
    assert figure(tab, "skill") == str(finished(skill_of(deal, line)))
    win(tab.do(actions.PlayDeal("mini", "4"))).wait()
    tab.do(actions.PlayDeal("mini", "3")).play(line[:-1]).do(actions.NewGame()).wait()
    tab.win_by_hints().wait()
    *played, hinted = (result.skill for result in tab.phone.results())
    assert len(played) == 3 and min(played) >= 0 and hinted == NO_SKILL


def test_statistics_works_out_the_latest_games_on_record_and_keeps_their_skill():
    tab = Phone(storage_with_past(5)).open().do(actions.ShowStatistics())
    assert "Working out" in tab.dialog
    assert "more games to tell" in tab.wait().dialog
    skills = [result.skill for result in tab.phone.results()]
    assert UNRATED not in skills and max(skills) > 0


def test_the_trend_seldom_claims_a_change_that_is_not_there_and_sees_one_that_is():
    rng = Random(3)

    def kinds(gain):
        careers = (
            [round(rng.gauss(45 + gain * (n >= 30), 13)) for n in range(60)] for _ in range(200)
        )
        return [trend_of(skills).kind for skills in careers]

    assert kinds(0).count("level") >= 180
    assert kinds(12).count("up") >= 180
    assert kinds(-12).count("down") >= 180
    assert trend_of([0] * 9 + [100] * 9).kind == "too few"


def test_streaks_cover_every_game_but_bests_and_averages_only_wins():
    base = past_games(1)[0].result
    games = [(1, 100), (1, 200), (1, 300), (0, 5), (1, 400)]
    results = [base._replace(won=won, seconds=seconds) for won, seconds in games]
    [row] = level_rows(results)
    assert summarise(results) == (5, 4, 1, 3)
    assert (row.played, row.won, row.bests.seconds) == (5, 4, (100, 250))


def test_watched_games_and_typed_boards_stay_out_of_statistics():
    tab = Phone().open("?variant=mini&deal=3").do(actions.WatchSolution(True), actions.Leave())
    assert "stays out of your records" in win(tab).wait().dialog
    tab = tab.phone.open(mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S")).tap("7S").wait()
    assert "the board is your own" in tab.dialog
    assert outcomes(tab) == [(1, 0), (1, 0)]
    assert [figure(tab, name) for name in ("played", "won", "skill")] == ["0", "0", "–"]
    assert (len(tab.view.panel.recent), tab.view.panel.levels) == (2, [])


@pytest.mark.parametrize("variant", [v for v in VARIANTS.values() if v.deals], ids=lambda v: v.id)
def test_every_game_has_its_daily_deal_and_its_statistics(variant):
    tab = Phone().open(f"?variant={variant.id}").do(actions.ShowDaily()).press("Play today")
    assert dealt(tab).variant.plain == variant
    assert (figure(win(tab), "won"), tab.view.panel.games) == ("1", [variant])
