"""Who this device's friends are. A friend is a sender, whatever they sign, or several joined."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gaps.engine.deals import DealId
from gaps.engine.errors import InputError
from gaps.store import keys
from gaps.store.checks import DataFault, read_json
from gaps.store.friend_results import FriendResults, unite
from gaps.store.key_value import Store
from gaps.store.links import SharedResult
from gaps.store.names import clean_name
from gaps.store.players import Players
from gaps.store.senders import (
    Label,
    labels_from_format_2,
    old_name,
    read_labels,
    read_names,
    sender_of,
)


class Friend(NamedTuple):
    id: str
    name: str  # empty if they have never given one
    results: list[SharedResult]
    senders: list[str]  # more than one after a join


class Friends:
    def __init__(self, store: Store, players: Players) -> None:
        self._store, self._players = store, players
        self.links = FriendResults(store)

    def opening(self) -> Iterator[None]:
        return self.links.opening()

    def results(self) -> dict[int, SharedResult]:
        """By attempt."""
        return self.links.by_attempt()

    def find(self, attempt: int) -> SharedResult | None:
        """Under the name that was given to them here, if any. It is quick at any time."""
        shared = self.links.find(attempt) if attempt else None
        return shared and self._named(shared)

    def at_deal(self, deal: DealId) -> list[SharedResult]:
        """As `find`, and never a result of this device's own players."""
        own = self._players.senders()
        return [self._named(s) for s in self.links.at_deal(deal) if str(s.sender) not in own]

    def everyone(self) -> list[Friend]:
        """Never one of this device's own players."""
        results = self.results()
        own = {sender_of(results[attempt]) for attempt in self._own_attempts(results)}
        own |= {f"#{sender}" for sender in self._players.senders()}
        by_sender = _by_sender(results.values())
        by_sender = {sender: theirs for sender, theirs in by_sender.items() if sender not in own}
        signed = {sender: _latest_name(theirs) for sender, theirs in by_sender.items()}
        labels = labels_from_format_2(signed, self.old_names()) | self.labels()
        found: dict[str, Friend] = {}
        for sender, theirs in sorted(by_sender.items()):
            given, friend_id = labels[sender]
            friend = found.setdefault(friend_id, Friend(friend_id, "", [], []))
            friend.results.extend(theirs)
            friend.senders.append(sender)
            # Those who were joined go by the name of the one whom they were joined to.
            name = given or signed[sender]
            if name and (not friend.name or sender == friend_id):
                found[friend_id] = friend._replace(name=name)
        return _told_apart(found.values())

    def labels(self) -> dict[str, Label]:
        return self._store.read(keys.FRIEND_LABELS, lambda t: read_labels(read_json(t))) or {}

    def old_names(self) -> dict[str, str]:
        """Those that were given in format 2, by how the links are signed."""
        return self._store.read(keys.FRIEND_NAMES, lambda t: read_names(read_json(t))) or {}

    def news(self, arrivals: Iterable[SharedResult]) -> list[SharedResult]:
        """The attempts that are new here or have moved on, and those that now have a name."""
        before, arrived = self.results(), list(arrivals)
        after = {s.result.id: before[s.result.id] for s in arrived if s.result.id in before}
        unite(after, arrived)
        names = {s.sender: s.name for s in (*before.values(), *arrived) if s.name and s.sender}
        for attempt, shared in (before | after).items():
            if not shared.name and shared.sender in names:
                after[attempt] = shared._replace(name=names[shared.sender])
        return [shared for attempt, shared in after.items() if shared != before.get(attempt)]

    def rename(self, friend: Friend, text: str) -> None:
        if not (name := clean_name(text)):
            raise InputError(DataFault.NO_NAME)
        names = self._given_names(friend) | {_head(friend): name}
        self._label({sender: Label(names[sender], _head(friend)) for sender in friend.senders})

    def join(self, friend: Friend, other: Friend) -> None:
        """They go by the other's name, and `part` gives each their own again."""
        names = self._given_names(friend) | self._given_names(other)
        self._label({sender: Label(name, _head(other)) for sender, name in names.items()})

    def part(self, friend: Friend) -> None:
        names = self._given_names(friend)
        self._label({sender: Label(name, sender) for sender, name in names.items()})

    def remove(self, friend: Friend) -> None:
        self.links.remove({shared.result.id for shared in friend.results})
        self._label({sender: Label("", sender) for sender in friend.senders})

    def erase(self) -> None:
        self.links.erase()
        self._store.remove(keys.FRIEND_NAMES, keys.FRIEND_LABELS)

    def _named(self, shared: SharedResult) -> SharedResult:
        sender, labels = sender_of(shared), self.labels()
        if label := labels.get(sender):
            given = labels.get(label.friend_id, label).name or label.name
        else:
            given = old_name(self.old_names(), sender, shared.name)
        return shared._replace(name=given or shared.name)

    def _own_attempts(self, results: dict[int, SharedResult]) -> set[int]:
        if not results:
            return set()
        ended = (player.log.by_attempt() for player in self._players.everyone())
        return {attempt for own in ended for attempt in own.keys() & results.keys()}

    def _given_names(self, friend: Friend) -> dict[str, str]:
        labels, old_names = self.labels(), self.old_names()
        return {
            sender: labels[sender].name
            if sender in labels
            else old_name(old_names, sender, _latest_name(results))
            for sender, results in _by_sender(friend.results).items()
        }

    def _label(self, changes: dict[str, Label]) -> None:
        self._store.write(keys.FRIEND_LABELS, json.dumps(self.labels() | changes))


def _told_apart(friends: Iterable[Friend]) -> list[Friend]:
    """By name. Of those who have the same, all but the first to play get a number."""
    by_name: dict[str, list[Friend]] = {}
    for friend in friends:
        by_name.setdefault(friend.name.casefold(), []).append(friend)
    nameless = by_name.pop("", [])
    named = []
    for _, alike in sorted(by_name.items()):
        first, *rest = sorted(alike, key=_since) if len(alike) > 1 else alike
        named += [first, *(one._replace(name=f"{one.name} ({n})") for n, one in enumerate(rest, 2))]
    return named + nameless


def _since(friend: Friend) -> int:
    return min(shared.result.order for shared in friend.results)


def _head(friend: Friend) -> str:
    return friend.id if friend.id in friend.senders else friend.senders[0]


def _by_sender(results: Iterable[SharedResult]) -> dict[str, list[SharedResult]]:
    by_id: dict[int, list[SharedResult]] = {}
    for shared in results:
        by_id.setdefault(shared.sender, []).append(shared)
    found: dict[str, list[SharedResult]] = {}
    for shared in by_id.pop(0, []):
        found.setdefault(sender_of(shared), []).append(shared)
    return found | {f"#{sender}": theirs for sender, theirs in by_id.items()}


def _latest_name(results: list[SharedResult]) -> str:
    names = {shared.name for shared in results} - {""}
    if len(names) < 2:
        return "".join(names)
    return max((shared.result.order, shared.name) for shared in results if shared.name)[1]
