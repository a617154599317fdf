"""The simulated careful player's chance to win at each point of one game."""

from itertools import pairwise

from gaps.coach.forecast import Forecast, forecast_for
from gaps.coach.odds import chance_from_runs
from gaps.coach.passes import passes_of
from gaps.engine.board import Board, run_lengths
from gaps.engine.deals import Deal
from gaps.engine.position import Turn, legal_turns, positions_along
from gaps.solver.slices import Sliced

FEW_POINTS = 30  # that are played from, where no game shares its work with another
POINTS_PER_SLICE = 100


class Chart:
    """A point is a number of turns."""

    def __init__(self, deal: Deal, played: list[Turn]) -> None:
        self.deal, self.variant, self.played = deal, deal.variant, played
        self.positions = positions_along(deal, played)
        self.passes = passes_of(played)
        lefts = range(deal.all_reshuffles + 1)
        self._forecasts = [forecast_for(deal.variant, left) for left in lefts]
        step = 1 + len(played) // FEW_POINTS if deal.variant.may_never_stick else 1
        self._points = [at for start, end in self.passes for at in (*range(start, end, step), end)]

    @property
    def spent(self) -> int:
        return sum(forecast.spent for forecast in self._forecasts)

    def refine(self, games: int) -> Sliced[None]:
        """From the last point back, so that each rests on what is known of the next."""
        for at in reversed(self._points):
            yield from self.play(at, self.positions[at].board, games)

    def play(self, at: int, board: Board, games: int) -> Sliced[None]:
        """From a board of the pass that the point is in."""
        for _ in range(games):
            yield from self._forecast(at).play(board)

    def chance_of(self, at: int, board: Board) -> float:
        return self._forecast(at).chance(board)

    def chance(self, at: int) -> float:
        return self.chance_of(at, self.positions[at].board)

    def chances(self) -> Sliced[list[float]]:
        """At every point. One that was not played from lies between its neighbours."""
        known = {}
        for count, at in enumerate(reversed(self._points), 1):
            known[at] = self.chance(at)
            if count % POINTS_PER_SLICE == 0:
                yield
        between = [
            known[one] + (known[other] - known[one]) * (at - one) / (other - one)
            for one, other in pairwise(self._points)
            for at in range(one, other)
        ]
        return [*between, known[len(self.played)]]

    def end_of_pass(self, at: int) -> int:
        return next(end for _, end in self.passes if end >= at)

    def outcome(self, end: int) -> float:
        """The chance at the end of a pass, before the cards of the next have fallen."""
        position = self.positions[end]
        if end == len(self.played) and legal_turns(self.variant, position):
            return self.chance(end)
        runs = run_lengths(self.variant, position.board)
        return chance_from_runs(self.variant, runs, position.reshuffles_left)

    def _forecast(self, at: int) -> Forecast:
        return self._forecasts[self.positions[at].reshuffles_left]
