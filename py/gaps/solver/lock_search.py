"""A search through one pass from lock to lock, by short chains that a person can follow.

Each chain is found backwards. To lock a card, the card in its place must move. That one needs the
cell after its predecessor cleared, or the predecessor moved to somewhere with room, and so on.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import log
from operator import itemgetter
from typing import NamedTuple

from gaps.engine.board import Board, locked_count
from gaps.engine.cards import Card, rank_of
from gaps.engine.rules import Variant
from gaps.solver.cells import (
    BYTE,
    EDGES,
    GAPS,
    GAPS_ALIKE,
    Cells,
    Tops,
    Trail,
    cells_of,
    move_tables,
    row_start,
    tops_of,
)
from gaps.solver.evaluation import RunsScore, placing_tables, scorer
from gaps.solver.slices import Sliced
from gaps.solver.tuned import unbroken
from gaps.solver.weights import WEIGHTS

type Way = tuple[Cells, Trail, int]  # a position, the moves to it, and its score
type Node = tuple[Way, Tops, int]  # with the runs, and the moves that its next goal may add
type Place = tuple[int, int, list[Card]]  # a run's top, the next cell, and what locks there

NEAR = 4  # moves to a lock that nobody would pass up
SLICE = 1_200  # steps between two pauses
MOST_STEPS = 1_500  # for the chains from one position, whose number grows fast with their length
RANKED_PER_SLICE = 400
STEPS_PER_POSITION = 6  # a step is cheaper than a position of the beam, by about so much
STEPS_PER_MOVE = 2
LOAN_COST = 250  # off the score, for each move that a goal adds
WAITING_COST = 300  # off the score, for each move made while a card could lock
PER_MOVE = 30  # off the score
PER_OPEN_GAP = 200
CROWDING = 250  # the cost of being the Nth best with the same runs is this times log N
DEAD_END_SHARE = 0.25  # of a place in the width, that a position with no way on takes up
HOST_THEN_GAP = b"h-"
IS_GAP = frozenset(GAPS)  # a set is searched faster than bytes
SCORE = itemgetter(0)


class Limits(NamedTuple):
    """In moves."""

    goal: int  # from one lock to the next
    detour: int  # that put a card's successor after it before it leaves
    loan: int = 0  # that a goal may add, out of the room that earlier goals have to spare
    line: int = 999  # in all
    eager: bool = False  # to borrow: at every goal, and from locks that are ready too


class LockSearch:
    """`endings` holds, for each set of runs, the trails to it that leave no card ready to lock."""

    def __init__(self, variant: Variant, board: Board, limits: Limits) -> None:
        self.variant, self.limits = variant, limits
        self.endings: dict[Tops, list[Trail]] = defaultdict(list)
        self.near: set[Tops] = set()  # the endings with a lock NEAR
        self.wins: list[Trail] = []
        self._steps = self._give_up_at = 0
        self._swaps, self._trail_bytes = move_tables(variant)
        self._by_left, self._by_right = placing_tables(variant, WEIGHTS)
        self._starters = unbroken(variant).starters
        self._score_of_runs, self._kinds = _run_scores(variant), _kinds(variant)
        self._highest = {
            card for card in unbroken(variant).deck if rank_of(card) == variant.highest
        }
        self._held: set[int] = set()  # what no chain moves: the edges, and the cards next to lock
        cells = cells_of(variant, board)
        # By the number of cards locked, then by the board, whichever gap is where.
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
        pause = SLICE
        for locked, level in enumerate(self._levels):
            room = float(width)
            for node in (yield from self._ranked(level)):
                (_, trail, _), tops, _ = node
                if self._highest.issuperset(tops):
                    self.wins.append(trail)
                    continue
                if self.spent >= effort:
                    return
                goes_on = len(trail) < self.limits.line and self._expand(node, locked)
                room -= 1 if goes_on else DEAD_END_SHARE
                if self._steps >= pause:
                    pause = self._steps + SLICE
                    yield
                if room <= 0:
                    break

    def _ranked(self, level: dict[Cells, Node]) -> Sliced[list[Node]]:
        """Best first. Nodes with the same runs count against each other, which keeps it varied."""
        if len(level) < 2:
            return list(level.values())
        crowds: dict[Tops, list[tuple[float, Node]]] = defaultdict(list)
        for count, node in enumerate(level.values(), 1):
            (cells, trail, score), tops, _ = node
            opened = cells.translate(self._kinds).count(HOST_THEN_GAP)
            crowds[tops].append((score + PER_OPEN_GAP * opened - PER_MOVE * len(trail), node))
            if count % RANKED_PER_SLICE == 0:
                yield
        ranked = [
            (score + self._score_of_runs(tops) - CROWDING * log(place), node)
            for tops, crowd in crowds.items()
            for place, (score, node) in enumerate(sorted(crowd, key=SCORE, reverse=True), 1)
        ]
        return [node for _, node in sorted(ranked, key=SCORE, reverse=True)]

    def _expand(self, node: Node, locked: int) -> bool:
        """Whether any lock was found. A goal borrows moves only where no other goes on."""
        (cells, trail, _), tops, spare = node
        unplaced = [card for card in self._starters if cells[cells.find(card) - 1] not in EDGES]
        places = [
            (top, row_start(self.variant, row), unplaced)
            if top in EDGES
            else (top, cells.find(top) + 1, [top + 1])
            for row, top in enumerate(tops)
            if top not in self._highest
        ]
        self._held = {card for _, _, cards in places for card in cards}.union(EDGES)
        self._steps += 4 * STEPS_PER_POSITION
        self._give_up_at = self._steps + MOST_STEPS
        ready = [place for place in places if cells[place[1]] in IS_GAP]
        most = self.limits.goal + spare * self.limits.eager
        distances = self._lock_each(node, locked, ready[:1] or places, most)
        if not ready:
            self.endings[tops].append(trail)
            if distances and min(distances) <= NEAR:
                self.near.add(tops)
        if spare and not (distances or self.limits.eager):
            distances = self._lock_each(node, locked, places, most + spare)
        return bool(distances)

    def _lock_each(self, node: Node, locked: int, places: list[Place], most: int) -> list[int]:
        """Keeps every way to a lock in so many moves, and returns how many each takes."""
        way = node[0]
        length, distances = len(way[1]), []
        room = min(most, self.limits.line - length)
        for top, cell, cards in places:
            for cleared in self._clearing(way, cell, room - 1):
                ready_at = len(cleared[1])
                for card in cards:
                    for child in self._placing(cleared, card, cell, room - ready_at + length):
                        self._keep(node, child, ready_at, top, card, locked)
                        distances.append(len(child[1]) - length)
        return distances

    def _keep(
        self, parent: Node, way: Way, ready_at: int, top: int, card: Card, locked: int
    ) -> None:
        (_, before, _), tops, spare = parent
        cells, trail, score = way
        cell, count = cells.find(card), 1
        while cells[cell + count] == card + count:
            count += 1
        score -= WAITING_COST * (len(trail) - ready_at - 1)
        if ready_at > len(before) or self.limits.eager:
            room = self.limits.goal - len(trail) + len(before)
            spare = min(spare + room, self.limits.loan)
            score += LOAN_COST * min(room, 0)
        node = (cells, trail, score), tops.replace(BYTE[top], BYTE[card + count - 1]), spare
        level, board = self._levels[locked + count], cells.translate(GAPS_ALIKE)
        if (known := level.get(board)) is None or score > _score_of(known):
            level[board] = node
        self._steps += STEPS_PER_POSITION

    def _clearing(self, way: Way, cell: int, room: int) -> list[Way]:
        """The ways to leave a gap in the cell. `room` is the most moves that a way may add."""
        code = way[0][cell]
        if code in IS_GAP:
            return [way]
        return self._moving(way, code, room) if room > 0 and code not in self._held else []

    def _moving(self, way: Way, card: Card, room: int, host_stays: bool = False) -> list[Way]:
        """The ways to put a card after its predecessor, its host, that lock nothing.

        There is room for one move at least. Most calls find nothing, so those return early.
        """
        self._steps += 1
        cells, host = way[0], card - 1
        cell = cells.find(host) + 1
        blocker = cells[cell]
        if room == 1 or self._steps > self._give_up_at:
            return [self._moved(way, card, cell)] if blocker in IS_GAP else []
        ways: list[Way] = []
        if blocker in IS_GAP:
            ways = self._placing(way, card, cell, room)
        elif blocker != card and blocker not in self._held:
            for cleared in self._moving(way, blocker, room - 1):
                if cleared[0][cell - 1] == host:
                    ways += self._placing(cleared, card, cell, room - len(cleared[1]) + len(way[1]))
        if not (host_stays or host in self._held):
            for host_moved in self._moving(way, host, room - 1):
                if host_moved[0].find(card) == cells.find(card):
                    left = room - len(host_moved[1]) + len(way[1])
                    ways += self._moving(host_moved, card, left, True)
        return ways

    def _placing(self, way: Way, card: Card, cell: int, room: int) -> list[Way]:
        """Moves the card now, or after its successor has used the cell next to it."""
        ways = [self._moved(way, card, cell)]
        if room > 1 and card not in self._highest and self._steps <= self._give_up_at:
            cells, room = way[0], min(room - 1, self.limits.detour)
            source = cells.find(card)
            for detour in self._moving(way, card + 1, room, True) if room else ():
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


def _score_of(node: Node) -> int:
    (_, _, score), _, _ = node
    return score


@cache
def _run_scores(variant: Variant) -> RunsScore:
    return scorer(variant, WEIGHTS)


@cache
def _kinds(variant: Variant) -> bytes:
    """Translates cells into "-" for a gap, "h" for what a card can follow, and "x" for the rest."""
    kinds = (
        "-" if c in IS_GAP else "x" if rank_of(c) == variant.highest else "h" for c in range(256)
    )
    return "".join(kinds).encode()
