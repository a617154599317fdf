"""The lines that hints follow in one deal."""

from typing import NamedTuple

from gaps.engine.board import locked_count
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Action, Line, Position, positions_along
from gaps.solver.player import Plan


class Search(NamedTuple):
    start: Position
    # One search only ever improves on itself. One from further along a plan must lock more.
    rethinks: bool


class Guide:
    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._wins: dict[Position, Line] = {}  # from each position, the rest of a known win
        self._plan: dict[Position, Line] = {}  # likewise for the plan of the pass in hand
        self._plan_locks = 0
        self.proved_lost: set[Position] = set()

    def known_win(self, position: Position) -> Line | None:
        return self._wins.get(position)

    def line_from(self, position: Position) -> Line | None:
        return self._wins.get(position) or self._plan.get(position)

    def plans(self, position: Position) -> bool:
        """Whether the position is on the plan in hand, with something still to decide."""
        return bool(self._plan.get(position)) and position not in self._wins

    def learn_win(self, start: Position, line: Line) -> None:
        # The shorter way always stands, so following hints can never go round in a circle.
        for position, rest in self._along(start, line).items():
            if len(rest) < len(self._wins.get(position, [*rest, RESHUFFLE])):
                self._wins[position] = rest

    def offer(self, search: Search, plan: Plan, current: Position, shown: Action | None) -> bool:
        """Takes up a better plan if it passes where the player is, and keeps to a hint on show.

        Only a win may replace a hint on show. False means that a better plan had to be let go.
        """
        start = search.start
        if plan.verdict == "win":
            self.learn_win(start, plan.moves)
            return current in self._wins
        along = self._along(start, [*plan.moves, *[RESHUFFLE][: start.reshuffles_left]])
        if plan.verdict == "impossible" and not start.reshuffles_left:
            self.proved_lost.update(along, self._along(start, self._plan.get(start, ())))
        locks = locked_count(self.deal.variant, list(along)[len(plan.moves)].board)
        if search.rethinks and locks <= self._plan_locks:
            return True
        if not along.get(current) or shown not in (None, along[current][0]):
            return False
        self._plan, self._plan_locks = along, locks
        return True

    def _along(self, start: Position, line: Line) -> dict[Position, Line]:
        positions = positions_along(self.deal, line, start)
        return {position: line[index:] for index, position in enumerate(positions)}
