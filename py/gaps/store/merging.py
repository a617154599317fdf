"""Brings players' games and results from elsewhere together with this device's own."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gaps.engine.errors import InputError
from gaps.store import keys
from gaps.store.attempts import Row, SavedGame
from gaps.store.checks import DataFault
from gaps.store.device import Device
from gaps.store.exports import Backup
from gaps.store.key_value import original_key
from gaps.store.players import Player, PlayerCopy

NEW_PLAYER = ""


class Match(NamedTuple):
    """Who someone in a backup is on this device."""

    player_id: str  # or NEW_PLAYER
    plain: bool  # otherwise it is only a suggestion
    certain: bool = False  # they have a game in common


class Added(NamedTuple):
    players: int
    results: int
    games: int
    friends: int


def matches(device: Device, incoming: Sequence[PlayerCopy]) -> list[Match]:
    """Plain is a game in common, the same name, or nobody here whom they could be."""
    attempts = {player: player.attempts() for player in device.players.everyone()}
    found: dict[int, Match] = {}
    for place, copy in enumerate(incoming):
        theirs = copy.attempts
        if owner := next((p for p in attempts if not theirs.isdisjoint(attempts[p])), None):
            found[place] = Match(owner.id, plain=True, certain=True)
    claimed = {match.player_id for match in found.values()}
    free = [player for player in attempts if player.id not in claimed]

    def has_same_name(copy: PlayerCopy, player: Player) -> bool:
        return bool(player.name) and player.name.casefold() == copy.name.casefold()

    def takes_empty_seat(copy: PlayerCopy, player: Player) -> bool:
        return not (player.name or attempts[player] or _is_blank(copy))

    def are_both_guests(copy: PlayerCopy, player: Player) -> bool:
        return not (player.name or copy.name)

    for is_same in (has_same_name, takes_empty_seat, are_both_guests):
        for place, copy in enumerate(incoming):
            player = next((p for p in free if place not in found and is_same(copy, p)), None)
            if player:
                is_plain = is_same is not are_both_guests or _is_blank(copy)
                found[place] = Match(player.id, is_plain)
                free.remove(player)
    return [
        found.get(place, Match(NEW_PLAYER, plain=not free or _is_blank(copy)))
        for place, copy in enumerate(incoming)
    ]


def merge(device: Device, backup: Backup, player_ids: Sequence[str]) -> Added:
    """Adds what this device lacks: all of it, or nothing if there is no room."""
    arrivals: dict[Player, list[PlayerCopy]] = {}
    for copy, player_id in zip(backup.players, player_ids, strict=True):
        if player_id != NEW_PLAYER:
            arrivals.setdefault(device.players[player_id], []).append(copy)
        elif not _is_blank(copy):
            arrivals[device.players.unsaved()] = [copy]
    here = device.players.ids()
    changes = [_Changes(player, copies) for player, copies in arrivals.items()]
    own = device.players.attempts().union(*(copy.attempts for copy in backup.players))
    friends = device.friends.entries(device.friends.news(backup.friends, own))

    texts = friends | _unread(backup, arrivals) | _friend_names(device, backup)
    texts |= device.order.entry_after(max([0, *(change.highest_order() for change in changes)]))
    for change in changes:
        texts |= change.texts()
    if not device.store.write_all(texts):
        raise InputError(DataFault.NO_ROOM)
    for player in arrivals:
        player.discard_ended_games()
    return Added(
        players=sum(player.id not in here for player in arrivals),
        results=sum(len(change.rows) for change in changes),
        games=sum(game.waiting for change in changes for game in change.games.values()),
        friends=len(friends),
    )


def join(device: Device, player: Player, other: Player) -> None:
    """Two players who are one person become the first."""
    merge(device, Backup([other.copy()], [], {}, other.unread()), [player.id])
    device.players.delete(other)


def _is_blank(copy: PlayerCopy) -> bool:
    return not (copy.name or copy.rows or copy.games)


def _unread(backup: Backup, arrivals: dict[Player, list[PlayerCopy]]) -> dict[str, str]:
    """Each under the id that its player has here, so that it comes back to the right person."""
    successors = {copy.id: player.id for player, copies in arrivals.items() for copy in copies}
    owners = {key: keys.player_of(original_key(key)) for key in backup.unread}
    return {
        keys.with_player(key, owner, successors.get(owner, owner)): backup.unread[key]
        for key, owner in owners.items()
    }


def _friend_names(device: Device, backup: Backup) -> dict[str, str]:
    names = device.friends.names()
    merged = backup.friend_names | names
    return {keys.FRIEND_NAMES: json.dumps(merged)} if merged != names else {}


class _Changes:
    """What one player gains. Of each attempt, the furthest state stands."""

    def __init__(self, player: Player, copies: list[PlayerCopy]) -> None:
        self._player, self._copies = player, copies
        self._known = {row.result.id: row for row in player.log.rows()}
        self._games = {game.id: game for game in player.games.listing()}
        self.rows: dict[int, Row] = {}
        self.games: dict[int, SavedGame] = {}
        self._take_rows(row for copy in copies for row in copy.rows)
        self._take_games(game for copy in copies for game in copy.games)
        for game in self._games.values():
            # An old export must not be said to bring a loss that has been withdrawn since.
            if game.id in self.rows and game.withdraws(self.rows[game.id].result):
                del self.rows[game.id]

    def highest_order(self) -> int:
        results = (row.result.order for row in self.rows.values())
        return max([0, *results, *(game.order for game in self.games.values())])

    def texts(self) -> dict[str, str]:
        """A name or a setting that was chosen here stands."""
        player, games = self._player, self.games.values()
        deals = [row.result.deal_id for row in self.rows.values()] + [g.deal.id for g in games]
        texts = player.log.bound(self.rows.values()) | dict(map(player.games.entry, games))
        texts |= player.played_entries(deals)
        name, settings = player.name, player.chosen()
        for copy in self._copies:
            name, settings = name or copy.name, copy.settings | settings
        if name != player.name:
            texts[keys.name(player.id)] = json.dumps(name)
        if settings != player.chosen():
            texts[keys.settings(player.id)] = json.dumps(settings)
        return texts

    def _take_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            known = self._known.get(row.result.id)
            brings_replay = row.replay and known == Row(row.result, replay="")
            if known is None or brings_replay or row.result.outranks(known.result):
                self._known[row.result.id] = self.rows[row.result.id] = row

    def _take_games(self, games: Iterable[SavedGame]) -> None:
        for game in games:
            known, row = self._games.get(game.id), self._known.get(game.id)
            if (not known or game.outranks(known)) and (not row or game.survives(row.result)):
                self._games[game.id] = self.games[game.id] = game
