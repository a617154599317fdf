"""Solve any board."""

from gaps.app import actions
from gaps.app.panels.contents import EntryPanel
from gaps.engine.cards import ACE, GAP, SUITS, Card, make_card, suit_of
from gaps.engine.notation import CARD_NAMES, SUIT_LETTERS
from gaps.engine.variants import VARIANTS
from gaps.text.card_words import spoken
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet
from gaps.web.panels.small_board import small_board
from gaps.web.view.faces import index

HTML = fragments_beside(__name__)


def entry(pen: Pen, panel: EntryPanel) -> Sheet:
    variant, row = panel.variant, panel.open_row
    frame = pen.fill(
        HTML["panel"],
        play=actions.PlayBoard(),
        edit=actions.EditBoard(),
        games=pen.options({game.id: game.name for game in VARIANTS.values()}),
        keep=actions.KeepRuns(),
        clear=actions.ClearBoard(),
        back=actions.TakeBackCard(),
    )
    if row is None:
        place, marks = pen.fill(HTML["full"]), {}
    else:
        column = len(panel.rows[row])
        place = pen.fill(HTML["next"], row=row + 1, column=column + 1)
        marks = {(row, column): "next"}
    parts = {
        "reshuffles-left": pen.options({str(n): n for n in range(variant.reshuffles + 1)}),
        "twos-label": pen.fill(HTML["aces" if variant.lowest == ACE else "twos"]),
        "entered": small_board(pen, panel.rows, variant.width, marks),
        "palette": joined(_suit(pen, panel, suit) for suit in SUITS),
        "gap-button": _button(pen, panel, HTML["gap"], GAP),
        "next-place": place,
    }
    values = {
        "variant": variant.id,
        "reshuffles": str(panel.reshuffles),
        "board": panel.text,
        "twos": flag("on", variant.starters_move),
    }
    shown = {"keep-runs": panel.has_runs, "house-rule": variant.has_loose_starters}
    return Sheet(pen.fill(HTML["title"]), frame, parts, values, shown)


def _suit(pen: Pen, panel: EntryPanel, suit: int) -> Markup:
    cards = [make_card(rank, suit) for rank in panel.variant.ranks]
    buttons = joined(_card(pen, panel, card) for card in cards)
    return pen.fill(HTML["suit"], ranks=len(cards), half=(len(cards) + 1) // 2, cards=buttons)


def _card(pen: Pen, panel: EntryPanel, card: Card) -> Markup:
    looks = {"suit": SUIT_LETTERS[suit_of(card)], "label": spoken(card), "index": index(pen, card)}
    return _button(pen, panel, HTML["card"], card, **looks)


def _button(pen: Pen, panel: EntryPanel, fragment: str, card: Card, **looks: object) -> Markup:
    name, is_used_up = CARD_NAMES[card], "true" if card in panel.used_up else "false"
    return pen.fill(fragment, name=name, add=actions.AddCard(name), is_used_up=is_used_up, **looks)
