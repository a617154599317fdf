"""The table of games."""

from gaps.engine.cards import ACE, KING
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.rules import Variant

FROM_TWO, FROM_ACE = tuple(range(2, KING + 1)), tuple(range(ACE, KING + 1))

# A released row never changes, and a new one goes at the end.
# fmt: off
VARIANTS = {variant.id: variant for variant in (
    Variant("addiction", "Addiction", FROM_TWO, 3, gaps="anywhere",
            deals=10_000, has_gentle=True),
    Variant("gaps", "Gaps", FROM_TWO, 3,
            deals=10_000, has_gentle=True),
    Variant("montana", "Montana", FROM_TWO, 2, only_when_stuck=True,
            deals=10_000, has_gentle=True),
    Variant("spaces", "Spaces", FROM_TWO, 2, only_when_stuck=True, gaps="anywhere",
            deals=2_000, has_gentle=True),
    Variant("blue-moon", "Blue Moon", FROM_ACE, 2, only_when_stuck=True,
            opening="aces to the front", deals=2_000, has_gentle=True, other_names=("Rangoon",)),
    Variant("mini", "Mini", FROM_TWO[:6], 2, gaps="anywhere",
            deals=2_000, has_gentle=True),
    Variant("red-moon", "Red Moon", FROM_ACE, 2, only_when_stuck=True, opening="aces then gaps",
            deals=2_000),
    Variant("station", "Station", FROM_TWO, 2, only_when_stuck=True, gaps="row ends",
            deals=2_000),
    Variant("paganini", "Paganini", (ACE, *FROM_ACE[5:]), 1, only_when_stuck=True,
            opening="aces to the front", deals=2_000),
    Variant("house-of-commons", "House of Commons", FROM_TWO[:9], 1, only_when_stuck=True,
            deals=2_000),
    Variant("pretzel", "Pretzel", FROM_ACE[:5], 0, only_when_stuck=True,
            deals=2_000, other_names=("Line Up",)),
    Variant("free-parking", "Free Parking", FROM_TWO, 2, fits="either side",
            deals=300, other_names=("Moonlight",)),
    Variant("galary", "Galary", FROM_ACE, 2, opening="aces then gaps", fits="either side",
            deals=300),
    Variant("jungle", "Jungle", FROM_ACE, 1, opening="aces to the front", fits="any suit",
            deals=300),
    Variant("spaces-and-aces", "Spaces and Aces", FROM_ACE, 0, opening="empty column",
            fits="any higher", deals=300),
    Variant("double-montana", "Double Montana", FROM_TWO, 2, decks=2,
            deals=300),
    Variant("double-blue-moon", "Double Blue Moon", FROM_ACE, 2, opening="aces to the front",
            decks=2, deals=300),
    Variant("double-red-moon", "Double Red Moon", FROM_ACE, 2, opening="aces then gaps", decks=2,
            deals=300),
    Variant("paganini-ii", "Paganini II", FROM_ACE, 0, opening="empty column", decks=2,
            deals=300),
)}
# fmt: on
DEFAULT_VARIANT = VARIANTS["addiction"]


def variant_named(name: str) -> Variant:
    wanted = _as_id(name)
    for variant in VARIANTS.values():
        if wanted == variant.id or wanted in map(_as_id, variant.other_names):
            return variant
    raise InputError(Fault.NO_SUCH_GAME, text=excerpt(name), games=", ".join(VARIANTS))


def _as_id(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())
