"""What one press on the board was meant as, by a hand that may not be steady. No browser here."""

from collections.abc import Collection
from itertools import product
from math import hypot
from typing import NamedTuple

from gaps.app.actions import NOWHERE
from gaps.engine.board import Cell

DRAG_STARTS = 6  # px
SHAKY_TAP = 0.3  # of a cell: a press that never went further is a tap, even over a card's edge
NEAR_DROP = 0.9  # of a cell, from the card's centre to the gap's
NEAR_MISS, FURTHEST_MISS = 0.28, 20  # of a cell, and px


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def distance(self, x: float, y: float) -> float:
        across = max(self.x - x, 0, x - self.x - self.width)
        return hypot(across, max(self.y - y, 0, y - self.y - self.height))


class Press:
    """One finger or button, from down to up."""

    def __init__(self, cell: Cell, box: Box, x: float, y: float, since: float) -> None:
        self.cell, self.box, self.x, self.y, self.since = cell, box, x, y, since
        self.targets: dict[Cell, Box] = {}  # the gaps that its card fits
        self.over = NOWHERE
        self.furthest = 0.0
        self.dragging = self.studied = self._has_left = False

    @property
    def is_tap(self) -> bool:
        is_shaky = self.furthest <= max(DRAG_STARTS, SHAKY_TAP * self._side)
        return is_shaky or not self._has_left

    @property
    def _side(self) -> float:
        return min(self.box.width, self.box.height)

    def slide_to(self, x: float, y: float) -> None:
        is_away = self.box.distance(x, y) > 0
        self.furthest = max(self.furthest, hypot(x - self.x, y - self.y))
        self._has_left |= is_away
        self.over = self._gap_near(x - self.x, y - self.y) if is_away else NOWHERE

    def just_missed(self, wanted: Collection[Cell], width: int, is_turned: bool) -> Cell:
        """The wanted neighbour whose edge it came down beside, or else its own cell."""
        row, column = divmod(self.cell, width)
        box, distances = self.box, {}
        for rows, columns in product((-1, 0, 1), repeat=2):
            neighbour = (row + rows) * width + column + columns
            if 0 <= column + columns < width and neighbour in wanted:
                across, down = (rows, columns) if is_turned else (columns, rows)
                beside = box._replace(x=box.x + across * box.width, y=box.y + down * box.height)
                distances[neighbour] = beside.distance(self.x, self.y)
        return _nearest(distances, min(NEAR_MISS * self._side, FURTHEST_MISS), self.cell)

    def _gap_near(self, across: float, down: float) -> Cell:
        x, y, width, height = self.box
        distances = {
            gap: max(abs(x + across - box.x) / width, abs(y + down - box.y) / height)
            for gap, box in self.targets.items()
        }
        return _nearest(distances, NEAR_DROP, NOWHERE)


def _nearest(distances: dict[Cell, float], reach: float, default: Cell) -> Cell:
    near = (cell for cell in distances if distances[cell] < reach)
    return min(near, key=distances.__getitem__, default=default)
