"""Looks for a win through a deal's fixed reshuffles.

A reshuffle depends only on the four runs, so the passes form a small graph. Each attempt searches
its passes best first. Those that give short goals come first, and the stronger ones after them.
"""

from functools import reduce
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from gaps.coach.pacing import SHORT_GOAL, paced
from gaps.coach.regroup import can_lock
from gaps.engine.board import Board, Move, legal_moves, locked_count, moved
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Position, Turn, after
from gaps.solver.beam import SLICE, Beam
from gaps.solver.cells import Tops, Trail, all_complete, moves_along
from gaps.solver.evaluation import scorer, valuer
from gaps.solver.lock_search import Limits, LockSearch
from gaps.solver.player import LEVELS_PER_LOOSE_CARD, WORTH_PULL, worth_table
from gaps.solver.slices import Sliced
from gaps.solver.weights import WEIGHTS

LONGER_GOAL = 10  # moves
PER_RESHUFFLE_IN_HAND = 50  # added to the worth of a pass's runs
PASS_COST = 60  # of dealing a pass and setting up its search, in positions
PACING_COST = 8  # for each move
RUN_OUT_COST = 2  # for each position
TRAILS_TRIED = 40  # to each set of runs
MOST_RUN_OUT_POSITIONS = 400


class Attempt(NamedTuple):
    limits: Limits | None  # None for the beam, which has none
    size: int  # of the search of one pass: its width by locks, or the beam's positions
    effort: int  # positions for all the passes


QUICK = (
    Attempt(Limits(SHORT_GOAL, detour=0), 12, 5_000),
    Attempt(Limits(SHORT_GOAL, detour=3), 12, 10_000),
)
BY_GOALS = (
    *QUICK,
    Attempt(Limits(SHORT_GOAL, detour=3), 50, 20_000),
    Attempt(Limits(SHORT_GOAL, detour=4, loan=4), 80, 80_000),
    Attempt(Limits(LONGER_GOAL, detour=0), 20, 10_000),
    Attempt(Limits(LONGER_GOAL, detour=3), 20, 15_000),
)
BY_BEAM = (
    Attempt(None, 1_000, 50_000),
    Attempt(None, 6_000, 30_000),
    Attempt(None, 30_000, 30_000),
)


class Route(NamedTuple):
    line: list[Turn]
    position: Position  # at its end


class Ending(NamedTuple):
    """Ways to end a pass with the same runs. They are followed up only if their turn comes."""

    route: Route  # to the start of the pass
    trails: list[Trail]
    on_loan: bool  # its long goals must prove that they can be made short


Found: TypeAlias = tuple[list[Trail], dict[Tops, list[Trail]]]  # a pass's wins, and its endings
Node: TypeAlias = tuple[int, Tops]  # the reshuffles left after the one that is made with these runs


class Lookahead:
    def __init__(self, deal: Deal, position: Position) -> None:
        self.deal, self.variant = deal, deal.variant
        self.spent = self._limit = 0  # positions
        self._worth = valuer(deal.variant, worth_table(deal.variant, 1))
        self._root: Node = (position.reshuffles_left, b"")
        self._routes = {self._root: Route([], position)}
        self._endings: dict[Node, list[Ending]] = {self._root: []}
        self._exhausted: set[Node] = set()

    @property
    def proved_lost(self) -> bool:
        """Only a last pass is proved: not every way to end an earlier one is tried."""
        left, _ = self._root
        return not left and self._root in self._exhausted

    def search(
        self, attempts: tuple[Attempt, ...], percent: int = 100
    ) -> Sliced[list[Turn] | None]:
        """A winning line, if one is found. What an attempt leaves unspent goes to the next."""
        self._limit = self.spent
        for attempt in attempts:
            self._limit += attempt.effort * percent // 100
            if (win := (yield from self._attempt(attempt))) is not None:
                return win
        return None

    def _attempt(self, attempt: Attempt) -> Sliced[list[Turn] | None]:
        order, on_loan = count(), bool(attempt.limits and attempt.limits.loan)
        queue = sorted((self._rank(node), next(order), node) for node in self._endings)
        while queue and self.spent < self._limit:
            *_, node = heappop(queue)
            if node in self._exhausted or not (route := (yield from self._route_to(node))):
                continue
            board, left, _ = route.position
            if attempt.limits:
                wins, endings = yield from self._by_goals(board, attempt.limits, attempt.size)
            else:
                wins, endings = yield from self._by_beam(node, route.position, attempt.size)
            for trail in wins[:TRAILS_TRIED]:
                moves = moves_along(self.variant, board, trail)
                if not on_loan or (yield from self._can_be_short(board, moves)):
                    return route.line + moves
            for tops, trails in endings.items() if left else ():
                child = (left - 1, tops)
                if child not in self._endings:
                    heappush(queue, (self._rank(child), next(order), child))
                self._endings.setdefault(child, []).append(Ending(route, trails, on_loan))
            yield
        return None

    def _rank(self, node: Node) -> tuple[bool, int]:
        left, tops = node
        return (True, -self._worth(tops) - PER_RESHUFFLE_IN_HAND * left) if tops else (False, 0)

    def _by_goals(self, board: Board, limits: Limits, width: int) -> Sliced[Found]:
        search = LockSearch(self.variant, board, limits)
        yield from search.run(width, self._limit - self.spent)
        self.spent += search.spent + PASS_COST
        return search.wins, search.endings

    def _by_beam(self, node: Node, position: Position, effort: int) -> Sliced[Found]:
        effort = min(effort, self._limit - self.spent)
        variant, (board, left, _) = self.variant, position
        to_win = scorer(variant, WEIGHTS)
        score = (lambda tops: to_win(tops) + WORTH_PULL * self._worth(tops)) if left else to_win
        beam = Beam(variant, board, WEIGHTS, score, wins_only=not left)
        loose = len(variant.deck) - locked_count(variant, board)
        yield from beam.run(int(effort / (LEVELS_PER_LOOSE_CARD * loose + 1)), effort)
        self.spent += beam.spent + PASS_COST
        if beam.exhaustive and not beam.won:
            self._exhausted.add(node)
        wins = [trail for tops, trail in beam.reached.items() if all_complete(variant, tops)]
        return wins, {tops: [trail] for tops, trail in beam.reached.items()}

    def _route_to(self, node: Node) -> Sliced[Route | None]:
        """By the first of its endings that the rules allow, and that leaves no lock untaken."""
        endings = self._endings[node]
        while node not in self._routes and endings:
            (line, (board, left, _)), trails, on_loan = endings[0]
            for trail in trails[:TRAILS_TRIED]:
                if self.spent >= self._limit:
                    return None
                moves = moves_along(self.variant, board, trail)
                end = reduce(moved, moves, board)
                self.spent += len(moves) // 3
                yield
                if (rest := (yield from self._way_to_reshuffle(end))) is None:
                    continue
                if not on_loan or (yield from self._can_be_short(board, moves + rest)):
                    position = after(self.deal, Position(end, left), RESHUFFLE)
                    self._routes[node] = Route([*line, *moves, *rest, RESHUFFLE], position)
                    break
            del endings[0]
        return self._routes.get(node)

    def _can_be_short(self, board: Board, moves: list[Move]) -> Sliced[bool]:
        if self.spent >= self._limit:
            return False
        self.spent += PACING_COST * len(moves)
        return not (yield from paced(self.variant, board, moves)).excess

    def _way_to_reshuffle(self, board: Board) -> Sliced[list[Move] | None]:
        """The moves that must run out first, if that can be done with no card coming to lock."""
        variant = self.variant
        lines: dict[Board, list[Move]] = {board: []}
        waiting = [board]
        while waiting and len(lines) < MOST_RUN_OUT_POSITIONS:
            board = waiting.pop()
            self.spent += RUN_OUT_COST
            if self.spent % SLICE < RUN_OUT_COST:
                yield
            if can_lock(variant, board):
                continue
            if not (variant.only_when_stuck and (moves := legal_moves(variant, board))):
                return lines[board]
            for move in moves:
                if (following := moved(board, move)) not in lines:
                    lines[following] = [*lines[board], move]
                    waiting.append(following)
        return None
