"""The markup of a card."""

from functools import cache

from gaps.engine.cards import Card, rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, fill, joined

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
        art=_art(card) if classic else "",
    )


def _art(card: Card) -> Markup:
    rank = rank_of(card)
    if rank not in PIP_LINES:
        return fill("cards.court")
    suit = SUIT_LETTERS[suit_of(card)]
    return Markup(_pips(rank).replace("{suit}", suit))


@cache
def _pips(rank: int) -> Markup:
    """With the suit left open, as all four share the pattern."""
    pips = (fill("cards.pip", x=x, y=y, size=size, suit="{suit}") for x, y, size in _places(rank))
    return fill("cards.pips", pips=joined(pips))


def _places(rank: int) -> list[tuple[int, int, int]]:
    lines = PIP_LINES[rank]
    size = {1: 56, 2: 28, 4: 26, 10: 19}.get(rank, 21)
    across = {1: 0, 2: 42 if rank < 7 else 28, 3: 28, 4: 21}
    down = 40 if len(lines) == 2 else 26
    return [
        (
            45 + (across[count] * (2 * pip + 1 - count) - size) // 2,
            42 + (down * (2 * line + 1 - len(lines)) - size) // 2,
            size,
        )
        for line, count in enumerate(lines)
        for pip in range(count)
    ]
