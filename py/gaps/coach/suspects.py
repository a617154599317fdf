"""Weighs the lines that a game's moves shut off, in rounds, to find the moves that cost most."""

from collections import Counter
from collections.abc import Collection
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from gaps.coach.alternatives import Alternative, alternatives
from gaps.coach.chart import Chart
from gaps.coach.odds import CLEAR_GAIN
from gaps.engine.position import RESHUFFLE, legal_turns
from gaps.solver.slices import Sliced

PER_MOVE = 0.01  # the gain that a line must add for each move that it takes
# Each round plays more games from the lines that are still in: how many stay in, and the games.
ROUNDS = ((400, 2), (100, 6), (40, 20), (16, 60))
LINES_PER_MOVE = 3  # that stay in
ROUND_EFFORT = 200_000  # steps
MOST_MOVES_SEARCHED = 150


class Suspect(NamedTuple):
    at: int
    line: Alternative


def suspects_in(chart: Chart, hinted: Collection[int]) -> Sliced[list[Suspect]]:
    """Each move's line that locks most comes first, then each move's next, and so on.

    A last pass has none: there the truth is searched for.
    """
    points = [
        at
        for start, end in chart.passes
        if chart.positions[start].reshuffles_left and chart.outcome(end) <= 1 - CLEAR_GAIN
        for at in range(start, min(end + 1, len(chart.played)))
        if at not in hinted
    ]
    by_move = []
    for at in _thinned(chart, points):
        position = chart.positions[at]
        if len(legal_turns(chart.variant, position)) > 1:
            lines = yield from alternatives(chart.variant.plain, position.board, chart.played[at])
            lines.sort(key=lambda line: (-line.locks, len(line.moves)))
            by_move.append([Suspect(at, line) for line in lines[: ROUNDS[0][0]]])
        yield
    return [suspect for turn in zip_longest(*by_move) for suspect in turn if suspect]


def weighed(chart: Chart, suspects: list[Suspect], games: int) -> Sliced[list[Suspect]]:
    """Plays more games after each line and after what was played. The worst come first."""
    limit, merits = chart.spent + ROUND_EFFORT, []
    compared: set[int] = set()
    for suspect in suspects:
        if chart.spent >= limit:
            break
        for at in sorted(_compared_with(chart, suspect) - compared):
            yield from chart.play(at, chart.positions[at].board, games)
            compared.add(at)
        yield from chart.play(suspect.at, suspect.line.end, games)
        merits.append((gain_of(chart, suspect) - PER_MOVE * len(suspect.line.moves), suspect))
    kept: list[Suspect] = []
    lines_of: Counter[int] = Counter()
    for _, suspect in sorted(merits, key=itemgetter(0), reverse=True):
        lines_of[suspect.at] += 1
        if lines_of[suspect.at] <= LINES_PER_MOVE:
            kept.append(suspect)
    return kept


def gain_of(chart: Chart, suspect: Suspect) -> float:
    """A move is no mistake if the player went on to end the pass as well as the line would."""
    at, line = suspect
    chances = [chart.outcome(chart.end_of_pass(at))]
    if chart.played[at] != RESHUFFLE:
        chances += map(chart.chance, _compared_with(chart, suspect))
    return chart.chance_of(at, line.end) - max(chances)


def _compared_with(chart: Chart, suspect: Suspect) -> set[int]:
    """A line must do better than the move alone, and than as many of the player's moves."""
    at, line = suspect
    end = chart.end_of_pass(at)
    return {min(at + 1, end), min(at + len(line.moves), end)}


def _thinned(chart: Chart, points: list[int]) -> list[int]:
    """Cards that go back and forth can make a game of any length. Reshuffles are always kept."""
    step = 1 + len(points) // MOST_MOVES_SEARCHED if chart.variant.may_never_stick else 1
    return [at for n, at in enumerate(points) if n % step == 0 or chart.played[at] == RESHUFFLE]
