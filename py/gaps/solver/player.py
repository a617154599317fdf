"""The computer player. It sees a board, the rules and the reshuffles left, and never the deal."""

from collections.abc import Iterator
from functools import cache, reduce
from typing import Literal, NamedTuple

from gaps.engine.board import Board, Move, is_won, legal_moves, locked_count, moved
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Position, Turn, after
from gaps.engine.rules import Variant
from gaps.solver.beam import Beam
from gaps.solver.cells import ROWS, moves_along, tops_of
from gaps.solver.evaluation import COLUMNS, Table, scorer, valuer
from gaps.solver.shorten import shortened
from gaps.solver.slices import last_of, showing
from gaps.solver.weights import WEIGHTS
from gaps.solver.worths import WORTHS

FULL_EFFORT = 1_800_000  # positions
FIRST_LOOK = 1_200  # positions
# The searches after the first look: whether only a win will do, and the percentage of the effort.
SHARES = ((True, 1), (False, 1), (True, 6), (False, 4), (True, 18), (False, 12), (True, 57))
LEVELS_PER_LOOSE_CARD = 1.5  # about how deep a beam stays full
WORTH_PULL = 2  # how hard the worth of the runs steers a search that may settle for less than a win
BY_CARDS_LOCKED: Table = (tuple(10 * length for length in range(COLUMNS)),) * ROWS


class Plan(NamedTuple):
    verdict: Literal["win", "impossible", "unknown"]  # of this pass alone
    moves: list[Move]  # up to the reshuffle or the end


class Stage(NamedTuple):
    wins_only: bool  # lost positions are dropped, however well they might end the pass
    positions: int


def stages(effort: int) -> list[Stage]:
    """Widening searches of two kinds. Most boards are settled early, and leave the rest unspent."""
    wider = [Stage(wins_only, effort * percent // 100) for wins_only, percent in SHARES]
    first = Stage(False, min(effort, FIRST_LOOK))
    return [first, *(stage for stage in wider if stage.positions > 2 * FIRST_LOOK)]


def think(
    variant: Variant, board: Board, reshuffles_left: int, effort: int = FULL_EFFORT
) -> Iterator[Plan]:
    """Yields the best plan so far after each slice of work. The last one is final."""
    worth_of = valuer(variant, worth_table(variant, reshuffles_left))
    to_win = scorer(variant, WEIGHTS)
    to_end_well = cache(lambda tops: to_win(tops) + WORTH_PULL * worth_of(tops))
    loose = len(variant.deck) - locked_count(variant, board)
    plan, best = Plan("unknown", []), None
    for wins_only, positions in stages(effort):
        if wins_only and plan.verdict == "impossible":
            continue
        beam = Beam(variant, board, WEIGHTS, to_win if wins_only else to_end_well, wins_only)
        for _ in beam.run(int(positions / (LEVELS_PER_LOOSE_CARD * loose + 1)), positions):
            yield plan
        tops = max(beam.reached, key=worth_of)
        if best is None or worth_of(tops) > best:
            moves = moves_along(variant, board, beam.reached[tops])
            moves += moves_until_stuck(variant, reduce(moved, moves, board))
            end = reduce(moved, moves, board)
            best = worth_of(tops_of(variant, end))
            end_stuck = variant.only_when_stuck or not reshuffles_left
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
        if plan.verdict == "win" or not position.reshuffles_left:
            return
        line.append(RESHUFFLE)
        for turn in [*plan.moves, RESHUFFLE]:
            position = after(deal, position, turn)


def moves_until_stuck(variant: Variant, board: Board) -> list[Move]:
    """Locks what it can, and otherwise makes the move that leaves the fewest."""

    def merit(move: Move) -> tuple[int, int]:
        following = moved(board, move)
        return locked_count(variant, following), -len(legal_moves(variant, following))

    moves = []
    while options := legal_moves(variant, board):
        moves.append(max(options, key=merit))
        board = moved(board, moves[-1])
    return moves


def worth_table(variant: Variant, reshuffles_left: int) -> Table:
    """Every locked card adds worth, so a win is worth most and progress is never put off."""
    return (
        WORTHS[(variant.gaps == "behind runs"), reshuffles_left]
        if reshuffles_left
        else BY_CARDS_LOCKED
    )
