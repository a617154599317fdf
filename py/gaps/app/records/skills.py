"""Works out each game's skill in slices, and keeps it with the result."""

from collections.abc import Collection

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Game
from gaps.coach.skill import skill_of
from gaps.engine.deals import Deal
from gaps.engine.position import Line
from gaps.store.attempts import NO_SKILL, UNRATED, Result
from gaps.store.players import Player
from gaps.store.replays import hinted_turns

DEALING_SECONDS = 0.8  # so that the next game's cards land first


class Skills:
    def __init__(self, deals: DealDownloads, errands: Errands) -> None:
        self._deals, self._errands = deals, errands

    def note_left(self, player: Player, game: Game) -> None:
        async def rate() -> None:
            await self.of_game(player, game)

        self._errands.later(DEALING_SECONDS, lambda: self._errands.quietly(rate()))

    async def of_game(self, player: Player, game: Game) -> int:
        result = player.log.by_attempt().get(game.id)
        # The player may have gone on with it since.
        if result is None or result.moves != game.moves:
            return result.skill if result else NO_SKILL
        return await self._rate(player, result, game.deal, game.played, set(game.hinted))

    async def of_record(self, player: Player, result: Result) -> int:
        kept = player.log.row(result.id)
        if kept is None:
            return NO_SKILL
        deal, line = await self._deals.game_of(kept)
        return await self._rate(player, kept.result, deal, line, hinted_turns(kept.replay))

    async def _rate(
        self, player: Player, result: Result, deal: Deal, line: Line, hinted: Collection[int]
    ) -> int:
        if result.skill != UNRATED or not result.counts:
            return result.skill
        # If no turn is marked as Hint's, there is no telling which passes had its help.
        can_judge = line and (hinted or not result.hints)
        skill = await self._errands.result_of(skill_of(deal, line, hinted)) if can_judge else None
        skill = NO_SKILL if skill is None else skill
        player.log.rate(result, skill)
        return skill
