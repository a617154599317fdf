"""A player who presses whatever is on show, at random."""

import html
import re

from gaps.app import actions
from gaps.app.view import GameBar
from gaps.web.bindings import bound_action
from gaps.web.input.buttons import BUTTONS
from gaps.web.view import bar_markup
from gaps.web.view.review_view import review_frame, review_parts
from tests.fakes import DAY
from tests.headless import PEN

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
            markup += review_frame(PEN) + "".join(review_parts(PEN, view.graph).values())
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
