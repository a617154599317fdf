"""Mouse, touch and pen on the board: taps, drags, long presses and hovering."""

from collections.abc import Callable
from math import hypot

from pyodide.ffi import create_proxy

from gaps.app import actions
from gaps.app.actions import NOWHERE, AnyAction
from gaps.engine.board import Cell
from gaps.web.dom import Event, Timer, listen
from gaps.web.page import Page
from gaps.web.view.board_view import cell_of
from js import window

DRAG_STARTS = 6  # px
SHAKY_TAP = 0.3  # of a cell: a drag that never went further was meant as a tap
NEAR_DROP = 0.9  # of a cell, from the card's centre to the gap's
DOUBLE_CLICK = 450  # ms
SAME_SPOT = 12  # px
LONG_PRESS = 600  # ms
HOVER_DELAY = 160  # ms, so that a pointer passing through leaves no trail of marks


class Press:
    """One finger or button, from down to up."""

    def __init__(self, event: Event, cell: Cell, changes: int) -> None:
        self.pointer: int = event.pointerId
        self.cell = cell
        self.changes = changes  # of the board; one more, and the press means nothing
        self.since: float = event.timeStamp
        self.x: float = event.clientX
        self.y: float = event.clientY
        self.dragging = False
        self.size = (1.0, 1.0)
        self.targets: dict[Cell, tuple[float, float]] = {}  # how far away each gap is
        self.furthest = 0.0
        self.over = NOWHERE
        self.long = False

    @property
    def is_tap(self) -> bool:
        return self.furthest <= max(DRAG_STARTS, SHAKY_TAP * min(self.size))

    def gap_near(self, x: float, y: float) -> Cell:
        width, height = self.size
        distances = {
            gap: max(abs(x - across) / width, abs(y - down) / height)
            for gap, (across, down) in self.targets.items()
        }
        near = (gap for gap in distances if distances[gap] < NEAR_DROP)
        return min(near, key=distances.__getitem__, default=NOWHERE)


class Pointer:
    def __init__(self, page: Page, do: Callable[[AnyAction], None]) -> None:
        self._page, self._board, self._do = page, page.board, do
        self._press: Press | None = None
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
        press = Press(event, cell, self._board.changes)
        if not self._fell_through(press):
            self._press = press
            window.addEventListener("pointermove", self._moved)
            if event.pointerType != "mouse":
                self._long_press.start(LONG_PRESS)

    def _drag(self, event: Event) -> None:
        press = self._live_press(event)
        if press is None:
            return
        x, y = event.clientX - press.x, event.clientY - press.y
        press.furthest = max(press.furthest, hypot(x, y))
        if not press.dragging and (press.furthest < DRAG_STARTS or not self._pick_up(press)):
            return
        self._board.carry(x, y)
        if (over := press.gap_near(x, y)) != press.over:
            press.over = over
            self._do(actions.Drag(press.cell, over))

    def _pick_up(self, press: Press) -> bool:
        view = self._page.view.cells[press.cell]
        home = self._board.cell(press.cell).getBoundingClientRect()
        press.size = home.width, home.height
        if view.state not in ("movable", "idle"):
            return False
        for gap in view.gaps:
            box = self._board.cell(gap).getBoundingClientRect()
            press.targets[gap] = box.x - home.x, box.y - home.y
        press.dragging = True
        self._board.lift(press.cell)
        if not self._page.view.marks.choosing:  # a shaky tap may yet complete that choice
            self._do(actions.Drag(press.cell))
        return True

    def _up(self, event: Event) -> None:
        press = self._live_press(event)
        if press is None:
            return
        self._let_go()
        if self._page.view.celebrating and event.timeStamp - self._last_move[2] > DOUBLE_CLICK:
            self._do(actions.SkipCelebration())
        elif not press.is_tap:
            self._do(
                actions.Drop(press.cell, press.over) if press.dragging else actions.ClearMarks()
            )
        # A busy device can fire the timer of a press that was really short.
        elif not press.long or event.timeStamp - press.since < LONG_PRESS:
            self._tap(press.cell, event.timeStamp)

    def _live_press(self, event: Event) -> Press | None:
        if self._press and self._press.changes != self._board.changes:
            self._let_go()
        return self._press if self._press and event.pointerId == self._press.pointer else None

    def _tap(self, cell: Cell, now: float) -> None:
        last_cell, changes, then = self._last_move
        before = self._board.changes
        if (cell, before) == (last_cell, changes) and now - then < DOUBLE_CLICK:
            return
        self._do(actions.Tap(cell))
        self._last_move = (
            cell if self._board.changes != before else NOWHERE,
            self._board.changes,
            now,
        )

    def _clicked(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is None:
            self._last_click = event.clientX, event.clientY, event.timeStamp
        elif not event.detail:
            self._do(actions.Tap(cell))  # screen readers and voice control click with no pointer

    def _fell_through(self, press: Press) -> bool:
        """The second half of a double click, whose first half closed a dialog or a menu."""
        x, y, then = self._last_click
        return press.since - then < DOUBLE_CLICK and hypot(press.x - x, press.y - y) < SAME_SPOT

    def _pressed_long(self) -> None:
        if self._press and self._press.is_tap:
            self._press.long = True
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
