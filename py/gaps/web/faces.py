"""The markup of a card."""

from functools import cache

from gaps.engine.cards import ACE, Card, rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, fill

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


@cache
def index(card: Card) -> Markup:
    """The rank and the suit."""
    return fill("cards.index", rank=RANK_NAMES[rank_of(card)], suit=SUIT_LETTERS[suit_of(card)])


@cache
def face(card: Card, classic: bool = False) -> Markup:
    return fill(
        "cards.face",
        rank=RANK_NAMES[rank_of(card)],
        suit=SUIT_LETTERS[suit_of(card)],
        index=index(card),
        art=_art(rank_of(card)) if classic else "",
    )


@cache
def _art(rank: int) -> Markup:
    if rank not in PIP_LINES:
        return fill("cards.court")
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
    return fill("cards.pips", points=" ".join(points * 2 if rank == ACE else points), size=size)
