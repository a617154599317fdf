"""The family of games, as a player chooses among them."""

from collections.abc import Iterable
from typing import Literal

from gaps.coach.odds_table import USUAL_CHANCE
from gaps.engine.cards import KING
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.store.players import Player

type Group = Literal["classic", "quick", "freer", "two decks"]


def group_of(variant: Variant) -> Group:
    if variant.decks > 1:
        return "two decks"
    if variant.fits != "next":
        return "freer"
    return "classic" if variant.full_run >= KING - 1 else "quick"


def share_won(variant: Variant) -> float | None:
    """Of unfiltered deals, by the simulated careful player with no spare, if it was measured."""
    by_spares = USUAL_CHANCE.get(variant.id)
    return by_spares[0] if by_spares else None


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
