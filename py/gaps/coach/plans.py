"""The line that the hints follow, the way back to a win, and the verdict on a typed board."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from gaps.coach.lookahead import BY_BEAM, BY_GOALS, QUICK, Lookahead
from gaps.coach.pacing import paced
from gaps.coach.passes import passes_of, without_extras
from gaps.coach.regroup import can_lock, lock_places, regrouped
from gaps.engine.board import Board, is_won, moved, moves_into
from gaps.engine.cards import GAP
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.position import (
    RESHUFFLE,
    Line,
    Position,
    Turn,
    after,
    legal_turns,
    positions_along,
)
from gaps.engine.rules import Variant
from gaps.solver.player import Plan, moves_until_stuck, think
from gaps.solver.shorten import shortened
from gaps.solver.slices import Sliced

# Efforts, in positions.
TYPED_PASS_EFFORT = 110_000
LOST_PASS_EFFORT = 6_000  # the hints play on after the search for a win has failed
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
    for advice in _advise(deal, positions_along(deal, begin, position)[-1], known_win):
        yield advice and advice._replace(line=[*begin, *advice.line])


def _advise(deal: Deal, position: Position, known_win: Line) -> Iterator[Advice | None]:
    if deal.is_typed:
        board, left, _ = position
        verdict, moves = yield from _typed_pass(deal.variant, board, left)
        if verdict != "win" and left:
            yield Advice([*moves, RESHUFFLE], wins=False, proved_lost=False)
        else:
            yield Advice(moves, verdict == "win", verdict == "impossible")
        return
    lookahead = Lookahead(deal, position)
    line = yield from _win(lookahead, position, known_win)
    if line is None:
        line = yield from _best_effort(deal, position)
    wins = is_won(deal.variant, positions_along(deal, line, position)[-1].board)
    yield Advice(line, wins, lookahead.proved_lost)


def way_back(deal: Deal, played: Line, known_win: Line = ()) -> Iterator[WayBack | None]:
    """Yields None between slices, and last the latest point with a win, or None if none is found.

    A win from one position is a win from those before it, so it steps back by passes, then bisects.
    On a typed board only a win within a pass counts.
    """
    positions = positions_along(deal, without_extras(deal, played))[: len(played)]

    def win_from(at: int) -> Sliced[WayBack | None]:
        """Moved on for as long as the player did just what the win does."""
        position = Position(positions[at].board, 0) if deal.is_typed else positions[at]
        line = yield from _win(Lookahead(deal, position), position, known_win, PROBE_PERCENT)
        if line is None:
            return None
        while at + 1 < len(positions) and line[0] == played[at]:
            at, line = at + 1, line[1:]
        return WayBack(at, line)

    found, lost = None, len(positions)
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
    yield found


def judge_pass(variant: Variant, board: Board, reshuffles_left: int) -> Iterator[Plan | None]:
    """Yields None between slices, and last the verdict that the hints on this board go by."""
    yield (yield from _typed_pass(variant, board, reshuffles_left))


def _typed_pass(variant: Variant, board: Board, reshuffles_left: int) -> Sliced[Plan]:
    """A typed board's real reshuffles will differ from ours, so the search is shown none."""
    deal, position = typed_deal(variant, board, 0), Position(board, 0)
    win = yield from Lookahead(deal, position).search(QUICK)
    if win is None:
        return (yield from _blind_pass(variant, board, reshuffles_left, TYPED_PASS_EFFORT))
    return Plan("win", (yield from _tidied(deal, position, win)))


def _win(
    lookahead: Lookahead, position: Position, known_win: Line, percent: int = 100
) -> Sliced[list[Turn] | None]:
    deal = lookahead.deal
    line = yield from lookahead.search(BY_GOALS, percent)
    if line is None:
        line = _rejoining(deal, position, known_win)
        if line is None or _leaves_a_lock(deal, position, line):
            line = (yield from lookahead.search(BY_BEAM, percent)) or line
    return line and (yield from _tidied(deal, position, line))


def _leaves_a_lock(deal: Deal, position: Position, line: Line) -> bool:
    positions = positions_along(deal, line, position)
    return any(can_lock(deal.variant, positions[end].board) for _, end in passes_of(line))


def _rejoining(deal: Deal, position: Position, known_win: Line) -> list[Turn] | None:
    """The rest of the known win, from a position on it or from one made by some of its moves."""
    known = positions_along(deal, known_win)
    if known_win and position in known:
        return list(known_win[known.index(position) :])
    line = []
    for turn, (_, left, _) in zip(known_win, known, strict=False):
        if left == position.reshuffles_left and turn in legal_turns(deal.variant, position):
            line.append(turn)
            position = after(deal, position, turn)
    return line if is_won(deal.variant, position.board) else None


def _tidied(deal: Deal, position: Position, win: Line) -> Sliced[list[Turn]]:
    positions = positions_along(deal, win, position)
    line: list[Turn] = []
    for start, end in passes_of(win):
        pace = yield from paced(deal.variant, positions[start].board, list(win[start:end]))
        line += [*pace.moves, *win[end : end + 1]]
        yield
    return line


def _best_effort(deal: Deal, position: Position) -> Sliced[list[Turn]]:
    """The blind player's line to the end of the game."""
    line: list[Turn] = []
    while True:
        board, left, _ = position
        plan = yield from _blind_pass(deal.variant, board, left, LOST_PASS_EFFORT)
        if plan.verdict == "win" or not left:
            return line + plan.moves
        line += [*plan.moves, RESHUFFLE]
        position = positions_along(deal, [*plan.moves, RESHUFFLE], position)[-1]


def _blind_pass(variant: Variant, board: Board, reshuffles_left: int, effort: int) -> Sliced[Plan]:
    for plan in think(variant, board, reshuffles_left, effort):  # noqa: B007
        yield
    # The moves that only run out are chosen afresh, so that no lock waits for them.
    moves = yield from shortened(variant, board, plan.moves, end_stuck=False)
    end = reduce(moved, moves, board)
    if variant.only_when_stuck or not reshuffles_left:
        moves = moves + moves_until_stuck(variant, end)
        end = reduce(moved, moves, board)
    # A move that was left out as needless may have been all that kept a card from locking.
    while ready := [cell for cell in lock_places(variant, end) if end[cell] == GAP]:
        moves.append(moves_into(variant, end, ready[0])[0])
        end = moved(end, moves[-1])
    verdict = "win" if is_won(variant, end) else plan.verdict
    return Plan(verdict, regrouped(variant, board, moves))
