"""For me: the level that the records give, and the deals that the table then deals."""

from random import Random
from statistics import mean

import pytest

from gaps.app import actions
from gaps.app.records.for_me import STEPS, Step, Trial, step_for
from gaps.cli.deal_files import numbered
from gaps.coach.people import game_of, hasty
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import finished
from gaps.text.language import english
from tests.fakes import DAY
from tests.headless import Phone, dealt, win
from tests.support import ADDICTION, MINI, losing_line, storage_with_past


def lose(tab):
    return tab.do(actions.Reshuffle())  # New Game then leaves it


def level(tab):
    return tab.deal_name.rpartition(" ")[2], dealt(tab).variant.spares


def past_gentle():
    tab = Phone().open("?variant=mini")
    for _ in range(3):
        win(tab).do(actions.NewGame())
    return tab


def career(wins, variant=ADDICTION):
    trials = []
    for won in wins:
        trials.append(Trial(variant.id, step_for(variant, trials), won))
    return [trial.step for trial in trials]


def test_wins_lead_from_gentle_along_the_spares_to_hard():
    steps = list(dict.fromkeys(career([True] * 40)))
    assert steps == [Step("gentle"), *STEPS]


def test_a_win_never_moves_a_player_down_nor_a_loss_up():
    rng = Random(1)
    wins = [rng.random() < 0.7 for _ in range(400)]
    heights = [step.height for step in career(wins)]
    changes = zip(wins, heights, heights[1:], strict=False)
    assert all(after >= before if won else after <= before for won, before, after in changes)


def test_only_a_long_run_of_losses_leads_back_to_gentle_and_then_with_spares():
    steps = career([True] * 3 + [False] * 12)
    assert steps[3:6] == [Step("easy", 5)] * 3
    assert steps[-1] == Step("gentle", 5)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_only_a_game_with_gentle_deals_starts_on_them(variant):
    assert step_for(variant, []) == (Step("gentle") if variant.has_gentle else Step("easy", 5))


def test_records_of_classic_games_put_a_player_where_they_would_win_most():
    one_in_five = [Trial("addiction", Step("easy"), place % 5 == 2) for place in range(60)]
    assert step_for(ADDICTION, one_in_five) == Step("easy", 3)
    assert step_for(ADDICTION, [Trial("addiction", Step("hard"), True)] * 20) == Step("hard")
    assert step_for(MINI, one_in_five) == Step("easy", 5)


def test_one_line_says_when_the_level_moves_and_the_table_has_the_spares():
    tab = past_gentle()
    assert (level(tab), tab.view.heading.reshuffles) == (("Easy", 5), MINI.reshuffles + 5)
    assert tab.said == "A step up! Now: Easy, with 5 spare reshuffles."
    assert win(tab).do(actions.NewGame()).said.endswith("with 4 spare reshuffles.")
    assert not win(tab).do(actions.NewGame()).said
    assert lose(tab).do(actions.NewGame()).said.startswith("A little easier this time.")
    assert (level(tab), tab.offers) == (("Easy", 5), ["Go back to it"])


def test_new_game_says_what_it_will_deal_and_the_classic_game_is_one_tap_away():
    tab = past_gentle().do(actions.ShowNewGame())
    assert tab.view.panel.asked.level == "for-me"
    assert "Now: Easy, with 5 spare reshuffles." in tab.dialog
    assert "The classic game" in tab.do(actions.ShowNewGame("addiction", "easy")).dialog
    assert tab.do(actions.DealChosen("addiction", "easy")).view.heading.reshuffles == 3


def test_wins_that_hints_played_move_nobody_up():
    tab = Phone().open("?variant=mini")
    for _ in range(4):
        tab.win_by_hints().do(actions.NewGame())
    assert level(tab) == ("Gentle", 0)


def test_the_level_survives_an_import_and_comes_from_old_records():
    export = win(past_gentle()).export()
    tab = Phone().open().import_file(export)
    assert level(tab.do(actions.DealChosen("mini", "for-me"))) == ("Easy", 4)
    assert level(Phone(storage_with_past(80)).open())[0] != "Gentle"


def test_house_rules_chosen_by_hand_are_remembered_and_a_puzzle_has_none():
    tab = Phone().open().do(actions.DealChosen("mini", "hard", "", "2", True))
    assert dealt(tab.reload().do(actions.NewGame())).variant.house == HouseRules(2, True)
    assert "House rule: on" in tab.do(actions.ShowNewGame()).dialog
    assert not any(dealt(tab.do(actions.PlayDeal("addiction", "p3"))).variant.house)


def test_an_address_gives_house_rules_and_a_reload_goes_on_with_them():
    tab = Phone().open("?variant=mini&deal=5&spare=2&twos=move").do(actions.Reshuffle())
    assert dealt(tab).variant.house == HouseRules(2, True)
    assert (tab.reload().moves, tab.view.heading.reshuffles) == (1, 3)
    assert tab.phone.open(dealt(tab)).moves == 1
    assert tab.phone.open("?variant=mini&deal=5").view.heading.reshuffles == 2
    assert Phone().open("?variant=mini&spare=1.").view.heading.reshuffles == 3


@pytest.mark.parametrize("tail", ["spare=6", "spare=-1", "spare=two", "spare=", "twos=7"])
def test_an_address_with_a_bad_house_rule_says_what_is_wrong(tail):
    said = Phone().open(f"?deal=5&{tail}").said
    assert "from 0 to 5" in said or "can only be “move”" in said


def test_the_numbered_daily_has_the_players_spares_and_keeps_them_while_under_way():
    tab = win(past_gentle()).do(actions.ShowDaily()).press("Play today").do(actions.Reshuffle())
    daily = tab.view.game_id
    assert dealt(tab).variant.spares == 4
    tab.do(actions.PlayDeal("mini", "300"), actions.DealChosen("mini", "easy", "", "1"))
    assert tab.do(actions.ShowDaily()).press("Play today").view.game_id == daily
    assert dealt(Phone().open().do(actions.ShowDaily()).press("Play today")).variant.spares == 5


def test_a_challenge_is_dealt_with_no_fewer_spares_than_the_friend_had():
    deal = numbered(MINI, 6).deal.under(HouseRules(3))
    link = Phone().open(deal).play(losing_line(deal)).share("Ann")
    tab = Phone().open().do(actions.DealChosen("mini", "hard", "", "1"))
    tab.do(actions.OpenLink(link[link.index("#") :])).offer("Take the challenge")
    assert dealt(tab) == deal
    assert "Ann" in english(tab.view.aside)


def test_a_simulated_newcomer_plays_a_month_and_settles_on_true_shuffles(monkeypatch):
    phone, rng, moves_said = Phone(), Random(7), 0
    monkeypatch.setattr("gaps.app.games.dealer.new_id", lambda: rng.getrandbits(40))
    for day in range(30):
        tab = phone.open()
        assert ("three deals are ready" in tab.said) == (day > 0)
        for game in range(2):
            moves_said += "Now:" in tab.do(actions.NewGame() if game else actions.Close()).said
            tab.play(finished(game_of(hasty, dealt(tab), rng)))
            assert tab.view.message.tone == "result"
        tab.close()
        phone.calendar.now += DAY
    results = phone.results()
    assert len({result.deal_id for result in results}) == 60
    assert mean(result.series == "" for result in results) >= 0.8
    assert 0.6 <= mean(result.won for result in results) <= 0.8
    assert moves_said >= 5
