"""How promising a position is within its pass, and what a pass's final runs are worth.

The weights are laid out for a row of 2 to King. Ranks, columns and runs are counted from the far
end of the row, so the same weights serve the shorter and the longer games.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gaps.engine.cards import KING, rank_of
from gaps.engine.rules import Variant
from gaps.solver.cells import CODES, EDGE_RANK, GAPS, ROWS, Tops, lengths_of
from gaps.solver.tuned import unbroken

type Table = tuple[tuple[int, ...], ...]
type Changes = list[dict[int, list[int]]]  # by cell, card and neighbour
type RunsScore = Callable[[Tops], int]

COLUMNS = 13
UNIT = 100  # weights are hundredths of a unit of log odds


class Weights(NamedTuple):
    card: Table  # by rank and column
    link: Table  # added for a card behind its predecessor, by rank and column
    gap: Table  # by left neighbour's rank (0 for a gap) and column
    run: tuple[int, ...]  # by length
    asleep: int  # for each gap that is left open on purpose


def standard(variant: Variant, column_or_length: int) -> int:
    return column_or_length + COLUMNS - variant.width


def standard_rank(variant: Variant, code: int) -> int:
    """A gap is 0. An edge counts as the card that would come before a row's first."""
    if rank_of(code) == EDGE_RANK:
        return KING - variant.full_run
    return min(KING, rank_of(code) + KING - variant.highest) if rank_of(code) else 0


@cache
def placing_tables(variant: Variant, weights: Weights) -> tuple[Changes, Changes]:
    """What the score gains when a card fills a gap: by its left neighbour, and by its right."""
    ranks = [standard_rank(variant, code) for code in range(CODES)]
    by_left: Changes = [{} for _ in range(variant.width + 1)]
    by_right: Changes = [{} for _ in range(variant.width + 1)]
    for cell in range(1, variant.width + 1):
        column = max(0, standard(variant, cell - 1))
        gap_terms = [weights.gap[rank][column] for rank in ranks[: CODES // len(GAPS)]]
        for card in unbroken(variant).deck:
            rank = ranks[card]
            placed = weights.card[rank][column]
            left = by_left[cell][card] = [placed - term for term in gap_terms] * len(GAPS)
            if card not in unbroken(variant).starters:
                left[card - 1] += weights.link[rank][column]
            right = by_right[cell][card] = [0] * CODES
            if column + 1 < COLUMNS:
                for gap in GAPS:
                    right[gap] = weights.gap[rank][column + 1] - weights.gap[0][column + 1]
                if rank < KING:
                    right[card + 1] = weights.link[rank + 1][column + 1]
    return by_left * ROWS, by_right * ROWS


def scorer(variant: Variant, weights: Weights) -> RunsScore:
    """The runs' part of a position's score."""
    return cache(
        lambda tops: sum(weights.run[standard(variant, n)] for n in lengths_of(variant, tops))
    )


def valuer(variant: Variant, table: Table) -> RunsScore:
    """What ending the pass with given runs is worth.

    The table has a row for the shortest run, one for the next shortest and so on, by length.
    """

    @cache
    def worth(tops: Tops) -> int:
        ranked = zip(table, sorted(lengths_of(variant, tops)), strict=True)
        return sum(row[standard(variant, length)] for row, length in ranked)

    return worth
