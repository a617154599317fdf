"""What is on show, beside the player's game: another mode, a dialog, and what is being said."""

from collections.abc import Callable

from gaps.app.actions import AnyAction
from gaps.app.board.hand import Hand
from gaps.app.errands import Errands
from gaps.app.messages import Notices
from gaps.app.modes.mode import Mode
from gaps.app.ports import Clock
from gaps.app.view import Announcement, Message
from gaps.engine.errors import InputError
from gaps.text.faults import explain
from gaps.text.phrases import Phrase


class Screen:
    """Whatever turns the player's mind to something else drops the errand in hand."""

    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self.errands = Errands(clock, changed, self.refuse)
        self.hand = Hand()
        self.notices = Notices()
        self.other_mode: Mode | None = None  # has the table in place of the player's game
        self.panel: object | None = None
        self.opened_by: AnyAction | None = None  # if doing it again brings the panel up to date
        self.problem: Phrase | None = None
        self.reply: Message | None = None  # stays until the board next changes
        self.spoken: Announcement | None = None
        self.celebrating = False

    def board_changed(self) -> None:
        self.errands.drop()
        self.hand.clear()
        self.notices.age()
        self.reply, self.celebrating = None, False

    def enter(self, mode: Mode | None) -> None:
        self.close()
        self.other_mode = mode
        self.hand.clear()
        self.reply, self.celebrating = None, False

    def open(self, panel: object, opened_by: AnyAction | None = None) -> None:
        self.errands.drop()
        self.panel, self.opened_by, self.problem = panel, opened_by, None

    def close(self) -> None:
        self.errands.drop()
        self.panel = self.opened_by = self.problem = None

    def say(self, message: Message) -> None:
        self.hand.clear()
        self.reply = message

    def announce(self, text: Phrase) -> None:
        """For a screen reader alone."""
        self.spoken = Announcement(self.spoken.serial + 1 if self.spoken else 0, text)

    def withdraw(self, *notices: str) -> None:
        self.notices.withdraw(*notices)
        if self.reply and self.reply.notice in notices:
            self.reply = None

    def refuse(self, error: InputError) -> None:
        if self.panel is None:
            self.say(Message(explain(error), tone="warning"))
        else:
            self.problem = explain(error)
