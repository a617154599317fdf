"""Friends' results, which arrive by link, and what this device calls each friend."""

import json
from collections.abc import Collection, Iterable
from typing import NamedTuple

from gaps.engine.errors import InputError
from gaps.store import keys
from gaps.store.checks import DataFault, of_type, read_json, read_texts
from gaps.store.key_value import Store
from gaps.store.links import SharedResult, fragment_of, read_fragment
from gaps.store.names import clean_name


class Friend(NamedTuple):
    id: str
    name: str  # empty if they have never given one
    results: list[SharedResult]


class Friends:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, SharedResult] = {}  # by the text that each was read from

    def results(self) -> dict[int, SharedResult]:
        """By attempt."""
        return self._read(self._store.keys(keys.of_friend()))

    def find(self, attempt: int) -> SharedResult | None:
        """Under the name that this device knows them by."""
        shared = self._read(keys.of_friend(attempt)).get(attempt)
        return shared and shared._replace(name=self.names().get(_signature(shared), shared.name))

    def names(self) -> dict[str, str]:
        """The names that were given here, by how their links are signed."""
        return self._store.read(keys.FRIEND_NAMES, _read_names) or {}

    def everyone(self) -> list[Friend]:
        """People with one name are one person. So is a sender who gave a name only sometimes."""
        results = list(self.results().values())
        given = {shared.sender: shared for shared in results if shared.sender and shared.name}
        names = self.names()
        found: dict[str, Friend] = {}
        for shared in results:
            signed = shared if shared.name else given.get(shared.sender, shared)
            name = names.get(_signature(shared)) or names.get(_signature(signed), signed.name)
            friend_id = f"={name.casefold()}" if name else _signature(shared)
            found.setdefault(friend_id, Friend(friend_id, name, [])).results.append(shared)
        return sorted(found.values(), key=lambda friend: (not friend.name, friend.id))

    def news(self, arrivals: Iterable[SharedResult], own: Collection[int]) -> list[SharedResult]:
        """The attempts that are new here, or have moved on."""
        known = self.results()
        fresh = {}
        for shared in arrivals:
            if shared.result.id not in own and _is_news(shared, known):
                known[shared.result.id] = fresh[shared.result.id] = shared
        return list(fresh.values())

    def entries(self, news: Iterable[SharedResult]) -> dict[str, str]:
        """Keys and texts for the store."""
        return {keys.of_friend(one.result.id)[-1]: json.dumps(fragment_of(one)) for one in news}

    def rename(self, friend: Friend, text: str) -> None:
        """Giving them another friend's name joins the two."""
        if not (name := clean_name(text)):
            raise InputError(DataFault.NO_NAME)
        renamed = dict.fromkeys(map(_signature, friend.results), name)
        self._store.write(keys.FRIEND_NAMES, json.dumps(self.names() | renamed))

    def remove(self, friend: Friend) -> None:
        for shared in friend.results:
            self._store.remove(*keys.of_friend(shared.result.id))
        gone = set(map(_signature, friend.results))
        names = {
            signature: name for signature, name in self.names().items() if signature not in gone
        }
        self._store.write(keys.FRIEND_NAMES, json.dumps(names))

    def erase(self) -> None:
        self._store.remove(keys.FRIEND_NAMES, *self._store.keys(keys.of_friend()))

    def _read(self, held: Iterable[str]) -> dict[int, SharedResult]:
        found: dict[int, SharedResult] = {}
        for key in held:
            shared = self._store.read(key, self._parse)
            if shared and _is_news(shared, found):
                found[shared.result.id] = shared
        return found

    def _parse(self, text: str) -> SharedResult:
        if text not in self._parsed:
            self._parsed[text] = read_fragment(of_type(str, read_json(text), "link"))
        return self._parsed[text]


def _signature(shared: SharedResult) -> str:
    return f"={shared.name.casefold()}" if shared.name else f"#{shared.sender or shared.result.id}"


def _is_news(shared: SharedResult, known: dict[int, SharedResult]) -> bool:
    earlier = known.get(shared.result.id)
    return earlier is None or shared.result.outranks(earlier.result)


def read_names(value: object) -> dict[str, str]:
    return {signature: clean_name(name) for signature, name in read_texts(value, "names").items()}


def _read_names(text: str) -> dict[str, str]:
    return read_names(read_json(text))
