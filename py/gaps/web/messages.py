"""The line under the table, and what a screen reader hears."""

from typing import Literal, NamedTuple

from gaps.web.dom import Slot, Timer, by_id, is_turned, set_attribute
from gaps.web.markup import Markup, fill, joined, with_suits

TOAST_MILLISECONDS = 5000


class Offer(NamedTuple):
    label: str
    do: str
    value: str = ""


class Message(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    tone: Literal["plain", "warning", "thinking"] = "plain"
    quoted: str = ""  # someone's name, which goes before the text


class Messages:
    """Shows a reply if there is one, or else the state of play, or else the first notice."""

    def __init__(self) -> None:
        self._box, self._announcer, self._toast = (
            by_id("message"),
            by_id("announcer"),
            Slot("toast"),
        )
        self._text, self._offers = Slot("message-text", "innerHTML"), Slot("offers", "innerHTML")
        self._aside = Slot("aside", "innerHTML")
        self._toast_timer = Timer(lambda: self._toast.set(""))
        self._reply: Message | None = None
        self._state: Message | None = None
        self._notices: dict[str, Message] = {}
        self._lives: dict[str, int] = {}
        self._shown: Message | None = None

    def reply(self, message: Message | None) -> None:
        """Stays until the board next changes."""
        self._reply = message
        self._draw()

    def board_changed(self, state: Message | None) -> None:
        for key in list(self._lives):
            self._lives[key] -= 1
            if not self._lives[key]:
                del self._lives[key], self._notices[key]
        self._reply, self._state = None, state
        self._aside.set("")
        self._draw()

    def state(self, message: Message | None) -> None:
        self._state = message
        self._draw()

    def notice(self, key: str, message: Message, lives: int = 0) -> None:
        """Stays until it is dismissed, or for `lives` changes of the board."""
        dismiss = Offer("", "controls.dismiss", key)
        self._notices[key] = message._replace(offers=(*message.offers, dismiss))
        if lives:
            self._lives[key] = lives
        self._draw()

    def put_first(self, key: str) -> None:
        """Shows a notice now, whatever the state of play."""
        self.reply(self._notices[key])

    def withdraw(self, key: str) -> None:
        self._lives.pop(key, None)
        if notice := self._notices.pop(key, None):
            self.reply(None if self._reply == notice else self._reply)

    def aside(self, text: str) -> None:
        """Seen only while nothing else is being said, and never spoken."""
        self._aside.set(_sentence(text))

    def announce(self, text: str) -> None:
        self._announcer.textContent = text

    def toast(self, text: str) -> None:
        self._toast.set(text)
        self._toast_timer.start(TOAST_MILLISECONDS)

    def _draw(self) -> None:
        # Warnings first, then the newest.
        notices = reversed(self._notices.values())
        notice = min(notices, key=lambda notice: notice.tone != "warning", default=None)
        message = self._reply or self._state or notice
        if message == self._shown:
            return
        self._shown = message
        set_attribute(self._box, "data-tone", message.tone if message else "")
        text, offers, _, quoted = message or Message("")
        name = fill("common.name", name=quoted) + " " if quoted else ""
        self._text.set(name + _sentence(text))
        self._offers.set(
            joined(
                fill("common.offer" if o.label else "common.dismiss", **o._asdict()) for o in offers
            )
        )


def _sentence(text: str) -> Markup:
    turned = " behind " in text and is_turned()
    return with_suits(text.replace(" behind ", " below ") if turned else text)
