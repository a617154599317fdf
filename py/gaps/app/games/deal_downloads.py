"""Our own deals, downloaded a shard at a time."""

import re

from gaps.app.ports import Network
from gaps.engine.catalogue import (
    DEALS_PER_SHARD,
    Entry,
    file_stem,
    read_entry,
    series_length,
    shard_and_line,
)
from gaps.engine.deals import Deal, DealId
from gaps.engine.errors import InputError
from gaps.engine.packing import unpack
from gaps.engine.position import Line
from gaps.store.attempts import KeptResult
from gaps.store.replays import replay_parts
from gaps.text import deal_words

SHARD = re.compile(r"(?:[0-9]+ [0-9A-Za-z ]+\n)+")


class DownloadError(InputError):
    def __init__(self) -> None:
        super().__init__(deal_words.NOT_DOWNLOADED)


class DealDownloads:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._shards: dict[str, list[str]] = {}

    async def entry(self, wanted: DealId) -> Entry:
        shard, line = shard_and_line(wanted.number)
        file = f"{file_stem(wanted.variant, wanted.source)}-{shard}.txt"
        if file not in self._shards:
            rest = series_length(wanted.variant, wanted.source) - shard * DEALS_PER_SHARD
            self._shards[file] = await self._whole(file, min(rest, DEALS_PER_SHARD))
        return read_entry(wanted, self._shards[file][line])

    async def deal(self, wanted: DealId) -> Deal:
        return (await self.entry(wanted)).deal

    async def par(self, wanted: DealId) -> int:
        """0 for a board typed in, and for a deal that cannot be had just now."""
        try:
            return 0 if wanted.is_typed else (await self.entry(wanted)).par
        except DownloadError:
            return 0

    async def known_win(self, deal: Deal) -> Line:
        return () if deal.is_typed else (await self.entry(deal.id)).solution()

    async def game_of(self, row: KeptResult) -> tuple[Deal, Line]:
        """The line is empty if the replay was dropped."""
        wanted = row.result.deal_id
        packed, typed = replay_parts(wanted.variant, row.replay) if row.replay else ("", None)
        if wanted.is_typed and not typed:
            raise InputError(deal_words.MOVES_DROPPED)
        deal = (typed or await self.deal(wanted)).under(row.result.house)
        return deal, unpack(deal, packed) if packed else ()

    async def _whole(self, file: str, lines: int) -> list[str]:
        """Half a file, or a hotel's sign-in page, may have been cached in its place."""
        for afresh in (False, True):
            text = await self._network.deals(file, afresh)
            if text.count("\n") == lines and SHARD.fullmatch(text):
                return text.splitlines()
        raise DownloadError
