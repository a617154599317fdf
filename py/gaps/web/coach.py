"""Help that comes unasked: previews under the pointer or the focus, and the offer to finish."""

from gaps.app.preview import Preview, preview
from gaps.app.selection import Showing
from gaps.coach.chains import forced_win
from gaps.engine.board import Cell
from gaps.web.dom import Event, Timer, listen
from gaps.web.messages import Message, Offer
from gaps.web.page import Page

HOVER_DELAY = 160  # ms, so that a pointer passing through leaves no trail of marks
FINISH_DELAY = 120  # ms, which keeps the look ahead out of the move's own frame


def cell_of(event: Event) -> Cell | None:
    number = event.target.getAttribute("data-cell")
    return int(number) if number else None


class Coach:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cell: Cell | None = None
        self._hover, self._finish = Timer(self._preview), Timer(self._offer_finish)
        self.muted = False  # during a drag
        listen(page.board.grid, "pointerover", self._entered)
        listen(page.board.grid, "pointerleave", self._entered)
        listen(page.board.grid, "focusin", self._focused)
        listen(page.board.grid, "focusout", lambda _: self._look_at(None))
        page.on_draw.append(self._drawn)

    def study(self, cell: Cell) -> None:
        """A long press, whose marks stay after the finger lifts."""
        seen = self._seen(cell)
        self._page.show(Showing(seen.text, seen.marks))
        self._page.board.mark("data-step", seen.steps)

    def _entered(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._look_at(cell_of(event))

    def _focused(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is not None:
            self._page.board.make_tab_stop(cell)
            if event.target.matches(":focus-visible"):
                self._look_at(cell)

    def _look_at(self, cell: Cell | None) -> None:
        self._cell = cell
        self._hover.start(HOVER_DELAY)

    def _preview(self) -> None:
        page, game = self._page, self._page.game
        if self.muted or page.marks or not page.takes_moves:
            return
        seen = Preview("", {}, {}) if self._cell is None or game.won else self._seen(self._cell)
        page.board.mark("data-mark", seen.marks)
        page.board.mark("data-step", seen.steps)
        page.messages.aside(seen.text)

    def _seen(self, cell: Cell) -> Preview:
        game = self._page.game
        return preview(game.variant, game.position.board, cell, self._page.is_on("chain"))

    def _drawn(self) -> None:
        self._cell = None
        self._finish.start(FINISH_DELAY)

    def _offer_finish(self) -> None:
        game = self._page.game
        if not self._page.stage and forced_win(game.variant, game.position.board):
            offer = Offer("Finish the game", "controls.finish")
            self._page.messages.state(Message("Every way from here wins.", (offer,)))
