"""How promising a position is under any rules. The weights are set by hand, for no one game."""

from collections.abc import Sequence
from functools import cache, lru_cache

from gaps.engine.cards import GAP, SUITS, make_card, suit_of
from gaps.engine.rules import NO_CARD, Variant
from gaps.solver.layout import CARD_OF, CODES, EDGE, Layout

IN_ITS_COLUMN = 10  # for each card in the column where it must end
IN_ITS_CELL = 9  # more, if that row's run is of its suit
HIGHEST_AT_THE_END = 4  # for each highest card in the last column, where it blocks no gap
OPEN_GAP = 28
WIDE_CHOICE = 8  # at most so much more, for a gap that takes several cards
BEHIND_A_GAP = 5  # a gap there opens sooner than one behind a highest card
SHORT_RUN = 25  # off, times the square of the cards that a run lacks, over those of a full run


class Promise:
    """Rows of bytes are compared as whole numbers, which is far quicker than cell by cell."""

    def __init__(self, variant: Variant) -> None:
        self._variant, self._stride = variant, variant.width + 1
        cards = [CARD_OF[code] for code in CODES]
        columns = {
            make_card(rank, suit): column
            for suit in SUITS
            for column, rank in enumerate(variant.ranks)
        }
        self._final_columns = bytes(columns.get(card, NO_CARD) for card in cards)
        self._columns = int.from_bytes(bytes([*range(variant.width), EDGE] * variant.rows))
        self._final_cells = lru_cache(1024)(self._finished_rows)

        choices = [len(variant.fit_behind[card]) for card in cards]
        self._gap_behind = [OPEN_GAP + WIDE_CHOICE * (n - 1) // n if n else 0 for n in choices]
        self._gap_behind[EDGE], self._gap_behind[GAP] = OPEN_GAP + WIDE_CHOICE, BEHIND_A_GAP
        self._gap_before = [OPEN_GAP if variant.fit_before[card] else 0 for card in cards]
        lacking = [variant.width - front % self._stride for front in CODES]
        self._run_ending_at = [-SHORT_RUN * n * n // variant.full_run for n in lacking]

    def of(self, layout: Layout, key: bytes) -> int:
        """The key is the layout's own."""
        stride, size = self._stride, len(key) - 1
        columns = key.translate(self._final_columns)
        wrong_columns = int.from_bytes(columns[1:]) ^ self._columns
        wrong_cells = int.from_bytes(key[1:]) ^ self._final_cells(key[1::stride])
        score = (
            IN_ITS_COLUMN * wrong_columns.to_bytes(size).count(0)
            + IN_ITS_CELL * wrong_cells.to_bytes(size).count(0)
            + HIGHEST_AT_THE_END * columns[stride - 1 :: stride].count(self._variant.full_run - 1)
        )
        gap_behind, gap_before = self._gap_behind, self._gap_before
        for gap in layout.gaps:
            left, right = gap_behind[key[gap - 1]], gap_before[key[gap + 1]]
            score += left if left > right else right
        for front in layout.fronts:
            score += self._run_ending_at[front]
        return score

    def _finished_rows(self, first_column: bytes) -> int:
        """The cards as they must end, in each row that has been started."""
        variant, cells = self._variant, []
        for first in first_column:
            run = [make_card(rank, suit_of(first)) for rank in variant.ranks]
            cells += run if first in variant.starters else [NO_CARD] * variant.full_run
            cells += [NO_CARD, NO_CARD]
        return int.from_bytes(bytes(cells))


@cache
def promise_in(variant: Variant) -> Promise:
    return Promise(variant)


def worth_of(variant: Variant, runs: Sequence[int], reshuffles_left: int) -> int:
    """Of ending a pass with these runs. Before a reshuffle, the shortest count for most."""
    if not reshuffles_left:
        return sum(runs)
    return sum(length * (3 * variant.full_run - length) for length in runs)
