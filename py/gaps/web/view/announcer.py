"""What a screen reader hears."""

from gaps.app.view import Announcement, Message, View
from gaps.text.phrases import Phrase, passage
from gaps.web.dom import Timer, by_id
from gaps.web.markup import Pen

WAKES_AFTER = 250  # ms: a live region is deaf behind a dialog, and as one closes


class Announcer:
    def __init__(self) -> None:
        self._region = by_id("announcer")
        self._timer = Timer(lambda: self._speak(self._held))
        self._spoken: Announcement | None = None
        self._message: Message | None = None  # as it was before the dialog opened
        self._unheard: Phrase | None = None
        self._held = ""
        self._was_covered = self._is_padded = False

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        if view.spoken and view.spoken is not self._spoken:
            self._spoken, self._unheard = view.spoken, view.spoken.text
        was_covered, self._was_covered = self._was_covered, view.panel is not None
        if view.panel is not None:
            return
        if was_covered:
            news = view.message if view.message != self._message else None
            said = passage(self._unheard, news and news.heading, news and news.text)
            if said.slots:
                self._held = pen.say(said)
                self._timer.start(WAKES_AFTER)
        elif self._unheard:
            self._timer.stop()
            self._speak(pen.say(self._unheard))
        self._message, self._unheard = view.message, None

    def _speak(self, text: str) -> None:
        """A live region does not speak the same text twice, so every other one ends in a space."""
        self._is_padded = not self._is_padded
        self._region.textContent = text + "\N{NO-BREAK SPACE}" * self._is_padded
