"""Mouse, touch and pen on the board: taps, drags, long presses and hovering."""

from collections.abc import Callable
from math import hypot

from pyodide.ffi import create_proxy

from gaps.app import actions
from gaps.app.actions import NOWHERE, AnyAction
from gaps.engine.board import Cell
from gaps.web.dom import Event, Timer, is_turned, listen
from gaps.web.input.press import DRAG_STARTS, Box, Press
from gaps.web.page import Page
from gaps.web.view.board_view import cell_of
from js import window

DOUBLE_CLICK = 450  # ms
SAME_SPOT = 12  # px
LONG_PRESS = 600  # ms, after which a card is studied
SLOW_TAP = 1500  # ms: a card that can move still does, if it is let go of by then
CLICK_FOLLOWS = 500  # ms after its pointer has lifted
HOVER_DELAY = 160  # ms, so that a pointer passing through leaves no trail of marks


class Pointer:
    def __init__(self, page: Page, do: Callable[[AnyAction], None]) -> None:
        self._page, self._board, self._do = page, page.board, do
        self._press: Press | None = None
        self._pressed_by = (0, 0)  # a pointer, and the board's changes at the time
        self._lifted_at = -1000.0
        self._last_move = (NOWHERE, 0, 0.0)  # the cell tapped, the board's changes after, and when
        self._last_click = (0.0, 0.0, -1000.0)  # where and when, off the board
        self._looked_at = (NOWHERE, 0)  # a cell, and the board's changes at the time
        self._long_press, self._hover = Timer(self._pressed_long), Timer(self._hovered)
        self._moved = create_proxy(self._drag)  # bound only during a press
        grid = page.board.grid
        listen(grid, "pointerdown", self._down)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda _: self._abandon())
        listen(window, "resize", lambda _: self._abandon())
        listen(window, "click", self._clicked)
        listen(grid, "contextmenu", self._keep_menu_away)
        listen(grid, "pointerover", self._entered)
        listen(grid, "pointerleave", self._entered)
        listen(grid, "focusin", self._focused)
        listen(grid, "focusout", lambda _: self._look_at(None))

    def _down(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is None or event.button or not self._page.view.takes_moves:
            return
        if not event.isPrimary:
            if self._press and not self._press.dragging:
                self._abandon()  # a second finger: this is a pinch
            return
        self._abandon()
        press = Press(cell, self._box(cell), event.clientX, event.clientY, event.timeStamp)
        if not self._fell_through(press):
            press.targets = {gap: self._box(gap) for gap in self._page.view.cells[cell].gaps}
            self._press, self._pressed_by = press, (event.pointerId, self._board.changes)
            window.addEventListener("pointermove", self._moved)
            if event.pointerType != "mouse":
                self._long_press.start(LONG_PRESS)

    def _drag(self, event: Event) -> None:
        press = self._live_press(event)
        if press is None:
            return
        x, y, was_over = event.clientX, event.clientY, press.over
        press.slide_to(x, y)
        if not press.dragging and (press.furthest < DRAG_STARTS or not self._pick_up(press)):
            return
        self._board.carry(x - press.x, y - press.y)
        if press.over != was_over:
            self._do(actions.Drag(press.cell, press.over))

    def _pick_up(self, press: Press) -> bool:
        if self._page.view.cells[press.cell].state not in ("movable", "idle"):
            return False
        press.dragging = True
        self._board.lift(press.cell)
        if not self._page.view.marks.options:  # a shaky tap may yet complete that choice
            self._do(actions.Drag(press.cell))
        return True

    def _box(self, cell: Cell) -> Box:
        box = self._board.cell(cell).getBoundingClientRect()
        return Box(box.x, box.y, box.width, box.height)

    def _up(self, event: Event) -> None:
        press, now = self._live_press(event), event.timeStamp
        self._lifted_at = now
        if press is None:
            return
        self._let_go()
        if self._page.view.celebrating and now - self._last_move[2] > DOUBLE_CLICK:
            self._do(actions.SkipCelebration())
        elif not press.is_tap:
            self._do(
                actions.Drop(press.cell, press.over) if press.dragging else actions.ClearMarks()
            )
        elif not self._was_study(press, now):
            self._tap(press, now)

    def _was_study(self, press: Press, now: float) -> bool:
        """By the clock too, as a busy device can fire the timer of a press that was short."""
        can_move = self._page.view.cells[press.cell].state == "movable"
        return press.studied and now - press.since >= (SLOW_TAP if can_move else LONG_PRESS)

    def _live_press(self, event: Event) -> Press | None:
        """Once the board has changed, a press means nothing."""
        pointer, changes = self._pressed_by
        if changes != self._board.changes:
            self._let_go()
        return self._press if event.pointerId == pointer else None

    def _tap(self, press: Press, now: float) -> None:
        last_cell, changes, then = self._last_move
        before = self._board.changes
        if (press.cell, before) == (last_cell, changes) and now - then < DOUBLE_CLICK:
            return
        self._do(actions.Tap(self._aimed_at(press)))
        has_moved = self._board.changes != before
        self._last_move = press.cell if has_moved else NOWHERE, self._board.changes, now

    def _aimed_at(self, press: Press) -> Cell:
        view = self._page.view
        if view.cells[press.cell].state in ("movable", "open"):
            return press.cell
        gold = (cell for cell, each in enumerate(view.cells) if each.gaps and not each.in_run)
        wanted = view.marks.options or tuple(gold)
        return press.just_missed(wanted, self._board.width, is_turned())

    def _clicked(self, event: Event) -> None:
        """Screen readers and voice control click with no pointer. Firefox's still count as one."""
        cell, now = cell_of(event), event.timeStamp
        lifted_at, self._lifted_at = self._lifted_at, -1000.0
        if cell is None:
            if not event.target.closest("#board"):  # a drag ends with a click on no cell
                self._last_click = event.clientX, event.clientY, now
        elif not event.detail or now - lifted_at > CLICK_FOLLOWS:
            self._do(actions.Tap(cell))

    def _fell_through(self, press: Press) -> bool:
        """The second half of a double click, whose first half closed a dialog or a menu."""
        x, y, then = self._last_click
        return press.since - then < DOUBLE_CLICK and hypot(press.x - x, press.y - y) < SAME_SPOT

    def _pressed_long(self) -> None:
        if self._press and self._press.is_tap:
            self._press.studied = True
            if not self._page.view.marks.options:  # a slow tap may yet complete that choice
                self._do(actions.Study(self._press.cell))

    def _keep_menu_away(self, event: Event) -> None:
        if self._press:
            event.preventDefault()

    def _entered(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._look_at(cell_of(event))

    def _focused(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is not None:
            self._board.make_tab_stop(cell)
            if event.target.matches(":focus-visible"):
                self._look_at(cell)

    def _look_at(self, cell: Cell | None) -> None:
        self._looked_at = NOWHERE if cell is None else cell, self._board.changes
        self._hover.start(HOVER_DELAY)

    def _hovered(self) -> None:
        cell, changes = self._looked_at
        if changes == self._board.changes and not self._press:
            self._do(actions.Point(cell))

    def _abandon(self) -> None:
        was_dragging = self._press is not None and self._press.dragging
        self._let_go()
        if was_dragging:
            self._do(actions.ClearMarks())

    def _let_go(self) -> None:
        if self._press:
            self._press = None
            self._long_press.stop()
            window.removeEventListener("pointermove", self._moved)
            self._board.put_down()
