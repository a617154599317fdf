"""A player's saved games. Each attempt has its own key, so no tab overwrites another's game."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import batched
from operator import attrgetter

from gaps.engine.deals import Deal
from gaps.engine.notation import read_line
from gaps.engine.position import Turn
from gaps.store import keys
from gaps.store.attempts import SavedGame
from gaps.store.bundles import BUNDLE, Bundles
from gaps.store.checks import (
    DamagedError,
    compact_json,
    damaged_if_refused,
    read_digits,
    read_json,
)
from gaps.store.key_value import Store
from gaps.store.migrations import read_saved_game
from gaps.store.schema import deal_identity, game_record

CLOSED_GAMES_KEPT = 3
LOOSE_GAMES_KEPT = 10  # of those set aside


def line_of(game: SavedGame) -> list[Turn]:
    with damaged_if_refused("line"):
        return read_line(game.deal, game.line)


class SavedGames:
    def __init__(self, store: Store, player_id: str) -> None:
        self._store, self._player = store, player_id
        self._bundles = Bundles(store, player_id)
        self._parsed: dict[str, tuple[str, SavedGame]] = {}  # by key: a text, and what it held

    def opening(self) -> Iterator[None]:
        """Reads them a few at a time, so that `listing` need not wait for them all."""
        for batch in batched(self._held(), BUNDLE, strict=False):
            self._read(batch)
            yield
        yield from self._bundles.opening()

    def recent(self) -> list[SavedGame]:
        """As `listing`, but for games that were set aside long ago. It is quick at any time."""
        return _furthest(self._read(self._held()))

    def listing(self) -> list[SavedGame]:
        """The latest on the table first. Their moves are not replayed."""
        return _furthest([*self._bundles.games(), *self._read(self._held())])

    def at_deal(self, deal: Deal) -> list[SavedGame]:
        """As `listing`, for one deal under any house rules. It is quick at any time."""
        clue = compact_json(deal_identity(deal)).removesuffix("}")
        games = _furthest([*self._bundles.games(clue), *self._read(self._held())])
        return [game for game in games if game.deal.plain == deal.plain]

    def find(self, game_id: int) -> SavedGame | None:
        games = self._read(self._keys(game_id)) or self._bundles.find(game_id)
        return next(iter(_furthest(games)), None)

    def load(self, game_id: int) -> tuple[SavedGame, list[Turn]] | None:
        """With its moves replayed, and the time as its clock last ticked."""
        found = (self._store.read(key, partial(self._replayed, key)) for key in self._keys(game_id))
        lines = dict(filter(None, found))
        game = self.find(game_id)
        try:
            return game and (self.timed(game), lines[game] if game in lines else line_of(game))
        except DamagedError:  # in a bundle, which its other games still need
            return None

    def timed(self, game: SavedGame) -> SavedGame:
        ticked = self._store.read(keys.clock(self._player, game.id), _read_ticks) or 0
        is_later = ticked > game.milliseconds and not game.complete
        return game._replace(milliseconds=ticked) if is_later else game

    def entries(self, games: Sequence[SavedGame], ended: Container[int]) -> dict[str, str]:
        """Keys and texts for games that arrive, the latest first."""
        old = _long_set_aside(games, ended)
        if len(old) < BUNDLE:
            return dict(map(self._entry, games))
        # Another state of a game that is loose here must be loose too, or `find` would miss it.
        bundled = {game.id: game for game in old if not self._read(self._keys(game.id))}
        loose = dict(self._entry(game) for game in games if game.id not in bundled)
        return self._bundles.entries(list(bundled.values())) | loose

    def save(self, game: SavedGame) -> None:
        self._store.write(*self._entry(game))

    def save_clock(self, game_id: int, milliseconds: int) -> None:
        """Apart from the game, so that a tick in one tab cannot undo a move made in another."""
        self._store.write(keys.clock(self._player, game_id), str(milliseconds))

    def discard(self, game_id: int) -> None:
        self._bundles.take_out(game_id)
        self._remove_loose(game_id)

    def tidy(self, current_id: int) -> None:
        """Drops what nobody can want back. A game that is only set aside is never dropped."""
        others = [game for game in self.recent() if game.id != current_id]
        # Another tab may be showing the latest few of these.
        idle = [game for game in others if game.complete or not game.started]
        closed = [game for game in others if game.started and not (game.complete or game.waiting)]
        for game in closed[CLOSED_GAMES_KEPT:] + idle[CLOSED_GAMES_KEPT:]:
            self.discard(game.id)

    def bundling(self, ended: Container[int]) -> Iterator[None]:
        """Puts away the games that were set aside long ago, a bundle at a time."""
        for batch in batched(_long_set_aside(self.recent(), ended), BUNDLE, strict=False):
            games = [self.timed(game) for game in batch if self.find(game.id) == game]
            if len(games) == BUNDLE and self._store.write_all(self._bundles.entries(games)):
                for game in games:
                    self._remove_loose(game.id)
            yield

    def from_format_1(self) -> list[SavedGame]:
        return self._read(key for key in self._held() if keys.format_of(key) == 1)

    def is_from_format_1(self, game_id: int) -> bool:
        return bool(self._read(self._keys(game_id)[:1]))

    def _held(self) -> list[str]:
        return self._store.keys(keys.of_kind(self._player, keys.GAME))

    def _keys(self, game_id: int) -> tuple[str, ...]:
        return keys.of_kind(self._player, keys.GAME, game_id)

    def _entry(self, game: SavedGame) -> tuple[str, str]:
        return self._keys(game.id)[-1], compact_json(game_record(game))

    def _remove_loose(self, game_id: int) -> None:
        self._store.remove(*self._keys(game_id), keys.clock(self._player, game_id))
        for key in self._keys(game_id):
            self._parsed.pop(key, None)

    def _read(self, held: Iterable[str]) -> list[SavedGame]:
        return list(filter(None, (self._store.read(k, partial(self._parse, k)) for k in held)))

    def _parse(self, key: str, text: str) -> SavedGame:
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, read_saved_game(keys.format_of(key), read_json(text))
        return self._parsed[key][1]

    def _replayed(self, key: str, text: str) -> tuple[SavedGame, list[Turn]]:
        game = self._parse(key, text)
        return game, line_of(game)


def _furthest(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Each attempt once, the latest on the table first. The last one given takes a tie."""
    found: dict[int, SavedGame] = {}
    for game in games:
        if game.id not in found or not found[game.id].outranks(game):
            found[game.id] = game
    return sorted(found.values(), key=attrgetter("order", "id"), reverse=True)


def _long_set_aside(games: Iterable[SavedGame], ended: Container[int]) -> list[SavedGame]:
    """A game that has a result stays loose, as it may withdraw that."""
    waiting = [game for game in games if game.started and game.waiting]
    return [game for game in waiting[LOOSE_GAMES_KEPT:] if game.id not in ended]


def _read_ticks(text: str) -> int:
    return read_digits(text, "clock")
