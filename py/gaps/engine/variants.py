"""The table of games."""

from typing import NamedTuple

from gaps.engine.cards import SUITS, Card, make_card
from gaps.engine.errors import Fault, InputError, excerpt

ROWS = 4


class Variant(NamedTuple):
    id: str
    name: str
    width: int
    lowest: int  # the rank that starts a row
    reshuffles: int
    only_when_stuck: bool
    gaps_follow_runs: bool  # after a reshuffle; otherwise they fall where the Aces land
    deals: int  # how many are numbered

    @property
    def full_run(self) -> int:
        return self.width - 1

    @property
    def highest(self) -> int:
        return self.lowest + self.full_run - 1

    @property
    def deck(self) -> list[Card]:
        ranks = range(self.lowest, self.highest + 1)
        return [make_card(rank, suit) for suit in SUITS for rank in ranks]


# fmt: off
VARIANTS = {variant.id: variant for variant in (
    Variant("addiction", "Addiction", 13, 2, 3, False, False, 10_000),
    Variant("gaps",      "Gaps",      13, 2, 3, False, True,  10_000),
    Variant("montana",   "Montana",   13, 2, 2, True,  True,  10_000),
    Variant("spaces",    "Spaces",    13, 2, 2, True,  False, 2_000),
    Variant("blue-moon", "Blue Moon", 14, 1, 2, True,  True,  2_000),
    Variant("mini",      "Mini",      7,  2, 2, False, False, 2_000),
)}
# fmt: on
DEFAULT_VARIANT = VARIANTS["addiction"]


def variant_named(name: str) -> Variant:
    key = "-".join(name.lower().replace("_", " ").split())
    if key not in VARIANTS:
        raise InputError(Fault.NO_SUCH_GAME, text=excerpt(name), games=", ".join(VARIANTS))
    return VARIANTS[key]
