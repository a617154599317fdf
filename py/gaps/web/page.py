"""Draws the table's view, a part at a time, and only the parts that changed."""

import json
from collections.abc import Callable

from gaps.app.view import View
from gaps.store import keys
from gaps.store.key_value import Storage
from gaps.web.dom import Element, by_id, root, spawn
from gaps.web.markup import Pen
from gaps.web.platform.words import Words
from gaps.web.view.announcer import Announcer
from gaps.web.view.bar_view import BarView
from gaps.web.view.board_view import BoardView
from gaps.web.view.canvas import Canvas
from gaps.web.view.dialog_view import DialogView
from gaps.web.view.heading_view import HeadingView
from gaps.web.view.message_view import MessageView
from js import document, window


class Page:
    view: View

    def __init__(
        self, words: Words, storage: Storage, language_missing: Callable[[], None]
    ) -> None:
        self._words, self._storage, self._language_missing = words, storage, language_missing
        canvas = Canvas(by_id, json.loads(window.pictured))
        self.board = BoardView(canvas)
        self.dialog = DialogView(canvas)
        self._parts = (
            HeadingView(canvas),
            self.board,
            BarView(canvas),
            MessageView(canvas),
            self.dialog,
            Announcer(),
        )
        self._busy = canvas.attribute("root", "data-busy")
        self._not_offline = canvas.slot("offline-note", "hidden")
        self._look: object = None
        self._pen: Pen | None = None
        self._standing: object = None
        self.on_show: Callable[[View], None] = lambda _: None
        self.on_change: Callable[[], None] = lambda: None  # of more than the clock or a mark

    @property
    def pen(self) -> Pen:
        return self._words.pen

    def show(self, view: View) -> None:
        self.view = view
        self._wear(view)
        pen, focused = self._words.pen, document.activeElement
        anew, self._pen = pen is not self._pen, pen
        for part in self._parts:
            part.draw(view, pen, anew)
        self._busy.set(view.busy)
        self._not_offline.set(not view.offline_ready)
        if view.panel is None and _has_lost_focus(focused):
            self.board.focus()
        self.board.lay_cards()
        self.on_show(view)
        standing = self.board.changes, view.heading.moves, view.panel is None, self._look
        if standing != self._standing:
            self._standing = standing
            self.on_change()

    def _wear(self, view: View) -> None:
        look = view.look_with_width
        if look != self._look:
            self._look = look
            text = json.dumps(look)
            window.wearLook(text)
            if self._storage.get(keys.LOOK) != text:
                self._storage.put(keys.LOOK, text)
            if not self._words.suit(root.lang, view.look["letters"]):
                spawn(self._change_language(view.look["letters"]))

    async def _change_language(self, letters: str) -> None:
        if not await self._words.learn(letters):
            self._language_missing()
        self.show(self.view)


def _has_lost_focus(focused: Element) -> bool:
    """The control that had it has gone from the page, or is hidden."""
    return not focused.matches(":root :not([hidden], [hidden] *)")
