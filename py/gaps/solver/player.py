"""The computer player."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gaps.engine.board import Board, Move, is_won, legal_moves, locked_count, moved
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Action, Position, after
from gaps.engine.variants import Variant

FULL_EFFORT = 100_000  # positions


class Plan(NamedTuple):
    verdict: Literal["win", "impossible", "unknown"]  # of this pass alone
    moves: list[Move]


def think(
    variant: Variant, board: Board, reshuffles_left: int, effort: int = FULL_EFFORT
) -> Iterator[Plan]:
    """Yields the best plan so far. The last one is final."""
    most, best = -1, Plan("unknown", [])
    for width in (10, max(10, effort // 100)):
        seen, complete = {board}, True
        level: list[tuple[Board, list[Move]]] = [(board, [])]
        while level:
            children = []
            for parent, line in level:
                moves = legal_moves(variant, parent)
                if is_won(variant, parent):
                    yield Plan("win", line)
                    return
                if not moves and locked_count(variant, parent) > most:
                    most, best = locked_count(variant, parent), Plan("unknown", line)
                for move in moves:
                    child = moved(parent, move)
                    if child not in seen:
                        seen.add(child)
                        children.append((child, [*line, move]))
            complete = complete and len(children) <= width
            children.sort(
                key=lambda c: -locked_count(variant, c[0]) - 2 * len(legal_moves(variant, c[0]))
            )
            level = children[:width]
            if most >= 0:
                yield best
        if complete:
            yield Plan("impossible", best.moves)
            return


def plan_pass(
    variant: Variant, board: Board, reshuffles_left: int, effort: int = FULL_EFFORT
) -> Plan:
    *_, plan = think(variant, board, reshuffles_left, effort)
    return plan


def play_out(deal: Deal, position: Position, effort: int) -> Iterator[list[Action] | None]:
    """Plays the rest of a game blind. Yields None between slices, and last the line if it won."""
    line: list[Action] = []
    while True:
        for plan in think(deal.variant, *position, effort):  # noqa: B007
            yield None
        line += plan.moves
        if plan.verdict == "win":
            yield line
        if plan.verdict == "win" or not position.reshuffles_left:
            return
        line.append(RESHUFFLE)
        for action in [*plan.moves, RESHUFFLE]:
            position = after(deal, position, action)
