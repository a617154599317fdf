"""A player's results.

localStorage has no lock, so no key here is ever shared between results that are still being
written. A new result gets a key of its own. Loose results are later bound into a volume under a
fresh key, which never changes. Readers take the union, by attempt, so a result in a volume is
amended by recording it again.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import batched, chain, islice
from math import inf
from operator import attrgetter

from gaps.engine.deals import DealId
from gaps.store import keys
from gaps.store.attempts import KeptResult, Result, new_id
from gaps.store.checks import compact_json, read_json
from gaps.store.key_value import Store
from gaps.store.migrations import read_known_row
from gaps.store.order import SKEW_SECONDS, brought_back
from gaps.store.saved_games import SavedGames
from gaps.store.schema import is_known, result_values
from gaps.store.volumes import (
    VOLUME,
    read_replays,
    read_volume,
    replays_text,
    volume_text,
)

IN_ORDER = attrgetter("order", "id")


class ResultLog:
    def __init__(self, store: Store, player_id: str, games: SavedGames) -> None:
        self._store, self._player, self._games = store, player_id, games
        self._volumes: dict[str, list[Result]] = {}  # those opened so far, with every row
        self._bound: dict[int, Result] = {}  # their union, of the rows known here
        self._loose_rows: dict[str, KeptResult] = {}  # by the text that each was read from

    def record(self, kept: KeptResult) -> None:
        result, earlier = kept.result, self._loose(kept.result.id)
        standing = result.united(earlier.result) if earlier else result
        if standing.ending == result.ending:
            is_amended = earlier and earlier.result.ending == result.ending
            replay = earlier.replay if earlier and is_amended and earlier.replay else kept.replay
            key = keys.new_result(self._player, result.id, bool(result.won))
            self._store.write(key, compact_json([*result_values(standing), replay]), True)
        if len(self._keys(keys.RESULT)) >= VOLUME:
            self._bind_loose()

    def rate(self, result: Result, skill: int) -> None:
        """Does nothing if the result has been withdrawn, replaced or erased meanwhile."""
        standing = self.by_attempt().get(result.id)
        if standing and standing.ending == result.ending:
            self.record(KeptResult(standing._replace(skill=skill), ""))

    def latest_order(self, now: float) -> int:
        """The highest stamp, once any that are in the future have been brought back."""
        if (highest := self.highest_order()) <= now + SKEW_SECONDS:
            return highest
        self.bring_back(now)
        return max([0, *(result.order for result in self.by_attempt().values())])

    def bring_back(self, now: float) -> None:
        """Amends the results that were stamped in the future."""
        if self.highest_order() > now + SKEW_SECONDS:
            amended = brought_back(sorted(self.by_attempt().values(), key=IN_ORDER), now)
            self._store.write_all(self.bound(KeptResult(result, "") for result in amended))

    def forget_loss(self, attempt: int) -> None:
        """Only tidies: it is the game that goes on which withdraws a loss, wherever that lies."""
        if (kept := self._loose(attempt)) and not kept.result.won:
            self._store.remove(*keys.results_of(self._player, attempt))

    def opening(self) -> Iterator[None]:
        """Opens the volumes one at a time, so that no later question has to wait for them all."""
        yield from self._games.opening()
        yield from self._opening_volumes()

    def by_attempt(self) -> dict[int, Result]:
        """With the losses that have been withdrawn."""
        for _ in self._opening_volumes():
            pass
        found = dict(self._bound)
        _unite(found, (kept.result for kept in self._read_loose(self._keys(keys.RESULT)).values()))
        return found

    def results(self) -> list[Result]:
        """One for each attempt that has ended, oldest first."""
        return self._standing(self.by_attempt())

    def at_deal(self, deal: DealId) -> list[Result]:
        """As `results`, for one deal."""
        numbered = (each for each in self.by_attempt().values() if each.number == deal.number)
        return self._standing({each.id: each for each in numbered if each.deal_id == deal})

    def newest_first(self) -> Iterator[list[Result]]:
        """The same results backwards, in short lists. It opens a volume only on reaching it."""
        for _ in self._games.opening():
            yield []
        games = {game.id: game for game in self._games.recent()}
        waiting: dict[int, Result] = {}
        given: set[int] = set()

        def later_than(order: float) -> list[Result]:
            due = [waiting.pop(key) for key, row in list(waiting.items()) if row.order > order]
            given.update(result.id for result in due)
            standing = (r for r in due if not (r.id in games and games[r.id].withdraws(r)))
            return sorted(standing, key=IN_ORDER, reverse=True)

        loose = self._read_loose(self._keys(keys.RESULT)).values()
        _unite(waiting, (kept.result for kept in loose))
        for key in sorted(self._held_volumes(), key=keys.last_order_in, reverse=True):
            yield later_than(keys.last_order_in(key))
            if key not in self._volumes:
                self._open_volume(key)
            ids = {result.id for result in self._volumes[key]} - given
            _unite(waiting, (self._bound[attempt] for attempt in ids if attempt in self._bound))
        yield later_than(-inf)

    def latest(self, count: int) -> list[Result]:
        """Oldest first."""
        return list(islice(chain.from_iterable(self.newest_first()), count))[::-1]

    def find(self, attempt: int) -> Result | None:
        """A game that is still saved has a loose result, so then no volume is opened."""
        kept = self._loose(attempt)
        return kept.result if kept else self.by_attempt().get(attempt)

    def rows(self) -> list[KeptResult]:
        results = sorted(self.by_attempt().values(), key=IN_ORDER)
        replays = self._replays(self._volumes)
        return [_with_replay(result, replays) for result in results]

    def row(self, attempt: int) -> KeptResult | None:
        result = self.by_attempt().get(attempt)
        ids = attrgetter("id")
        holding = [key for key, results in self._volumes.items() if attempt in map(ids, results)]
        return result and _with_replay(result, self._replays(holding))

    def has_more_than(self, count: int) -> bool:
        """It opens no more volumes than it must."""
        for _ in self._opening_volumes():
            if len(self._bound) > count:
                return True
        return len(self.by_attempt()) > count

    def highest_order(self) -> int:
        """Without opening any volume. It knows nothing of amendments."""
        loose = self._read_loose(self._keys(keys.RESULT)).values()
        bound = map(keys.last_order_in, self._keys(keys.VOLUME))
        return max([0, *bound, *(kept.result.order for kept in loose)])

    def bound(self, rows: Iterable[KeptResult]) -> dict[str, str]:
        """The rows as new volumes: keys and texts for the store."""
        texts: dict[str, str] = {}
        for batch in batched(
            sorted(rows, key=lambda kept: IN_ORDER(kept.result)), VOLUME, strict=False
        ):
            results, replays = zip(*batch, strict=True)
            name = f"{results[-1].order:011}-{new_id():x}"
            key = keys.of_kind(self._player, keys.VOLUME, name)[-1]
            if any(replays):
                texts[keys.other_half(key)] = replays_text(replays)
            texts[key] = volume_text(results)
        return texts

    def droppable_replays(self) -> list[str]:
        """The older half of the volumes that still have their replays."""
        held = sorted(self._keys(keys.REPLAYS), key=keys.last_order_in)
        return held[: len(held) // 2]

    def erase(self) -> None:
        for kind in (keys.RESULT, keys.VOLUME, keys.REPLAYS):
            self._store.remove(*self._keys(kind))

    def _standing(self, found: dict[int, Result]) -> list[Result]:
        """Oldest first, without the losses that have been withdrawn."""
        for game in self._games.recent():
            if game.id in found and game.withdraws(found[game.id]):
                del found[game.id]
        return sorted(found.values(), key=IN_ORDER)

    def _keys(self, kind: str) -> list[str]:
        return self._store.keys(keys.of_kind(self._player, kind))

    def _loose(self, attempt: int) -> KeptResult | None:
        """Its result, if that is recent."""
        rows = self._read_loose(keys.results_of(self._player, attempt)).values()
        return next(iter(_united_rows(rows)), None)

    def _bind_loose(self) -> None:
        """The result of a game that may yet go on stays loose, where it can be replaced."""
        open_ids = {game.id for game in self._games.recent()}
        loose = self._read_loose(self._keys(keys.RESULT))
        settled = {key: kept for key, kept in loose.items() if kept.result.id not in open_ids}
        rows = _united_rows(settled.values())
        if len(rows) >= VOLUME and self._store.write_all(self.bound(rows)):
            self._store.remove(*settled)
            self._loose_rows.clear()

    def _read_loose(self, held: Iterable[str]) -> dict[str, KeptResult]:
        found = {key: self._store.read(key, partial(self._parse_loose, key)) for key in held}
        return {key: kept for key, kept in found.items() if kept}

    def _parse_loose(self, key: str, text: str) -> KeptResult:
        if text not in self._loose_rows:
            self._loose_rows[text] = read_known_row(keys.format_of(key), read_json(text))
        return self._loose_rows[text]

    def _held_volumes(self) -> list[str]:
        held = self._keys(keys.VOLUME)
        if self._volumes.keys() - held:
            self._volumes, self._bound = {}, {}
        return held

    def _opening_volumes(self) -> Iterator[None]:
        for key in self._held_volumes():
            if key not in self._volumes:
                self._open_volume(key)
                yield

    def _open_volume(self, key: str) -> None:
        results, _ = self._store.read(key, partial(read_volume, keys.format_of(key))) or ([], [])
        self._volumes[key] = results
        known = list(filter(is_known, results))
        if len(known) < len(results):
            self._store.note_newer(key)
            self._store.note_newer(keys.other_half(key))
        _unite(self._bound, known)

    def _replays(self, volume_keys: Iterable[str]) -> dict[int, list[KeptResult]]:
        """By attempt: those in these volumes, and the loose ones."""
        rows = list(self._read_loose(self._keys(keys.RESULT)).values())
        for key in volume_keys:
            replays = self._store.read(keys.other_half(key), read_replays) or []
            rows += map(KeptResult, self._volumes[key], replays, strict=False)
        return _by_attempt(rows)


def _unite(found: dict[int, Result], results: Iterable[Result]) -> None:
    for result in results:
        earlier = found.setdefault(result.id, result)
        if earlier is not result:
            found[result.id] = result.united(earlier)


def _by_attempt(rows: Iterable[KeptResult]) -> dict[int, list[KeptResult]]:
    found: dict[int, list[KeptResult]] = {}
    for kept in rows:
        found.setdefault(kept.result.id, []).append(kept)
    return found


def _with_replay(result: Result, rows: dict[int, list[KeptResult]]) -> KeptResult:
    for other, replay in rows.get(result.id, ()):
        if replay and (other is result or other.ending == result.ending):
            return KeptResult(result, replay)
    return KeptResult(result, "")


def _united_rows(rows: Collection[KeptResult]) -> list[KeptResult]:
    found: dict[int, Result] = {}
    _unite(found, (kept.result for kept in rows))
    by_attempt = _by_attempt(rows)
    return [_with_replay(result, by_attempt) for result in found.values()]
