"""Games that were set aside long ago, a few dozen to a value, so that a start need not read them.

A bundle never changes. To take a game out, the rest are written again under a fresh key.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched
from typing import Any

from gaps.store import keys
from gaps.store.attempts import SavedGame, new_id
from gaps.store.checks import NewerError, compact_json, of_type, read_json
from gaps.store.key_value import Store
from gaps.store.migrations import read_saved_game
from gaps.store.schema import game_record

BUNDLE = 20


class Bundles:
    def __init__(self, store: Store, player_id: str) -> None:
        self._store, self._starts = store, keys.of_kind(player_id, keys.BUNDLE)
        self._texts: dict[str, str] = {}
        self._opened: dict[str, list[SavedGame]] = {}

    def opening(self) -> Iterator[None]:
        for key in self._store.keys(self._starts):
            if key not in self._opened:
                self._open(key)
                yield

    def games(self, clue: str = "") -> list[SavedGame]:
        """With a clue, only from the bundles whose text has it."""
        return [game for key in self._with(clue) for game in self._open(key)]

    def find(self, game_id: int) -> list[SavedGame]:
        return [game for game in self.games(_clue_to(game_id)) if game.id == game_id]

    def entries(self, games: Sequence[SavedGame]) -> dict[str, str]:
        """Keys and texts for the store."""
        records = list(map(game_record, games))
        return {
            self._fresh_key(): compact_json(batch)
            for batch in batched(records, BUNDLE, strict=False)
        }

    def take_out(self, game_id: int) -> None:
        for key in self._with(_clue_to(game_id)):
            records = self._store.read(key, _read_records) or []
            rest = [record for record in records if record.get("id") != game_id]
            self._store.replace(key, {self._fresh_key(): compact_json(rest)} if rest else {})

    def _fresh_key(self) -> str:
        return f"{self._starts[-1]}{new_id():x}"

    def _with(self, clue: str) -> list[str]:
        held = self._store.keys(self._starts)
        if not clue:
            return held
        self._texts = {k: self._texts.get(k) or self._store.read(k, str) or "" for k in held}
        return [key for key, text in self._texts.items() if clue in text]

    def _open(self, key: str) -> list[SavedGame]:
        if key not in self._opened:
            self._opened[key] = self._store.read(key, partial(self._known_games, key)) or []
        return self._opened[key]

    def _known_games(self, key: str, text: str) -> list[SavedGame]:
        games = []
        for record in _read_records(text):
            try:
                games.append(read_saved_game(keys.format_of(key), record))
            except NewerError:
                self._store.note_newer(key)
        return games


def _clue_to(game_id: int) -> str:
    return f'"id":{game_id},'


def _read_records(text: str) -> list[dict[str, Any]]:
    return [of_type(dict, record, "game") for record in of_type(list, read_json(text), "games")]
