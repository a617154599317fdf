"""Draws a board. Cells stay put and say what they hold; cards persist and glide between them."""

from collections.abc import Mapping

from pyodide.ffi import create_proxy

from gaps.app.cells import CellView
from gaps.engine.board import Cell
from gaps.engine.cards import GAP, Card, suit_of
from gaps.engine.notation import CARD_NAMES, SUIT_LETTERS
from gaps.engine.variants import ROWS
from gaps.web.dom import Element, Event, by_id, set_attribute
from gaps.web.faces import face, index
from gaps.web.markup import Markup, fill, joined
from js import ResizeObserver

LEAST_CLASSIC_WIDTH = 72  # px; a smaller card, or one on its side, reads better in Large print
SWEEP = 6  # when more cards than this move at once, they take their time


class BoardView:
    def __init__(self) -> None:
        self.grid, self._layer = by_id("board"), by_id("cards")
        self._cells, self._cards = self.grid.getElementsByClassName("cell"), self._layer.children
        self._views: list[CellView] = []
        self._order: dict[Card, int] = {}  # each card's place among the card elements
        self._marks: dict[str, Mapping[Cell, str]] = {}
        self._effects: set[str] = set()
        self._height = 0  # the last card moved flies over the rest
        self._design, self._roomy = "auto", False
        self._sizes = ResizeObserver.new(create_proxy(self._resized))
        self.width = 0
        self.focus_cell: Cell = 0

    def cell(self, cell: Cell) -> Element:
        return self._cells.item(cell)

    def card(self, card: Card) -> Element:
        return self._cards.item(self._order[card])

    def lay_out(self, views: list[CellView], dealt: bool) -> None:
        """Starts again from nothing, for another deal."""
        had_focus = self.grid.matches(":focus-within")
        self._views, self._marks, self._height = views, {}, 0
        self.width = len(views) // ROWS
        self.focus_cell = 0
        cells = [self._cell_markup(cell, view) for cell, view in enumerate(views)]
        rows = (cells[start : start + self.width] for start in range(0, len(cells), self.width))
        self.grid.innerHTML = joined(fill("cards.row", cells=joined(row)) for row in rows)
        self.effect("dealt", dealt)
        self._lay_cards()
        self._sizes.disconnect()
        self._sizes.observe(self.cell(0))
        if had_focus:
            self.focus(0)

    def draw(self, views: list[CellView]) -> None:
        """Changes only what differs from the last drawing."""
        old_views, self._views = self._views, views
        changed = [cell for cell, view in enumerate(views) if view != old_views[cell]]
        moved = [cell for cell in changed if GAP != views[cell].card != old_views[cell].card]
        self.effect("dealt", False)
        self.effect("sweeping", len(moved) > SWEEP)
        self._height += bool(moved)
        for cell in changed:
            view, old, element = views[cell], old_views[cell], self.cell(cell)
            element.setAttribute("aria-label", view.label)
            if view.card != old.card:
                element.setAttribute("data-card", CARD_NAMES[view.card])
            if view.state != old.state:
                element.setAttribute("data-state", view.state)
            if view.wants != old.wants:
                element.innerHTML = _slot(view)
            if view.card != GAP:
                card = self.card(view.card)
                news = " just-finished" if view.finished else " just-locked"
                card.className = f"card {view.state}{news if view.state == 'locked' else ''}"
                if cell in moved:
                    card.setAttribute("style", self._place(cell))

    def mark(self, attribute: str, values: Mapping[Cell, str]) -> None:
        """Puts the attribute on these cells, and takes it off all others."""
        old, self._marks[attribute] = self._marks.get(attribute, {}), values
        for cell in old.keys() | values.keys():
            if old.get(cell) != values.get(cell):
                set_attribute(self.cell(cell), attribute, values.get(cell, ""))

    def has_effect(self, name: str) -> bool:
        return name in self._effects

    def effect(self, name: str, on: bool) -> None:
        if on != self.has_effect(name):
            self._effects ^= {name}
            self._layer.classList.toggle(name, on)

    def make_tab_stop(self, cell: Cell) -> None:
        if cell != self.focus_cell:
            self.cell(self.focus_cell).tabIndex = -1
            self.cell(cell).tabIndex = 0
            self.focus_cell = cell

    def focus(self, cell: Cell) -> None:
        self.make_tab_stop(cell)
        self.cell(cell).focus()

    def set_design(self, design: str) -> None:
        self._design = design
        classic = design == "classic" or (design == "auto" and self._roomy)
        if classic != self.has_effect("classic"):
            self.effect("classic", classic)
            if self._views:
                self._lay_cards()

    def _resized(self, entries: list[Event], _observer: object) -> None:
        size = entries[0].contentRect
        self._roomy = LEAST_CLASSIC_WIDTH <= size.width < size.height
        self.set_design(self._design)

    def _lay_cards(self) -> None:
        cards = [(cell, view) for cell, view in enumerate(self._views) if view.card != GAP]
        classic = self.has_effect("classic")
        self._order = {view.card: order for order, (_, view) in enumerate(cards)}
        self._layer.innerHTML = joined(
            fill(
                "cards.card",
                state=view.state,
                place=self._place(cell),
                face=face(view.card, classic),
            )
            for cell, view in cards
        )

    def _place(self, cell: Cell) -> Markup:
        row, column = divmod(cell, self.width)
        return Markup(f"--row:{row};--column:{column};z-index:{self._height}")

    def _cell_markup(self, cell: Cell, view: CellView) -> Markup:
        return fill(
            "cards.cell",
            cell=cell,
            card=CARD_NAMES[view.card],
            state=view.state,
            label=view.label,
            tabindex=-1 if cell else 0,
            slot=_slot(view),
        )


def _slot(view: CellView) -> Markup:
    if len(view.wants) == 1:
        (card,) = view.wants
        wanted = fill("cards.wanted", suit=SUIT_LETTERS[suit_of(card)], index=index(card))
        return fill("cards.slot", wants=wanted)
    return fill("cards.slot", wants=fill("cards.any-two") if view.wants else "")
