"""A line played back on the table, with pause, step and speed."""

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.games.game import Game
from gaps.app.modes.mode import Mode, Scene
from gaps.app.ports import Alarm
from gaps.app.screen import Screen
from gaps.app.view import Message, PlaybackBar
from gaps.engine.board import Move
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line
from gaps.text import deal_words, mode_words
from gaps.text.phrases import CardSign, Phrase

USUAL_PACE = 900  # ms a move


class Watching:
    def __init__(
        self,
        screen: Screen,
        title: Phrase,
        deal: Deal,
        line: Line,
        ending: Phrase | None = None,
        came_from: Mode | None = None,
    ) -> None:
        """`ending` is said after the last turn, in place of how the game stands."""
        self._screen, self._title = screen, title
        self._ending, self._came_from = ending, came_from
        self.game = Game(deal, line)
        self._pace = USUAL_PACE
        self._next_step: Alarm | None = None

    def begin(self) -> None:
        self._screen.enter(self)
        self.go_to(0, playing=True)

    def scene(self) -> Scene:
        game = self.game
        return Scene(
            self._title,
            deal_words.full_name(game.deal.id),
            PlaybackBar(game.cursor, len(game.line), self._next_step is not None, self._pace),
            Message(self._commentary()),
            takes_moves=False,
            advised=game.line[game.cursor : game.cursor + 1],
        )

    def play(self, move: Move) -> None:
        """The cards are only to look at."""

    def handle(self, action: ModeAction) -> None:
        if not isinstance(action, actions.PlaybackAction):
            return
        game = self.game
        match action:
            case actions.Seek(cursor):
                self.go_to(cursor)
            case actions.StepBy(by):
                self.go_to(game.cursor + by)
            case actions.PlayOrPause():
                self.go_to(game.cursor if game.can_redo else 0, self._next_step is None)
            case actions.SetPace(pace):
                self._pace = pace
            case actions.Leave():
                self._screen.enter(self._came_from)

    def go_to(self, cursor: int, playing: bool = False) -> None:
        game = self.game
        game.moves = game.cursor = min(max(cursor, 0), len(game.line))
        if self._next_step:
            self._next_step.cancel()
        self._next_step = None
        if playing and game.can_redo and self._screen.other_mode is self:
            seconds = self._pace / 1000
            self._next_step = self._screen.errands.later(seconds, self._step)

    def _step(self) -> None:
        self.go_to(self.game.cursor + 1, playing=True)

    def _commentary(self) -> Phrase:
        game = self.game
        if not game.can_redo:
            how_it_stands = mode_words.ENDINGS.get(game.stage, mode_words.ENDED)
            return self._ending or how_it_stands(count=game.cursor)
        turn, place = game.line[game.cursor], {"move": game.cursor + 1, "of": len(game.line)}
        if turn == RESHUFFLE:
            return mode_words.NEXT_RESHUFFLE(**place)
        return mode_words.NEXT_MOVE(**place, card=CardSign(turn.card))
