"""Works out each game's skill in slices, and keeps it with the result."""

from collections.abc import Collection
from contextlib import suppress

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Game
from gaps.app.records.statistics import counted_results
from gaps.coach.skill import skill_of
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.position import Line
from gaps.solver.slices import Sliced
from gaps.store.attempts import NO_SKILL, UNRATED, Result
from gaps.store.players import Player
from gaps.store.replays import hinted_turns

GAMES_CAUGHT_UP = 30
CATCH_UP_AFTER_SECONDS = 0.8  # so that the cards land first


class Skills:
    def __init__(self, deals: DealDownloads, errands: Errands) -> None:
        self._deals, self._errands = deals, errands
        self._round = 0  # a later round of catching up takes over from an earlier one

    def catch_up(self, player: Player) -> None:
        """Behind the play, rates those of the latest games that have no figure yet."""
        self._round += 1
        errands, this = self._errands, self._round
        errands.later(CATCH_UP_AFTER_SECONDS, lambda: errands.quietly(self._catch_up(player, this)))

    async def _catch_up(self, player: Player, this: int) -> None:
        """Oldest first, as Statistics begins at the newest while it is open."""
        if this != self._round:
            return
        for result in await self._errands.result_of(_unrated(player)):
            await self._errands.last_of(player.log.opening())
            if this != self._round:
                return
            if self._errands.busy:  # the player is waiting for something else
                self.catch_up(player)
                return
            with suppress(InputError):  # its deal cannot be had just now
                await self.of_record(player, result)
            await self._errands.painted()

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


def _unrated(player: Player) -> Sliced[list[Result]]:
    latest: list[Result] = []
    for batch in player.log.newest_first():
        latest += counted_results(batch)
        if len(latest) >= GAMES_CAUGHT_UP:
            break
        yield
    return [result for result in reversed(latest[:GAMES_CAUGHT_UP]) if result.skill == UNRATED]
