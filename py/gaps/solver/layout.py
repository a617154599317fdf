"""The one board that is changed in place, for speed. It serves any rules.

An EDGE stands before each row and after the last, so every cell has two neighbours. Each copy of
a card has a code of its own, so a code is in one place.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from gaps.engine.board import Board, Move, run_lengths
from gaps.engine.cards import CARD_CODES, GAP, KING, Card
from gaps.engine.rules import Variant

type Code = int  # a card, plus CARD_CODES for each earlier copy of it
type Place = int  # a cell, counting the edges
type Step = tuple[Place, Code]  # a gap, and the card that moves into it
type ByCode = list[tuple[Code, ...]]
type Snapshot = tuple[bytes, bytes, bytes, int]  # cells, gaps, fronts, locked

EDGE: Code = KING + 1
CODES = range(256)
CARD_OF = bytes(code % CARD_CODES for code in CODES)
PLACES = bytes(CODES)


class Fits(NamedTuple):
    """The game's look-ups, by code."""

    behind: ByCode  # what a gap behind it takes
    before: ByCode  # what a gap before it takes
    in_run: ByCode  # what is locked behind it, if it is locked itself
    left_hosts: ByCode  # what it may be put behind
    right_hosts: ByCode  # what it may be put before


@cache
def fits_of(variant: Variant) -> Fits:
    def codes(*cards: Card) -> tuple[Code, ...]:
        return tuple(card + copy * CARD_CODES for card in cards for copy in range(variant.decks))

    empty: ByCode = [()] * len(CODES)
    fits = Fits(*(empty.copy() for _ in Fits._fields))
    for code in codes(*set(variant.deck)):
        card = CARD_OF[code]
        fits.behind[code] = codes(*variant.fit_behind[card])
        fits.before[code] = codes(*variant.fit_before[card])
        fits.in_run[code] = codes(*{variant.successor[card]}.intersection(variant.deck))
        for guest in fits.behind[code]:
            fits.left_hosts[guest] += (code,)
        for guest in fits.before[code]:
            fits.right_hosts[guest] += (code,)
    fits.behind[EDGE] = fits.in_run[EDGE] = codes(*variant.starters)
    return fits


class Layout:
    __slots__ = ("cells", "fits", "fronts", "gaps", "locked", "stride", "variant", "where")

    def __init__(self, variant: Variant, board: Board) -> None:
        self.variant, self.fits, self.stride = variant, fits_of(variant), variant.width + 1
        cells = self.cells = bytearray(_numbered(board) if variant.decks > 1 else board)
        for row in range(variant.rows + 1):
            cells.insert(row * self.stride, EDGE)
        self.where = bytearray(bytes.maketrans(cells, PLACES[: len(cells)]))  # by code
        self.gaps = [place for place, code in enumerate(cells) if code == GAP]
        lengths = run_lengths(variant, board)
        # By row: the place after its run.
        self.fronts = [row * self.stride + 1 + length for row, length in enumerate(lengths)]
        self.locked = sum(lengths)

    def board(self) -> Board:
        return bytes(self.cells.translate(CARD_OF, bytes([EDGE])))

    def key(self) -> bytes:
        """The same for all layouts of one board."""
        return bytes(self.cells).translate(CARD_OF)

    def runs(self) -> tuple[int, ...]:
        return tuple([front % self.stride - 1 for front in self.fronts])

    def snapshot(self) -> Snapshot:
        return bytes(self.cells), bytes(self.gaps), bytes(self.fronts), self.locked

    def restore(self, snapshot: Snapshot) -> None:
        cells, self.gaps[:], self.fronts[:], self.locked = snapshot
        self.cells[:] = cells
        self.where[:] = bytes.maketrans(cells, PLACES[: len(cells)])

    def move_of(self, gap: Place, code: Code) -> Move:
        """As the engine has it."""
        source, stride = self.where[code], self.stride
        return Move(source - source // stride - 1, gap - gap // stride - 1, CARD_OF[code])

    def is_locked(self, place: Place) -> bool:
        return place < self.fronts[place // self.stride]

    def wanted(self, gap: Place) -> tuple[Code, ...]:
        """What the gap's neighbours allow, though every such card may be locked."""
        left = self.cells[gap - 1]
        behind, before = self.fits.behind[left], self.fits.before[self.cells[gap + 1]]
        return behind + before if before and left != EDGE and before != behind else behind

    def steps(self) -> list[Step]:
        """The legal moves, gap by gap."""
        where, fronts, stride = self.where, self.fronts, self.stride
        may_unlock = self.variant.starters_move
        return [
            (gap, code)
            for gap in sorted(self.gaps)
            for code in self.wanted(gap)
            if where[code] >= fronts[where[code] // stride] or (may_unlock and gap % stride == 1)
        ]

    def locks(self, gap: Place, code: Code) -> bool:
        """Whether the card is locked once it has moved."""
        return gap in self.fronts and code in self.fits.in_run[self.cells[gap - 1]]

    def play(self, gap: Place, code: Code) -> None:
        cells, fronts, source = self.cells, self.fronts, self.where[code]
        cells[gap], cells[source] = code, GAP
        self.where[code] = gap
        self.gaps[self.gaps.index(gap)] = source
        if source < fronts[row := source // self.stride]:
            self.locked -= fronts[row] - source
            fronts[row] = source
        if gap in fronts:
            end, in_run = gap, self.fits.in_run
            while cells[end] in in_run[cells[end - 1]]:
                end += 1
            self.locked += end - gap
            fronts[gap // self.stride] = end


def _numbered(board: Board) -> list[Code]:
    copies: Counter[Card] = Counter()
    codes = []
    for card in board:
        codes.append(card + copies[card] * CARD_CODES)
        copies[card] += card != GAP
    return codes
