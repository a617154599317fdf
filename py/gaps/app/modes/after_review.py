"""What Review can change: the game on the table, and what is remembered of the player."""

from collections.abc import Collection
from typing import NamedTuple

from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.dealing import Dealing
from gaps.app.help.hints import Hints
from gaps.app.modes.playing import Playing
from gaps.app.screen import Screen
from gaps.engine.deals import Deal
from gaps.engine.position import Line, positions_along
from gaps.store.attempts import Result

MENDED_KEPT = 20


class ReviewedAttempt(NamedTuple):
    result: Result  # as it stood, whether or not it is in the records
    deal: Deal
    line: Line
    hinted: Collection[int]


class AfterReview:
    def __init__(
        self,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        dealing: Dealing,
        playing: Playing,
        hints: Hints,
    ) -> None:
        self._seat, self._current, self._screen = seat, current, screen
        self._dealing, self._playing, self._hints = dealing, playing, hints

    def is_final(self, attempt: ReviewedAttempt) -> bool:
        """Whether playing on from it is only practice."""
        return self._current.is_final(self._result(attempt))

    async def play_from(
        self, attempt: ReviewedAttempt, cursor: int, better: Line, drawn: int
    ) -> None:
        """Hint then follows the better line, of which `drawn` moves stay on show."""
        result, deal, line, hinted = attempt
        position = positions_along(deal, line)[cursor]
        advice = await self._hints.plan(deal, position, better) if better else None
        self._screen.enter(None)
        if result.id != self._current.game.id or self._current.game.complete:
            self._dealing.reopen(self._result(attempt), deal, line, hinted)
        self._playing.rewind(cursor)
        if advice and self._current.game.position == position:
            self._hints.follow(advice, drawn)

    def note_mended(self, attempt: ReviewedAttempt) -> None:
        """The map of puzzles then stops offering it."""
        state, mended = self._seat.state, str(attempt.result.id)
        if mended not in state.mended:
            self._seat.keep(state._replace(mended=(*state.mended, mended)[-MENDED_KEPT:]))

    def note_win_seen(self, attempt: ReviewedAttempt) -> None:
        self._seat.player.note_seen(attempt.deal.id)

    def _result(self, attempt: ReviewedAttempt) -> Result:
        """Another tab may have brought it to a later end."""
        return self._seat.player.log.find(attempt.result.id) or attempt.result
