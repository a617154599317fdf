"""The message that is shared: of one result, or of a whole day's."""

from gaps.app.data.seat import Seat
from gaps.app.friends.ranking import best_of
from gaps.app.friends.squares import squares
from gaps.app.games.address import address_of
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.panels.contents import Sending
from gaps.app.records.stars import stars_of
from gaps.engine.board import locked_count
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import Deal, DealId
from gaps.engine.errors import InputError
from gaps.engine.position import Line, positions_along
from gaps.store.attempts import KeptResult, Result, new_id
from gaps.store.links import SharedResult, fragment_of_all
from gaps.store.replays import replay_parts
from gaps.text import deal_words, friend_words, record_words
from gaps.text.phrases import Day, Phrase


class ShareText:
    def __init__(self, seat: Seat, deals: DealDownloads, site: str) -> None:
        self._seat, self._deals, self._site = seat, deals, site

    async def of_attempt(self, attempt: int) -> Sending:
        kept = self._kept(attempt)
        deal, line = await self._deals.game_of(kept)
        drawn = squares(deal, line) if line else []
        lines: tuple[Phrase | str, ...] = (
            _title(kept.result),
            *drawn,
            await self._outcome(kept.result, deal, line),
        )
        # With nothing to rank, the link only opens the deal.
        link = self._fragment([kept]) if kept.result.counts and line else address_of(deal)
        return Sending(lines, self._site + link, None)

    async def of_day(self, day: int) -> Sending:
        """The best attempt at each of its deals, the numbered one first."""
        attempts: dict[DealId, list[Result]] = {}
        for result in self._seat.player.log.results():
            if result.daily == day and result.counts:
                attempts.setdefault(result.deal_id, []).append(result)
        best = sorted(map(best_of, attempts.values()), key=lambda r: -DAILY_SERIES.index(r.series))
        if not best:
            raise InputError(deal_words.NOT_KEPT)
        lines: list[Phrase | str] = [friend_words.DAY_TITLE(date=Day(day))]
        provable = []
        for kept in (self._kept(result.id) for result in best):
            deal, line = await self._deals.game_of(kept)
            lines += [
                _title(kept.result, dated=False),
                await self._outcome(kept.result, deal, line),
            ]
            provable += [kept] if line else []
        return Sending(tuple(lines), self._site + self._fragment(provable), None)

    def _kept(self, attempt: int) -> KeptResult:
        if kept := self._seat.player.log.row(attempt):
            return kept
        raise InputError(deal_words.NOT_KEPT)

    async def _outcome(self, result: Result, deal: Deal, line: Line) -> Phrase:
        """Its stars are the deal's, as on the result card."""
        stars = stars_of(self._seat.player.log.at_deal(deal.id), await self._deals.par(deal.id))
        at_end = locked_count(deal.variant, positions_along(deal, line)[-1].board) if line else None
        return record_words.with_aids(friend_words.message_result(result, stars, at_end), result)

    def _fragment(self, rows: list[KeptResult]) -> str:
        seat = self._seat
        if not seat.state.sender:
            seat.keep(seat.state._replace(sender=new_id()))
        shared = [
            SharedResult(
                seat.name,
                result,
                replay_parts(result.deal_id.variant, replay).packed,
                seat.state.sender,
            )
            for result, replay in rows
        ]
        return fragment_of_all(shared) if shared else ""


def _title(result: Result, dated: bool = True) -> Phrase:
    title = friend_words.message_title(result, dated)
    if not (result.is_golf and result.won):
        return title
    return friend_words.GOLF_TITLE(count=result.reshuffles, deal=title)
