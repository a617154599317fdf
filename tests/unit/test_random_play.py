"""Anything that is on show is pressed at random, in two tabs, and nothing is ever lost."""

import os
import random

import pytest

from gaps.app import actions
from gaps.app.view import GameBar
from gaps.engine.position import positions_along
from gaps.store.saved_games import line_of
from gaps.text.language import english
from tests.headless import Phone
from tests.wandering import act

RUNS = int(os.environ.get("RANDOM_RUNS", "6"))
STEPS = 700


def check(tab, wins):
    view, device = tab.view, tab.phone.device
    assert len({cell.card for cell in view.cells}) == view.heading.cards + 1
    assert not view.busy
    assert "{" not in tab.said + english(view.aside or "")
    results = [result for player in device.players.everyone() for result in player.log.results()]
    assert len({result.id for result in results}) == len(results)
    now = {result.id for result in results if result.won}
    assert wins <= now
    wins |= now
    saved = (player.games.find(view.game_id) for player in device.players.everyone())
    if (
        isinstance(view.bar, GameBar)
        and not view.heading.not_saving
        and (game := next(filter(None, saved), None))
    ):
        assert positions_along(game.deal, line_of(game))[game.cursor].board == tab.board
        assert game.moves == view.heading.moves >= game.cursor + 2 * game.undos + game.hints
        if game.started and not game.undecided:
            assert game.id in {result.id for result in results}
    assert not device.store.found_unreadable


@pytest.mark.parametrize("seed", range(RUNS))
def test_random_play_loses_nothing(seed):
    rng, phone, wins = random.Random(seed), Phone(), set()
    friend = Phone().open("?variant=mini&deal=5").win_by_hints()
    messages = [friend.share("Cy")]
    tabs = [phone.open("?variant=mini").do(actions.DealChosen("mini", "gentle")), phone.open()]
    tab = tabs[0]
    for _ in range(STEPS):
        if rng.random() < 0.02:
            tab.do(actions.Seen(False))
            tab = rng.choice(tabs).do(actions.Seen(True))
        act(tab, rng, messages)
        check(tab, wins)
    assert any(player.log.results() for player in phone.device.players.everyone())
