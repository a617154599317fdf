"""Anything that is on show is pressed at random, in two tabs, and nothing is ever lost."""

import html
import os
import random
import re

import pytest

from gaps.app import actions
from gaps.app.view import GameBar
from gaps.engine.position import positions_along
from gaps.store.saved_games import line_of
from gaps.text.language import english
from gaps.web.bindings import bound_action
from gaps.web.input.buttons import BUTTONS
from gaps.web.view import bar_markup, graph_markup
from tests.fakes import DAY
from tests.headless import PEN, Phone

RUNS = int(os.environ.get("RANDOM_RUNS", "6"))
STEPS = 700
ERASING = (actions.ResetRecords, actions.DeletePlayer, actions.JoinPlayer)
TYPED = {
    "name": "Ann",
    "newcomer": "Bo",
    "variant": "mini",
    "level": "easy",
    "pace": "300",
    "cursor": "9",
}


def on_show(view, tab):
    """Every action that a control offers just now, drawn as the page draws it."""
    offers = [offer.action for offer in view.message.offers] if view.message else []
    if view.panel is not None:
        markup, offers = tab.markup, [actions.Close()]
    elif isinstance(view.bar, GameBar):
        markup, offers = "", 9 * offers + [*BUTTONS.values(), *[actions.Hint()] * 9]
    else:
        draw = bar_markup.playback_bar if hasattr(view.bar, "pace") else bar_markup.practice_bar
        markup = draw(PEN, view.bar)
        if view.graph:
            markup += graph_markup.plot(PEN, view.graph) + graph_markup.story(PEN, view.graph)
    bindings = re.findall('data-(do|submit|change|input)="([^"]*)"', markup)
    return offers + [
        bound_action(html.unescape(b), {} if kind == "do" else TYPED) for kind, b in bindings
    ]


def act(tab, rng, messages):
    view, roll = tab.view, rng.random()
    movable = [n for n, cell in enumerate(view.cells) if cell.state == "movable"]
    if roll < 0.015:
        tab.reload(crashed=roll < 0.005)
    elif roll < 0.05:
        tab.wait(rng.choice([0.2, 3]))
    elif roll < 0.055:
        tab.phone.calendar.now += rng.choice([-900, -1, 1, 900]) * DAY
    elif roll < 0.06:
        storage = tab.phone.storage
        storage.quota = rng.choice([storage.used, 10**7, 10**7])
    elif roll < 0.07 and messages:
        tab.do(actions.OpenLink("#" + rng.choice(messages).partition("#")[2]))
    elif view.panel is not None or not view.takes_moves or roll < 0.2:
        action = rng.choice(on_show(view, tab))
        tab.do(actions.Close() if isinstance(action, ERASING) else action)
    elif roll < 0.25:
        tab.do(
            rng.choice([actions.Tap, actions.Point, actions.Study, actions.Drag])(rng.randrange(28))
        )
    elif view.marks.arrow or movable:
        cell = view.marks.arrow[0] if view.marks.arrow else rng.choice(movable)
        tab.do(
            actions.Drop(
                cell, view.marks.arrow[1] if view.marks.arrow else view.cells[cell].gaps[0]
            )
        )
    else:
        tab.do(actions.Reshuffle() if view.heading.reshuffles else rng.choice(on_show(view, tab)))


def check(tab, wins):
    view, device = tab.view, tab.phone.device
    assert len({cell.card for cell in view.cells}) == view.heading.cards + 1
    assert not view.busy
    assert "{" not in tab.said + english(view.aside or "")
    results = [result for player in device.players.everyone() for result in player.log.results()]
    assert len({result.id for result in results}) == len(results)
    assert wins <= (now := {result.id for result in results if result.won})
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
