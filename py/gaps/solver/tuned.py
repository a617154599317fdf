"""The rules that the tuned searches are written for.

They do not ask the engine what is legal, and their proofs rest on these rules:

- There is one deck, and its ranks follow one another with none left out.
- A gap takes only the successor of the card before it, and none after a gap or the highest rank.
- A first-column gap takes any lowest card that is not in the first column already.
"""

from gaps.engine.rules import Variant


def is_tuned_for(variant: Variant) -> bool:
    is_unbroken = variant.highest - variant.lowest + 1 == variant.full_run
    return is_unbroken and not (variant.may_never_stick or variant.starters_move)
