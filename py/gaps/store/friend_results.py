"""The results that have come by link. They are kept as one's own are: loose, then in volumes."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import batched
from typing import NamedTuple

from gaps.engine.deals import DealId
from gaps.store import keys
from gaps.store.attempts import new_id
from gaps.store.checks import of_type, read_json
from gaps.store.key_value import Store
from gaps.store.links import SharedResult, fragment_of, read_kept_link
from gaps.store.schema import is_known
from gaps.store.volumes import (
    VOLUME,
    as_base64,
    from_base64,
    ids_in,
    may_hold,
    read_volume,
    volume_text,
)

LINKS_AT_ONCE = 20


class Index(NamedTuple):
    """What a volume says of its results before it is opened."""

    numbers: bytes = b""  # of their deals
    ids: bytes = b""


class FriendResults:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, SharedResult] = {}  # by the text that each was read from
        self._indexes: dict[str, Index] = {}  # by volume
        self._opened: set[str] = set()
        self._bound: dict[int, SharedResult] = {}  # the union of those opened

    def is_empty(self) -> bool:
        return not self._store.keys((*keys.of_friend(), keys.FRIEND_VOLUME))

    def opening(self) -> Iterator[None]:
        yield from self._reading(self._loose_keys())
        for key in self._volume_keys():
            if key not in self._opened:
                self._open(key)
                yield

    def indexing(self) -> Iterator[None]:
        """Reads each volume's index, so that the first win need not wait for them all."""
        for key in self._volume_keys():
            self._index_of(key)
            yield

    def by_attempt(self) -> dict[int, SharedResult]:
        for key in self._volume_keys():
            self._open(key)
        found = dict(self._bound)
        unite(found, self._read_loose(self._loose_keys()).values())
        return found

    def find(self, attempt: int) -> SharedResult | None:
        """It opens only the volumes that hold it."""
        self._open_those(lambda index: may_hold(index.ids, attempt))
        found = {attempt: self._bound[attempt]} if attempt in self._bound else {}
        unite(found, self._read_loose(keys.of_friend(attempt)).values())
        return found.get(attempt)

    def at_deal(self, deal: DealId) -> list[SharedResult]:
        """It opens only the volumes that hold a deal of that number."""
        self._open_those(lambda index: _number_bytes(deal.number) in index.numbers)
        held = [*self._bound.values(), *self._read_loose(self._loose_keys()).values()]
        found: dict[int, SharedResult] = {}
        unite(found, (shared for shared in held if shared.result.number == deal.number))
        return [shared for shared in found.values() if shared.result.deal_id == deal]

    def add(self, news: Sequence[SharedResult]) -> bool:
        """False if there is no room."""
        return self._store.write_all(self.entries(news))

    def entries(self, news: Sequence[SharedResult]) -> dict[str, str]:
        """Keys and texts for the store: full volumes, and the rest loose."""
        full = len(news) - len(news) % VOLUME
        return _volumes(news[:full]) | {
            keys.of_friend(shared.result.id)[-1]: json.dumps(fragment_of(shared))
            for shared in news[full:]
        }

    def binding(self) -> Iterator[None]:
        """Binds the loose ones, a volume at a time."""
        for batch in batched(self._loose_keys(), VOLUME, strict=False):
            yield from self._reading(batch)
            loose = self._read_loose(batch)
            if len(batch) == VOLUME and self._store.write_all(_volumes(list(loose.values()))):
                self._store.remove(*loose)
                self._parsed.clear()

    def remove(self, attempts: set[int]) -> None:
        for key in self._volume_keys():
            held = self._store.read(key, partial(_read_volume, key)) or []
            rest = [shared for shared in held if shared.result.id not in attempts]
            if len(rest) < len(held):
                self._store.replace(key, _volumes(rest))
        loose = self._read_loose(self._loose_keys())
        self._store.remove(*(key for key, shared in loose.items() if shared.result.id in attempts))

    def erase(self) -> None:
        self._store.remove(*self._loose_keys(), *self._volume_keys())

    def _loose_keys(self) -> list[str]:
        return self._store.keys(keys.of_friend())

    def _volume_keys(self) -> list[str]:
        held = self._store.keys(keys.FRIEND_VOLUME)
        if self._opened.difference(held):
            self._opened, self._bound = set(), {}
        return held

    def _open_those(self, is_wanted: Callable[[Index], bool]) -> None:
        for key in self._volume_keys():
            if is_wanted(self._index_of(key)):
                self._open(key)

    def _index_of(self, key: str) -> Index:
        if key not in self._indexes:
            self._indexes[key] = self._store.read(key, _read_index) or Index()
        return self._indexes[key]

    def _open(self, key: str) -> None:
        if key in self._opened:
            return
        held = self._store.read(key, partial(_read_volume, key)) or []
        known = [shared for shared in held if is_known(shared.result)]
        if len(known) < len(held):
            self._store.note_newer(key)
        self._opened.add(key)
        unite(self._bound, known)

    def _reading(self, held: Sequence[str]) -> Iterator[None]:
        for few in batched(held, LINKS_AT_ONCE, strict=False):
            self._read_loose(few)
            yield

    def _read_loose(self, held: Iterable[str]) -> dict[str, SharedResult]:
        found = {key: self._store.read(key, self._parse) for key in held}
        return {key: shared for key, shared in found.items() if shared}

    def _parse(self, text: str) -> SharedResult:
        if text not in self._parsed:
            self._parsed[text] = read_kept_link(of_type(str, read_json(text), "link"))
        return self._parsed[text]


def unite(found: dict[int, SharedResult], arrivals: Iterable[SharedResult]) -> None:
    for shared in arrivals:
        earlier = found.setdefault(shared.result.id, shared)
        if earlier is not shared:
            found[shared.result.id] = united(earlier, shared)


def united(earlier: SharedResult, later: SharedResult) -> SharedResult:
    """Of two links to one attempt: the result that stands, with a name if either has one."""
    standing = earlier.result.united(later.result)
    kept, other = (earlier, later) if standing.ending == earlier.result.ending else (later, earlier)
    return kept._replace(name=kept.name or other.name, sender=kept.sender or other.sender)


def _volumes(results: Sequence[SharedResult]) -> dict[str, str]:
    texts = {}
    for batch in batched(
        sorted(results, key=lambda shared: shared.result.order), VOLUME, strict=False
    ):
        names, own, packed, senders = zip(*batch, strict=True)
        numbers = as_base64(b"".join(_number_bytes(result.number) for result in own))
        volume = volume_text(own, names, packed, senders)
        texts[f"{keys.FRIEND_VOLUME}{new_id():x}"] = f"{numbers} {volume}"
    return texts


def _number_bytes(number: int) -> bytes:
    return (number % 2**16).to_bytes(2)


def _read_index(text: str) -> Index:
    numbers, _, volume = text.partition(" ")
    return Index(from_base64(numbers), ids_in(volume))


def _read_volume(key: str, text: str) -> list[SharedResult]:
    volume = text.partition(" ")[2]
    results, (names, packed, senders) = read_volume(keys.format_of(key), volume, more=3)
    return list(map(SharedResult, names, results, packed, senders, strict=True))
