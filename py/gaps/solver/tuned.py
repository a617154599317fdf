"""The rules that the tuned searches are written for.

They do not ask the engine what is legal, and their proofs rest on these rules:

- There is one deck.
- A gap takes only the successor of the card before it, and none after a gap or the highest rank.
- A first-column gap takes any lowest card that is not in the first column already.

Inside them a card's successor is the next number, so a game that skips ranks is renumbered.
"""

from dataclasses import replace
from functools import cache

from gaps.engine.rules import Variant


def is_tuned_for(variant: Variant) -> bool:
    return not (variant.may_never_stick or variant.starters_move)


@cache
def unbroken(variant: Variant) -> Variant:
    """The same game, with its lower ranks raised until none is left out."""
    ranks = tuple(range(variant.highest + 1 - variant.full_run, variant.highest + 1))
    return variant if ranks == variant.ranks else replace(variant, ranks=ranks)


@cache
def renumbering(variant: Variant) -> bytes:
    """Translates a board of the game into one of the unbroken game."""
    return bytes.maketrans(bytes(variant.deck), bytes(unbroken(variant).deck))
