"""How promising a position is under any rules. The weights are set by hand, for no one game."""

from collections.abc import Sequence
from functools import cache

from gaps.engine.cards import GAP
from gaps.engine.rules import Variant
from gaps.solver.layout import CARD_OF, CODES, EDGE, Layout

W = dict(
    link=6,
    column=4,
    home=4,
    open=30,
    behind_gap=5,
    king=6,
    uneven=20,
    move=1,
    choice=10,
    enough=2,
    width=2,
    stall=30,
    again=0,
)
NOWHERE = 255


class Promise:
    def __init__(self, variant: Variant) -> None:
        cards = [CARD_OF[code] for code in CODES]
        place_in_run = {}
        for starter in variant.starters:
            card = starter
            for place in range(variant.full_run):
                place_in_run[card], card = place, variant.successor[card]
        self._successors = bytes(variant.successor[card] for card in cards)
        self._columns = bytes(place_in_run.get(card, NOWHERE) for card in cards)
        self._home_columns = int.from_bytes(
            bytes([254, *range(variant.width)] * variant.rows + [254])
        )
        self._stride = variant.width + 1
        self._variant = variant
        counts = [len(variant.fit_behind[card]) for card in cards]
        self._behind = [count and W["open"] + W["choice"] * (1 - 1 / count) for count in counts]
        self._behind[EDGE] = W["open"] + W["choice"]
        self._behind[GAP] = W["behind_gap"]
        self._before = [W["open"] * bool(variant.fit_before[card]) for card in cards]
        self._runs = [
            -W["uneven"]
            * variant.full_run
            * (1 - (front % self._stride - 1) / variant.full_run) ** 2
            / 2
            for front in CODES
        ]
        self._homes = cache(self._home)

    def _home(self, starters: bytes) -> int:
        cells = []
        for card in starters:
            cells.append(NOWHERE)
            if card not in self._variant.starters:
                card = NOWHERE
            for _ in range(self._variant.width):
                cells.append(card)
                card = self._variant.successor[card] if card != NOWHERE else card
        return int.from_bytes(bytes([*cells, NOWHERE]))

    def of(self, layout: Layout, key: bytes) -> float:
        size, number = len(key), int.from_bytes(key)
        links = (
            (int.from_bytes(key.translate(self._successors)) >> 8 ^ number).to_bytes(size).count(0)
        )
        columns = key.translate(self._columns)
        in_column = (int.from_bytes(columns) ^ self._home_columns).to_bytes(size).count(0)
        home = (self._homes(key[1 :: self._stride]) ^ number).to_bytes(size).count(0)
        kings = columns[self._stride - 1 :: self._stride].count(self._stride - 3)
        score: float = W["link"] * links + W["column"] * in_column + W["home"] * home + W["king"] * kings
        behind, before, runs = self._behind, self._before, self._runs
        for gap in layout.gaps:
            left, right = behind[key[gap - 1]], before[key[gap + 1]]
            score += left if left > right else right
        for front in layout.fronts:
            score += runs[front]
        return score


@cache
def promise_in(variant: Variant) -> Promise:
    return Promise(variant)


def worth_of(variant: Variant, runs: Sequence[int], reshuffles_left: int) -> int:
    """Of ending a pass with these runs. Before a reshuffle, the shortest count for most."""
    if not reshuffles_left:
        return sum(runs)
    return sum(length * (3 * variant.full_run - length) for length in runs)
