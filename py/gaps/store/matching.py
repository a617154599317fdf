"""Who the people in a backup are on this device."""

from collections.abc import Sequence
from typing import NamedTuple

from gaps.store.device import Device
from gaps.store.players import Player, PlayerCopy

NEW_PLAYER = ""


class Match(NamedTuple):
    player_id: str  # or NEW_PLAYER
    plain: bool  # otherwise it is only a suggestion
    certain: bool = False  # they have a game in common


def is_blank(copy: PlayerCopy) -> bool:
    return not (copy.name or copy.rows or copy.games or copy.seen)


def matches(device: Device, incoming: Sequence[PlayerCopy]) -> list[Match]:
    """Plain is a game in common, or a choice that cannot mix two people's games."""
    attempts = {player: player.attempts() for player in device.players.everyone()}
    found: dict[int, Match] = {}
    for place, copy in enumerate(incoming):
        theirs = copy.attempts
        if owner := next((p for p in attempts if not theirs.isdisjoint(attempts[p])), None):
            found[place] = Match(owner.id, plain=True, certain=True)
    everyones = set().union(*(copy.attempts for copy in incoming))
    free = [player for player in attempts if attempts[player].isdisjoint(everyones)]

    def has_same_name(copy: PlayerCopy, player: Player) -> bool:
        return bool(player.name) and player.name.casefold() == copy.name.casefold()

    def takes_empty_seat(copy: PlayerCopy, player: Player) -> bool:
        return not (player.name or attempts[player] or is_blank(copy))

    def are_both_guests(copy: PlayerCopy, player: Player) -> bool:
        return not (player.name or copy.name)

    for is_same in (has_same_name, takes_empty_seat, are_both_guests):
        for place, copy in enumerate(incoming):
            player = next((p for p in free if place not in found and is_same(copy, p)), None)
            if player:
                found[place] = Match(player.id, plain=not (attempts[player] and copy.attempts))
                free.remove(player)
    return [
        found.get(place, Match(NEW_PLAYER, plain=not free or is_blank(copy)))
        for place, copy in enumerate(incoming)
    ]
