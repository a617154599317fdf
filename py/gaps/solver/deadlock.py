"""Proves positions lost, thousands at a time.

Pretend that a cell stays free once it has been emptied, and that a card is in all the cells it
could reach at once. Every real line is still open, so if even then the suits cannot have a row
each, the position is lost. Each fact is an int with a bit for each position: one `&` serves all.
"""

from collections.abc import Sequence
from itertools import permutations
from struct import pack

from gaps.engine.cards import GAP, KING, SUITS, Card, make_card, rank_of, suit_of
from gaps.engine.rules import Variant
from gaps.solver.cells import CODES, GAPS_ALIKE, ROWS, Cells, row_start
from gaps.solver.tuned import unbroken

type Mask = int  # a bit for each position
type Places = dict[int, Mask]  # by cell
type Stops = list[tuple[int, int, Mask]]  # diagonal, cell, and where the card lies there

DIAGONALS = 80  # for each suit: more than cells and ranks together
DIGIT_IF_CODE = [b"0" * code + b"1" + b"0" * (255 - code) for code in range(CODES)]
DIGIT_IF_BIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]


class Deadlocks:
    """The test for positions that follow from one start."""

    def __init__(self, variant: Variant, start: Cells) -> None:
        self.variant, self.size = unbroken(variant), len(start)
        self.starts = [row_start(variant, row) for row in range(ROWS)]
        self.cards = sorted(self.variant.deck, key=rank_of)
        # A card can only ever be where it starts, or one cell past where its predecessor can be.
        self.range: dict[Card, list[int]] = {}
        for card in self.cards:
            past = [c + 1 for c in self.range[card - 1]] if card - 1 in self.range else self.starts
            cells = {start.index(card), *past}
            self.range[card] = [cell for cell in sorted(cells) if cell % (variant.width + 1)]

    def hopeful(self, boards: Sequence[Cells], asleep: Sequence[int]) -> list[bool]:
        """False for each position that cannot be won. See `beam.py` for gaps that are asleep."""
        everywhere = (1 << len(boards)) - 1
        joined = b"".join(boards).translate(GAPS_ALIKE)
        columns = [joined[cell :: self.size] for cell in range(self.size)]
        free = [_where(column, GAP) for column in columns]
        places = {
            card: {
                cell: _where(columns[cell], card)
                for cell in self.range[card]
                if card in columns[cell]
            }
            for card in self.cards
        }
        frees = self._with_sleepers(places, free, asleep)
        self._spread(self._stops(places), frees, free, everywhere)
        clubs, diamonds, hearts, spades = (
            [self._suit_fits(suit, start, places, free) for start in self.starts] for suit in SUITS
        )
        hopeful = 0
        for c, d, h, s in permutations(range(ROWS)):
            hopeful |= clubs[c] & diamonds[d] & hearts[h] & spades[s]
        return [digit == "1" for digit in f"{hopeful:0{len(boards)}b}"]

    def _with_sleepers(
        self, places: dict[Card, Places], free: list[Mask], asleep: Sequence[int]
    ) -> dict[Card, list[tuple[int, Mask]]]:
        """The cells that each card frees by moving. Sleeping gaps are not free until then."""
        frees = {card: list(cells.items()) for card, cells in places.items()}
        packed = pack(f"<{len(asleep)}Q", *asleep)
        columns = [packed[byte::8] for byte in range(8)]
        for card in self.cards:
            sleeps = int(columns[card >> 3].translate(DIGIT_IF_BIT[card & 7]), 2)
            for cell, here in places[card].items() if sleeps else ():
                if waiting := here & sleeps:
                    free[cell + 1] ^= waiting
                    frees[card].append((cell + 1, waiting))
                    frees.get(card + 2, []).append((cell + 1, waiting))
        return frees

    def _stops(self, places: dict[Card, Places]) -> list[tuple[Card, Stops]]:
        """Where each card may go. A suit's cards follow one another along a diagonal."""
        stops = []
        ranges: dict[Card, set[int]] = {}
        for card in self.cards:
            here = places[card]
            past = (cell + 1 for cell in ranges[card - 1]) if card - 1 in ranges else self.starts
            cells = ranges[card] = {*here, *(c for c in past if c % (self.variant.width + 1))}
            offset = suit_of(card) * DIAGONALS + KING - rank_of(card)
            stops.append((card, [(c + offset, c, here.get(c, 0)) for c in cells]))
        return stops

    def _spread(
        self,
        stops: list[tuple[Card, Stops]],
        frees: dict[Card, list[tuple[int, Mask]]],
        free: list[Mask],
        everywhere: Mask,
    ) -> None:
        """Frees the cell of every card that can move, until nothing changes."""
        at_first = [0] * (len(SUITS) * DIAGONALS)
        unmoved = dict.fromkeys(self.cards, everywhere)
        for _, cells in stops[: len(SUITS)]:
            locked = sum(here for _, cell, here in cells if cell in self.starts)
            for diagonal, cell, _ in cells:
                if cell in self.starts:
                    at_first[diagonal] = everywhere ^ locked
        changed = True
        while changed:
            changed = False
            reached = at_first.copy()
            for card, cells in stops:
                moves = 0
                for diagonal, cell, here in cells:
                    if arrives := reached[diagonal] & free[cell]:
                        moves |= arrives
                        reached[diagonal] = arrives | here if here else arrives
                    else:
                        reached[diagonal] = here
                if moves := moves & unmoved[card]:
                    changed = True
                    unmoved[card] ^= moves
                    for cell, here in frees[card]:
                        free[cell] |= here & moves

    def _suit_fits(
        self, suit: int, start: int, places: dict[Card, Places], free: list[Mask]
    ) -> Mask:
        first, fits = make_card(self.variant.lowest, suit), -1
        for step in range(self.variant.full_run):
            fits &= free[start + step] | places[first + step].get(start + step, 0)
            if not fits:
                break
        return fits


def _where(column: bytes, code: int) -> Mask:
    return int(column.translate(DIGIT_IF_CODE[code]), 2)
