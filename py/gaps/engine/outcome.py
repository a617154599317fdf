"""What a line of play came to."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gaps.engine.board import is_won, locked_count, run_lengths
from gaps.engine.deals import Deal
from gaps.engine.position import Position


class Outcome(NamedTuple):
    won: bool
    finished: bool  # the rows were completed, but with One more reshuffle
    locked: int  # before any such reshuffle
    reshuffles: int  # used, spares included
    extras: int
    changed_rows: bool = False  # a run's first card went to start another row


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
        reshuffles=deal.all_reshuffles - end.reshuffles_left,
        extras=end.extras,
        changed_rows=deal.variant.starters_move and _loses_a_run(deal, positions),
    )


def _loses_a_run(deal: Deal, positions: Sequence[Position]) -> bool:
    runs = (run_lengths(deal.variant, position.board) for position in positions)
    return any(new < old for pair in pairwise(runs) for old, new in zip(*pair, strict=True))
