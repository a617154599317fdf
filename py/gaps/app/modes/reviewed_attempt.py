"""The attempt under review, and what Review can change about it."""

from collections.abc import Collection
from dataclasses import dataclass

from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.dealing import Dealing
from gaps.app.games.hints import Hints
from gaps.app.modes.playing import Playing
from gaps.app.screen import Screen
from gaps.engine.deals import Deal
from gaps.engine.position import Line, positions_along

MENDED_KEPT = 20


@dataclass(frozen=True)
class ReviewedAttempt:
    id: int
    deal: Deal
    line: Line
    hinted: Collection[int]

    seat: Seat
    current: CurrentGame
    screen: Screen
    dealing: Dealing
    playing: Playing
    hints: Hints

    async def play_from(self, cursor: int, better: Line, drawn: int) -> None:
        """Hint then follows the better line, of which `drawn` moves stay on show."""
        position = positions_along(self.deal, self.line)[cursor]
        advice = await self.hints.plan(self.deal, position, better) if better else None
        game, kept = self.current.game, self.seat.player.log.row(self.id)
        self.screen.enter(None)
        if kept and not (self.id == game.id and game.can_undo):
            self.dealing.reopen(kept.result, self.deal, self.line)
        self.playing.rewind(cursor)
        if advice and self.current.game.position == position:
            self.hints.follow(advice, drawn)

    def note_mended(self) -> None:
        """The map of puzzles then stops offering it."""
        state = self.seat.state
        if str(self.id) not in state.mended:
            self.seat.keep(state._replace(mended=(*state.mended, str(self.id))[-MENDED_KEPT:]))

    def note_win_seen(self) -> None:
        if not self.deal.is_typed:
            self.seat.player.note_seen(self.deal.id)
