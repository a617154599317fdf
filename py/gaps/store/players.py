"""The people who play on this device."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gaps.engine.deals import DealId
from gaps.engine.errors import InputError, excerpt
from gaps.engine.position import Turn
from gaps.store import format2, keys
from gaps.store.attempts import KeptResult, SavedGame, new_id
from gaps.store.checks import DataFault, Record, of_type, read_bits, read_json, read_texts
from gaps.store.key_value import Store, original_key
from gaps.store.names import clean_name
from gaps.store.order import are_queued, stamp_after
from gaps.store.player_state import PlayerState, read_state
from gaps.store.result_log import ResultLog
from gaps.store.saved_games import SavedGames
from gaps.store.uncounted_losses import uncounted_loss
from gaps.store.watched_solutions import solutions_watched

FIRST_PLAYER = "p0"  # exists without being made, and needs no name


class PlayerCopy(NamedTuple):
    """All that is one player's, on its way from one place to another."""

    id: str  # on the device that it came from
    name: str
    settings: dict[str, str]
    state: PlayerState
    seen: dict[str, int]  # by `keys.series_name`: a bit for each deal
    games: list[SavedGame]
    rows: list[KeptResult]

    @property
    def attempts(self) -> set[int]:
        return {game.id for game in self.games} | {kept.result.id for kept in self.rows}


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
        return format2.settings_in(self._stored_settings())

    def choose(self, changes: dict[str, str]) -> None:
        self._store.write(*self.settings_entry(changes))

    def settings_entry(self, changes: dict[str, str]) -> tuple[str, str]:
        """The state that format 2 kept here stays, for any tab of that release."""
        return keys.settings(self.id), json.dumps(self._stored_settings() | changes)

    @property
    def state(self) -> PlayerState:
        return read_state(format2.state_in(self._stored_settings()) | self._stored_state())

    def keep(self, state: PlayerState, since: PlayerState | None = None) -> None:
        """Only what has changed since it was read, as another tab may have changed the rest."""
        if state != (since or self.state):
            self._store.write(*self.state_entry(state, since or self.state))

    def state_entry(self, state: PlayerState, since: PlayerState) -> tuple[str, str]:
        """Fields that only a newer release knows are kept."""
        before = since._asdict()
        changes = {name: value for name, value in state._asdict().items() if value != before[name]}
        return keys.state(self.id), json.dumps(self._stored_state() | changes)

    def has_seen(self, deal: DealId) -> bool:
        """Its solution, or another's win of it."""
        return bool(self._seen_bits(keys.series_name(deal)) >> deal.number & 1)

    def note_seen(self, deal: DealId) -> None:
        if not deal.is_typed:
            for key, text in self.seen_entries({keys.series_name(deal): 1 << deal.number}).items():
                self._store.write(key, text, precious=True)

    def seen(self) -> dict[str, int]:
        start = keys.seen(self.id)
        names = (key.removeprefix(start) for key in self._store.keys(start))
        return {name: self._seen_bits(name) for name in names}

    def seen_entries(self, seen: dict[str, int]) -> dict[str, str]:
        return {
            keys.seen(self.id, name): f"{self._seen_bits(name) | bits:x}"
            for name, bits in seen.items()
        }

    def played(self, variant_id: str, series: str) -> int:
        """Bit N is set once deal N has been started, so New Game need not read the results."""
        return self._store.read(keys.played(self.id, variant_id, series), _read_deals) or 0

    def has_played(self) -> bool:
        return bool(self._store.keys(keys.of_kind(self.id, keys.PLAYED)))

    def played_entries(self, deals: Iterable[DealId]) -> dict[str, str]:
        bits: dict[tuple[str, str], int] = {}
        for variant, series, number in {deal for deal in deals if not deal.is_typed}:
            bits[variant.id, series] = bits.get((variant.id, series), 0) | 1 << number
        return {keys.played(self.id, *of): f"{self.played(*of) | bits[of]:x}" for of in bits}

    def note_played(self, deal: DealId) -> None:
        for key, text in self.played_entries([deal]).items():
            self._store.write(key, text)

    def attempts(self) -> set[int]:
        return {*self.log.by_attempt(), *(game.id for game in self.games.listing() if game.started)}

    def copy(self) -> PlayerCopy:
        unfinished = [game for game in self.games.listing() if game.started and not game.complete]
        games = [self.games.timed(game) for game in reversed(unfinished)]
        return PlayerCopy(
            self.id, self.name, self.chosen(), self.state, self.seen(), games, self.log.rows()
        )

    def settling(self, now: float) -> Iterator[None]:
        """Puts right what an old release, a stale tab or a wrong clock left. It pauses often."""
        yield from self.log.opening()
        self.discard_ended_games()
        yield
        for game in self.games.from_format_1():
            self.load_game(game.id, now)
            yield
        # Results in the future are no proof alone, as it may be the clock that is now behind.
        if are_queued(self.log.by_attempt().values(), now):
            self.log.bring_back(now)
        yield
        for deal in solutions_watched(self.log.results(), self.games.recent()):
            if not self.has_seen(deal):
                self.note_seen(deal)
        yield
        yield from self.games.bundling(self.log.by_attempt())

    def load_game(self, attempt: int, now: float) -> tuple[SavedGame, list[Turn]] | None:
        """With its moves. If it is a loss that format 1 left uncounted, it is counted now."""
        loaded = self.games.load(attempt)
        if not (loaded and self.games.is_from_format_1(attempt)):
            return loaded
        if repaired := uncounted_loss(*loaded, now):
            game, loss = repaired
            self.log.record(loss)
            self.games.save(game)
            return game, loaded[1]
        return loaded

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

    def _stored_settings(self) -> dict[str, str]:
        return self._store.read(keys.settings(self.id), _read_settings) or {}

    def _stored_state(self) -> Record:
        return self._store.read(keys.state(self.id), _read_record) or {}

    def _seen_bits(self, series_name: str) -> int:
        return self._store.read(keys.seen(self.id, series_name), _read_deals) or 0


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

    def next_order(self, now: float) -> int:
        """The stamp for a result that ends now."""
        return stamp_after(max(player.log.latest_order(now) for player in self.everyone()), now)

    def senders(self) -> set[str]:
        return {sender for player in self.everyone() for sender in player.state.senders}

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


def _read_record(text: str) -> Record:
    return of_type(dict, read_json(text), "state")


def _read_deals(text: str) -> int:
    return read_bits(text, "deals")
