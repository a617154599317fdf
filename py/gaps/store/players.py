"""The people who play on this device."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from gaps.engine.deals import DealId
from gaps.engine.errors import InputError, excerpt
from gaps.store import keys
from gaps.store.attempts import Row, SavedGame, new_id
from gaps.store.checks import DataFault, bad, of_type, read_json, read_texts
from gaps.store.key_value import Store, original_key
from gaps.store.names import clean_name
from gaps.store.result_log import ResultLog
from gaps.store.saved_games import SavedGames

FIRST_PLAYER = "p0"  # exists without being made, and needs no name


class PlayerCopy(NamedTuple):
    """All that is one player's, on its way from one place to another."""

    id: str  # on the device that it came from
    name: str
    settings: dict[str, str]
    games: list[SavedGame]
    rows: list[Row]

    @property
    def attempts(self) -> set[int]:
        return {game.id for game in self.games} | {row.result.id for row in self.rows}


class Player:
    def __init__(self, store: Store, player_id: str) -> None:
        self._store = store
        self.id = player_id
        self.games = SavedGames(store, player_id)
        self.log = ResultLog(store, player_id, self.games)

    @property
    def name(self) -> str:
        return self._store.read(keys.name(self.id), _read_name) or ""

    def chosen(self) -> dict[str, str]:
        """Only the settings that the player chose, perhaps in a newer release."""
        return self._store.read(keys.settings(self.id), _read_settings) or {}

    def choose(self, changes: dict[str, str]) -> None:
        self._store.write(keys.settings(self.id), json.dumps(self.chosen() | changes))

    def played(self, variant_id: str, series: str) -> int:
        """Bit N is set once deal N has been started, so New Game need not read the results."""
        return self._store.read(keys.played(self.id, variant_id, series), _read_bits) or 0

    def has_played(self) -> bool:
        return bool(self._store.keys(keys.of_kind(self.id, keys.PLAYED)))

    def played_entries(self, deals: Iterable[DealId]) -> dict[str, str]:
        bits: dict[tuple[str, str], int] = {}
        for variant, series, number in set(deals):
            bits[variant.id, series] = bits.get((variant.id, series), 0) | 1 << number
        return {keys.played(self.id, *of): f"{self.played(*of) | bits[of]:x}" for of in bits}

    def note_played(self, deal: DealId) -> None:
        for key, text in self.played_entries([deal]).items():
            self._store.write(key, text)

    def attempts(self) -> set[int]:
        return {*self.log.by_attempt(), *(game.id for game in self.games.listing() if game.started)}

    def copy(self) -> PlayerCopy:
        unfinished = [game for game in self.games.listing() if game.started and not game.complete]
        loaded = filter(None, (self.games.load(game.id) for game in reversed(unfinished)))
        games = [game for game, _ in loaded]
        return PlayerCopy(self.id, self.name, self.chosen(), games, self.log.rows())

    def unread(self) -> dict[str, str]:
        """What of theirs has been set aside."""
        texts = self._store.unread().items()
        return {key: text for key, text in texts if keys.player_of(original_key(key)) == self.id}

    def discard_ended_games(self) -> None:
        """Those that another tab or device has brought to a later end."""
        results = self.log.by_attempt()
        for game in self.games.listing():
            if game.id in results and not (game.complete or game.survives(results[game.id])):
                self.games.discard(game.id)

    def erase_records(self, on_table: int) -> None:
        """Games that were lost go too, as there is then no loss for going back to withdraw."""
        self.log.erase()
        for game in self.games.listing():
            if not (game.waiting or game.id == on_table):
                self.games.discard(game.id)
        self._store.remove(*self._store.keys(keys.of_kind(self.id, keys.PLAYED)))
        self._store.retry()


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Player] = {}  # kept, for the volumes that each has opened

    def __getitem__(self, player_id: str) -> Player:
        if player_id not in self._known:
            self._known[player_id] = Player(self._store, player_id)
        return self._known[player_id]

    def ids(self) -> list[str]:
        """Any key vouches for a player, so a damaged name cannot hide their records."""
        found = set(map(keys.player_of, self._store.keys(keys.PREFIXES))) - {""}
        return sorted(found or {FIRST_PLAYER})

    def everyone(self) -> list[Player]:
        return [self[player_id] for player_id in self.ids()]

    def attempts(self) -> set[int]:
        return {attempt for player in self.everyone() for attempt in player.attempts()}

    def unsaved(self) -> Player:
        return self[f"p{new_id():x}"]

    def rename(self, player: Player, text: str) -> None:
        name = clean_name(text)
        if not name:
            raise InputError(DataFault.NO_NAME)
        for other in self.everyone():
            if other is not player and other.name.casefold() == name.casefold():
                raise InputError(DataFault.NAME_TAKEN, name=excerpt(other.name))
        self._store.write(keys.name(player.id), json.dumps(name))

    def delete(self, player: Player) -> None:
        self._store.remove(*self._store.keys(keys.of_player(player.id)), *player.unread())
        self._store.retry()


def _read_name(text: str) -> str:
    return clean_name(of_type(str, read_json(text), "name"))


def _read_settings(text: str) -> dict[str, str]:
    return read_texts(read_json(text), "settings")


def _read_bits(text: str) -> int:
    if not re.fullmatch("[0-9a-f]+", text):
        raise bad("played")
    return int(text, 16)
