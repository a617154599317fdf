"""A search through one pass from lock to lock, by short chains that a person can follow.

Each chain is found backwards. To lock a card, the card in its place must move. That one needs the
cell after its predecessor cleared, or the predecessor moved to somewhere with room, and so on.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from gaps.engine.board import Board, locked_count
from gaps.engine.cards import Card, rank_of
from gaps.engine.rules import Variant
from gaps.solver.cells import (
    BYTE,
    EDGES,
    GAPS,
    Cells,
    Tops,
    Trail,
    all_complete,
    cells_of,
    move_tables,
    row_start,
    tops_of,
)
from gaps.solver.evaluation import placing_tables, scorer
from gaps.solver.tuned import unbroken
from gaps.solver.weights import WEIGHTS

Way: TypeAlias = tuple[Cells, Trail, int]  # a position, the moves to it, and its score
Node: TypeAlias = tuple[Way, Tops, int]  # with the runs, and the moves that its next goal may add

NEAR = 4  # moves to a lock that nobody would pass up
SLICE = 1_500  # steps between two pauses
STEPS_PER_POSITION = 6  # a step is cheaper than a position of the beam, by about so much
STEPS_PER_MOVE = 2
LOAN_COST = 100  # off the score, for each move that a goal adds
WAITING_COST = 200  # off the score, for each move made while a card could lock


class Limits(NamedTuple):
    """In moves."""

    goal: int  # from one lock to the next
    detour: int  # that put a card's successor after it before it leaves
    loan: int = 0  # that a goal may add, out of the room that earlier goals have to spare
    line: int = 999  # in all


class LockSearch:
    """`endings` holds, for each set of runs, the trails to it that leave no card ready to lock."""

    def __init__(self, variant: Variant, board: Board, limits: Limits) -> None:
        self.variant, self.limits = variant, limits
        self.endings: dict[Tops, list[Trail]] = defaultdict(list)
        self.near: set[Tops] = set()  # the endings with a lock NEAR
        self.wins: list[Trail] = []
        self._steps = 0
        self._swaps, self._trail_bytes = move_tables(variant)
        self._by_left, self._by_right = placing_tables(variant, WEIGHTS)
        self._starters = unbroken(variant).starters
        self._next_to_lock: set[Card] = set()
        cells = cells_of(variant, board)
        # By the number of cards locked.
        self._levels: list[dict[Cells, Node]] = [{} for _ in range(len(board))]
        start = (cells, b"", 0), tops_of(variant, board), 0
        self._levels[locked_count(variant, board)][cells] = start

    @property
    def spent(self) -> int:
        """In positions of the beam."""
        return self._steps // STEPS_PER_POSITION

    def trails(self) -> list[Trail]:
        """To every lock that was found."""
        return [way[1] for level in self._levels for way, _, _ in level.values() if way[1]]

    def run(self, width: int, effort: int) -> Iterator[None]:
        """Goes on from the best `width` positions with each number of cards locked."""
        score_of_runs, pause = scorer(self.variant, WEIGHTS), SLICE
        for locked, level in enumerate(self._levels):
            nodes = sorted(level.values(), key=lambda node: -node[0][2] - score_of_runs(node[1]))
            for way, tops, spare in nodes[:width]:
                if all_complete(self.variant, tops):
                    self.wins.append(way[1])
                    continue
                if self.spent >= effort:
                    return
                if len(way[1]) < self.limits.line:
                    self._expand((way, tops, spare), locked)
                if self._steps >= pause:
                    pause = self._steps + SLICE
                    yield

    def _expand(self, node: Node, locked: int) -> None:
        way, tops, spare = node
        cells, trail, _ = way
        unplaced = [card for card in self._starters if cells[cells.find(card) - 1] not in EDGES]
        places = [
            (top, row_start(self.variant, row), unplaced)
            if top in EDGES
            else (top, cells.find(top) + 1, [top + 1])
            for row, top in enumerate(tops)
            if rank_of(top) != self.variant.highest
        ]
        self._next_to_lock = {card for _, _, cards in places for card in cards}
        self._steps += 4 * STEPS_PER_POSITION
        ready = [place for place in places if cells[place[1]] in GAPS]
        nearest = NEAR + 1
        limit = min(len(trail) + self.limits.goal + spare, self.limits.line)
        for top, cell, cards in ready[:1] or places:
            for cleared in self._clearing(way, cell, limit - 1):
                for card in cards:
                    for child in self._placing(cleared, card, cell, limit):
                        self._keep(node, child, len(cleared[1]), top, card, locked)
                        nearest = min(nearest, len(child[1]) - len(trail))
        if not ready:
            self.endings[tops].append(trail)
            if nearest <= NEAR:
                self.near.add(tops)

    def _keep(
        self, parent: Node, way: Way, ready_at: int, top: int, card: Card, locked: int
    ) -> None:
        (_, before, _), tops, spare = parent
        cells, trail, score = way
        cell, count = cells.find(card), 1
        while cells[cell + count] == card + count:
            count += 1
        score -= WAITING_COST * (len(trail) - ready_at - 1)
        if ready_at > len(before):
            room = self.limits.goal - len(trail) + len(before)
            spare = min(spare + room, self.limits.loan)
            score += LOAN_COST * min(room, 0)
        node = (cells, trail, score), tops.replace(BYTE[top], BYTE[card + count - 1]), spare
        self._levels[locked + count].setdefault(cells, node)
        self._steps += STEPS_PER_POSITION

    def _clearing(self, way: Way, cell: int, limit: int) -> list[Way]:
        """The ways to leave a gap in the cell, with a trail no longer than the limit."""
        code = way[0][cell]
        if code in GAPS:
            return [way]
        return [] if code in EDGES or len(way[1]) >= limit else self._moving(way, code, limit)

    def _moving(self, way: Way, card: Card, limit: int) -> list[Way]:
        """The ways to move a card that lock nothing. There is room for one move at least."""
        self._steps += 1
        if card in self._next_to_lock:
            return []
        ways = self._following(way, card, limit)
        if len(way[1]) + 1 < limit:
            for made_room in self._moving(way, card - 1, limit - 1):
                if made_room[0].find(card) == way[0].find(card):
                    ways += self._following(made_room, card, limit)
        return ways

    def _following(self, way: Way, card: Card, limit: int) -> list[Way]:
        """The ways to put a card after its predecessor, which stays where it is."""
        cell = way[0].find(card - 1) + 1
        ways = []
        if way[0][cell] != card:
            for cleared in self._clearing(way, cell, limit - 1):
                if cleared[0][cell - 1] == card - 1:
                    ways += self._placing(cleared, card, cell, limit)
        return ways

    def _placing(self, way: Way, card: Card, cell: int, limit: int) -> list[Way]:
        """Moves the card now, or after its successor has used the cell next to it."""
        ways = [self._moved(way, card, cell)]
        cells, trail, _ = way
        limit = min(limit - 1, len(trail) + self.limits.detour)
        if rank_of(card) != self.variant.highest and len(trail) < limit:
            source = cells.find(card)
            for detour in self._following(way, card + 1, limit):
                now = detour[0]
                if now[source] == card and now[cell - 1 : cell + 1] == cells[cell - 1 : cell + 1]:
                    ways.append(self._moved(detour, card, cell))
        return ways

    def _moved(self, way: Way, card: Card, cell: int) -> Way:
        self._steps += STEPS_PER_MOVE
        cells, trail, score = way
        source, by_left, by_right = cells.find(card), self._by_left, self._by_right
        child = cells.translate(self._swaps[cells[cell]][card])
        score += by_left[cell][card][cells[cell - 1]] + by_right[cell][card][child[cell + 1]]
        score -= (
            by_left[source][card][cells[source - 1]] + by_right[source][card][cells[source + 1]]
        )
        return child, trail + self._trail_bytes[cell][card], score
