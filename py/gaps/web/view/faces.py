"""The markup of a card, and of a gap."""

from gaps.engine.cards import Card, rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, Pen, fragments_beside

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


def slot(pen: Pen, wants: tuple[Card, ...]) -> Markup:
    """The outline of a gap, with what it takes."""
    wanted = pen.fill(HTML["any-two"]) if wants else Markup()
    if len(wants) == 1:
        suit = SUIT_LETTERS[suit_of(wants[0])]
        wanted = pen.fill(HTML["wanted"], suit=suit, index=index(pen, wants[0]))
    return pen.fill(HTML["slot"], wants=wanted)


def _art(pen: Pen, rank: int) -> Markup:
    if rank not in PIPS:
        return pen.fill(HTML["court"])
    pairs, middle, size = PIPS[rank]
    points = [f"{x},{y}" for y in pairs for x in SIDES] + [f"0,{y}" for y in middle]
    return pen.fill(HTML["pips"], points=" ".join(points), size=size)
