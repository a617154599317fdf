"""The page's one modal dialog. Each panel puts its content in it."""

from asyncio import CancelledError
from collections.abc import Callable

from gaps.web.dom import Element, by_id, listen
from gaps.web.markup import Markup, fill
from js import document


class Dialog:
    def __init__(self, toggled: Callable[[], None]) -> None:
        self._element = by_id("dialog")
        self._toggled = toggled
        self.panels_shown = 0
        listen(self._element, "close", lambda _: self._closed())

    @property
    def is_open(self) -> bool:
        return bool(self._element.open)

    def show(self, title: str, body: Markup) -> None:
        self.panels_shown += 1
        self._element.innerHTML = fill("common.dialog", title=title, body=body)
        if not self.is_open:
            self._element.showModal()
        (self.find("[autofocus]") or by_id("dialog-title")).focus()
        by_id("dialog-body").scrollTop = 0
        self._toggled()

    def ask(self, title: str, text: str, yes: str, do: str, value: str = "") -> None:
        """Before destroying records."""
        self.show(title, fill("common.confirm", text=text, yes=yes, do=do, value=value))

    def find(self, selector: str) -> Element:
        return self._element.querySelector(selector)

    def value(self, name: str) -> str:
        """If the player has closed the panel meanwhile, the work for it simply stops."""
        if control := self.find(f"[name={name}]"):
            return str(control.value)
        raise CancelledError

    def update(self, element_id: str, content: Markup) -> None:
        """Redraws one part, if the player has not closed it meanwhile, and keeps the focus."""
        if part := self.find(f"#{element_id}"):
            focused = document.activeElement.id
            part.innerHTML = content
            if not self._element.contains(document.activeElement):
                ((focused and self.find(f"#{focused}:enabled")) or by_id("dialog-title")).focus()

    def complain(self, text: str) -> None:
        if problem := self.find("#problem"):
            problem.textContent = text

    def close(self) -> None:
        if self.is_open:
            self._element.close()
            self._closed()

    def _closed(self) -> None:
        # The event comes late, and another panel may have opened by then.
        if not self.is_open:
            self._element.innerHTML = ""
            self._toggled()
