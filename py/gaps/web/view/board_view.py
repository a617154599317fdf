"""Draws a board. Cells stay put and say what they hold; cards persist and glide between them."""

from collections.abc import Mapping
from functools import cache
from itertools import compress, count
from operator import ne

from gaps.app.board.cell_views import CellView
from gaps.app.view import Marks, View
from gaps.engine.board import Cell
from gaps.engine.cards import GAP, Card
from gaps.engine.notation import CARD_NAMES
from gaps.web.dom import Element, Event, by_id, js_object
from gaps.web.markup import Markup, Pen
from gaps.web.view.board_markup import BoardMarkup, place
from gaps.web.view.canvas import Canvas, set_attribute
from gaps.web.view.faces import card_classes

SWEEP = 6  # when more cards than this move at once, they take their time


def cell_of(event: Event) -> Cell | None:
    number = event.target.getAttribute("data-cell")
    return int(number) if number else None


def _is_drawn_anew(view: CellView, old: CellView) -> bool:
    """Where a card can go is not drawn."""
    return view.state != old.state or view != old._replace(gaps=view.gaps)


class BoardView:
    markup: BoardMarkup

    def __init__(self, canvas: Canvas) -> None:
        self.grid, self._layer = by_id("board"), by_id("cards")
        # Kept, as fetching an element costs as much as changing it.
        cells, cards = self.grid.getElementsByClassName("cell"), self._layer.children
        self._cell_at = cache(lambda place: cells.item(place))
        self._card_at = cache(lambda place: cards.item(place))
        self._arrow = canvas.slot("arrow", "innerHTML")
        self._confetti = canvas.slot("confetti", "innerHTML")
        self._pictured = [canvas.slot(part, "innerHTML").value for part in ("board", "cards")]
        self._game_id = 0
        self._views: list[CellView] = []
        self._order: dict[Cell, int] = {}  # the place of its card among the card elements
        self._marked: dict[str, Mapping[Cell, str]] = {}
        self._marks: Marks | None = None
        self._effects: set[str] = set()
        self._held: Element = None
        self._undealt = Markup()
        self.changes = 0  # counts them, and the last card moved flies over the rest
        self.width = 0
        self.tab_stop: Cell = 0

    def draw(self, view: View, pen: Pen, anew: bool) -> None:
        if anew:
            self.markup = BoardMarkup(pen)
        if anew or view.game_id != self._game_id:
            self._lay_out(view)
        elif view.cells != self._views:
            self._change(view.cells)
        if view.marks != self._marks:
            self._mark(view.marks)
        if view.celebrating != ("cheering" in self._effects):
            self._effect("cheering", view.celebrating)
            self._confetti.set(self.markup.confetti() if view.celebrating else "")

    def lay_cards(self) -> None:
        """Last of all: moving the focus makes the browser style the page there and then."""
        if self._undealt:
            self._layer.innerHTML, self._undealt = self._undealt, Markup()

    def cell(self, cell: Cell) -> Element:
        return self._cell_at(cell)

    def lift(self, cell: Cell) -> None:
        self._held = self._card(cell)
        self._held.classList.add("held")

    def carry(self, x: float, y: float) -> None:
        self._held.style.transform = f"translate({x}px,{y}px)"

    def put_down(self) -> None:
        """A card in hand glides to wherever it now belongs."""
        if self._held:
            self._held.classList.remove("held")
            self._held.style.transform = ""
            self._held = None

    def make_tab_stop(self, cell: Cell) -> None:
        if cell != self.tab_stop:
            self.cell(self.tab_stop).tabIndex = -1
            self.cell(cell).tabIndex = 0
            self.tab_stop = cell

    def has_focus(self) -> bool:
        return bool(self.grid.matches(":focus-within"))

    def focus(self, cell: Cell | None = None) -> None:
        self.make_tab_stop(self.tab_stop if cell is None else cell)
        self.cell(self.tab_stop).focus()

    def focus_no_cell(self) -> None:
        self.grid.focus(js_object(preventScroll=True))

    def focus_hint(self, marks: Marks) -> None:
        """So that Enter plays it."""
        if marks.reshuffle:
            by_id("reshuffle").focus()
        elif marks.hinted and marks.arrow:
            self.focus(marks.arrow[0])

    def _card(self, cell: Cell) -> Element:
        return self._card_at(self._order[cell])

    def _lay_out(self, view: View) -> None:
        """Starts again from nothing, for another deal or another language."""
        had_focus, is_new = self.has_focus(), view.game_id != self._game_id
        self._game_id, self._views = view.game_id, view.cells
        self._marked, self._marks = {}, None
        self.changes += 1
        self.width, self.tab_stop = len(view.cells) // view.rows, 0
        self.put_down()
        filled = (cell for cell, each in enumerate(view.cells) if each.card != GAP)
        self._order = {cell: order for order, cell in enumerate(filled)}
        markup = [
            self.markup.cells(view.cells, self.width, self.tab_stop),
            self.markup.cards(view.cells, self.width),
        ]
        pictured, self._pictured = self._pictured, []
        if markup != pictured:
            self.grid.innerHTML, self._undealt = markup
            self._layer.innerHTML = ""
            self._cell_at.cache_clear()
            self._card_at.cache_clear()
            self._effect("dealt", is_new and view.fresh)
        if had_focus:
            self.focus()

    def _change(self, views: list[CellView]) -> None:
        old_views, self._views = self._views, views
        unlike = compress(count(), map(ne, views, old_views, strict=True))
        changed = [cell for cell in unlike if _is_drawn_anew(views[cell], old_views[cell])]
        moved = self._follow_cards(changed, old_views, views)
        self.put_down()
        self._effect("dealt", False)
        self._effect("sweeping", len(moved) > SWEEP)
        self.changes += 1
        for cell in changed:
            view, old, element = views[cell], old_views[cell], self.cell(cell)
            element.setAttribute("aria-label", self.markup.label(view, cell // self.width))
            if view.card != old.card:
                element.setAttribute("data-card", CARD_NAMES[view.card])
            if view.state != old.state:
                element.setAttribute("data-state", view.state)
            if view.wants != old.wants:
                element.innerHTML = self.markup.slot(view)
            if view.card != GAP:
                card = self._card(cell)
                news = " just-finished" if view.finished else " just-locked"
                card.className = (
                    f"card {card_classes(view)}{news if view.state == 'locked' else ''}"
                )
                if cell in moved:
                    card.setAttribute("style", place(cell, self.width, self.changes))

    def _follow_cards(
        self, changed: list[Cell], old: list[CellView], new: list[CellView]
    ) -> list[Cell]:
        """The cells that a card has come to. Each gets the element of a like card that has left."""
        swapped = [cell for cell in changed if new[cell].card != old[cell].card]
        in_the_air: dict[Card, list[int]] = {}
        for cell in swapped:
            if old[cell].card != GAP:
                in_the_air.setdefault(old[cell].card, []).append(self._order.pop(cell))
        arrivals = [cell for cell in swapped if new[cell].card != GAP]
        for cell in arrivals:
            self._order[cell] = in_the_air[new[cell].card].pop()
        return arrivals

    def _mark(self, marks: Marks) -> None:
        old, self._marks = self._marks, marks
        self._mark_cells("data-mark", marks.rings)
        self._mark_cells("data-step", marks.steps)
        self._mark_cells("data-hint", marks.hinted)
        self._arrow.set(
            self.markup.arrow(*marks.arrow, self.width, len(self._views) // self.width)
            if marks.arrow
            else ""
        )
        is_new_hint = not old or (marks.hinted, marks.reshuffle) != (old.hinted, old.reshuffle)
        if (
            is_new_hint
            and (marks.hinted or marks.reshuffle)
            and self.grid.querySelector(":focus-visible")
        ):
            self.focus_hint(marks)

    def _mark_cells(self, attribute: str, values: Mapping[Cell, str]) -> None:
        old, self._marked[attribute] = self._marked.get(attribute, {}), values
        for cell in old.keys() | values.keys():
            if old.get(cell) != values.get(cell):
                set_attribute(self.cell(cell), attribute, values.get(cell, ""))

    def _effect(self, name: str, on: bool) -> None:
        if on != (name in self._effects):
            self._effects ^= {name}
            self._layer.classList.toggle(name, on)
