"""A player's results.

localStorage has no lock, so no key here is ever shared between results that are still being
written. A new result gets a key of its own. Loose results are later bound into a volume under a
fresh key, which never changes. Readers take the union, by attempt.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import attrgetter

from gaps.store import keys
from gaps.store.attempts import Result, Row, new_id
from gaps.store.checks import compact_json, read_json
from gaps.store.format2 import result_values
from gaps.store.key_value import Store
from gaps.store.migrations import read_rows
from gaps.store.saved_games import SavedGames
from gaps.store.volumes import VOLUME, read_replays, read_volume, replays_text, volume_text

IN_ORDER = attrgetter("order", "id")


class ResultLog:
    def __init__(self, store: Store, player_id: str, games: SavedGames) -> None:
        self._store, self._player, self._games = store, player_id, games
        self._volumes: dict[str, list[Result]] = {}  # those opened so far
        self._bound: dict[int, Result] = {}  # the union of those in `_united`
        self._united: list[str] = []
        self._loose_rows: dict[str, Row] = {}  # by the text that each was read from

    def record(self, row: Row) -> None:
        earlier = self._loose(row.result.id)
        if earlier is None or row.result.outranks(earlier):
            _, of_loss, of_win = keys.results_of(self._player, row.result.id)
            key = of_win if row.result.won else of_loss
            self._store.write(key, compact_json([*result_values(row.result), row.replay]), True)
        if len(self._keys(keys.RESULT)) >= VOLUME:
            self._bind_loose()

    def _loose(self, attempt: int) -> Result | None:
        """Its result, if that is recent."""
        rows = self._read_loose(keys.results_of(self._player, attempt))
        return _union(row.result for row in rows.values()).get(attempt)

    def forget_loss(self, attempt: int) -> None:
        """Only tidies: it is the game that goes on which withdraws a loss, wherever that lies."""
        if (result := self._loose(attempt)) and not result.won:
            self._store.remove(*keys.results_of(self._player, attempt))

    def opening(self) -> Iterator[None]:
        """Opens the volumes one at a time, so that no later question has to wait for them all."""
        for key in self._keys(keys.VOLUME):
            self._volumes[key] = self._volumes.get(key) or self._open_volume(key)
            yield
        self._open_volumes()

    def by_attempt(self) -> dict[int, Result]:
        """With the losses that have been withdrawn."""
        self._open_volumes()
        loose = self._read_loose(self._keys(keys.RESULT)).values()
        return _union((row.result for row in loose), self._bound)

    def results(self) -> list[Result]:
        """One for each attempt that has ended, oldest first."""
        found = self.by_attempt()
        for game in self._games.listing():
            if game.id in found and game.withdraws(found[game.id]):
                del found[game.id]
        return sorted(found.values(), key=IN_ORDER)

    def rows(self) -> list[Row]:
        results, replays = sorted(self.by_attempt().values(), key=IN_ORDER), self._replays()
        return [Row(result, replays.get(result, "")) for result in results]

    def row(self, attempt: int) -> Row | None:
        result = self.by_attempt().get(attempt)
        return result and Row(result, self._replays(result).get(result, ""))

    def rough_count(self) -> int:
        """Without opening any volume."""
        return len(self._keys(keys.VOLUME)) * VOLUME + len(self._keys(keys.RESULT))

    def highest_order(self) -> int:
        """Without opening any volume."""
        loose = self._read_loose(self._keys(keys.RESULT)).values()
        bound = map(keys.last_order_in, self._keys(keys.VOLUME))
        return max([0, *bound, *(row.result.order for row in loose)])

    def bound(self, rows: Iterable[Row]) -> dict[str, str]:
        """The rows as new volumes: keys and texts for the store."""
        ordered = sorted(rows, key=lambda row: IN_ORDER(row.result))
        texts: dict[str, str] = {}
        for start in range(0, len(ordered), VOLUME):
            results, replays = zip(*ordered[start : start + VOLUME], strict=True)
            name = f"{results[-1].order:011}-{new_id():x}"
            key = keys.of_kind(self._player, keys.VOLUME, name)[-1]
            texts |= {keys.other_half(key): replays_text(replays), key: volume_text(results)}
        return texts

    def droppable_replays(self) -> list[str]:
        """The older half of the volumes that still have their replays."""
        held = sorted(self._keys(keys.REPLAYS), key=keys.last_order_in)
        return held[: len(held) // 2]

    def erase(self) -> None:
        for kind in (keys.RESULT, keys.VOLUME, keys.REPLAYS):
            self._store.remove(*self._keys(kind))

    def _keys(self, kind: str) -> list[str]:
        return self._store.keys(keys.of_kind(self._player, kind))

    def _bind_loose(self) -> None:
        """The result of a game that may yet go on stays loose, where it can be amended."""
        open_ids = {game.id for game in self._games.listing()}
        loose = self._read_loose(self._keys(keys.RESULT))
        settled = {key: row for key, row in loose.items() if row.result.id not in open_ids}
        if len(settled) >= VOLUME and self._store.write_all(self.bound(settled.values())):
            self._store.remove(*settled)
            self._loose_rows.clear()

    def _read_loose(self, held: Iterable[str]) -> dict[str, Row]:
        found = {key: self._store.read(key, partial(self._parse_loose, key)) for key in held}
        return {key: row for key, row in found.items() if row}

    def _parse_loose(self, key: str, text: str) -> Row:
        if text not in self._loose_rows:
            [self._loose_rows[text]] = read_rows(keys.format_of(key), [read_json(text)])
        return self._loose_rows[text]

    def _open_volumes(self) -> None:
        held = self._keys(keys.VOLUME)
        if held == self._united:
            return
        self._united = held
        self._volumes = {key: self._volumes.get(key) or self._open_volume(key) for key in held}
        self._bound = _union(result for volume in self._volumes.values() for result in volume)

    def _open_volume(self, key: str) -> list[Result]:
        return self._store.read(key, partial(read_volume, keys.format_of(key))) or []

    def _replays(self, wanted: Result | None = None) -> dict[Result, str]:
        """Of every result that has one, or at least of the one wanted."""
        found: dict[Result, str] = {}
        for key, results in self._volumes.items():
            if wanted is None or wanted in results:
                replays = self._store.read(keys.other_half(key), read_replays) or []
                found.update(pair for pair in zip(results, replays, strict=False) if pair[1])
        loose = self._read_loose(self._keys(keys.RESULT)).values()
        return found | {row.result: row.replay for row in loose if row.replay}


def _union(results: Iterable[Result], known: dict[int, Result] | None = None) -> dict[int, Result]:
    found = dict(known or {})
    for result in results:
        earlier = found.setdefault(result.id, result)
        if earlier is not result and result.outranks(earlier):
            found[result.id] = result
    return found
