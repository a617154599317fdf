"""Solve any board."""

from gaps.app import actions
from gaps.app.panels.contents import EntryPanel
from gaps.engine.cards import GAP, Card, suit_of
from gaps.engine.notation import CARD_NAMES, SUIT_LETTERS
from gaps.text.card_words import spoken
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.panels.sheet import GAME_NAMES, Sheet
from gaps.web.view.faces import index

HTML = fragments_beside(__name__)


def entry(pen: Pen, panel: EntryPanel) -> Sheet:
    variant = panel.variant
    frame = pen.fill(
        HTML["panel"],
        play=actions.PlayBoard(),
        edit=actions.EditBoard(),
        games=pen.options(GAME_NAMES),
        keep=actions.KeepRuns(),
        clear=actions.ClearBoard(),
        gap=actions.AddCard(CARD_NAMES[GAP]),
        back=actions.TakeBackCard(),
    )
    cards = joined(_card(pen, card, card in panel.entered) for card in variant.deck)
    row, column = panel.next_place or (0, 0)
    parts = {
        "reshuffles-left": pen.options({str(n): n for n in range(variant.reshuffles + 1)}),
        "palette": pen.fill(HTML["palette"], ranks=variant.full_run, cards=cards),
        "next-place": pen.fill(HTML["next" if row else "full"], row=row, column=column),
    }
    values = {"variant": variant.id, "reshuffles": str(panel.reshuffles), "board": panel.text}
    return Sheet(pen.fill(HTML["title"]), frame, parts, values, {"keep-runs": panel.has_runs})


def _card(pen: Pen, card: Card, is_in: bool) -> Markup:
    return pen.fill(
        HTML["card"],
        name=CARD_NAMES[card],
        suit=SUIT_LETTERS[suit_of(card)],
        add=actions.AddCard(CARD_NAMES[card]),
        label=spoken(card),
        is_in="true" if is_in else "false",
        index=index(pen, card),
    )
