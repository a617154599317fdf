"""Everything as one JSON file, and the way back from a file of any released format."""

from collections.abc import Iterator
from itertools import batched
from typing import NamedTuple

from gaps.engine.errors import InputError
from gaps.store import format2, keys
from gaps.store.checks import (
    DamagedError,
    DataFault,
    NewerError,
    Record,
    compact_json,
    field_of,
    of_type,
    read_bits,
    read_json,
    read_texts,
)
from gaps.store.device import Device
from gaps.store.key_value import aside_key
from gaps.store.links import SharedResult, checksum, fragment_of
from gaps.store.migrations import RESULT_COLUMNS, read_rows, read_saved_game
from gaps.store.names import clean_name
from gaps.store.player_state import read_state
from gaps.store.players import FIRST_PLAYER, PlayerCopy
from gaps.store.saved_games import line_of
from gaps.store.schema import FORMAT, game_record, is_known, result_values
from gaps.store.senders import Label, read_labels, read_names
from gaps.store.uncounted_losses import uncounted_loss
from gaps.store.volumes import VOLUME

KIND = "gaps-backup"
LARGEST_EXPORT = 20  # MB


class Backup(NamedTuple):
    players: list[PlayerCopy]
    links: list[str]  # friends' results
    friend_names: dict[str, str]
    friend_labels: dict[str, Label]
    unread: dict[str, str]  # by the keys that it was kept aside under
    links_are_proved: bool = True  # they are just as a device that had replayed them wrote them


def backup_of(device: Device, links: list[str] | None = None) -> Backup:
    """The links, if they have been written already: see `writing_links`."""
    players, friends = [player.copy() for player in device.players.everyone()], device.friends
    links = list(writing_links(device)) if links is None else links
    return Backup(players, links, friends.old_names(), friends.labels(), device.store.unread())


def writing_links(device: Device) -> Iterator[str]:
    results: list[SharedResult] = list(device.friends.results().values())
    return map(fragment_of, sorted(results, key=lambda shared: shared.result.id))


def export_text(backup: Backup) -> str:
    return compact_json(
        {
            "kind": KIND,
            "version": FORMAT,
            "columns": [*RESULT_COLUMNS[FORMAT], "replay"],
            "players": list(map(_player_record, backup.players)),
            "friends": backup.links,
            "friends checksum": checksum(" ".join(backup.links)),
            "friend names": backup.friend_names,
            "friend labels": backup.friend_labels,
            "kept aside": backup.unread,
        }
    )


def refuse_if_large(size: int) -> None:
    if size > LARGEST_EXPORT * 2**20:
        raise InputError(DataFault.LARGE_FILE, most=LARGEST_EXPORT)


def reading_export(data: bytes, now: float) -> Iterator[Backup | None]:
    """Pauses often, and ends with the backup. A game that cannot be played here is kept aside."""
    refuse_if_large(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeError as error:
        raise DamagedError(DataFault.NOT_UTF_8) from error
    if not text.strip():
        raise InputError(DataFault.EMPTY_FILE)
    record = read_json(text)
    if not isinstance(record, dict) or record.get("kind") != KIND:
        raise InputError(DataFault.NOT_AN_EXPORT)
    version = _version(record)
    unread = read_texts(record.get("kept aside", {}), "kept aside")
    players = []
    for place, value in enumerate(field_of(record, "players", list)):
        yield None
        player = of_type(dict, value, "players")
        players.append(_bare_player(version, place, player))
        yield from _reading_records(version, player, players[-1], unread, now)
    links = [link if isinstance(link, str) else "" for link in field_of(record, "friends", list)]
    yield Backup(
        players,
        links,
        read_names(record.get("friend names", {})),
        read_labels(record.get("friend labels", {})),
        unread,
        record.get("friends checksum") == checksum(" ".join(links)),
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
        "state": player.state._asdict(),
        "seen": {name: f"{bits:x}" for name, bits in player.seen.items()},
        "games": list(map(game_record, player.games)),
        "results": [[*result_values(result), replay] for result, replay in player.rows],
    }


def _bare_player(version: int, place: int, record: Record) -> PlayerCopy:
    """With no games or results yet."""
    # Format 1 has no ids, but it lists the first player first.
    implied_id = "" if place else FIRST_PLAYER
    chosen = read_texts(record.get("settings"), "settings")
    seen = read_texts(record.get("seen", {}), "seen")
    return PlayerCopy(
        implied_id if version == 1 else field_of(record, "id", str),
        clean_name(field_of(record, "name", str)),
        format2.settings_in(chosen),
        read_state(format2.state_in(chosen) | of_type(dict, record.get("state", {}), "state")),
        {name: read_bits(text, "seen") for name, text in seen.items()},
        games=[],
        rows=[],
    )


def _reading_records(
    version: int, record: Record, player: PlayerCopy, unread: dict[str, str], now: float
) -> Iterator[None]:
    def keep_aside(kind: str, attempt: object, value: object) -> None:
        text = compact_json(value)
        unread[aside_key(keys.of_kind(player.id, kind, attempt)[version - 1], text)] = text

    for value in field_of(record, "games", list):
        try:
            game = read_saved_game(version, value)
            line = line_of(game)
        except InputError:
            keep_aside(keys.GAME, of_type(dict, value, "games").get("id"), value)
            continue
        if version == 1 and (repaired := uncounted_loss(game, line, now)):
            game, loss = repaired
            player.rows.append(loss)
        player.games.append(game)
        yield
    for place, rows in enumerate(batched(field_of(record, "results", list), VOLUME, strict=False)):
        for kept, row in zip(read_rows(version, rows, place * VOLUME + 1), rows, strict=True):
            if is_known(kept.result):
                player.rows.append(kept)
            else:
                keep_aside(keys.RESULT, kept.result.id, row)
        yield
