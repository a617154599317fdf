"""Picks the deal that a player is given, and the house rules that it is dealt under."""

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Game
from gaps.app.games.levels import Choice, news_of, with_game_left
from gaps.app.games.next_deal import next_deal
from gaps.app.records.for_me import results_weighed
from gaps.app.settings import FOR_ME, in_force
from gaps.engine.deals import NUMBERED, Deal, DealId
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import Result, new_id
from gaps.store.friends import Friends
from gaps.store.players import Player
from gaps.text.phrases import Phrase


class Dealer:
    def __init__(self, deals: DealDownloads, friends: Friends, errands: Errands) -> None:
        self._deals, self._friends, self._errands = deals, friends, errands

    async def fresh(
        self, player: Player, variant: Variant | None = None, leaving: Game | None = None
    ) -> tuple[Deal, Phrase | None]:
        """Of the player's level and remembered game, and what to say if For me has moved."""
        settings = in_force(player.chosen())
        variant = variant or VARIANTS[settings["variant"]]
        choice = Choice.of(settings).for_game(variant)
        results = await self._results(player, variant) if choice.level == FOR_ME else []
        if leaving:
            results = with_game_left(results, leaving)
        step = choice.step(variant, results)
        # A friend's deal says nothing of which Gentle deal comes next.
        last = leaving.deal.id if leaving and not leaving.rival else None
        deal = await self._deals.deal(next_deal(player, variant, step.level, last, new_id()))
        news = news_of(step, variant, results, leaving) if choice.level == FOR_ME else None
        return deal.under(choice.house(variant, step.spares)), news

    async def by_number(self, player: Player, wanted: DealId) -> Deal:
        """With no spares but those chosen by hand."""
        choice = Choice.of(in_force(player.chosen()))
        house = choice.house(wanted.variant, int(choice.spares or 0))
        return (await self._deals.deal(wanted)).under(house)

    async def in_company(self, player: Player, wanted: DealId, rival: int) -> Deal:
        """A daily deal or a friend's, with never fewer spares than the friend had."""
        choice, spares = Choice.of(in_force(player.chosen())), 0
        if wanted.source == NUMBERED:
            results = await self._results(player, wanted.variant)
            spares = choice.spares_in_company(wanted.variant, results)
        if rival and (shared := self._friends.find(rival)):
            spares = max(spares, shared.result.spares)
        return (await self._deals.deal(wanted)).under(choice.house(wanted.variant, spares))

    async def _results(self, player: Player, variant: Variant) -> list[Result]:
        return await self._errands.result_of(results_weighed(variant, player.log))
