"""The lines that hints follow in one deal."""

from itertools import accumulate

from gaps.engine.board import locked_count
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Action, Line, Position, after
from gaps.solver.player import Plan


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

    def follows(self, start: Position, plan: Plan) -> bool:
        return list(self._plan.get(start, ()))[: len(plan.moves)] == plan.moves

    def learn_win(self, start: Position, line: Line) -> None:
        # The shorter way always stands, so following hints can never go round in a circle.
        for position, rest in self._along(start, line).items():
            if len(rest) < len(self._wins.get(position, [*rest, RESHUFFLE])):
                self._wins[position] = rest

    def offer(self, start: Position, plan: Plan, current: Position, rethink: bool) -> None:
        """Keeps to the plan in hand unless the new one is better and passes where the player is.

        One search only ever improves on itself. A `rethink` from a later position must show
        that it locks more.
        """
        if plan.verdict == "win":
            self.learn_win(start, plan.moves)
            return
        line: list[Action] = [*plan.moves, *[RESHUFFLE][: start.reshuffles_left]]
        along = self._along(start, line)
        if plan.verdict == "impossible" and not start.reshuffles_left:
            self.proved_lost.update(along)
        end = list(along)[len(plan.moves)]
        locks = locked_count(self.deal.variant, end.board)
        keeps_plan = rethink and current in self._plan and locks <= self._plan_locks
        if current in along and not keeps_plan:
            self._plan, self._plan_locks = along, locks

    def _along(self, start: Position, line: Line) -> dict[Position, Line]:
        positions = accumulate(line, lambda at, action: after(self.deal, at, action), initial=start)
        return {position: line[index:] for index, position in enumerate(positions)}
