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


class _EveryLine:
    """Tries moves on the layout and takes them back. It makes few calls, for speed."""

    __slots__ = ("fits", "layout", "openings", "seen")

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.seen: dict[tuple[bytes, int], int] = {}  # by each card's place, and the moves to go
        # By what stands before a gap: the cards that can move there, and how many they are.
        self.fits, self.openings = layout.fits.behind[:CARD_CODES], _openings(layout.variant).copy()
        self._find_loose_starters()

    def worth(self, gap: Place, card: Code, further: int) -> int:
        """Of the best line that makes this move and up to so many further ones."""
        layout = self.layout
        cells, source = layout.cells, layout.where[card]
        layout.play(gap, card)
        if starts_a_row := cells[gap - 1] == EDGE:
            self._find_loose_starters()
        best = STUCK
        if further == 1:
            best = self._best_last_move()
        elif further:
            best = self._best_next_move(further - 1)
        if best != STUCK:
            best += layout.locked
        else:
            moves = 0 if further else sum([self.openings[cells[each - 1]] for each in layout.gaps])
            best = PER_LOCKED_CARD * layout.locked + PER_OPEN_MOVE * min(moves, OPEN_MOVES_COUNTED)
        layout.play(source, card)
        if starts_a_row:
            self._find_loose_starters()
        return best

    def _best_next_move(self, further: int) -> int:
        """Most moves commute, so the position that one leads to has often been seen."""
        cells, where, best = self.layout.cells, self.layout.where, STUCK
        for gap in self.layout.gaps:
            for card in self.fits[cells[gap - 1]]:
                places = where[:CARD_CODES]
                places[card] = gap
                key = bytes(places), further
                if (worth := self.seen.get(key)) is None:
                    worth = self.seen[key] = self.worth(gap, card, further)
                if worth > best:
                    best = worth
        return best

    def _best_last_move(self) -> int:
        """The worth of the best position one move on, or STUCK. It is worked out, not played."""
        layout, openings = self.layout, self.openings
        cells, gaps = layout.cells, layout.gaps
        open_now = first_column_gaps = 0
        for gap in gaps:
            open_now += openings[cells[gap - 1]]
            first_column_gaps += cells[gap - 1] == EDGE
        best = STUCK
        for gap in gaps:
            before = cells[gap - 1]
            if not openings[before]:
                continue
            locks = gap in layout.fronts
            if not locks and best >= PER_OPEN_MOVE * OPEN_MOVES_COUNTED:
                continue
            for card in self.fits[before]:
                source = layout.where[card]
                opened_by = card if source == gap + 1 else cells[source - 1]
                moves = open_now - openings[before] + openings[opened_by]
                if cells[gap + 1] == GAP:
                    moves += openings[card]
                if cells[source + 1] == GAP and source + 1 != gap:
                    moves -= openings[card]
                if before == EDGE:  # one starter fewer, for each gap that is left there
                    moves -= first_column_gaps - 1 + (opened_by == EDGE)
                gain = PER_OPEN_MOVE * (moves if moves < OPEN_MOVES_COUNTED else OPEN_MOVES_COUNTED)
                if locks:
                    gain += PER_LOCKED_CARD * self._cards_locked_by(gap, card)
                if gain > best:
                    best = gain
        return STUCK if best == STUCK else best + PER_LOCKED_CARD * layout.locked

    def _cards_locked_by(self, gap: Place, card: Code) -> int:
        """The card itself, and those that are in order after the gap."""
        cells, successor, count = self.layout.cells, self.layout.variant.successor, 1
        while cells[gap + count] == (card := successor[card]):
            count += 1
        return count

    def _find_loose_starters(self) -> None:
        first_column = self.layout.cells[1 :: self.layout.stride]
        loose = [card for card in self.layout.variant.starters if card not in first_column]
        self.fits[EDGE], self.openings[EDGE] = tuple(loose), len(loose)


@cache
def _openings(variant: Variant) -> list[int]:
    return list(map(len, fits_of(variant).behind[:CARD_CODES]))
