"""Takes in many links, from a chat or an export. A bad one costs only itself."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import batched, pairwise
from typing import NamedTuple

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads
from gaps.engine.errors import InputError
from gaps.store.checks import DataFault
from gaps.store.device import Device
from gaps.store.friend_results import united
from gaps.store.links import SharedResult, read_kept_link, verify
from gaps.store.volumes import VOLUME
from gaps.text.faults import explain
from gaps.text.phrases import Phrase

REPORTS = 50  # of progress, at most


class Taken(NamedTuple):
    added: list[SharedResult]
    known: int
    refused: tuple[tuple[Phrase, int], ...]  # why, and how many


class Intake:
    def __init__(self, device: Device, deals: DealDownloads, errands: Errands) -> None:
        self._players, self._friends = device.players, device.friends
        self._opening, self._deals, self._errands = device.opening, deals, errands

    async def take(
        self,
        fragments: Sequence[str],
        report: Callable[[int], None],
        read: Callable[[str], SharedResult] = read_kept_link,
        are_proved: bool = False,
    ) -> Taken:
        """It reports how many it has checked. Only what is new is replayed."""
        await self._errands.last_of(self._opening())
        known, is_own = self._friends.results(), self._is_own()
        # A quoted reply often holds the start of a link that is there whole as well.
        stubs = {a for a, b in pairwise(sorted(set(fragments))) if a and b.startswith(a)}
        refused: Counter[Phrase] = Counter()
        old: set[int] = set()
        fresh: list[SharedResult] = []
        async for checked, fragment in self._errands.sliced(enumerate(fragments)):
            if checked % (len(fragments) // REPORTS + 1) == 0:
                report(checked)
            try:
                shared = read(fragment)
                earlier = known.get(shared.result.id)
                if is_own(shared) or (earlier and united(earlier, shared) == earlier):
                    old.add(shared.result.id)
                    continue
                if not are_proved:
                    verify(shared, await self._deals.deal(shared.result.deal_id))
                fresh.append(shared)
            except InputError as error:
                refused[explain(error)] += fragment not in stubs
        arrived = {shared.result.id for shared in fresh}
        added = [shared for shared in await self._keep(fresh) if shared.result.id in arrived]
        refused[explain(InputError(DataFault.NO_ROOM))] += len(arrived) - len(added)
        return Taken(added, len(old - arrived), tuple((+refused).most_common()))

    def _is_own(self) -> Callable[[SharedResult], bool]:
        attempts, senders = self._players.attempts(), self._players.senders()
        return lambda shared: shared.result.id in attempts or str(shared.sender) in senders

    async def _keep(self, arrivals: list[SharedResult]) -> list[SharedResult]:
        """Returns those that there was room for."""
        kept: list[SharedResult] = []
        news = sorted(self._friends.news(arrivals), key=lambda shared: shared.result.order)
        async for batch in self._errands.sliced(batched(news, VOLUME, strict=False)):
            if self._friends.links.add(batch):
                kept += batch
        await self._errands.last_of(self._friends.links.binding())
        await self._errands.last_of(self._friends.opening())
        return kept
