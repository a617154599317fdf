"""Studying a card backwards: where it could go, and what must move first."""

from typing import Literal, NamedTuple

from gaps.coach.locks import lock_places
from gaps.engine.board import (
    Board,
    Cell,
    Move,
    cells_with,
    locked_cells,
    moved,
    moves_into,
)
from gaps.engine.cards import GAP, Card
from gaps.engine.rules import Variant

LONGEST_WAY = 6  # moves


class WayOut(NamedTuple):
    """The card's own move comes first. Each next one is that of the card where the last must go."""

    steps: list[Move]
    # "clear": the last step is a legal move, and the steps can be played from last to first.
    # "nowhere": the card `stuck` has no place until a neighbour in rank moves.
    # "circle": `stuck` waits for a card before it in the steps. "long": the way goes on.
    end: Literal["clear", "nowhere", "circle", "long"]
    stuck: Card  # where the steps end, or GAP if they are clear


def stands_in_the_way(variant: Variant, board: Board, cell: Cell) -> bool:
    """Whether the cell holds a card, and is where a run must go on."""
    return board[cell] != GAP and cell in lock_places(variant, board)


def way_out(variant: Variant, board: Board, cell: Cell) -> WayOut:
    """For a loose card: the shortest way that is clear, or else how the nearest way ends."""
    locked, seen = locked_cells(variant, board), {cell}
    waiting: list[tuple[list[Move], Cell]] = [([], cell)]
    dead_ends = []
    for steps, source in waiting:
        card = board[source]
        if len(steps) == LONGEST_WAY:
            dead_ends.append(WayOut(steps, "long", card))
            continue
        places = [place for place in _places(variant, board, source) if place not in locked]
        onward = False
        for place in places:
            longer = [*steps, Move(source, place, card)]
            if board[place] == GAP and _can_be_played(variant, board, longer[::-1]):
                return WayOut(longer, "clear", GAP)
            if board[place] != GAP and place not in seen:
                seen.add(place)
                waiting.append((longer, place))
                onward = True
        if not onward:
            dead_ends.append(WayOut(steps, "circle" if places else "nowhere", card))
    return dead_ends[0]


def _places(variant: Variant, board: Board, source: Cell) -> list[Cell]:
    """The other cells that would take the card, if they were gaps."""
    card, width = board[source], variant.width
    places = set(range(0, len(board), width) if card in variant.starters else ())
    for other in set(variant.deck):
        if card in variant.fit_behind[other]:
            places |= {cell + 1 for cell in cells_with(board, other) if (cell + 1) % width}
        if card in variant.fit_before[other]:
            places |= {cell - 1 for cell in cells_with(board, other) if cell % width > 1}
    return sorted(places - {source})


def _can_be_played(variant: Variant, board: Board, moves: list[Move]) -> bool:
    """A card that another is to follow may itself have moved by then."""
    for move in moves:
        if move not in moves_into(variant, board, move.gap):
            return False
        board = moved(board, move)
    return True
