"""Looks for a win through a deal's fixed reshuffles, by passes that are sound without them.

A reshuffle depends only on the runs, so the passes form a small graph. A way to end a pass has a
regret: how far its odds fall short of the best ending's, for someone who cannot see the reshuffle.
Each attempt searches the graph best first, and allows longer goals or more regret than the last.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import reduce
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from gaps.coach.odds import chance_from_runs
from gaps.coach.pacing import SHORT_GOAL, evened, pace_of
from gaps.coach.run_out import way_to_reshuffle
from gaps.coach.searches import Ending, by_goals, by_moves
from gaps.coach.tries import NEAR_LOCK, SOUND, Attempt, Search
from gaps.engine.board import Board, Move, is_won, moved
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Position, Turn, after
from gaps.solver.slices import Sliced
from gaps.solver.tuned import is_tuned_for

# In positions.
PASS_COST = 60  # of dealing a pass and setting up its search
PROOF_EFFORT = 2_000
PACING_COST = 8  # for each move

type Node = tuple[int, Hashable]  # the reshuffles left in a pass, and the ending before it


class Route(NamedTuple):
    line: list[Turn]
    position: Position  # at the start of its last pass
    regrets: dict[int, float]  # by the reshuffles left in each pass that it has ended

    @property
    def foreseen(self) -> frozenset[int]:
        return frozenset(left for left, regret in self.regrets.items() if regret > SOUND)


class Pass(NamedTuple):
    win: list[Move] | None
    endings: list[Ending]
    proved_lost: bool = False


class Edge(NamedTuple):
    parent: Node
    ending: Ending
    chance: float
    on_loan: bool  # its long goals must prove that they can be made short


class Lookahead:
    """`unspent` is how many of the reshuffles must be left at the win."""

    def __init__(self, deal: Deal, position: Position, unspent: int = 0) -> None:
        # A line that wins with no house rule wins with one.
        self.deal, self.variant, self._unspent = deal, deal.variant.plain, unspent
        self.spent = self._limit = 0  # positions
        self._root: Node = (position.reshuffles_left, None)
        self._routes: dict[Node, Route] = {self._root: Route([], position, {})}
        self._edges: dict[Node, list[Edge]] = {self._root: []}
        self._promise: dict[Node, float] = {self._root: 2}
        self._best: dict[Node, float] = defaultdict(float)  # of a pass's endings, that are followed
        self._searched: set[tuple[Node, tuple[Search, ...]]] = set()
        self._paced: dict[Hashable, bool] = {}
        self._run_outs: dict[Board, list[Move] | None] = {}
        self._lost: set[Node] = set()

    @property
    def proved_lost(self) -> bool:
        """Only a last pass is proved: not every way to end an earlier one is tried."""
        left, _ = self._root
        return not left and self._root in self._lost

    def search(self, attempts: tuple[Attempt, ...], percent: int = 100) -> Sliced[Route | None]:
        """A win, if one is found. What an attempt leaves unspent goes to the next."""
        yield from self._rule_out_a_last_pass()
        self._limit = self.spent
        for attempt in attempts:
            self._limit += attempt.effort * percent // 100
            if win := (yield from self._attempt(attempt)):
                return win
        return None

    def _rule_out_a_last_pass(self) -> Sliced[None]:
        """Most that are lost are soon proved so, and every attempt on them would be wasted."""
        board, left, _ = self._routes[self._root].position
        if left == self._unspent and not self.spent:
            found = yield from by_moves(self.variant, board, PROOF_EFFORT, wins_only=True)
            if found.proved_lost:
                self._lost.add(self._root)

    def _attempt(self, attempt: Attempt) -> Sliced[Route | None]:
        order = count()
        queue = sorted((-promise, next(order), node) for node, promise in self._promise.items())
        while queue and self.spent < self._limit:
            *_, node = heappop(queue)
            task = node, attempt.searches
            if node in self._lost or task in self._searched:
                continue
            route = yield from self._route_to(node, attempt.regret)
            if route is None or max(route.regrets.values(), default=0) > attempt.regret:
                continue
            found = yield from self._explore(route.position, attempt)
            if found.win is not None:
                return route._replace(line=route.line + found.win)
            if found.proved_lost:
                self._lost.add(node)
            if self.spent < self._limit:
                self._searched.add(task)
            for child in self._add_endings(node, found.endings, attempt.borrows):
                heappush(queue, (-self._promise[child], next(order), child))
            yield
        return None

    def _explore(self, position: Position, attempt: Attempt) -> Sliced[Pass]:
        """Each search finds endings that the last missed. They stop at one that is good enough."""
        board, left, _ = position
        endings: list[Ending] = []
        # The general search has no use for the limits that tell them apart.
        searches = attempt.searches if is_tuned_for(self.variant) else attempt.searches[-1:]
        for limits, size, enough in searches:
            effort = self._limit - self.spent
            if limits:
                found = yield from by_goals(self.variant, board, limits, size, effort)
            else:
                is_last = left == self._unspent
                found = yield from by_moves(self.variant, board, min(effort, size), is_last)
            self.spent += found.spent + PASS_COST
            endings += found.endings
            for moves in found.wins:
                yield
                if not attempt.borrows or (yield from self._can_be_short(board, moves)):
                    return Pass(moves, [])
            if any(self._odds(each, left) >= enough for each in endings if not each.lock_is_near):
                break
        return Pass(None, endings, found.proved_lost)

    def _odds(self, ending: Ending, left: int) -> float:
        return chance_from_runs(self.variant, ending.runs, left - self._unspent)

    def _add_endings(self, node: Node, endings: list[Ending], on_loan: bool) -> list[Node]:
        """Returns the passes that they lead to."""
        left, children = node[0], []
        for ending in endings if left > self._unspent else ():
            chance = self._odds(ending, left)
            child = (left - 1, ending.key)
            self._edges.setdefault(child, []).append(Edge(node, ending, chance, on_loan))
            self._promise[child] = chance
            children.append(child)
        return children

    def _regret(self, edge: Edge) -> float:
        regret = self._best[edge.parent] - edge.chance
        is_hasty = edge.ending.lock_is_near and not self.variant.only_when_stuck
        return max(regret, NEAR_LOCK) if is_hasty else regret

    def _route_to(self, node: Node, most_regret: float) -> Sliced[Route | None]:
        """By the first of its endings that is good enough, and that can be played out."""
        for edge in self._edges[node]:
            regret = self._regret(edge)
            while node not in self._routes and regret <= most_regret and self.spent < self._limit:
                moves = next(edge.ending.lines, None)
                if moves is None:
                    break
                yield from self._follow(node, edge, moves, regret)
        return self._routes.get(node)

    def _follow(self, node: Node, edge: Edge, moves: list[Move], regret: float) -> Sliced[None]:
        line, start, regrets = self._routes[edge.parent]
        self.spent += len(moves) // 3
        yield
        if edge.on_loan and not (yield from self._can_be_short(start.board, moves)):
            return
        rest = yield from self._way_to_reshuffle(reduce(moved, moves, start.board))
        if rest is None:
            return
        turns = moves + rest
        end = start._replace(board=reduce(moved, turns, start.board))
        if not is_won(self.variant, end.board):
            turns, end = [*turns, RESHUFFLE], after(self.deal, end, RESHUFFLE)
        self._routes[node] = Route(line + turns, end, regrets | {start.reshuffles_left: regret})
        self._best[edge.parent] = max(self._best[edge.parent], edge.chance)

    def _way_to_reshuffle(self, board: Board) -> Sliced[list[Move] | None]:
        """Each attempt finds many of the last one's endings again."""
        if board not in self._run_outs:
            self._run_outs[board], spent = yield from way_to_reshuffle(self.variant, board)
            self.spent += spent
        return self._run_outs[board]

    def _can_be_short(self, board: Board, moves: list[Move]) -> Sliced[bool]:
        """Many lines start alike, so each start that ends in a long goal is judged once."""
        goals = pace_of(self.variant, board, moves).goals
        self.spent += len(moves) // 2
        for goal in (goal for goal in goals if len(goal) > SHORT_GOAL):
            start = moves[: goal.stop]
            key = board, *start
            if key not in self._paced:
                self.spent += PACING_COST * len(start)
                pace = yield from evened(self.variant, board, start)
                self._paced[key] = not pace.excess
            if not self._paced[key]:
                return False
        return True
