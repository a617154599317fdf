"""The catalogue's winning line, for a position that is on it or near it."""

from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.position import Line, Position, Turn, after, legal_turns, positions_along
from gaps.solver.slices import Sliced

SLICE = 40  # turns between two pauses


def rest_of_known_win(deal: Deal, position: Position, known_win: Line) -> Sliced[list[Turn] | None]:
    """From a position on the line, or from one that some of its moves make in another order."""
    known = positions_along(deal, known_win)
    if known_win and position in known:
        return list(known_win[known.index(position) :])
    line = []
    for count, (turn, (_, left, _)) in enumerate(zip(known_win, known, strict=False)):
        if count % SLICE == 0:
            yield
        if left == position.reshuffles_left and turn in legal_turns(deal.variant, position):
            line.append(turn)
            position = after(deal, position, turn)
    return line if is_won(deal.variant, position.board) else None
