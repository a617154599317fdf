"""Of the wins that a losing move ruled out, the one whose first moves teach the most."""

from itertools import islice

from gaps.coach.alternatives import (
    LONGEST,
    Alternative,
    start_of_win,
    still_open,
    with_clash_early,
)
from gaps.coach.chart import Chart
from gaps.coach.last_pass import LosingMove
from gaps.coach.odds import CLEAR_GAIN
from gaps.coach.pacing import paced
from gaps.coach.searches import search_for_win
from gaps.engine.board import Board, Move, legal_moves, moved
from gaps.engine.rules import Variant
from gaps.solver.slices import Sliced

MOST_LINES = 300  # of each length
# Each round plays more games from the starts that are still in: how many stay in, and the games.
ROUNDS = ((MOST_LINES, 2), (30, 10), (4, 60))
ROUND_EFFORT = 100_000  # steps
REST_EFFORT = 5_000  # positions, for the win that follows a start
GAMES = 60  # from the start of the win that is known


def best_start(chart: Chart, losing: LosingMove) -> Sliced[tuple[Alternative, list[Move]]]:
    """The start, and the whole win.

    The known win is tidy, so it gives way only to a start that the careful player does clearly
    better from, or that shows what the move shut off where its own does not.
    """
    variant, at = chart.variant, losing.at
    board, played = chart.positions[at].board, chart.played[at]
    win = with_clash_early(variant, board, played, losing.win)
    known = start_of_win(variant, board, played, win)
    yield from chart.play(at, known.end, GAMES)
    shows_it = not still_open(variant, board, played, known.moves)
    to_beat = chart.chance_of(at, known.end) + CLEAR_GAIN if shows_it else 0
    starts = (yield from _shut_off(variant.plain, board, played)) if to_beat <= 1 else []
    for start in (yield from _best_first(chart, at, starts)):
        if chart.chance_of(at, start.end) < to_beat:
            break
        verdict, rest = yield from search_for_win(variant.plain, start.end, REST_EFFORT)
        if verdict == "win":
            return start, start.moves + (yield from paced(variant.plain, start.end, rest)).moves
    return known, win


def _shut_off(variant: Variant, board: Board, played: Move) -> Sliced[list[Alternative]]:
    """The lines of full length that cannot be played after the move, one to each board."""
    lines = {moved(board, move): [move] for move in legal_moves(variant, board) if move != played}
    for _ in range(LONGEST - 1):
        longer: dict[Board, list[Move]] = {}
        for end, line in lines.items():
            for move in legal_moves(variant, end):
                longer.setdefault(moved(end, move), [*line, move])
            if len(longer) >= MOST_LINES:
                break
        lines = dict(islice(longer.items(), MOST_LINES))
        yield
    starts = []
    for line in lines.values():
        if not still_open(variant, board, played, line):
            starts.append(start_of_win(variant, board, played, line))
        yield
    return starts


def _best_first(chart: Chart, at: int, starts: list[Alternative]) -> Sliced[list[Alternative]]:
    for most, games in ROUNDS:
        limit, tried = chart.spent + ROUND_EFFORT, []
        for start in starts[:most]:
            if chart.spent < limit:
                yield from chart.play(at, start.end, games)
                tried.append(start)
        starts = sorted(tried, key=lambda start: -chart.chance_of(at, start.end))
    return starts
