"""Takes each click, change and submit to the function that its control names.

`data-do="panels.rules.show"` calls `show(page, element)` in `gaps.web.panels.rules`, which is
imported at that moment and so costs nothing at the start. `data-change`, `data-input` and
`data-submit` do the same for their events.
"""

from collections.abc import Coroutine
from importlib import import_module
from typing import Any

from gaps.engine.errors import InputError
from gaps.text.faults import explain
from gaps.text.language import english
from gaps.web.dom import Element, Event, by_id, listen, spawn
from gaps.web.messages import Message
from gaps.web.page import Page
from js import document


class Commands:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._busy, self._menu = by_id("busy"), by_id("more")
        self._at_work = 0
        listen(document, "click", self._clicked)
        for kind in ("change", "input", "submit"):
            listen(document, kind, self._edited)

    def run(self, name: str, source: Element = None) -> None:
        module, _, function = name.rpartition(".")
        handler = getattr(import_module(f"gaps.web.{module}"), function)
        self._page.dialog.complain("")
        try:
            work = handler(self._page, source)
        except InputError as error:
            self._explain(error)
        else:
            if work:
                spawn(self._see_through(work))

    def _clicked(self, event: Event) -> None:
        source = event.target.closest("[data-do]")
        # A double click is one press, except on buttons that are made for repeating.
        if source and (event.detail < 2 or source.hasAttribute("data-repeats")):
            self._menu.togglePopover(False)
            self.run(source.getAttribute("data-do"), source)

    def _edited(self, event: Event) -> None:
        if event.type == "submit":
            event.preventDefault()
        if form := event.target.closest(f"[data-{event.type}]"):
            self.run(form.getAttribute(f"data-{event.type}"), event.target)

    async def _see_through(self, work: Coroutine[Any, Any, None]) -> None:
        """Whatever has to wait shows a bar of progress meanwhile."""
        self._at_work += 1
        self._busy.togglePopover(True)
        try:
            await work
        except InputError as error:
            self._explain(error)
        finally:
            self._at_work -= 1
            self._busy.togglePopover(bool(self._at_work))

    def _explain(self, error: InputError) -> None:
        if self._page.dialog.is_open:
            self._page.dialog.complain(english(explain(error)))
        else:
            self._page.messages.reply(Message(english(explain(error)), tone="warning"))
