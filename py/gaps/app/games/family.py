"""The family of games, as a player chooses among them."""

from collections.abc import Iterable
from typing import Literal

from gaps.engine.cards import KING
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.store.players import Player

type Group = Literal["classic", "quick", "freer", "two decks"]

# The share of Easy deals that the simulated careful player wins with no spare reshuffle.
# `python -m bench.family` measures them. They only choose among three words.
EASY_WINS = {
    "addiction": 0.19,
    "gaps": 0.40,
    "montana": 0.17,
    "spaces": 0.11,
    "blue-moon": 0.21,
    "mini": 0.74,
    "red-moon": 0.22,
    "station": 0.07,
    "paganini": 0.32,
    "house-of-commons": 0.22,
    "pretzel": 0.60,
    "free-parking": 0.47,
    "galary": 0.54,
    "jungle": 0.53,
    "spaces-and-aces": 0.02,
    "double-montana": 0.47,
    "double-blue-moon": 0.49,
    "double-red-moon": 0.48,
    "paganini-ii": 0.05,
}


def group_of(variant: Variant) -> Group:
    if variant.decks > 1:
        return "two decks"
    if variant.fits != "next":
        return "freer"
    return "classic" if variant.full_run >= KING - 1 else "quick"


def games_called(typed: str) -> list[Variant]:
    """Those with deals, one of whose names holds what was typed."""
    wanted = _letters(typed)
    return [
        variant
        for variant in VARIANTS.values()
        if variant.deals
        if any(wanted in _letters(name) for name in (variant.name, *variant.other_names))
    ]


def played_games(players: Iterable[Player], *also: Variant) -> list[Variant]:
    """For a filter: the games that one of these players has begun, in the table's order."""
    begun = {
        game_id
        for player in players
        for game_id in VARIANTS
        if any(player.played(game_id, series) for series in (NUMBERED, GENTLE, PUZZLE))
    }
    wanted = begun | {variant.id for variant in also}
    return [variant for variant in VARIANTS.values() if variant.id in wanted]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
