"""Buttons and forms.

A drawn control carries its action in `data-do`, `data-change`, `data-input` or `data-submit`. One
whose action never changes has a `data-button`, whose action is in BUTTONS.
"""

from collections.abc import Callable
from math import dist

from gaps.app import actions
from gaps.app.actions import AnyAction
from gaps.app.friends.sharing import LONGEST_SHOWN
from gaps.app.panels.contents import PastePanel
from gaps.web.bindings import bound_action
from gaps.web.dom import Element, Event, listen, root
from gaps.web.input.back import BackButton
from gaps.web.input.buttons import BUTTONS
from gaps.web.input.holding import Holding
from gaps.web.input.menu import Menu
from gaps.web.input.pointer import SAME_SPOT
from gaps.web.page import Page
from js import document


class Controls:
    def __init__(self, page: Page, menu: Menu, do: Callable[[AnyAction], None]) -> None:
        self._page, self._menu, self._do = page, menu, do
        self._last_button: Element = None
        self._last_spot = (0.0, 0.0)
        Holding(do)
        page.on_show = BackButton(do, page.view).follow
        listen(document, "click", self._clicked)
        # The dialog says that it has closed a frame late, and other input may come first.
        for target, kind in ((page.dialog.element, "close"), (root, "keydown"), (root, "click")):
            listen(target, kind, self._notice_escape)
        for kind in ("change", "input", "submit"):
            listen(document, kind, self._edited)
        listen(page.dialog.element, "paste", self._pasted)

    def _clicked(self, event: Event) -> None:
        button = event.target.closest("button")
        if self._is_second_half(event, button):
            event.preventDefault()  # or it would submit its form
        elif button and button.matches("[data-do], [data-button]"):
            self._menu.close()
            name = button.getAttribute("data-button")
            self._pass_focus_on(name, by_key=not event.detail)
            self._do(BUTTONS[name] if name else bound_action(button.getAttribute("data-do")))

    def _pass_focus_on(self, button: str, by_key: bool) -> None:
        """So that Enter next plays the hint, and never spends another reshuffle."""
        if button == "reshuffle" and by_key:
            self._page.board.focus()
        elif button in ("reshuffle", "hint") and not by_key:
            self._page.board.focus_no_cell()

    def _is_second_half(self, event: Event, button: Element) -> bool:
        """A double click is one press. A phone also counts a quick tap on a neighbour as double."""
        spot = event.clientX, event.clientY
        is_same = button == self._last_button or dist(spot, self._last_spot) < SAME_SPOT
        self._last_button, self._last_spot = button, spot
        is_double = button and event.detail > 1 and is_same
        return bool(is_double and not button.hasAttribute("data-repeats"))

    def _notice_escape(self, _: Event) -> None:
        if self._page.dialog.was_dismissed():
            self._do(actions.Close())
            if document.activeElement == document.body:  # what opened the dialog has gone
                self._page.board.focus()

    def _edited(self, event: Event) -> None:
        kind, control = event.type, event.target
        if kind == "submit":
            event.preventDefault()
        if group := control.closest(f"[data-{kind}]"):
            self._do(bound_action(group.getAttribute(f"data-{kind}"), _entered(group)))
        elif kind == "change" and control.closest("[data-settings]"):
            on_or_off = "on" if getattr(control, "checked", False) else "off"
            value = on_or_off if control.type == "checkbox" else control.value
            self._do(actions.Choose(control.name, value))
        elif kind == "change" and control.type == "file":
            self._import(control)

    def _pasted(self, event: Event) -> None:
        """A long chat is added at once, as a text area would freeze the page to lay it out."""
        if isinstance(self._page.view.panel, PastePanel):
            text = event.clipboardData.getData("text")
            if len(text) > LONGEST_SHOWN:
                event.preventDefault()
                typed = _entered(self._page.dialog.element)["text"]
                self._do(actions.AddLinks(f"{typed}\n{text}"))

    def _import(self, chooser: Element) -> None:
        if not chooser.files.length:
            return
        file = chooser.files.item(0)
        chooser.value = ""  # so that choosing the same file again is noticed

        async def read() -> bytes:
            return bytes((await file.arrayBuffer()).to_bytes())

        self._do(actions.ImportFile(file.size, read))


def _entered(group: Element) -> dict[str, str]:
    """By name. An unticked box is empty, and controls that share a name are parted by commas."""
    values: dict[str, list[str]] = {}
    for control in group.querySelectorAll("[name]:not([type=radio]), [name]:checked"):
        is_unticked = control.type == "checkbox" and not control.checked
        values.setdefault(control.name, []).append("" if is_unticked else control.value)
    return {name: ",".join(each) for name, each in values.items()}
