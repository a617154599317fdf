"""The line that the hints follow, the way back to a win, and the verdict on a typed board."""

from collections.abc import Iterator
from typing import NamedTuple

from gaps.coach.blind import blind_game, blind_pass
from gaps.coach.known_line import rest_of_known_win
from gaps.coach.last_pass import losing_move
from gaps.coach.locks import ready_locks
from gaps.coach.lookahead import Lookahead
from gaps.coach.pacing import paced_game
from gaps.coach.passes import passes_of, without_extras
from gaps.coach.searches import search_for_win
from gaps.coach.tries import BY_GOALS, LAST_RESORT, QUICK
from gaps.engine.board import Board, is_won
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.position import RESHUFFLE, Line, Position, Turn, positions_along
from gaps.engine.rules import Variant
from gaps.solver.player import Plan
from gaps.solver.slices import Sliced

TYPED_PASS_EFFORT = 110_000  # positions
ROWS_EFFORT = 250_000  # positions, for a last pass that only a change of rows might win
PROBE_PERCENT = 15  # of a hint's effort, for each point that the way back tries


class Advice(NamedTuple):
    line: list[Turn]  # to the end of the game; on a typed board, to the next reshuffle
    wins: bool
    proved_lost: bool
    # The passes, by the reshuffles left in them, whose runs only the look ahead can justify.
    foreseen: frozenset[int] = frozenset()


class WayBack(NamedTuple):
    at: int  # how many of the player's turns are kept
    line: list[Turn]  # a win from there


def advise(
    deal: Deal, position: Position, known_win: Line = (), begin: Line = ()
) -> Iterator[Advice | None]:
    """Yields None between slices, and the advice last. `known_win` starts at the opening.

    The advice starts with the turns of `begin`.
    """
    position = positions_along(deal, begin, position)[-1]
    if deal.is_typed:
        advice = yield from _on_a_typed_board(deal.variant, position)
    else:
        advice = yield from _on_our_deal(deal, position, known_win)
    yield advice._replace(line=[*begin, *advice.line])


def way_back(deal: Deal, played: Line, known_win: Line = ()) -> Iterator[WayBack | None]:
    """Yields None between slices, and last the latest point with a win, if one is found."""
    line = without_extras(deal, played)
    positions = positions_along(deal, line)
    start, _ = passes_of(line)[-1]
    if not positions[start].reshuffles_left:
        lost = yield from losing_move(deal, line, known_win)
        if lost:
            yield WayBack(lost.at, lost.win)
            return
    yield (yield from last_win_before(deal, line, min(len(played), len(positions)), known_win))


def last_win_before(deal: Deal, played: Line, lost: int, known_win: Line) -> Sliced[WayBack | None]:
    """Among the points with fewer turns than `lost`.

    A win from one position is a win from those before it, so it steps back by passes, then bisects.
    On a typed board only a win within a pass counts.
    """
    positions = positions_along(deal, played)[:lost]

    def win_from(at: int) -> Sliced[WayBack | None]:
        """Moved on for as long as the player did just what the win does."""
        position = Position(positions[at].board, 0) if deal.is_typed else positions[at]
        advice = yield from _win(deal, position, known_win, PROBE_PERCENT)
        if not advice.wins:
            return None
        line = advice.line
        while at + 1 < len(positions) and line[:1] == [played[at]]:
            at, line = at + 1, line[1:]
        return WayBack(at, line)

    found = None
    for start, _ in reversed(passes_of(played)):
        if start < lost and (found := (yield from win_from(start))):
            break
        lost = min(lost, start)
    while found and found.at + 1 < lost:
        middle = (found.at + lost) // 2
        if later := (yield from win_from(middle)):
            found = later
        else:
            lost = middle
    return found


def judge_pass(variant: Variant, board: Board, reshuffles_left: int) -> Iterator[Plan | None]:
    """Yields None between slices, and last the verdict that the hints on this board go by."""
    yield (yield from _typed_pass(variant, board, reshuffles_left))


def _on_a_typed_board(variant: Variant, position: Position) -> Sliced[Advice]:
    verdict, moves = yield from _typed_pass(variant, position.board, position.reshuffles_left)
    if verdict != "win" and position.reshuffles_left:
        return Advice([*moves, RESHUFFLE], wins=False, proved_lost=False)
    return Advice(moves, verdict == "win", verdict == "impossible")


def _typed_pass(variant: Variant, board: Board, reshuffles_left: int) -> Sliced[Plan]:
    """A typed board's real reshuffles will differ from ours, so the search is shown none."""
    deal, position = typed_deal(variant, board, 0), Position(board, 0)
    win = yield from Lookahead(deal, position).search(QUICK)
    if win is None:
        return (yield from blind_pass(variant, board, reshuffles_left, TYPED_PASS_EFFORT))
    return Plan("win", (yield from paced_game(deal, position, win.line)))


def _on_our_deal(deal: Deal, position: Position, known_win: Line) -> Sliced[Advice]:
    advice = yield from _win(deal, position, known_win)
    if advice.wins:
        return advice
    if advice.proved_lost and deal.variant.starters_move:  # which may open a way
        verdict, moves = yield from search_for_win(deal.variant, position.board, ROWS_EFFORT)
        if verdict == "win":
            return Advice(moves, wins=True, proved_lost=False)
        advice = advice._replace(proved_lost=verdict == "impossible")
    line = yield from blind_game(deal, position)
    wins = is_won(deal.variant, positions_along(deal, line, position)[-1].board)
    return advice._replace(line=line, wins=wins)


def _win(deal: Deal, position: Position, known_win: Line, percent: int = 100) -> Sliced[Advice]:
    """With as few spares as it can, and no other house rule. If it finds none, it has no line."""
    for unspent in range(min(deal.variant.spares, position.reshuffles_left), -1, -1):
        lookahead = Lookahead(deal, position, unspent)
        route = yield from lookahead.search(BY_GOALS, percent)
        known = None if route else (yield from rest_of_known_win(deal, position, known_win))
        if not route and (known is None or _leaves_a_lock(deal, position, known)):
            route = yield from lookahead.search(LAST_RESORT, percent)
        line = route.line if route else known
        if line is not None:
            foreseen = route.foreseen if route else frozenset()
            return Advice((yield from paced_game(deal, position, line)), True, False, foreseen)
    return Advice([], wins=False, proved_lost=lookahead.proved_lost)


def _leaves_a_lock(deal: Deal, position: Position, line: Line) -> bool:
    positions = positions_along(deal, line, position)
    return any(ready_locks(deal.variant, positions[end].board) for _, end in passes_of(line))
