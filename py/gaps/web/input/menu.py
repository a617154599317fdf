"""More. A veil lies under it while it is open, so the tap that closes it does nothing else."""

from gaps.web.dom import Event, by_id, listen


class Menu:
    def __init__(self) -> None:
        self._button, self._menu, self._veil = by_id("more-button"), by_id("more"), by_id("veil")
        self.is_open = False
        listen(self._button, "click", lambda _: self._show(not self.is_open))
        listen(self._veil, "click", lambda _: self.close())
        listen(by_id("controls"), "focusout", self._left)

    def close(self) -> None:
        if self.is_open:
            if self._menu.matches(":focus-within"):
                self._button.focus()
            self._show(False)

    def _show(self, is_open: bool) -> None:
        self.is_open = is_open
        self._menu.hidden = self._veil.hidden = not is_open
        self._button.setAttribute("aria-expanded", "true" if is_open else "false")

    def _left(self, event: Event) -> None:
        """By Tab."""
        arrived = event.relatedTarget
        if self.is_open and arrived and not arrived.closest("#more, #more-button"):
            self._show(False)
