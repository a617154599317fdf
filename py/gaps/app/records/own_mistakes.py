"""Reviews of the player's lost games, made in slices for the map of puzzles and then kept."""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads
from gaps.coach.mistakes import Review, review
from gaps.engine.board import Board
from gaps.engine.errors import InputError
from gaps.engine.position import positions_along
from gaps.store.attempts import KeptResult, Result
from gaps.store.replays import hinted_turns


class Studied(NamedTuple):
    review: Review | None = None  # None if the game could not be had
    board: Board | None = None  # before its worst mistake, if it has one


class OwnMistakes:
    def __init__(self, deals: DealDownloads, errands: Errands) -> None:
        self._deals, self._errands = deals, errands
        self._studied: dict[object, Studied] = {}
        self.is_studying = False

    def known(self, loss: Result) -> Studied | None:
        return self._studied.get((loss.id, loss.ending))

    async def study(self, kept: KeptResult, is_wanted: Callable[[], bool]) -> None:
        """It stops, and keeps nothing, as soon as it is no longer wanted."""
        studied, self.is_studying = Studied(), True
        try:
            with suppress(InputError):
                studied = await self._reviewed(kept, is_wanted)
        finally:
            self.is_studying = False
        if is_wanted():
            self._studied[kept.result.id, kept.result.ending] = studied

    async def _reviewed(self, kept: KeptResult, is_wanted: Callable[[], bool]) -> Studied:
        deal, line = await self._deals.game_of(kept)
        search = review(deal, line, await self._deals.known_win(deal), hinted_turns(kept.replay))
        found = await self._errands.last_of(takewhile(lambda _: is_wanted(), search))
        if not (found and found.mistakes):
            return Studied(found)
        return Studied(found, positions_along(deal, line[: found.mistakes[0].at])[-1].board)
