"""The markup of a card, and of a gap."""

from collections.abc import Sequence

from gaps.app.board.cell_views import CellView
from gaps.engine.cards import GAP, Card, rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, Pen, fragments_beside, joined

HTML = fragments_beside(__name__)

# A deck's patterns, in a field that runs from -50 to 50: how far down each pair of pips stands
# at the sides, how far down each pip in the middle, and their size.
PIPS = {
    1: ((), (0, 0), 62),  # a line needs two points
    2: ((), (-24, 24), 30),
    3: ((), (-31, 0, 31), 26),
    4: ((-25, 25), (), 27),
    5: ((-28, 28), (0,), 26),
    6: ((-31, 0, 31), (), 24),
    7: ((-32, 0, 32), (-16,), 23),
    8: ((-32, 0, 32), (-16, 16), 23),
    9: ((-35, -12, 12, 35), (0,), 20),
    10: ((-35, -12, 12, 35), (-23, 23), 20),
}
SIDES = (-29, 29)
MOST_CHIPS = 2  # in a gap


def index(pen: Pen, card: Card) -> Markup:
    """The rank, in the player's letters, and the suit."""
    letter = pen.language.ranks[rank_of(card)]
    return pen.fill(HTML["index"], letter=letter, suit=SUIT_LETTERS[suit_of(card)])


def face(pen: Pen, card: Card, classic: bool = False) -> Markup:
    return pen.fill(
        HTML["face"],
        rank=RANK_NAMES[rank_of(card)],
        suit=SUIT_LETTERS[suit_of(card)],
        index=index(pen, card),
        art=_art(pen, rank_of(card)) if classic else "",
    )


def card_classes(view: CellView) -> str:
    names = view.state, view.in_run and "in-run", view.finished and "finished"
    return " ".join(name for name in names if name)


def slot(pen: Pen, wants: tuple[Card, ...]) -> Markup:
    """The outline of a gap, with what it takes: its cards, any of a rank, or a card and upwards."""
    if len(wants) <= MOST_CHIPS:
        wanted = joined(_chip(pen, card) for card in wants)
    elif len({rank_of(card) for card in wants}) == 1:
        wanted = pen.fill(HTML["any-suit"], letter=pen.language.ranks[rank_of(wants[0])])
    else:
        wanted = joined([_chip(pen, min(wants)), pen.fill(HTML["upwards"])])
    return pen.fill(HTML["slot"], wants=wanted)


def scrap(pen: Pen, views: Sequence[CellView]) -> Markup:
    """A few cells as a picture, on a scrap of felt."""
    cards = (
        pen.fill(
            HTML["pictured"],
            state=card_classes(view),
            column=column,
            inside=slot(pen, view.wants) if view.card == GAP else face(pen, view.card),
        )
        for column, view in enumerate(views)
    )
    return pen.fill(HTML["scrap"], cards=joined(cards))


def _chip(pen: Pen, card: Card) -> Markup:
    return pen.fill(HTML["wanted"], suit=SUIT_LETTERS[suit_of(card)], index=index(pen, card))


def _art(pen: Pen, rank: int) -> Markup:
    if rank not in PIPS:
        return pen.fill(HTML["court"])
    pairs, middle, size = PIPS[rank]
    points = [f"{x},{y}" for y in pairs for x in SIDES] + [f"0,{y}" for y in middle]
    return pen.fill(HTML["pips"], points=" ".join(points), size=size)
