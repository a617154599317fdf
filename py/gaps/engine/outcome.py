"""What a line of play came to."""

from collections.abc import Sequence
from typing import NamedTuple

from gaps.engine.board import is_won, locked_count
from gaps.engine.deals import Deal
from gaps.engine.position import Position


class Outcome(NamedTuple):
    won: bool
    finished: bool  # the rows were completed, but with One more reshuffle
    locked: int  # before any such reshuffle
    reshuffles: int  # used, of the deal's own
    extras: int


def counted_positions(positions: Sequence[Position]) -> list[Position]:
    """Those before the first One more reshuffle."""
    return [position for position in positions if not position.extras]


def outcome_of(deal: Deal, positions: Sequence[Position]) -> Outcome:
    end, counted_end = positions[-1], counted_positions(positions)[-1]
    complete = is_won(deal.variant, end.board)
    return Outcome(
        won=complete and not end.extras,
        finished=complete and bool(end.extras),
        locked=locked_count(deal.variant, counted_end.board),
        reshuffles=deal.reshuffles - end.reshuffles_left,
        extras=end.extras,
    )
