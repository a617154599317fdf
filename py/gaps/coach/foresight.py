"""What a simulated player who looks some moves ahead makes of each move.

Where a game sticks, each gap takes one card, and the player sees every line. In the freer games
there are far too many, and it follows only the chains that lead to a lock, as a person does.
"""

from functools import cache

from gaps.engine.cards import CARD_CODES, GAP
from gaps.engine.rules import Variant
from gaps.solver.clearing import lines_to_lock, play_chain
from gaps.solver.layout import EDGE, Code, Layout, Place, Step, fits_of

# A line is worth its last position, plus 1 for each card locked in each position on the way.
PER_LOCKED_CARD = 200
PER_OPEN_MOVE = 100
OPEN_MOVES_COUNTED = 4
STUCK = -1  # less than any worth

# In the freer games.
PER_OPEN_GAP = 150
PER_MOVE = 20
PER_CARD_IN_ORDER = 50  # for a move that puts a card behind the one before it in a run
CHAINS_SEEN = 2  # to each run


def worths(layout: Layout, steps: list[Step], sight: int) -> list[int]:
    """Of each step, to a player who sees so many moves."""
    if layout.variant.may_never_stick:
        return _by_chains(layout, steps, sight)
    every_line = _EveryLine(layout)
    return [every_line.worth(gap, code, sight - 1) for gap, code in steps]


def sees_a_lock(layout: Layout, sight: int) -> bool:
    return bool(_locks_in_sight(layout, sight))


def _by_chains(layout: Layout, steps: list[Step], sight: int) -> list[int]:
    in_sight = _locks_in_sight(layout, sight)
    if any(step in in_sight for step in steps):
        return [in_sight.get(step, STUCK) for step in steps]
    start, found = layout.snapshot(), []
    for gap, code in steps:
        in_order = code in layout.fits.in_run[layout.cells[gap - 1]]
        layout.play(gap, code)
        found.append(PER_OPEN_GAP * _open_gaps(layout) + PER_CARD_IN_ORDER * in_order)
        layout.restore(start)
    return found


def _locks_in_sight(layout: Layout, sight: int) -> dict[Step, int]:
    """The worth of the best line to a lock, by its first step."""
    start = layout.snapshot()
    best: dict[Step, int] = {}
    for line in lines_to_lock(layout, sight, CHAINS_SEEN):
        if play_chain(layout, line):
            worth = PER_LOCKED_CARD * layout.locked + PER_OPEN_GAP * _open_gaps(layout)
            best[line[0]] = max(worth - PER_MOVE * len(line), best.get(line[0], 0))
        layout.restore(start)
    return best


def _open_gaps(layout: Layout) -> int:
    cells, behind, before = layout.cells, layout.fits.behind, layout.fits.before
    return sum([1 for gap in layout.gaps if behind[cells[gap - 1]] or before[cells[gap + 1]]])


@cache
def _openings(variant: Variant) -> list[int]:
    return list(map(len, fits_of(variant).behind[:CARD_CODES]))


class _EveryLine:
    """Tries moves on a copy of the cells and takes them back. It makes few calls, for speed."""

    __slots__ = ("cells", "fits", "fronts", "gaps", "locked", "next", "openings", "where")

    def __init__(self, layout: Layout) -> None:
        self.cells, self.where = list(layout.cells), list(layout.where[:CARD_CODES])
        self.gaps = layout.gaps
        self.fronts, self.locked = set(layout.fronts), layout.locked
        self.next = layout.variant.successor
        # By what stands before a gap: the cards that can move there, and how many they are.
        self.fits, self.openings = layout.fits.behind[:CARD_CODES], _openings(layout.variant).copy()
        first_column = layout.cells[1 :: layout.stride]
        self._start_with(tuple([card for card in self.fits[EDGE] if card not in first_column]))

    def worth(self, gap: Place, card: Code, further: int) -> int:
        """Of the best line that makes this move and up to so many further ones."""
        cells, gaps, where = self.cells, self.gaps, self.where
        source, index = where[card], gaps.index(gap)
        cells[gap], cells[source] = card, GAP
        where[card], gaps[index] = gap, source
        locked, starters = self.locked, self.fits[EDGE]
        end = self._lock(gap, card) if gap in self.fronts else 0

        best = STUCK
        if further == 1:
            best = self._best_last_move()
        elif further:
            for next_gap in gaps:
                for next_card in self.fits[cells[next_gap - 1]]:
                    worth = self.worth(next_gap, next_card, further - 1)
                    if worth > best:
                        best = worth
        if best != STUCK:
            best += self.locked
        else:
            moves = 0 if further else sum([self.openings[cells[each - 1]] for each in gaps])
            best = PER_LOCKED_CARD * self.locked + PER_OPEN_MOVE * min(moves, OPEN_MOVES_COUNTED)

        if end:
            self.fronts.remove(end)
            self.locked = locked
            self._start_with(starters)
        cells[gap], cells[source] = GAP, card
        where[card], gaps[index] = source, gap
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
            locks = gap in self.fronts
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
                    gain += PER_LOCKED_CARD * (self._end_of_run(gap) - gap)
                if gain > best:
                    best = gain
                cells[gap], cells[source] = GAP, card
        return STUCK if best == STUCK else best + PER_LOCKED_CARD * self.locked

    def _lock(self, gap: Place, card: Code) -> Place:
        """Counts the card just moved, and those in order after it. Returns the place after them."""
        end = self._end_of_run(gap)
        self.locked += end - gap
        self.fronts.add(end)
        if self.cells[gap - 1] == EDGE:
            self._start_with(tuple([other for other in self.fits[EDGE] if other != card]))
        return end

    def _end_of_run(self, place: Place) -> Place:
        cells, successor = self.cells, self.next
        while cells[place + 1] == successor[cells[place]]:
            place += 1
        return place + 1

    def _start_with(self, starters: tuple[Code, ...]) -> None:
        self.fits[EDGE], self.openings[EDGE] = starters, len(starters)
