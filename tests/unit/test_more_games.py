"""Choosing among the family of games."""

from dataclasses import replace

import pytest

from gaps.app import actions
from gaps.app.games.family import games_called, group_of, share_won
from gaps.engine.variants import VARIANTS
from gaps.text.game_words import GROUPS, HARDNESS, SUMMARIES, hardness
from tests.headless import Phone
from tests.support import MINI


def test_every_game_has_a_line_and_a_measured_hardness_and_every_group_has_games():
    assert set(SUMMARIES) == set(VARIANTS)
    assert len({hardness(share_won(variant)) for variant in VARIANTS.values()}) == len(HARDNESS)
    assert set(map(group_of, VARIANTS.values())) == set(GROUPS)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("Moonlight", "free-parking"), (" lineup", "pretzel"), ("RANGOON", "blue-moon")],
)
def test_another_name_finds_a_game(typed, found):
    assert [variant.id for variant in games_called(typed)] == [found]


def test_choosing_a_game_leads_back_to_new_game_with_the_level_as_it_was():
    tab = Phone().open().do(actions.ShowNewGame("addiction", "hard", "", "2")).press("More games")
    assert all(variant.name in tab.dialog for variant in VARIANTS.values())
    asked = tab.view.panel.asked
    assert "No game has that name" in tab.do(replace(asked, search="chess")).dialog
    tab.do(replace(asked, search="line")).press("Pretzel")
    assert tab.view.panel.asked == actions.ShowNewGame("pretzel", "hard", "", "2")
    assert "Gentle" not in tab.dialog


def test_one_who_chose_gentle_is_dealt_for_me_in_a_game_that_has_no_gentle_deals():
    tab = Phone().open().do(actions.DealChosen("mini", "gentle"))
    assert tab.phone.open("?variant=pretzel").view.heading.reshuffles == 5


def test_a_game_with_no_words_written_for_it_breaks_no_dialog(monkeypatch):
    monkeypatch.setitem(VARIANTS, "made-up", replace(MINI, id="made-up", name="Made Up"))
    tab = Phone().open()
    for show in (actions.ShowGames, actions.ShowNewGame, actions.ShowDaily, actions.ShowStatistics):
        assert "Made Up" in tab.do(show("made-up")).dialog


@pytest.mark.parametrize(
    "show", [actions.ShowStatistics, actions.ShowLeaderboard, actions.ShowDaily]
)
def test_a_filter_lists_only_the_games_that_have_been_played(show):
    phone = Phone()
    phone.open("?variant=jungle&deal=1").close()
    phone.open("?variant=mini&deal=1").win_by_hints().close()
    tab = phone.open("?deal=1").do(show())
    assert [game.id for game in tab.view.panel.games] == ["addiction", "mini"]
