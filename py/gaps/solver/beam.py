"""A beam search through one pass.

Most moves commute, and a plain beam fills up with the same moves in different orders. So the gaps
are tried in a fixed order, and a gap that is passed over falls asleep: it may not be filled until
a move is made that could be the reason to wait. There are only two. The gap's left neighbour
moves away, or the successor of the card that fits is put behind that card. No end is lost by this.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress
from math import log
from operator import itemgetter
from typing import Final

from gaps.engine.board import Board
from gaps.engine.rules import Variant
from gaps.solver.cells import (
    BYTE,
    CODES,
    EDGES,
    GAPS,
    GAPS_ALIKE,
    Cells,
    Tops,
    Trail,
    all_complete,
    cells_of,
    move_tables,
    tops_of,
)
from gaps.solver.deadlock import Deadlocks
from gaps.solver.evaluation import RunsScore, Weights, placing_tables
from gaps.solver.tuned import unbroken

# The score, the cells, a bit for the left neighbour of each sleeping gap, the runs, the moves.
type Node = tuple[int, Cells, int, Tops, Trail]
SCORE: Final = 0
ASLEEP: Final = 2
TOPS: Final = 3

CROWDING = 150  # the cost of being the Nth best with the same runs is this times log N
SLICE = 200  # positions between two pauses
BATCH = SLICE // 2
MOST_TO_TEST = 2_000  # at once, between two pauses
NO_LIMIT = 10**12
FEWEST_TO_TEST = 60  # the deadlock test has a fixed cost that fewer positions do not repay


class Beam:
    """One search. `reached` holds the shortest way found to each set of runs."""

    def __init__(
        self,
        variant: Variant,
        board: Board,
        weights: Weights,
        score_of_runs: RunsScore,
        wins_only: bool,
    ) -> None:
        cells, tops = cells_of(variant, board), tops_of(variant, board)
        self.variant, self.weights, self.score_of_runs = variant, weights, score_of_runs
        self.deadlocks = Deadlocks(variant, cells) if wins_only else None
        self.level: list[Node] = [(0, cells, 0, tops, b"")]
        self.reached: dict[Tops, Trail] = {tops: b""}
        self.won = all_complete(variant, tops)
        self.exhaustive = True  # nothing has been dropped for want of room
        self.spent = 0  # positions

    def run(self, width: int, effort: int = NO_LIMIT) -> Iterator[None]:
        """Searches to the end, with a pause after each slice. Narrows as the effort runs out."""
        unpaused = 0
        while self.level and not self.won:
            room = max(1, min(width, effort // 4))
            effort -= len(self.level)
            for work in self._advance(room):
                self.spent += work
                unpaused += work
                if unpaused >= SLICE:
                    unpaused = 0
                    yield

    def _advance(self, width: int) -> Iterator[int]:
        """Goes one move deeper. Yields the cost of each step, as so many positions expanded."""
        found: dict[Cells, Node] = {}
        for start in range(0, len(self.level), BATCH):
            parents = self.level[start : start + BATCH]
            self.expand(parents, found)
            yield len(parents)
        children = list(found.values())
        if self.deadlocks and len(children) >= FEWEST_TO_TEST:
            untested, children = children, []
            for start in range(0, len(untested), MOST_TO_TEST):
                batch = untested[start : start + MOST_TO_TEST]
                _, boards, asleep, _, _ = zip(*batch, strict=True)
                children += compress(batch, self.deadlocks.hopeful(boards, asleep))
                yield 2 * FEWEST_TO_TEST + len(batch) // 4
        if len(children) > width:
            self.exhaustive = False
            self.level = self._best(children, width)
            yield len(children) // 5
        else:
            self.level = children

    def expand(self, parents: list[Node], found: dict[Cells, Node]) -> None:
        """The hot loop, in one piece because calls would double its time."""
        by_left, by_right = placing_tables(self.variant, self.weights)
        fits, still_asleep = _sleep_tables(self.variant)
        swaps, steps = move_tables(self.variant)
        reached, sleep_score = self.reached, self.weights.asleep
        for score, cells, asleep, tops, trail in parents:
            if asleep:
                score -= sleep_score * asleep.bit_count()
            for gap in GAPS:
                target = cells.find(gap)
                left = cells[target - 1]
                cards = fits[left]
                if not cards or asleep >> left & 1:
                    continue
                for card in cards:
                    source = cells.find(card)
                    before, behind = cells[source - 1], cells[source + 1]
                    if before in EDGES and left in EDGES:
                        continue
                    child = cells.translate(swaps[gap][card])
                    new_asleep = asleep & still_asleep[card]
                    new_score = (
                        score
                        - by_left[source][card][before]
                        - by_right[source][card][behind]
                        + by_left[target][card][left]
                        + by_right[target][card][child[target + 1]]
                        + sleep_score * new_asleep.bit_count()
                    )
                    new_tops, new_trail = tops, trail + steps[target][card]
                    if left in tops:
                        top = card
                        while child[target + 1 + top - card] == top + 1:
                            top += 1
                        new_tops = tops.replace(BYTE[left], BYTE[top])
                        if new_tops not in reached:
                            reached[new_tops] = new_trail
                            self.won = self.won or all_complete(self.variant, new_tops)
                    node = (new_score, child, new_asleep, new_tops, new_trail)
                    key = child.translate(GAPS_ALIKE)
                    twin = found.setdefault(key, node)
                    if twin is not node and (woken := twin[ASLEEP] & ~new_asleep):
                        # One node stands for both, so it must allow every move that either does.
                        its_score, its_cells, its_asleep, _, its_trail = twin
                        its_score -= sleep_score * woken.bit_count()
                        found[key] = (its_score, its_cells, its_asleep ^ woken, new_tops, its_trail)
                # Waiting gains nothing if the card locks and nothing can be put behind it first.
                if (
                    left in tops
                    and left not in EDGES
                    and (not fits[card] or behind == card + 1 or behind in EDGES)
                ):
                    break
                asleep |= 1 << left

    def _best(self, nodes: list[Node], width: int) -> list[Node]:
        """Nodes with the same runs count against each other, which keeps the beam varied."""
        nodes.sort(key=itemgetter(SCORE), reverse=True)
        costs, score_of_runs = _crowding_costs(len(nodes).bit_length()), self.score_of_runs
        crowds: dict[Tops, Iterator[int]] = defaultdict(lambda: iter(costs))
        scores = [n[SCORE] + score_of_runs(n[TOPS]) - next(crowds[n[TOPS]]) for n in nodes]
        order = sorted(range(len(nodes)), key=scores.__getitem__, reverse=True)
        return [nodes[index] for index in order[:width]]


@cache
def _crowding_costs(bits: int) -> list[int]:
    return [round(CROWDING * log(count + 1)) for count in range(2**bits)]


@cache
def _sleep_tables(variant: Variant) -> tuple[list[list[int]], list[int]]:
    """The cards that fit behind each code, and the gaps that sleep on when each card moves."""
    deck = set(unbroken(variant).deck)
    starters = list(unbroken(variant).starters)
    fits = [[code + 1] if {code, code + 1} <= deck else [] for code in range(CODES)]
    for edge in EDGES:
        fits[edge] = starters
    still_asleep = []
    for card in range(CODES):
        # The gap behind the card wakes, as does each that wants the card's predecessor.
        woken = [card, *(left for left in range(CODES) if card - 1 in fits[left])]
        still_asleep.append(~sum(1 << left for left in woken))
    return fits, still_asleep
