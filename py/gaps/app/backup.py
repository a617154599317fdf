"""Everything as one JSON file, and the merge that brings such a file back."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from gaps.app.fields import MALFORMED, NewerError, Record, of_type
from gaps.app.game import Game
from gaps.app.ledger import Row
from gaps.app.players import Player, Players, clean_name
from gaps.app.results import Result, read_row
from gaps.app.saves import game_record, read_game
from gaps.app.settings import Settings, read_settings
from gaps.app.share import SharedWin, fragment_of, friend_entries, friends_wins, read_fragment
from gaps.app.shelf import Saved
from gaps.app.vault import FORMAT, Vault
from gaps.engine.errors import InputError

T = TypeVar("T")

KIND = "gaps-backup"
COLUMNS = [*Result._fields, "replay"]
LARGEST_BACKUP = 20 * 1024 * 1024  # bytes


class PlayerBackup(NamedTuple):
    name: str
    settings: Settings
    games: list[Game]
    entries: list[Row]


class Backup(NamedTuple):
    players: list[PlayerBackup]
    friends: list[SharedWin]


class Added(NamedTuple):
    players: int
    results: int
    games: int
    friends: int


def export_text(vault: Vault, players: Players) -> str:
    record = {
        "kind": KIND,
        "version": FORMAT,
        "columns": COLUMNS,
        "players": [_player_record(player) for player in players.everyone()],
        "friends": [fragment_of(win) for win in friends_wins(vault)],
        "kept aside": vault.kept_aside(),
    }
    return json.dumps(record, separators=(",", ":"))


def _player_record(player: Player) -> Record:
    unfinished = [s for s in player.shelf.listing() if s.started and s.waiting]
    games = filter(None, (player.shelf.load(saved.id) for saved in reversed(unfinished)))
    replays = player.ledger.replays()
    return {
        "name": player.name,
        "settings": player.chosen(),
        "games": [game_record(game) for game in games],
        "results": [[*result, replays.get(result, "")] for result in player.ledger.results()],
    }


def refuse_if_large(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise InputError("That file is over 20 MB, which is more than any export.")


def read_backup(data: bytes) -> Backup:
    refuse_if_large(len(data))
    try:
        record = json.loads(data)
    except MALFORMED as error:
        raise InputError(
            "That file is not whole JSON. Choose the .json file that Export made."
        ) from error
    if not isinstance(record, dict) or record.get("kind") != KIND:
        raise InputError("That file is not an export from this game.")
    version = record.get("version")
    if isinstance(version, int) and version > FORMAT:
        raise NewerError
    if version != FORMAT or record.get("columns") != COLUMNS:
        raise InputError("That file’s version or columns have been changed since it was exported.")
    players = _each("player", record.get("players"), _read_player)
    return Backup(players, _each("friend’s win", record.get("friends"), read_fragment))


def _read_player(record: Record) -> PlayerBackup:
    return PlayerBackup(
        clean_name(record["name"]),
        read_settings(record["settings"]),
        _each("game", record["games"], read_game),
        _each("result", record["results"], read_row),
    )


def _each(noun: str, items: object, read: Callable[[Any], T]) -> list[T]:
    found: list[T] = []
    try:
        for item in of_type(list, items):
            found.append(read(item))
    except NewerError:
        raise
    except MALFORMED as error:
        cause = f": {error}" if type(error) in (ValueError, InputError) else ""
        raise InputError(f"{noun.capitalize()} {len(found) + 1} is damaged{cause}") from error
    return found


def merge(vault: Vault, players: Players, backup: Backup) -> Added:
    """Adds what this device lacks: all of it, or nothing if there is no room."""
    held = {player: {r.id: r for r in player.ledger.results()} for player in players.everyone()}
    unclaimed = dict(held)
    texts: dict[str, str] = {}
    won_elsewhere: list[tuple[Player, int]] = []
    new_players = new_results = new_games = 0
    for incoming in backup.players:
        player = _same_player(incoming, unclaimed)
        if not (player or incoming.name or incoming.entries or incoming.games):
            continue
        new_players += player is None
        player = player or players.unsaved()
        unclaimed.pop(player, None)
        known = held.setdefault(player, {})
        waiting = {saved.id: saved for saved in player.shelf.listing() if saved.waiting}
        entries = _unknown_entries(incoming.entries, known, waiting)
        won_elsewhere += [(player, r.id) for r, _ in entries if r.won and r.id in waiting]
        games = [game for game in incoming.games if _is_further_on(game, player, known)]
        texts |= _texts(player, incoming, entries, games)
        new_results += len(entries)
        new_games += len(games)
    own_ids = {result_id for known in held.values() for result_id in known}
    friends = friend_entries(vault, backup.friends, own_ids)
    if not vault.write_all(texts | friends):
        raise InputError("There is no room for it in this browser’s storage.")
    for player, game_id in won_elsewhere:
        player.shelf.discard(game_id)
    return Added(new_players, new_results, new_games, len(friends))


def _same_player(incoming: PlayerBackup, held: dict[Player, dict[int, Result]]) -> Player | None:
    """The one with a game in common, or else the same name, or else a guest with no record."""
    ids = {result.id for result, _ in incoming.entries} | {game.id for game in incoming.games}
    tests: list[Callable[[Player], bool]] = [
        lambda p: not ids.isdisjoint([*held[p], *(saved.id for saved in p.shelf.listing())]),
        lambda p: p.name.casefold() == incoming.name.casefold(),
        lambda p: not p.name and not held[p],
    ]
    return next((player for test in tests for player in held if test(player)), None)


def _unknown_entries(
    entries: Iterable[Row], known: dict[int, Result], waiting: dict[int, Saved]
) -> list[Row]:
    """Adds them to `known` as well. A loss that the player went back on stays withdrawn."""
    fresh = {}
    for result, replay in entries:
        withdrawn = (
            result.id in waiting and not result.won and result.moves <= waiting[result.id].moves
        )
        if not withdrawn and (result.id not in known or result.outranks(known[result.id])):
            known[result.id] = result
            fresh[result.id] = result, replay
    return list(fresh.values())


def _is_further_on(game: Game, player: Player, known: dict[int, Result]) -> bool:
    ours: list[Game | Result | None] = [player.shelf.load(game.id), known.get(game.id)]
    return all(not earlier.won and game.moves > earlier.moves for earlier in ours if earlier)


def _texts(
    player: Player, incoming: PlayerBackup, entries: list[Row], games: list[Game]
) -> dict[str, str]:
    texts = player.ledger.bound(entries) | dict(map(player.shelf.entry, games))
    numbers: dict[str, list[int]] = {}
    for result, _ in entries:
        numbers.setdefault(result.variant, []).append(result.number)
    for game in games:
        numbers.setdefault(game.variant.id, []).append(game.deal.number)
    texts |= dict(player.played_entry(*played) for played in numbers.items())
    if incoming.name and not player.name:
        texts[player.name_key] = json.dumps(incoming.name)
    chosen = player.chosen()
    if incoming.settings.keys() - chosen.keys():
        texts[player.settings_key] = json.dumps(incoming.settings | chosen)
    return texts
