"""What the table asks of whatever has it."""

from typing import NamedTuple, Protocol

from gaps.app.actions import ModeAction
from gaps.app.games.game import Game
from gaps.app.view import Bar, Graph, Message
from gaps.engine.board import Cell, Move
from gaps.engine.position import Line
from gaps.text.phrases import Phrase


class Scene(NamedTuple):
    title: Phrase | str
    subtitle: Phrase | str
    bar: Bar
    message: Message | None
    takes_moves: bool
    advised: Line = ()  # drawn on the board
    is_hint: bool = False
    slip: Cell | None = None  # of the card that was played instead
    aside: Phrase | None = None
    graph: Graph | None = None
    is_done: bool = False  # nothing is left to do in it, so notices come before its message
    instructs: bool = False  # its message stays beside the answer to a touch


class Mode(Protocol):
    @property
    def game(self) -> Game: ...
    def scene(self) -> Scene: ...
    def play(self, move: Move) -> None: ...
    def handle(self, action: ModeAction) -> None:
        """Ignores what makes no sense in this mode."""
