"""A button with `data-holds`, such as Undo, repeats while it is held down."""

from collections.abc import Callable

from gaps.app.actions import AnyAction
from gaps.web.dom import Element, Event, Timer, listen
from gaps.web.input.buttons import BUTTONS
from js import document

# In ms. The first comes before Android calls off a held click. The second is long, so that a slow
# press is still one press.
FIRST, SECOND, QUICKEST = 350, 900, 90
QUICKENS = 0.55


class Holding:
    def __init__(self, do: Callable[[AnyAction], None]) -> None:
        self._do, self._timer = do, Timer(self._repeat)
        self._button: Element = None
        self._wait = 0.0
        self._has_acted = False
        for button in document.querySelectorAll("[data-holds]"):
            listen(button, "pointerdown", self._down)
            listen(button, "click", self._clicked)
            listen(button, "contextmenu", lambda event: event.preventDefault())
            for kind in ("pointerup", "pointerleave", "pointercancel"):
                listen(button, kind, lambda _: self._timer.stop())

    def _down(self, event: Event) -> None:
        self._button, self._wait, self._has_acted = event.currentTarget, SECOND, False
        if not event.button:
            self._timer.start(FIRST)

    def _repeat(self) -> None:
        self._has_acted = True
        self._timer.start(self._wait)
        self._wait = max(QUICKEST, self._wait * QUICKENS)
        self._do(BUTTONS[self._button.getAttribute("data-button")])

    def _clicked(self, event: Event) -> None:
        """Letting go is no further press."""
        if self._has_acted and event.detail:
            event.stopPropagation()
        self._has_acted = False
