"""Mouse, touch and pen on the board: taps, drags, long presses and hovering."""

from math import hypot

from pyodide.ffi import create_proxy

from gaps.app.selection import Marks, Showing, moves_at, why_idle
from gaps.engine.board import Cell, Move, locked_cells
from gaps.engine.cards import GAP
from gaps.web.coach import Coach, cell_of
from gaps.web.dom import Element, Event, Timer, listen
from gaps.web.page import Page
from js import window

DRAG_STARTS = 6  # px
SHAKY_TAP = 0.3  # of a cell: a drag that never went further was meant as a tap
NEAR_DROP = 0.9  # of a cell, from the card's centre to the gap's
DOUBLE_CLICK = 450  # ms
SAME_SPOT = 12  # px
LONG_PRESS = 600  # ms


class Press:
    """One finger or button, from down to up."""

    def __init__(self, event: Event, cell: Cell) -> None:
        self.pointer: int = event.pointerId
        self.cell = cell
        self.since: float = event.timeStamp
        self.x: float = event.clientX
        self.y: float = event.clientY
        self.held: Element = None  # the card, once it is being dragged
        self.size = (1.0, 1.0)
        self.targets: dict[Move, tuple[float, float]] = {}  # how far away each gap is
        self.furthest = 0.0
        self.over: Move | None = None
        self.long = False


class Pointer:
    def __init__(self, page: Page, coach: Coach) -> None:
        self._page, self._coach = page, coach
        self._grid = page.board.grid
        self._press: Press | None = None
        self._last_move = (-1, -1, 0.0)  # the cell tapped, the count of moves after, and when
        self._last_click = (0.0, 0.0, -1000.0)  # where and when, off the board
        self._long_press = Timer(self._pressed_long)
        self._moved = create_proxy(self._drag)  # bound only during a press
        listen(self._grid, "pointerdown", self._down)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda _: self._abandon())
        listen(window, "resize", lambda _: self._abandon())
        listen(window, "click", self._clicked)
        listen(self._grid, "contextmenu", self._keep_menu_away)
        page.on_draw.append(self._let_go)

    def _down(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is None or event.button or not self._page.takes_moves:
            return
        if self._press and not self._press.held and not event.isPrimary:
            self._abandon()  # a second finger: this is a pinch
        elif event.isPrimary:
            self._abandon()
            press = Press(event, cell)
            if self._fell_through(press):
                return
            self._press = press
            window.addEventListener("pointermove", self._moved)
            if event.pointerType != "mouse":
                self._long_press.start(LONG_PRESS)

    def _drag(self, event: Event) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer:
            return
        x, y = event.clientX - press.x, event.clientY - press.y
        press.furthest = max(press.furthest, hypot(x, y))
        if not press.held and (press.furthest < DRAG_STARTS or not self._pick_up(press)):
            return
        press.held.style.transform = f"translate({x}px,{y}px)"
        width, height = press.size
        distances = {
            move: max(abs(x - across) / width, abs(y - down) / height)
            for move, (across, down) in press.targets.items()
        }
        nearest = min(distances, key=distances.__getitem__, default=None)
        press.over = nearest if nearest and distances[nearest] < NEAR_DROP else None
        marks: Marks = {m.gap: "over" if m == press.over else "target" for m in press.targets}
        self._page.board.mark("data-mark", marks)

    def _pick_up(self, press: Press) -> bool:
        view, variant, board = (
            self._page.board,
            self._page.game.variant,
            self._page.game.position.board,
        )
        home = view.cell(press.cell).getBoundingClientRect()
        press.size = home.width, home.height
        if board[press.cell] == GAP or press.cell in locked_cells(variant, board):
            return False
        for move in moves_at(variant, board, press.cell):
            gap = view.cell(move.gap).getBoundingClientRect()
            press.targets[move] = gap.x - home.x, gap.y - home.y
        press.held = view.card(board[press.cell])
        press.held.classList.add("held")
        view.mark("data-step", {})
        self._coach.muted = True
        return True

    def _up(self, event: Event) -> None:
        press, page = self._press, self._page
        if press is None or event.pointerId != press.pointer:
            return
        self._let_go()
        if press.furthest <= max(DRAG_STARTS, SHAKY_TAP * min(press.size)):
            # A busy device can fire the timer of a press that was really short.
            if not press.long or event.timeStamp - press.since < LONG_PRESS:
                self._tap(press.cell, event.timeStamp)
        elif press.over:
            page.play(press.over)
        elif press.held and not press.targets:
            page.show(why_idle(page.game.variant, page.game.position.board, press.cell))
        else:
            page.show(Showing("", {}))

    def _tap(self, cell: Cell, now: float) -> None:
        last_cell, moves, then = self._last_move
        before = self._page.game.moves
        if (cell, before) == (last_cell, moves) and now - then < DOUBLE_CLICK:
            return
        self._page.tap(cell)
        moves = self._page.game.moves
        self._last_move = cell if moves != before else -1, moves, now

    def _clicked(self, event: Event) -> None:
        cell = cell_of(event)
        if cell is None:
            self._last_click = event.clientX, event.clientY, event.timeStamp
        elif not event.detail and self._page.takes_moves:
            self._page.tap(cell)  # screen readers and voice control click with no pointer at all

    def _fell_through(self, press: Press) -> bool:
        """The second half of a double click, whose first half closed a dialog or a menu."""
        x, y, then = self._last_click
        return press.since - then < DOUBLE_CLICK and hypot(press.x - x, press.y - y) < SAME_SPOT

    def _pressed_long(self) -> None:
        if self._press and self._press.furthest <= SHAKY_TAP * min(self._press.size) + DRAG_STARTS:
            self._press.long = True
            self._coach.study(self._press.cell)

    def _keep_menu_away(self, event: Event) -> None:
        if self._press:
            event.preventDefault()

    def _abandon(self) -> None:
        if self._press and self._press.held:
            self._page.show(Showing("", {}))
        self._let_go()

    def _let_go(self) -> None:
        """A card in hand glides to wherever it now belongs."""
        press, self._press = self._press, None
        if press:
            self._long_press.stop()
            self._coach.muted = False
            window.removeEventListener("pointermove", self._moved)
            if press.held:
                press.held.classList.remove("held")
                press.held.style.transform = ""
