"""Everything as one JSON file, and the way back from a file of any released format."""

import json
from typing import NamedTuple

from gaps.engine.errors import InputError
from gaps.store.checks import (
    DamagedError,
    DataFault,
    NewerError,
    Record,
    compact_json,
    field_of,
    of_type,
    read_json,
    read_texts,
)
from gaps.store.device import Device
from gaps.store.format2 import game_record, result_values
from gaps.store.friends import read_names
from gaps.store.keys import FORMAT
from gaps.store.links import SharedResult, fragment_of, read_fragment
from gaps.store.migrations import RESULT_COLUMNS, read_rows, read_saved_game
from gaps.store.names import clean_name
from gaps.store.players import FIRST_PLAYER, PlayerCopy
from gaps.store.saved_games import line_of

KIND = "gaps-backup"
LARGEST_EXPORT = 20  # MB


class Backup(NamedTuple):
    players: list[PlayerCopy]
    friends: list[SharedResult]
    friend_names: dict[str, str]
    unread: dict[str, str]  # by the keys that it was kept aside under


def backup_of(device: Device) -> Backup:
    players = [player.copy() for player in device.players.everyone()]
    friends = list(device.friends.results().values())
    return Backup(players, friends, device.friends.names(), device.store.unread())


def export_text(backup: Backup) -> str:
    return compact_json(
        {
            "kind": KIND,
            "version": FORMAT,
            "columns": [*RESULT_COLUMNS[FORMAT], "replay"],
            "players": list(map(_player_record, backup.players)),
            "friends": list(map(fragment_of, backup.friends)),
            "friend names": backup.friend_names,
            "kept aside": backup.unread,
        }
    )


def refuse_if_large(size: int) -> None:
    if size > LARGEST_EXPORT * 2**20:
        raise InputError(DataFault.LARGE_FILE, most=LARGEST_EXPORT)


def read_export(data: bytes) -> Backup:
    refuse_if_large(len(data))
    try:
        record = read_json(data.decode(json.detect_encoding(data)))
    except UnicodeError as error:
        raise DamagedError(DataFault.NOT_JSON) from error
    if not isinstance(record, dict) or record.get("kind") != KIND:
        raise InputError(DataFault.NOT_AN_EXPORT)
    version = _version(record)
    players = enumerate(field_of(record, "players", list))
    links = (of_type(str, link, "friends") for link in field_of(record, "friends", list))
    return Backup(
        [_read_player(version, place, player) for place, player in players],
        list(map(read_fragment, links)),
        read_names(record.get("friend names", {})),
        read_texts(record.get("kept aside", {}), "kept aside"),
    )


def _version(record: Record) -> int:
    version = record.get("version")
    if type(version) is int and version > FORMAT:
        raise NewerError
    known = type(version) is int and version in RESULT_COLUMNS
    if not known or record.get("columns") != [*RESULT_COLUMNS[record["version"]], "replay"]:
        raise InputError(DataFault.CHANGED_EXPORT)
    return int(record["version"])


def _player_record(player: PlayerCopy) -> Record:
    return {
        "id": player.id,
        "name": player.name,
        "settings": player.settings,
        "games": list(map(game_record, player.games)),
        "results": [[*result_values(result), replay] for result, replay in player.rows],
    }


def _read_player(version: int, place: int, value: object) -> PlayerCopy:
    record = of_type(dict, value, "players")
    games = [read_saved_game(version, game) for game in field_of(record, "games", list)]
    for game in games:
        line_of(game)
    # Format 1 has no ids, but it lists the first player first.
    implied_id = "" if place else FIRST_PLAYER
    return PlayerCopy(
        implied_id if version == 1 else field_of(record, "id", str),
        clean_name(field_of(record, "name", str)),
        read_texts(record.get("settings"), "settings"),
        games,
        read_rows(version, field_of(record, "results", list)),
    )
