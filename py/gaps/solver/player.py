"""The computer player. It sees a board, the rules and the reshuffles left, and never the deal."""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import Literal, NamedTuple

from gaps.engine.board import (
    Board,
    Move,
    is_stuck,
    is_won,
    legal_moves,
    locked_count,
    moved,
    run_lengths,
)
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Position, Turn, after, legal_turns, positions_along
from gaps.engine.rules import Variant
from gaps.solver.beam import Beam
from gaps.solver.cells import ROWS, moves_along, tops_of
from gaps.solver.evaluation import COLUMNS, Table, scorer, valuer
from gaps.solver.general import GeneralSearch, Runs
from gaps.solver.promise import worth_of
from gaps.solver.shorten import shortened
from gaps.solver.slices import Sliced, last_of, showing
from gaps.solver.tuned import is_tuned_for
from gaps.solver.weights import WEIGHTS
from gaps.solver.worths import WORTHS

FULL_EFFORT = 1_800_000  # positions
FIRST_LOOK = 1_200  # positions
# The searches after the first look: whether only a win will do, and the percentage of the effort.
SHARES = ((True, 1), (False, 1), (True, 6), (False, 4), (True, 18), (False, 12), (True, 57))
MOST_GENERAL_EFFORT = 1_200_000  # positions, which the general search keeps in memory
EFFORT_IN_GOALS = 200_000  # positions
RUNS_PER_SLICE = 500
SHORT_GOAL = 6  # moves from one lock to the next
LEVELS_PER_LOOSE_CARD = 1.5  # about how deep a beam stays full
WORTH_PULL = 2  # how hard the worth of the runs steers a search that may settle for less than a win
MOST_FITTED = max(left for _, left in WORTHS)  # more reshuffles than so many are valued alike
BY_CARDS_LOCKED: Table = (tuple(10 * length for length in range(COLUMNS)),) * ROWS


class Plan(NamedTuple):
    verdict: Literal["win", "impossible", "unknown"]  # of this pass alone
    moves: list[Move]  # up to the reshuffle or the end


NO_PLAN = Plan("unknown", [])


class Look(NamedTuple):
    wins_only: bool  # lost positions are dropped, however well they might end the pass
    positions: int


def looks(effort: int) -> list[Look]:
    """Widening searches of two kinds. Most boards are settled early, and leave the rest unspent."""
    wider = [Look(wins_only, effort * percent // 100) for wins_only, percent in SHARES]
    first = Look(False, min(effort, FIRST_LOOK))
    return [first, *(look for look in wider if look.positions > 2 * FIRST_LOOK)]


def think(
    variant: Variant, board: Board, reshuffles_left: int, effort: int = FULL_EFFORT
) -> Iterator[Plan]:
    """Yields the best plan so far after each slice of work. The last one is final."""
    if is_tuned_for(variant):
        return _by_tuned_search(variant, board, reshuffles_left, effort)
    if is_tuned_for(variant.plain):
        return _plainly_first(variant, board, reshuffles_left, effort)
    return _generally(variant, board, reshuffles_left, effort)


def _plainly_first(variant: Variant, board: Board, left: int, effort: int) -> Iterator[Plan]:
    """A house rule only adds moves. The plain game's lines hold, but its proofs do not."""
    for verdict, moves in _by_tuned_search(variant.plain, board, left, effort):
        plain = Plan("win" if verdict == "win" else "unknown", moves)
        yield plain
    if plain.verdict != "win":
        freer = yield from showing(plain, _by_general_search(variant, board, left, effort))
        best = max(plain, freer, key=lambda plan: _worth_of_line(variant, board, plan.moves, left))
        yield Plan(freer.verdict, best.moves)


def _generally(variant: Variant, board: Board, left: int, effort: int) -> Iterator[Plan]:
    yield (yield from showing(NO_PLAN, _by_general_search(variant, board, left, effort)))


def _by_general_search(variant: Variant, board: Board, left: int, effort: int) -> Sliced[Plan]:
    """In short goals first, which are easy to follow and win nearly as often."""
    in_goals, unlimited = GeneralSearch(variant, board, SHORT_GOAL), GeneralSearch(variant, board)
    yield from in_goals.run(min(effort, EFFORT_IN_GOALS))
    if in_goals.win is None:
        yield from unlimited.run(min(effort, MOST_GENERAL_EFFORT) - in_goals.spent)
    yield from in_goals.release()
    yield from unlimited.release()
    reached = unlimited.reached | in_goals.reached
    runs = yield from _best_runs(variant, reached, left)
    moves = in_goals.moves_along(reached[runs])
    moves += moves_until_stuck(variant, reduce(moved, moves, board))
    end = reduce(moved, moves, board)
    end_stuck = _must_stick(variant, left) and is_stuck(variant, end)
    moves = yield from shortened(variant, board, moves, end_stuck)
    if is_won(variant, end):
        return Plan("win", moves)
    return Plan("impossible" if in_goals.exhaustive or unlimited.exhaustive else "unknown", moves)


def _best_runs(variant: Variant, reached: Iterable[Runs], left: int) -> Sliced[Runs]:
    worths = {}
    for count, runs in enumerate(reached, 1):
        worths[runs] = worth_of(variant, runs, left)
        if count % RUNS_PER_SLICE == 0:
            yield
    return max(worths, key=worths.__getitem__)


def _worth_of_line(variant: Variant, board: Board, moves: list[Move], left: int) -> int:
    return worth_of(variant, run_lengths(variant, reduce(moved, moves, board)), left)


def _must_stick(variant: Variant, reshuffles_left: int) -> bool:
    """Whether a pass goes on until no move is left."""
    return variant.only_when_stuck or not (reshuffles_left or variant.may_never_stick)


def _by_tuned_search(
    variant: Variant, board: Board, reshuffles_left: int, effort: int
) -> Iterator[Plan]:
    worth = valuer(variant, worth_table(variant, reshuffles_left))
    to_win = scorer(variant, WEIGHTS)
    to_end_well = cache(lambda tops: to_win(tops) + WORTH_PULL * worth(tops))
    loose = len(variant.deck) - locked_count(variant, board)
    plan, best = NO_PLAN, None
    for wins_only, positions in looks(effort):
        if wins_only and plan.verdict == "impossible":
            continue
        beam = Beam(variant, board, WEIGHTS, to_win if wins_only else to_end_well, wins_only)
        for _ in beam.run(int(positions / (LEVELS_PER_LOOSE_CARD * loose + 1)), positions):
            yield plan
        tops = max(beam.reached, key=worth)
        if best is None or worth(tops) > best:
            moves = moves_along(variant, board, beam.reached[tops])
            moves += moves_until_stuck(variant, reduce(moved, moves, board))
            end = reduce(moved, moves, board)
            best = worth(tops_of(variant, end))
            end_stuck = _must_stick(variant, reshuffles_left)
            verdict = "win" if is_won(variant, end) else plan.verdict
            moves = yield from showing(plan, shortened(variant, board, moves, end_stuck))
            plan = Plan(verdict, moves)
        if beam.exhaustive and plan.verdict != "win":
            plan = Plan("impossible", plan.moves)
        yield plan
        if plan.verdict == "win" or (beam.exhaustive and not wins_only):
            return


def plan_pass(
    variant: Variant, board: Board, reshuffles_left: int, effort: int = FULL_EFFORT
) -> Plan:
    return last_of(think(variant, board, reshuffles_left, effort))


def play_out(deal: Deal, position: Position, effort: int) -> Iterator[list[Turn] | None]:
    """Plays the rest of a game blind. Yields None between slices, and last the line if it won."""
    line: list[Turn] = []
    while True:
        for plan in think(deal.variant, position.board, position.reshuffles_left, effort):  # noqa: B007
            yield None
        line += plan.moves
        if plan.verdict == "win":
            yield line
            return
        position = positions_along(deal, plan.moves, position)[-1]
        if RESHUFFLE not in legal_turns(deal.variant, position):
            return
        line.append(RESHUFFLE)
        position = after(deal, position, RESHUFFLE)


def moves_until_stuck(variant: Variant, board: Board) -> list[Move]:
    """Locks what it can, and otherwise makes the move that leaves the fewest.

    Where cards can go back and forth it may end unstuck. There it only locks, unless a reshuffle
    has to wait for the moves to run out.
    """
    variant, moves, seen = variant.plain, [], {board}

    def merit(move: Move) -> tuple[int, int]:
        following = moved(board, move)
        return locked_count(variant, following), -len(legal_moves(variant, following))

    patience = idle_moves = _most_idle_moves(variant)
    while options := [m for m in legal_moves(variant, board) if moved(board, m) not in seen]:
        move = max(options, key=merit)
        locks = merit(move)[0] > locked_count(variant, board)
        idle_moves = patience if locks else idle_moves - 1
        if idle_moves < 0:
            break
        moves.append(move)
        seen.add(board := moved(board, move))
    return moves


def _most_idle_moves(variant: Variant) -> int:
    return len(variant.deck) ** 2 if variant.only_when_stuck or not variant.may_never_stick else 0


def worth_table(variant: Variant, reshuffles_left: int) -> Table:
    """Every locked card adds worth, so a win is worth most and progress is never put off."""
    if not reshuffles_left:
        return BY_CARDS_LOCKED
    return WORTHS[variant.gaps == "behind runs", min(reshuffles_left, MOST_FITTED)]
