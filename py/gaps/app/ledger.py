"""A player's finished games.

localStorage has no lock, so no key here is ever shared between results that are still
being written. A new result gets a key of its own. Loose results are later bound into a
volume under a fresh key, which never changes. Readers take the union, by attempt.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Collection, Iterable
from itertools import accumulate, chain, pairwise
from operator import attrgetter
from typing import TypeAlias

from gaps.app.fields import stored_variant
from gaps.app.game import new_id
from gaps.app.results import Result, read_row
from gaps.app.vault import Vault

Row: TypeAlias = tuple[Result, str]  # a result and its replay

VOLUME = 100
ENDED = Result._fields.index("ended")


class Ledger:
    def __init__(self, vault: Vault, player_id: str) -> None:
        self._vault = vault
        self._loose = f"{player_id}:result:"
        self._volumes = f"{player_id}:results:"
        self._replays = f"{player_id}:replays:"
        self._opened: dict[str, list[Result]] = {}

    def record(self, result: Result, replay: str, open_ids: Collection[int] = ()) -> None:
        """Results in `open_ids` stay loose, where they can be withdrawn."""
        name = f"{self._loose}{result.id}"
        earlier = self._vault.read(name, _read_loose)
        if not earlier or result.outranks(earlier[0]):
            self._vault.write(name, json.dumps([*result, replay]), precious=True)
        if len(self._vault.names(self._loose)) >= VOLUME + len(open_ids):
            settled = [entry for entry in self._loose_entries() if entry[0].id not in open_ids]
            if self._vault.write_all(self.bound(settled)):
                for bound, _ in settled:
                    self._vault.remove(f"{self._loose}{bound.id}")

    def withdraw_loss(self, game_id: int) -> None:
        name = f"{self._loose}{game_id}"
        entry = self._vault.read(name, _read_loose)
        if entry and not entry[0].won:
            self._vault.remove(name)

    def results(self) -> list[Result]:
        """One for each attempt, oldest first."""
        loose = (result for result, _ in self._loose_entries())
        found: dict[int, Result] = {}
        for result in chain(*self._open_volumes().values(), loose):
            known = found.setdefault(result.id, result)
            if known is not result and result.outranks(known):
                found[result.id] = result
        return sorted(found.values(), key=attrgetter("ended"))

    def replays(self, wanted: Result | None = None) -> dict[Result, str]:
        """Of every result that has one, or at least of the one wanted."""
        found = dict(self._loose_entries())
        for volume, results in self._open_volumes().items():
            if wanted is None or wanted in results:
                replays = self._vault.read(self._replays + volume, _read_replays)
                found.update(zip(results, replays or (), strict=False))
        return found

    def rough_count(self) -> int:
        """Without opening any volume."""
        return len(self._vault.names(self._volumes)) * VOLUME + len(self._vault.names(self._loose))

    def bound(self, entries: Iterable[Row]) -> dict[str, str]:
        """The entries as new volumes: names and texts for the vault."""
        ordered = sorted(entries, key=lambda entry: entry[0].ended)
        texts = {}
        for start in range(0, len(ordered), VOLUME):
            results, replays = zip(*ordered[start : start + VOLUME], strict=True)
            volume = f"{results[-1].ended:011}-{new_id():x}"
            # By column, and with each time as a step from the last, they compress well.
            columns = [list(column) for column in zip(*results, strict=True)]
            columns[ENDED] = [now - last for last, now in pairwise([0, *columns[ENDED]])]
            texts[self._volumes + volume] = _sealed(json.dumps(columns, separators=(",", ":")))
            texts[self._replays + volume] = _sealed("\n".join(replays))
        return texts

    def droppable_replays(self) -> list[str]:
        """The older half of the volumes that still have their replays."""
        names = self._vault.names(self._replays)
        return names[: (len(names) + 1) // 2]

    def drop_old_replays(self) -> None:
        for name in self.droppable_replays():
            self._vault.remove(name)
        self._vault.refill_reserve()

    def erase(self) -> None:
        for start in (self._loose, self._volumes, self._replays):
            for name in self._vault.names(start):
                self._vault.remove(name)

    def _loose_entries(self) -> list[Row]:
        found = (self._vault.read(name, _read_loose) for name in self._vault.names(self._loose))
        return list(filter(None, found))

    def _open_volumes(self) -> dict[str, list[Result]]:
        volumes = (name.removeprefix(self._volumes) for name in self._vault.names(self._volumes))
        self._opened = {
            volume: self._opened.get(volume)
            or self._vault.read(self._volumes + volume, _read_volume)
            or []
            for volume in volumes
        }
        return self._opened


def _read_loose(text: str) -> Row:
    return read_row(json.loads(text))


def _read_volume(text: str) -> list[Result]:
    columns = json.loads(_unsealed(text))
    for variant_id in set(columns[0]):
        stored_variant(variant_id)
    columns[ENDED] = accumulate(columns[ENDED])
    return list(map(Result._make, zip(*columns, strict=True)))


def _read_replays(text: str) -> list[str]:
    return _unsealed(text).split("\n")


def _sealed(text: str) -> str:
    """Entries are checked on the way in, and zlib's checksum guards them from then on."""
    return b2a_base64(zlib.compress(text.encode()), newline=False).decode()


def _unsealed(text: str) -> str:
    try:
        return zlib.decompress(a2b_base64(text)).decode()
    except zlib.error as error:
        raise ValueError("damaged volume") from error
