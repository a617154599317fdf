"""Two simulated players of about a person's strength. They are models: no person was measured.

They draw only on `random()`, whose output Python keeps the same from version to version.
"""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import TypeAlias

from gaps.engine.board import Board, Cell, is_won, run_lengths
from gaps.engine.cards import GAP, SUITS, Card, make_card
from gaps.engine.deals import Deal, reshuffled
from gaps.engine.rules import Variant
from gaps.solver.cells import ROWS

PassPlayer: TypeAlias = Callable[[Variant, Board, Random], Board]  # plays until stuck

SLIPS = 0.1  # the share of the careful player's moves that are made at random
FORESIGHT = 3  # moves
# A line is worth its last position, plus 1 for each card locked in each position on the way.
PER_LOCKED_CARD = 200
PER_OPEN_MOVE = 100
OPEN_MOVES_COUNTED = 4
STUCK = -1  # less than any worth

EDGE: Card = 64  # stands before each row, and after the last
SEEDS = 2**40


def careful(variant: Variant, board: Board, rng: Random) -> Board:
    """Looks three moves ahead for locks and open gaps. One move in ten is a slip."""
    layout, chance = Layout(variant, board), rng.random
    while options := layout.moves():
        if len(options) > 1 and chance() >= SLIPS:
            options = _best(options, [layout.worth(*move, FORESIGHT - 1) for move in options])
        layout.play(*options[int(chance() * len(options))])
    return layout.board()


def hasty(variant: Variant, board: Board, rng: Random) -> Board:
    """Locks what it can at once, and prefers a move that leaves no fewer moves."""
    layout, chance = Layout(variant, board), rng.random
    while options := layout.moves():
        if len(options) > 1:
            options = [move for move in options if layout.locks[move[0]]] or options
        if len(options) > 1:
            options = _best(options, [layout.keeps_moves_open(*move) for move in options])
        layout.play(*options[int(chance() * len(options))])
    return layout.board()


def wins(
    player: PassPlayer, variant: Variant, board: Board, reshuffles_left: int, rng: Random
) -> bool:
    """Plays one game. Its reshuffles are drawn afresh, so a board gets no credit for lucky ones."""
    deal = Deal(variant, board, reshuffles_left, seed=int(rng.random() * SEEDS))
    board = player(variant, board, rng)
    for left in range(reshuffles_left, 0, -1):
        if is_won(variant, board):
            return True
        board = player(variant, reshuffled(deal, board, left), rng)
    return is_won(variant, board)


def _best(options: list[tuple[Cell, Card]], worths: list[int]) -> list[tuple[Cell, Card]]:
    most = max(worths)
    return [move for move, worth in zip(options, worths, strict=True) if worth == most]


@cache
def _successors(variant: Variant) -> list[tuple[Card, ...]]:
    deck = set(variant.deck)
    return [(card + 1,) if {card, card + 1} <= deck else () for card in range(EDGE + 1)]


class Layout:
    """A board that is changed in place, for speed. Its cells count the EDGE before each row."""

    __slots__ = ("cells", "fits", "gaps", "locked", "locks", "openings", "where")

    def __init__(self, variant: Variant, board: Board) -> None:
        width = variant.width
        rows = [board[row * width : (row + 1) * width] for row in range(ROWS)]
        self.cells = list(bytes([EDGE]).join([b"", *rows, b""]))
        self.where = [0] * (EDGE + 1)
        for cell, card in enumerate(self.cells):
            self.where[card] = cell
        self.gaps = [cell for cell, card in enumerate(self.cells) if card == GAP]
        lengths = run_lengths(variant, board)
        self.locked = sum(lengths)
        self.locks = [False] * len(self.cells)  # whether a card moved to the cell is locked
        for row, length in enumerate(lengths):
            self.locks[row * (width + 1) + 1 + length] = True
        starters = (make_card(variant.lowest, suit) for suit in SUITS)
        self.fits = _successors(variant).copy()  # by what stands before a gap
        self.fits[EDGE] = tuple(card for card in starters if card not in board[::width])
        self.openings = list(map(len, self.fits))

    def board(self) -> Board:
        return bytes(self.cells).replace(bytes([EDGE]), b"")

    def moves(self) -> list[tuple[Cell, Card]]:
        """In the engine's order."""
        cells, fits = self.cells, self.fits
        return [(gap, card) for gap in sorted(self.gaps) for card in fits[cells[gap - 1]]]

    def play(self, gap: Cell, card: Card) -> None:
        cells, source = self.cells, self.where[card]
        cells[gap], cells[source] = card, GAP
        self.where[card] = gap
        self.gaps[self.gaps.index(gap)] = source
        if self.locks[gap]:
            self._lock(gap, card)

    def keeps_moves_open(self, gap: Cell, card: Card) -> bool:
        cells, openings, source = self.cells, self.openings, self.where[card]
        before = sum([openings[cells[cell - 1]] for cell in self.gaps])
        starts_row = cells[gap - 1] == EDGE
        cells[gap], cells[source] = card, GAP
        openings[EDGE] -= starts_row
        after = sum([openings[cells[cell - 1]] for cell in (*self.gaps, source) if cell != gap])
        openings[EDGE] += starts_row
        cells[gap], cells[source] = GAP, card
        return after >= before

    def worth(self, gap: Cell, card: Card, further: int) -> int:
        """Of the best line that makes this move and up to so many further ones, at least one."""
        cells, gaps, where = self.cells, self.gaps, self.where
        source, place = where[card], gaps.index(gap)
        cells[gap], cells[source] = card, GAP
        where[card], gaps[place] = gap, source
        locked, starters = self.locked, self.fits[EDGE]
        end = self._lock(gap, card) if self.locks[gap] else 0

        best = STUCK
        if further == 1:
            best = self._best_last_move()
        else:
            for next_gap in gaps:
                for next_card in self.fits[cells[next_gap - 1]]:
                    worth = self.worth(next_gap, next_card, further - 1)
                    if worth > best:
                        best = worth
        best = PER_LOCKED_CARD * self.locked if best == STUCK else best + self.locked

        if end:
            self.locks[end], self.locked = False, locked
            self.fits[EDGE], self.openings[EDGE] = starters, len(starters)
        cells[gap], cells[source] = GAP, card
        where[card], gaps[place] = source, gap
        return best

    def _best_last_move(self) -> int:
        """The worth of the best position one move on, or STUCK."""
        cells, openings, gaps = self.cells, self.openings, self.gaps
        first, second, third, fourth = gaps
        best = STUCK
        for gap in gaps:
            before = cells[gap - 1]
            if not openings[before]:
                continue
            locks = self.locks[gap]
            if not locks and best >= PER_OPEN_MOVE * OPEN_MOVES_COUNTED:
                continue
            for card in self.fits[before]:
                source = self.where[card]
                cells[gap], cells[source] = card, GAP
                if before == EDGE:
                    openings[EDGE] -= 1
                moves = (
                    openings[cells[first - 1]]
                    + openings[cells[second - 1]]
                    + openings[cells[third - 1]]
                    + openings[cells[fourth - 1]]
                    + openings[cells[source - 1]]
                    - openings[before]
                )
                if before == EDGE:
                    openings[EDGE] += 1
                gain = PER_OPEN_MOVE * (moves if moves < OPEN_MOVES_COUNTED else OPEN_MOVES_COUNTED)
                if locks:
                    length = 1
                    while cells[gap + length] == card + length:
                        length += 1
                    gain += PER_LOCKED_CARD * length
                if gain > best:
                    best = gain
                cells[gap], cells[source] = GAP, card
        return STUCK if best == STUCK else best + PER_LOCKED_CARD * self.locked

    def _lock(self, gap: Cell, card: Card) -> Cell:
        """Counts the card just moved, and those in order after it. Returns the cell after them."""
        cells, end = self.cells, gap + 1
        while cells[end] == card + end - gap:
            end += 1
        self.locked += end - gap
        self.locks[end] = True
        if cells[gap - 1] == EDGE:
            self.fits[EDGE] = tuple(other for other in self.fits[EDGE] if other != card)
            self.openings[EDGE] -= 1
        return end
