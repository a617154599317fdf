"""The keys: arrows and Enter on the board, and shortcuts for the buttons."""

from gaps.app.selection import Showing
from gaps.engine.board import Cell, cards_that_fit, gap_cells
from gaps.engine.variants import ROWS
from gaps.web.coach import cell_of
from gaps.web.dom import Event, by_id, is_turned, listen
from gaps.web.page import Page
from js import document

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
LETTERS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "r": "reshuffle",
    "n": "new-game",
    "p": "pause",
    "?": "keys",
}
REPEATING = ("undo", "redo")  # the rest act once however long the key is held


class Keyboard:
    def __init__(self, page: Page) -> None:
        self._page = page
        listen(document, "keydown", self._pressed)

    def _pressed(self, event: Event) -> None:
        if self._page.dialog.is_open or event.altKey or by_id("more").matches(":popover-open"):
            return
        cell = cell_of(event)
        if (cell is not None and self._on_board(event, cell)) or self._shortcut(event):
            event.preventDefault()

    def _on_board(self, event: Event, cell: Cell) -> bool:
        view, key = self._page.board, event.key
        row, column = divmod(cell, view.width)
        if key in ARROWS:
            down, across = ARROWS[key][:: -1 if is_turned() else 1]
            row = min(max(row + down, 0), ROWS - 1)
            column = min(max(column + across, 0), view.width - 1)
        elif key in ("Home", "End"):
            column = 0 if key == "Home" else view.width - 1
        elif key in ("Enter", " "):
            if self._page.takes_moves and not event.repeat:
                self._play(cell)
            return True
        else:
            return False
        self._move_focus(row * view.width + column)
        return True

    def _play(self, cell: Cell) -> None:
        page = self._page
        page.tap(cell, pull=True)
        if page.selected is not None:  # a choice is open: go to its first option
            page.board.focus(next(iter(page.marks)))

    def _move_focus(self, cell: Cell) -> None:
        if self._page.selected is None and self._page.marks and not self._page.stage:
            self._page.show(Showing("", {}))
        self._page.board.focus(cell)

    def _shortcut(self, event: Event) -> bool:
        page, key = self._page, event.key.lower()
        button = None
        if key == "escape" and page.stage:
            page.set_stage(None)
        elif key == "escape":
            page.show(Showing("", {}))
        elif event.ctrlKey or event.metaKey:
            button = {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(key)
        elif page.is_on("letter-keys"):
            button = LETTERS.get(key)
            if key == "g":
                self._next_gap(backwards=event.shiftKey)
        if button == "reshuffle" and page.stage and page.stage.playable:
            button = "stage-reshuffle"
        elif button is None or page.stage:
            return False
        if button in REPEATING or not event.repeat:
            by_id(button).click()
        return True

    def _next_gap(self, backwards: bool) -> None:
        variant, board = self._page.game.variant, self._page.game.position.board
        gaps = [gap for gap in gap_cells(board) if cards_that_fit(variant, board, gap)]
        if not gaps:
            self._page.messages.announce("No gap is open.")
            return
        here, way = self._page.board.focus_cell, -1 if backwards else 1
        if not self._page.board.grid.matches(":focus-within"):
            here -= way
        self._move_focus(min(gaps, key=lambda gap: ((gap - here) * way - 1) % len(board)))
