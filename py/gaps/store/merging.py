"""Brings players' games and results from elsewhere together with this device's own."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import NamedTuple

from gaps.engine.errors import InputError
from gaps.store import keys
from gaps.store.attempts import KeptResult, SavedGame
from gaps.store.checks import DataFault
from gaps.store.device import Device
from gaps.store.exports import Backup
from gaps.store.key_value import original_key
from gaps.store.matching import NEW_PLAYER, is_blank
from gaps.store.names import LONGEST_NAME
from gaps.store.player_state import united_states
from gaps.store.players import Player, PlayerCopy


class Added(NamedTuple):
    players: int
    results: int
    games: int
    won_twice: int  # attempts that were won both here and there
    gainers: list[Player]  # who gained results, or else games: the most first


def merge(device: Device, backup: Backup, player_ids: Sequence[str]) -> Added:
    """Adds what this device lacks, but for links: all of it, or nothing if there is no room.

    The caller then discards the games that have ended elsewhere, as `settling` does.
    """
    arrivals: dict[Player, list[PlayerCopy]] = {}
    for copy, player_id in zip(backup.players, player_ids, strict=True):
        if player_id != NEW_PLAYER:
            arrivals.setdefault(device.players[player_id], []).append(copy)
        elif not is_blank(copy):
            arrivals[device.players.unsaved()] = [copy]
    here = device.players.ids()
    changes = [_Changes(player, copies) for player, copies in arrivals.items()]

    texts = _unread(backup, arrivals) | _friend_labels(device, backup) | _names(device, arrivals)
    orders = (game.order for change in changes for game in change.games.values())
    texts |= device.order.entry_after(max([0, *orders]))
    for change in changes:
        texts |= change.texts()
    if not device.store.write_all(texts):
        raise InputError(DataFault.NO_ROOM)
    changes.sort(key=lambda change: (change.new_results, len(change.games)), reverse=True)
    return Added(
        players=sum(player.id not in here for player in arrivals),
        results=sum(change.new_results for change in changes),
        games=sum(game.waiting for change in changes for game in change.games.values()),
        won_twice=sum(change.won_twice for change in changes),
        gainers=[change.player for change in changes if change.new_results or change.games],
    )


def join(device: Device, player: Player, other: Player) -> None:
    """Two players who are one person become the first."""
    copy = other.copy()
    merge(device, Backup([copy._replace(name="")], [], {}, {}, other.unread()), [player.id])
    player.discard_ended_games()
    device.players.delete(other)
    if copy.name and not player.name:
        device.store.write(keys.name(player.id), json.dumps(copy.name))


def joining_doubles(device: Device, seated: Player) -> Iterator[Player | None]:
    """An attempt is one person's. So two players who share one were joined on another device.

    Joins them here too, and yields each player who is left.
    """
    everyone = sorted(device.players.everyone(), key=lambda player: player is not seated)
    attempts = {}
    for player in everyone if len(everyone) > 1 else []:
        attempts[player] = player.attempts()
        yield None
    while pair := _first_double(attempts):
        player, other = pair
        join(device, player, other)
        attempts[player] |= attempts.pop(other)
        yield player


def _first_double(attempts: dict[Player, set[int]]) -> tuple[Player, Player] | None:
    pairs = combinations(attempts, 2)
    return next(((a, b) for a, b in pairs if not attempts[a].isdisjoint(attempts[b])), None)


def _unread(backup: Backup, arrivals: dict[Player, list[PlayerCopy]]) -> dict[str, str]:
    """Each under the id that its player has here, so that it comes back to the right person."""
    successors = {copy.id: player.id for player, copies in arrivals.items() for copy in copies}
    owners = {key: keys.player_of(original_key(key)) for key in backup.unread}
    return {
        keys.with_player(key, owner, successors.get(owner, owner)): backup.unread[key]
        for key, owner in owners.items()
        if key.startswith(keys.ASIDE)
    }


def _friend_labels(device: Device, backup: Backup) -> dict[str, str]:
    """What was said here stands."""
    names, labels = device.friends.old_names(), device.friends.labels()
    texts = {}
    if backup.friend_names.keys() - names:
        texts[keys.FRIEND_NAMES] = json.dumps(backup.friend_names | names)
    if backup.friend_labels.keys() - labels:
        texts[keys.FRIEND_LABELS] = json.dumps(backup.friend_labels | labels)
    return texts


def _names(device: Device, arrivals: dict[Player, list[PlayerCopy]]) -> dict[str, str]:
    """For those who have none here. No two players are left with one name."""
    owners = {player.name.casefold(): player for player in device.players.everyone()}
    texts = {}
    for player, copies in arrivals.items():
        named = next((copy for copy in copies if copy.name), None)
        if player.name or not named:
            continue
        owner = owners.get(named.name.casefold())
        if owner and not named.attempts.isdisjoint(owner.attempts()):
            continue  # they are one person, and get the name when they are joined
        numbered = (f"{named.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
        name = next(n for n in numbered if n.casefold() not in owners) if owner else named.name
        owners[name.casefold()] = player
        texts[keys.name(player.id)] = json.dumps(name)
    return texts


class _Changes:
    """What one player gains. Of each attempt, the furthest state stands."""

    def __init__(self, player: Player, copies: list[PlayerCopy]) -> None:
        self.player, self._copies = player, copies
        self._before = player.log.by_attempt()
        self._known = dict(self._before)
        self._games = {game.id: game for game in player.games.listing()}
        self._rows: dict[int, KeptResult] = {}
        self.games: dict[int, SavedGame] = {}
        self.won_twice = 0
        self._take_rows(kept for copy in copies for kept in copy.rows)
        self._take_games(game for copy in copies for game in copy.games)
        for game in self._games.values():
            # An old export must not be said to bring a loss that has been withdrawn since.
            if game.id in self._rows and game.withdraws(self._rows[game.id].result):
                del self._rows[game.id]
        self.new_results = sum(not self._is_amendment(kept) for kept in self._rows.values())

    def texts(self) -> dict[str, str]:
        """A setting that was chosen here stands."""
        player, rows = self.player, self._rows.values()
        games = sorted(self.games.values(), key=lambda game: game.order, reverse=True)
        texts = player.log.bound(rows) | player.games.entries(games, self._known)
        deals = [kept.result.deal_id for kept in rows] + [game.deal.id for game in games]
        texts |= player.played_entries(deals)
        settings, state = player.chosen(), player.state
        seen: dict[str, int] = {}
        for copy in self._copies:
            settings, state = copy.settings | settings, united_states(state, copy.state)
            seen |= {name: seen.get(name, 0) | bits for name, bits in copy.seen.items()}
        if settings != player.chosen():
            texts.update([player.settings_entry(settings)])
        if state != player.state:
            texts.update([player.state_entry(state, player.state)])
        return texts | player.seen_entries(seen)

    def _is_amendment(self, kept: KeptResult) -> bool:
        before = self._before.get(kept.result.id)
        return before is not None and before.ending == kept.result.ending

    def _take_rows(self, rows: Iterable[KeptResult]) -> None:
        """A result that is here already gains no replay: one that was dropped stays dropped."""
        for result, replay in rows:
            known = self._known.get(result.id)
            if known == result:
                continue
            standing = result.united(known) if known else result
            is_another_ending = known is not None and known.ending != result.ending
            self.won_twice += bool(known and known.won and result.won and is_another_ending)
            if standing != known:
                taken = self._rows.get(result.id, KeptResult(result, ""))
                brings_moves = known is None or is_another_ending
                self._rows[result.id] = KeptResult(
                    standing, replay if brings_moves else taken.replay
                )
                self._known[result.id] = standing

    def _take_games(self, games: Iterable[SavedGame]) -> None:
        for game in games:
            known, result = self._games.get(game.id), self._known.get(game.id)
            if (not known or game.outranks(known)) and (not result or game.survives(result)):
                self._games[game.id] = self.games[game.id] = game
