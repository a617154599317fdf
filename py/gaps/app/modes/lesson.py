"""The one-minute lesson: a Mini board with one move open at each step."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.board.narration import spoken_move
from gaps.app.games.game import Game
from gaps.app.modes.mode import Scene
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer, PracticeBar
from gaps.engine.board import Move
from gaps.engine.deals import Deal
from gaps.engine.notation import parse_board
from gaps.engine.position import RESHUFFLE
from gaps.engine.variants import VARIANTS
from gaps.text import mode_words
from gaps.text.phrases import CardSign

BOARD = """
2H 3H 4H 5H -- 7H 2D
2C 3C 4C 6H 6C 7C --
5C 3D 4D 5D 6D 7D --
2S 3S 4S 5S 7S -- 6S
"""
SEED = 0  # its reshuffle leaves two moves to play


class Lesson:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        variant = replace(VARIANTS["mini"], only_when_stuck=True)
        self.game = Game(Deal(variant, parse_board(variant, BOARD.strip()), 1, SEED))

    def scene(self) -> Scene:
        game, only = self.game, self.game.turns
        step = mode_words.LESSON_STEPS[game.cursor]
        if only and only != [RESHUFFLE]:
            _, gap, card = only[0]
            step = step(card=CardSign(card), before=CardSign(game.position.board[gap - 1]))
        done = () if only else (Offer(mode_words.START_PLAYING, actions.Leave()),)
        way_out = mode_words.SKIP_LESSON if only else mode_words.DONE
        return Scene(
            mode_words.LESSON,
            game.variant.name,
            PracticeBar(way_out, None, only == [RESHUFFLE]),
            Message(step, done),
            takes_moves=True,
            advised=only,
            instructs=True,
        )

    def play(self, move: Move) -> None:
        if move in self.game.turns and self.game.play(move):
            self._screen.board_changed()
            self._screen.messages.announce(spoken_move(self.game))

    def handle(self, action: ModeAction) -> None:
        if not isinstance(action, actions.LessonAction):
            return
        match action:
            case actions.Reshuffle():
                self.play(RESHUFFLE)
            case actions.Leave():
                self._screen.enter(None)
