"""The search through one pass under any rules.

Positions wait in a queue for each number of cards locked, the most promising first. A sweep takes
a few from each queue in turn, and each sweep takes more than the last. A position first tries the
short chains that lock a card, and at its second turn every legal move. None is entered twice, so
cycles do no harm, and when the queues are empty every position has been seen.
"""

from heapq import heappop, heappush
from math import log

from gaps.engine.board import Board, Move
from gaps.engine.rules import Variant
from gaps.solver.clearing import lines_to_lock, play_chain
from gaps.solver.layout import Layout, Snapshot, Step
from gaps.solver.promise import promise_in
from gaps.solver.slices import Sliced

type Runs = tuple[int, ...]  # their lengths
# An earlier trail, and the steps that it adds.
type Trail = tuple[()] | tuple[Trail, tuple[Step, ...]]
# Its cost, which comes first in a queue; whether its chains have been tried; the position; the
# trail to it; and the moves made in all, and since the last lock.
type Node = tuple[int, bool, Snapshot, Trail, int, int]

NO_LIMIT = 10**6  # moves
SLICE = 300  # positions between two pauses
FREED_PER_SLICE = 700  # positions
STAY = 12  # times as long at the furthest queue
# These count against a position's promise.
MOVE_COST = 3  # for each move on the way to it, which keeps lines short
SECOND_TURN_COST = 35
CROWDING = 30  # times log N, for the Nth position with the same runs
# Effort is counted in the tuned beam's positions, so that a budget is the same time in both.
CHILD_COST = 2
CHAINS_COST = 4  # for each row


class GeneralSearch:
    """`goal` is the most moves from one lock to the next, and `line` the most in all."""

    def __init__(
        self, variant: Variant, board: Board, goal: int | None = None, line: int | None = None
    ) -> None:
        self.variant, self.spent = variant, 0
        self.win: list[Move] | None = None
        self._goal, self._line = goal or NO_LIMIT, line or NO_LIMIT
        self._board, self._layout = board, Layout(variant, board)
        self._promise = promise_in(variant).of
        self._queues: list[list[Node]] = [[] for _ in range(len(variant.deck) + 1)]
        self._seen: set[bytes] = set()
        self._crowds: dict[bytes, int] = {}  # how many positions have had the same runs
        self._cut_short = False  # by a limit on the moves
        self._width = 1
        self._level = self._taken = 0  # the sweep's queue, and how many it has taken from it
        self._furthest = 0  # the most cards locked
        self._locks: list[Trail] = []
        self.reached: dict[Runs, Trail] = {}  # the first way found to each
        self.endings: dict[Runs, Trail] = {}  # ways that leave no card ready to lock
        self._keep((), 0, 0)

    @property
    def is_over(self) -> bool:
        return self.win is not None or not any(self._queues)

    @property
    def exhaustive(self) -> bool:
        """Whether every position that can be reached has been seen."""
        return not self._cut_short and not any(self._queues)

    def locks(self) -> list[Trail]:
        """Every line found whose last move locks."""
        return self._locks

    def moves_along(self, trail: Trail) -> list[Move]:
        steps: list[Step] = []
        while trail:
            trail, added = trail
            steps[:0] = added
        layout, moves = Layout(self.variant, self._board), []
        for step in steps:
            moves.append(layout.move_of(*step))
            layout.play(*step)
        return moves

    def run(self, effort: int) -> Sliced[None]:
        """Spends up to so much more. It goes on from where it last stopped."""
        limit, pause = self.spent + effort, self.spent + SLICE
        while self.spent < limit and self.win is None and (node := self._next()):
            _, has_tried_chains, *_ = node
            if has_tried_chains:
                self._try_moves(node)
            else:
                self._try_chains(node)
            if self.spent >= pause:
                pause = self.spent + SLICE
                yield

    def release(self) -> Sliced[None]:
        """Ends the search, and frees its positions by slices: all at once would stall a page."""
        self._cut_short = not self.exhaustive
        freed = 0
        for queue in self._queues:
            while queue:
                freed += min(len(queue), FREED_PER_SLICE)
                del queue[-FREED_PER_SLICE:]
                if freed >= FREED_PER_SLICE:
                    freed = 0
                    yield

    def _next(self) -> Node | None:
        """A sweep stays longer at the furthest queue, where there is nothing to go on to."""
        while True:
            queue = self._queues[self._level]
            patience = STAY if self._level == self._furthest else 1
            if queue and self._taken < self._width * patience:
                self._taken += 1
                return heappop(queue)
            self._level, self._taken = self._level + 1, 0
            if self._level > self._furthest:
                if not any(self._queues):
                    self._level = 0
                    return None
                self._level, self._width = 0, self._width + (self._width + 1) // 2

    def _try_chains(self, node: Node) -> None:
        cost, _, start, trail, length, since_lock = node
        layout = self._layout
        layout.restore(start)
        again = cost + SECOND_TURN_COST, True, start, trail, length, since_lock
        heappush(self._queues[layout.locked], again)
        room = min(self._goal - since_lock, self._line - length)
        lines = lines_to_lock(layout, room, enough=1)
        self.spent += CHAINS_COST * len(layout.fronts) + CHILD_COST * len(lines)
        if all(len(line) > 1 for line in lines):
            self.endings.setdefault(layout.runs(), trail)
        for line in lines:
            layout.restore(start)
            if play_chain(layout, line):
                self._keep((trail, tuple(line)), length + len(line), since_lock=0)

    def _try_moves(self, node: Node) -> None:
        _, _, start, trail, length, since_lock = node
        layout = self._layout
        layout.restore(start)
        steps, locked = layout.steps(), layout.locked
        self.spent += CHILD_COST * (len(steps) + 1)
        for step in steps:
            layout.restore(start)
            layout.play(*step)
            waited = 0 if layout.locked > locked else since_lock + 1
            if waited < self._goal and length < self._line:
                self._keep((trail, (step,)), length + 1, waited)
            else:
                self._cut_short = True

    def _keep(self, trail: Trail, length: int, since_lock: int) -> None:
        """Queues the layout as it stands, if it is new."""
        layout = self._layout
        key = layout.key()
        if key in self._seen:
            return
        self._seen.add(key)
        fronts = bytes(layout.fronts)
        self._crowds[fronts] = crowd = self._crowds.get(fronts, 0) + 1
        cost = MOVE_COST * length + round(CROWDING * log(crowd)) - self._promise(layout, key)
        node = cost, False, layout.snapshot(), trail, length, since_lock
        heappush(self._queues[layout.locked], node)
        self._furthest = max(self._furthest, layout.locked)
        if trail and not since_lock:
            self._locks.append(trail)
        if crowd == 1:
            self.reached[layout.runs()] = trail
        if layout.locked == len(self.variant.deck):
            self.win = self.moves_along(trail)
