"""The markup of a board: its cells, the cards that float over them, and what is drawn on top."""

from gaps.app.board.cell_views import CellView
from gaps.engine.board import Cell
from gaps.engine.cards import GAP, Card
from gaps.engine.notation import CARD_NAMES, SUIT_LETTERS
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.view.faces import card_classes, face, slot

HTML = fragments_beside(__name__)
CONFETTI = 40
SIDE_LANE = 0.82  # of a cell: an arrow along a row or a column passes clear of the ranks


class BoardMarkup:
    """Keeps each face, gap and spoken name that it makes, since every deal has the same cards."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._faces: dict[Card, Markup] = {}
        self._labels: dict[tuple[object, ...], str] = {}
        self._slots: dict[tuple[Card, ...], Markup] = {}

    def label(self, view: CellView, row: int) -> str:
        starts_row = view.card == GAP and view.follows is None
        key = view.card, view.state, view.follows, view.wants, row if starts_row else None
        if key not in self._labels:
            self._labels[key] = self._pen.say(view.label(row))
        return self._labels[key]

    def slot(self, view: CellView) -> Markup:
        if view.wants not in self._slots:
            self._slots[view.wants] = slot(self._pen, view.wants)
        return self._slots[view.wants]

    def cells(self, views: list[CellView], width: int, tab_stop: Cell) -> Markup:
        cells = [
            self._pen.fill(
                HTML["cell"],
                cell=cell,
                card=CARD_NAMES[view.card],
                state=view.state,
                label=self.label(view, cell // width),
                tabindex=0 if cell == tab_stop else -1,
                slot=self.slot(view),
            )
            for cell, view in enumerate(views)
        ]
        rows = (cells[start : start + width] for start in range(0, len(cells), width))
        return joined(self._pen.fill(HTML["row"], cells=joined(row)) for row in rows)

    def cards(self, views: list[CellView], width: int) -> Markup:
        """In the order of their cells."""
        return joined(
            self._pen.fill(
                HTML["card"],
                state=card_classes(view),
                place=place(cell, width),
                face=self._face(view.card),
            )
            for cell, view in enumerate(views)
            if view.card != GAP
        )

    def arrow(self, start: Cell, end: Cell, width: int, rows: int) -> Markup:
        """Drawn for both layouts, so that it turns with the board."""
        (down1, along1), (down2, along2) = _arrow_ends(start, end, width, rows)
        return self._pen.fill(
            HTML["arrow"],
            across=self._pen.fill(HTML["line"], x1=along1, y1=down1, x2=along2, y2=down2),
            down=self._pen.fill(HTML["line"], x1=down1, y1=along1, x2=down2, y2=along2),
        )

    def confetti(self) -> Markup:
        """Scattered by two strides that share no factor with their ranges."""
        return joined(
            self._pen.fill(
                HTML["confetto"], suit=SUIT_LETTERS[n % 4], across=n * 37 % 100, wait=n * 53 % 80
            )
            for n in range(CONFETTI)
        )

    def _face(self, card: Card) -> Markup:
        if card not in self._faces:
            self._faces[card] = face(self._pen, card, classic=True)
        return self._faces[card]


def place(cell: Cell, width: int, height: int = 0) -> Markup:
    row, column = divmod(cell, width)
    return Markup(f"--row:{row};--column:{column};z-index:{height}")


def _arrow_ends(start: Cell, end: Cell, width: int, rows: int) -> list[tuple[float, float]]:
    """From the card's edge to the middle of the gap, as percentages of the board."""
    (row, column), (to_row, to_column) = divmod(start, width), divmod(end, width)
    down, along = to_row - row, to_column - column
    to_edge = 0.5 / max(abs(down), abs(along), 1)
    y, x = (0.5 if down else SIDE_LANE), (0.5 if along else SIDE_LANE)
    ends = (row + down * to_edge, column + along * to_edge), (to_row, to_column)
    return [(round(100 * (r + y) / rows, 2), round(100 * (c + x) / width, 2)) for r, c in ends]
