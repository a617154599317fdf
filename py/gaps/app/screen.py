"""What is on show beside the player's game: another mode, a dialog, and what is being said."""

from collections.abc import Callable

from gaps.app.actions import AnyAction
from gaps.app.board.hand import Hand
from gaps.app.errands import Errands
from gaps.app.messages import About, Messages
from gaps.app.modes.mode import Mode
from gaps.app.panels.contents import Panel
from gaps.app.ports import Clock
from gaps.app.view import Message
from gaps.engine.errors import InputError
from gaps.text.faults import explain
from gaps.text.phrases import Phrase


class Screen:
    """Whatever turns the player's mind to something else drops the errand in hand."""

    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.errands = Errands(clock, changed, self.refuse)
        self.hand = Hand()
        self.messages = Messages()
        self.other_mode: Mode | None = None  # has the table in place of the player's game
        self.panel: Panel | None = None
        self.opened_by: AnyAction | None = None  # if doing it again brings the panel up to date
        self.problem: Phrase | None = None
        self.celebrating = False

    def board_changed(self, what: About = About.POSITION) -> None:
        self.errands.drop()
        self.hand.clear()
        self.messages.changed(what)
        self.celebrating = False

    def enter(self, mode: Mode | None, what: About = About.POSITION) -> None:
        """With no mode, the player's game comes back."""
        self.close()
        self.other_mode = mode
        self.board_changed(what)

    def open(self, panel: Panel, opened_by: AnyAction | None = None) -> None:
        self.errands.drop()
        self.panel, self.opened_by, self.problem = panel, opened_by, None

    def close(self) -> None:
        self.errands.drop()
        self.panel = self.opened_by = self.problem = None

    def say(self, message: Message, about: About = About.PRESS) -> None:
        self.hand.clear()
        self.messages.say(message, about)

    def refuse(self, error: InputError) -> None:
        if self.panel is None:
            self.say(Message(explain(error), tone="warning"))
        else:
            self.problem = explain(error)
