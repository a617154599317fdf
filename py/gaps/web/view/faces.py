"""The markup of a card, and of a gap."""

from gaps.engine.cards import ACE, Card, rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, Pen, fragments_beside

HTML = fragments_beside(__name__)

# How many pips stand in each line of the pattern, which is a 90 by 84 field.
PIP_LINES = {
    1: (1,),
    2: (1, 1),
    3: (1, 1, 1),
    4: (2, 2),
    5: (2, 1, 2),
    6: (2, 2, 2),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
    10: (3, 4, 3),
}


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
    if rank not in PIP_LINES:
        return pen.fill(HTML["court"])
    lines = PIP_LINES[rank]
    across = {1: 0, 2: 21 if rank < 7 else 14, 3: 14, 4: 10.5}  # half the distance between pips
    down = 20 if len(lines) == 2 else 13
    points = [
        f"{45 + across[count] * (2 * pip + 1 - count)},{42 + down * (2 * line + 1 - len(lines))}"
        for line, count in enumerate(lines)
        for pip in range(count)
    ]
    size = {1: 56, 2: 28, 4: 26, 10: 19}.get(rank, 21)
    # A line needs two points, so the Ace's is given twice.
    return pen.fill(HTML["pips"], points=" ".join(points * 2 if rank == ACE else points), size=size)
