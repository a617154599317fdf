"""A player's saved games. Each attempt has its own key, so no tab overwrites another's game."""

from functools import partial
from operator import attrgetter

from gaps.engine.notation import read_line
from gaps.engine.position import Turn
from gaps.store import keys
from gaps.store.attempts import SavedGame
from gaps.store.checks import compact_json, damaged_if_refused, read_digits, read_json
from gaps.store.format2 import game_record
from gaps.store.key_value import Store
from gaps.store.migrations import read_saved_game

CLOSED_GAMES_KEPT = 3


def line_of(game: SavedGame) -> list[Turn]:
    with damaged_if_refused("line"):
        return read_line(game.deal, game.line)


class SavedGames:
    def __init__(self, store: Store, player_id: str) -> None:
        self._store, self._player = store, player_id
        self._parsed: dict[str, tuple[str, SavedGame]] = {}  # by key: a text, and what it held

    def listing(self) -> list[SavedGame]:
        """The latest on the table first. Their moves are not replayed."""
        held = self._store.keys(keys.of_kind(self._player, keys.GAME))
        return sorted(self._furthest(held).values(), key=attrgetter("order", "id"), reverse=True)

    def find(self, game_id: int) -> SavedGame | None:
        return self._furthest(list(self._keys(game_id))).get(game_id)

    def load(self, game_id: int) -> tuple[SavedGame, list[Turn]] | None:
        """With its moves replayed, and the time as its clock last ticked."""
        found = (self._store.read(key, partial(self._replayed, key)) for key in self._keys(game_id))
        lines = dict(filter(None, found))
        game = self.find(game_id)
        if game is None or game not in lines:
            return None
        ticked = self._store.read(keys.clock(self._player, game_id), _read_ticks) or 0
        milliseconds = game.milliseconds if game.complete else max(ticked, game.milliseconds)
        return game._replace(milliseconds=milliseconds), lines[game]

    def entry(self, game: SavedGame) -> tuple[str, str]:
        return self._keys(game.id)[-1], compact_json(game_record(game))

    def save(self, game: SavedGame) -> None:
        self._store.write(*self.entry(game))

    def save_clock(self, game_id: int, milliseconds: int) -> None:
        """Apart from the game, so that a tick in one tab cannot undo a move made in another."""
        self._store.write(keys.clock(self._player, game_id), str(milliseconds))

    def discard(self, game_id: int) -> None:
        self._store.remove(*self._keys(game_id), keys.clock(self._player, game_id))
        for key in self._keys(game_id):
            self._parsed.pop(key, None)

    def tidy(self, current_id: int) -> None:
        """Drops what nobody can want back. A game that is only set aside is never dropped."""
        others = [game for game in self.listing() if game.id != current_id]
        # Another tab may be showing the latest few of these.
        idle = [game for game in others if game.complete or not game.started]
        closed = [game for game in others if game.started and not (game.complete or game.waiting)]
        for game in closed[CLOSED_GAMES_KEPT:] + idle[CLOSED_GAMES_KEPT:]:
            self.discard(game.id)

    def _keys(self, game_id: int) -> tuple[str, ...]:
        return keys.of_kind(self._player, keys.GAME, game_id)

    def _furthest(self, held: list[str]) -> dict[int, SavedGame]:
        """The keys come oldest format first, so the newest format takes a tie."""
        found: dict[int, SavedGame] = {}
        for key in held:
            game = self._store.read(key, partial(self._parse, key))
            if game and not found.get(game.id, game).outranks(game):
                found[game.id] = game
        return found

    def _parse(self, key: str, text: str) -> SavedGame:
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, read_saved_game(keys.format_of(key), read_json(text))
        return self._parsed[key][1]

    def _replayed(self, key: str, text: str) -> tuple[SavedGame, list[Turn]]:
        game = self._parse(key, text)
        return game, line_of(game)


def _read_ticks(text: str) -> int:
    return read_digits(text, "clock")
