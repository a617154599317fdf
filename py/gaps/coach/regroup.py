"""Orders a pass's moves so that each lock comes after only the moves that it needs."""

from collections import defaultdict
from collections.abc import Sequence

from gaps.coach.locks import lock_places
from gaps.engine.board import Board, Cell, Move, moved
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant
from gaps.solver.slices import Sliced

SLICE = 30  # moves between two pauses


def regrouped(variant: Variant, board: Board, moves: Sequence[Move]) -> Sliced[list[Move]]:
    """The same moves to the same board, with the nearest lock always next.

    So a card that could lock waits only if it is needed where it lies.
    """
    needs = needs_of(variant, board, moves)
    last_into = {move.gap: need for move, need in zip(moves, needs, strict=True)}
    order: list[Move] = []
    undone, places = set(range(len(moves))), lock_places(variant, board)
    while undone:
        ready_first = sorted(places, key=lambda cell: board[cell] != GAP)
        goals = (last_into[cell] & undone for cell in ready_first if cell in last_into)
        nearest = min(filter(None, goals), key=len, default=undone)
        first = min(nearest)
        undone.remove(first)
        order.append(moves[first])
        board = moved(board, moves[first])
        if moves[first].gap in places:
            places = lock_places(variant, board)
        if len(order) % SLICE == 0:
            yield
    return order


def needs_of(variant: Variant, board: Board, moves: Sequence[Move]) -> list[set[int]]:
    """For each move, its own index and those of all the moves that must come before it."""
    # By cell: the moves that last changed it, and with them those that have relied on it since.
    changed: dict[Cell, set[int]] = defaultdict(set)
    used: dict[Cell, set[int]] = defaultdict(set)
    needs = []
    for index, move in enumerate(moves):
        relied_on = _relied_on(variant, board, move)
        need = {index} | used[move.source] | used[move.gap]
        for cell in relied_on:
            need |= changed[cell]
        for cell in relied_on:
            used[cell] = used[cell] | need
        changed[move.source] = changed[move.gap] = used[move.source] = used[move.gap] = need
        needs.append(need)
        board = moved(board, move)
    return needs


def _relied_on(variant: Variant, board: Board, move: Move) -> list[Cell]:
    """The neighbour that lets the card in, and the cells whose filling might lock it too soon."""
    cells = []
    if move.gap % variant.width:
        is_behind = move.card in variant.fit_behind[board[move.gap - 1]]
        cells.append(move.gap - 1 if is_behind else move.gap + 1)
    column = move.source % variant.width
    if variant.may_never_stick and move.card in variant.deck[column :: variant.full_run]:
        cells += range(move.source - column, move.source)
    return cells
