"""What the page says now. Each message is about something, and goes when that does."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from gaps.app.modes.mode import Scene
from gaps.app.view import Announcement, Message
from gaps.text.phrases import Phrase, passage


class About(IntEnum):
    """When one of these changes, so have all that come before it."""

    PRESS = auto()
    POSITION = auto()
    GAME = auto()
    PLAYER = auto()
    DEVICE = auto()


class Notice(StrEnum):
    """A message that waits its turn, and can be dismissed."""

    WAY_BACK = "way-back"
    OWN_BOARD = "own-board"
    LEVEL = "level"
    NEW_DAY = "new-day"
    PLAYER = "player"
    LESSON_OFFER = "lesson-offer"
    IMPORT_OFFER = "import-offer"
    BACKUP_OFFER = "backup-offer"
    CHALLENGE = "challenge"
    UPDATE = "update"
    NEWER = "newer"
    UNREADABLE = "unreadable"
    STORAGE = "storage"


class Life(NamedTuple):
    about: About
    moves: int | None = None  # it also goes after so many changes of the board
    is_offer: bool = False  # once dismissed, it is never made again


LIVES = {
    Notice.WAY_BACK: Life(About.GAME, 4),
    Notice.OWN_BOARD: Life(About.GAME, 4),
    Notice.LEVEL: Life(About.GAME, 4),
    Notice.NEW_DAY: Life(About.GAME, 1),
    Notice.PLAYER: Life(About.GAME, 1),
    Notice.LESSON_OFFER: Life(About.GAME, 5, is_offer=True),
    Notice.IMPORT_OFFER: Life(About.PLAYER, 5, is_offer=True),
    Notice.BACKUP_OFFER: Life(About.PLAYER, 5, is_offer=True),
    Notice.CHALLENGE: Life(About.PLAYER),
    Notice.UPDATE: Life(About.DEVICE),
    Notice.NEWER: Life(About.DEVICE),
    Notice.UNREADABLE: Life(About.DEVICE),
    Notice.STORAGE: Life(About.DEVICE),
}


class Posted(NamedTuple):
    message: Message
    at: int  # the count of the board's changes


class Messages:
    def __init__(self) -> None:
        self._said: dict[About, Message] = {}  # about the last press, and about the position
        self._notices: dict[Notice, Posted] = {}
        self._changes = 0
        self.spoken: Announcement | None = None

    def say(self, message: Message, about: About = About.PRESS) -> None:
        """At once. What is about the position stays beside the answer to a touch."""
        self.changed(About.PRESS)
        self._said[about] = message

    def clear(self) -> None:
        """Makes way for what the game itself has to say."""
        self._said = {}

    def post(self, notice: Notice, message: Message, at_once: bool = False) -> None:
        self.withdraw(notice)
        message = message._replace(notice=notice)
        self._notices[notice] = Posted(message, self._changes)
        if at_once:
            self.say(message)

    def withdraw(self, notice: Notice) -> None:
        self._notices.pop(notice, None)
        self._said = {about: said for about, said in self._said.items() if said.notice != notice}

    def is_posted(self, notice: Notice) -> bool:
        return notice in self._notices

    def posted(self, notice: Notice) -> Message | None:
        return self._notices[notice].message if notice in self._notices else None

    def announce(self, text: Phrase) -> None:
        """For a screen reader alone."""
        self.spoken = Announcement(self.spoken.serial + 1 if self.spoken else 0, text)

    def changed(self, what: About) -> None:
        self._changes += what >= About.POSITION
        self._said = {about: said for about, said in self._said.items() if about > what}
        self._notices = {
            notice: posted
            for notice, posted in self._notices.items()
            if LIVES[notice].about > what and self._changes - posted.at != LIVES[notice].moves
        }

    def on_show(self, scene: Scene, answer: Phrase | None, with_notices: bool) -> Message | None:
        """`answer` is to a touch on the board."""
        told = self._said.get(About.POSITION)
        state = told or (self._first_notice() if scene.is_done else None) or scene.message
        reply = self._said.get(About.PRESS)
        if answer:
            reply = Message(answer, state.offers if state else ())
        if not (reply and state):
            return reply or state or (self._first_notice() if with_notices else None)
        if told or scene.instructs:
            return state._replace(text=passage(reply.text, state.text))
        if state.tone == "result" and not reply.notice:
            others = (offer for offer in state.offers if offer not in reply.offers)
            return state._replace(text=reply.text, offers=(*reply.offers, *others))
        return reply

    def _first_notice(self) -> Message | None:
        """A warning, or else the newest."""
        newest_first = (posted.message for posted in reversed(self._notices.values()))
        return min(newest_first, key=lambda notice: notice.tone != "warning", default=None)
