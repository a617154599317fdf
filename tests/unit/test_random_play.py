"""Anything that is on show is pressed at random, in two tabs, and nothing is ever lost."""

import os
import random
from itertools import cycle

import pytest

from gaps.app import actions
from gaps.app.settings import CHOICES
from gaps.app.view import GameBar
from gaps.engine.position import positions_along
from gaps.engine.variants import VARIANTS
from gaps.store import attempts
from gaps.store.saved_games import line_of
from gaps.text.language import english
from tests.headless import Phone
from tests.records import ONE, THREE, pasted, played
from tests.wandering import Wanderer

RUNS = int(os.environ.get("RANDOM_RUNS", len(VARIANTS)))
STEPS = 250 if "RANDOM_RUNS" in os.environ else 50
# The lengths have no common factor, so a hundred runs start every game at every level.
STARTS = zip(
    range(RUNS),
    cycle(VARIANTS),
    cycle(CHOICES["difficulty"]),
    cycle(CHOICES["spares"]),
    cycle([False, True]),
)


def check_view(tab):
    view = tab.view
    assert sum(map(bool, tab.board)) == view.heading.cards
    assert not view.busy
    assert "{" not in tab.said + english(view.aside or "") + tab.dialog
    assert view.heading.spares <= view.heading.reshuffles


def check_save(tab, device, results, has_erased):
    view = tab.view
    saved = (player.games.find(view.game_id) for player in device.players.everyone())
    game = next(filter(None, saved), None)
    if isinstance(view.bar, GameBar) and not view.heading.not_saving and game:
        assert positions_along(game.deal, line_of(game))[game.cursor].board == tab.board
        assert game.moves == view.heading.moves >= game.cursor + 2 * game.undos + game.hints
        if game.started and not (game.undecided or has_erased):
            assert game.id in results


def check_results(results, earlier):
    """A win is final, and a loss that counts never turns into a game that does not."""
    for attempt, before in earlier.items():
        now = results.get(attempt)
        if before.won:
            assert now and now.won
        if now and before.counts:
            assert now.counts


def results_on(device):
    results = [result for player in device.players.everyone() for result in player.log.results()]
    assert len({result.id for result in results}) == len(results)
    return {result.id: result for result in results}


@pytest.fixture(scope="module")
def friends():
    """Two friends' messages, and an export."""
    won = played(ONE)
    return [won.share("Cy"), played(THREE, won=False).share("Zo")], [won.export()]


@pytest.mark.parametrize(("seed", "game", "level", "spares", "twos"), list(STARTS))
def test_random_play_loses_nothing(friends, monkeypatch, seed, game, level, spares, twos):
    monkeypatch.setattr(attempts, "urandom", random.Random(f"ids {seed}").randbytes)
    rng, phone, earlier = random.Random(seed), Phone(), {}
    wanderer, has_erased = Wanderer(rng, *friends), False
    tab = phone.open().do(actions.DealChosen(game, level, "", spares, twos))
    assert tab.view.heading.title == VARIANTS[game].name
    tabs = [tab, pasted("\n".join(friends[0]), phone.open())]
    for _ in range(STEPS):
        if rng.random() < 0.02:
            tab.do(actions.Seen(False))
            tab = rng.choice(tabs).do(actions.Seen(True))
        wanderer.step(tab)
        device = phone.device
        results = results_on(device)
        check_view(tab)
        has_erased |= wanderer.has_erased
        check_save(tab, device, results, has_erased)
        check_results(results, {} if wanderer.has_erased else earlier)
        assert not device.store.found_unreadable
        earlier = results
