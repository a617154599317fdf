"""The page's one modal dialog. A panel's frame is drawn once, and its parts as they change."""

from gaps.app.panels.contents import Note, Panel
from gaps.app.view import View
from gaps.web.dom import Element, by_id, js_object
from gaps.web.markup import Pen
from gaps.web.panels.sheet import Sheet
from gaps.web.panels.sheets import sheet_of
from gaps.web.view.canvas import Canvas
from js import document


class DialogView:
    def __init__(self, canvas: Canvas) -> None:
        self._kind = canvas.attribute("root", "data-dialog")
        self.element = by_id("dialog")
        self._panel: object = None
        self._sheet: Sheet | None = None
        self._problem = ""

    def was_dismissed(self) -> bool:
        return self._panel is not None and not self.element.open

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        self._kind.set(_kind_of(view.panel))
        if view.panel is None:
            self._close()
            return
        if self.was_dismissed():  # the table has yet to hear of it
            return
        if anew or view.panel is not self._panel:
            is_same_panel = type(view.panel) is type(self._panel)
            self._panel = view.panel
            self._draw_sheet(sheet_of(pen, view.panel), pen, keeps_place=is_same_panel)
        problem = pen.say(view.problem) if view.problem else ""
        if problem != self._problem:
            self._problem = by_id("problem").textContent = problem

    def _draw_sheet(self, sheet: Sheet, pen: Pen, keeps_place: bool) -> None:
        old, self._sheet = self._sheet, sheet
        focused = _identity(document.activeElement) if keeps_place else ""
        if old is None or (old.title, old.frame) != (sheet.title, sheet.frame):
            scrolled = by_id("dialog-body").scrollTop if keeps_place else 0
            self.element.innerHTML = sheet.markup(pen)
            self._problem, old = "", None
        for part, markup in sheet.parts.items():
            if old is None or old.parts.get(part) != markup:
                by_id(part).innerHTML = markup
        for part, is_shown in sheet.shown.items():
            by_id(part).hidden = not is_shown
        for name, value in sheet.values.items():
            self._set_value(name, value)
        if not self.element.open:
            self.element.showModal()
        if old is None:
            by_id("dialog-body").scrollTop = scrolled
        if old is None or not self.element.contains(document.activeElement):
            self._focus(focused)
        if news := self.element.querySelector("[data-news]"):
            news.scrollIntoView(js_object(block="nearest"))

    def _set_value(self, name: str, value: str) -> None:
        for control in self.element.querySelectorAll(f"[name={name}]"):
            if control.type in ("radio", "checkbox"):
                control.checked = control.value == value
            elif control.value != value:
                control.value = value

    def _focus(self, earlier: str) -> None:
        """With nothing better, the body, which the keys then scroll."""
        selectors = filter(None, (earlier, "[autofocus]:not([hidden] *)", "#dialog-body"))
        found = next(filter(None, map(self.element.querySelector, selectors)))
        found.focus(js_object(preventScroll=not found.hasAttribute("data-in-view")))

    def _close(self) -> None:
        if self._panel is not None:
            self._panel = self._sheet = None
            self.element.close()
            self.element.innerHTML = ""


def _kind_of(panel: Panel | None) -> str:
    """Such as "pause" or "win", which change what is shown behind them."""
    if isinstance(panel, Note):
        return panel.kind
    return "" if panel is None else type(panel).__name__.removesuffix("Panel").lower()


def _identity(element: Element) -> str:
    """A selector that finds the control again after it has been redrawn."""
    if element.id:
        return f"#{element.id}:not(:disabled)"
    name = element.getAttribute("name")
    return f"[name={name}]:not([type=radio]:not(:checked))" if name else ""
