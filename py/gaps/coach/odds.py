"""The one judgement of a pass, which Hint and Review share.

It is the simulated careful player's chance to win from the runs, before the reshuffle falls.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import exp, sqrt
from operator import mul

from gaps.coach.odds_table import ODDS
from gaps.engine.rules import Variant

type Runs = tuple[int, ...]  # their lengths
type Kind = tuple[str, int, str, int]

CLEAR_GAIN = 0.08  # the least by which one way to play counts as better than another


def chance_from_runs(variant: Variant, lengths: Sequence[int], reshuffles_left: int) -> float:
    """For a pass that ends with runs of these lengths."""
    won = min(lengths) == variant.full_run
    if won or not reshuffles_left:
        return float(won)
    return _chance(variant.plain, tuple(sorted(lengths)), reshuffles_left)


def kind_of(variant: Variant) -> Kind:
    """All that the odds depend on, what matters most first."""
    return variant.fits, variant.decks, variant.gaps, variant.full_run


def run_features(variant: Variant, lengths: Sequence[int]) -> list[float]:
    """From the share that each quarter of the runs lacks, shortest first: roots, and products."""
    decks, ranked = variant.decks, sorted(lengths)
    quarters = [sum(ranked[start : start + decks]) for start in range(0, len(ranked), decks)]
    lacking = [1 - cards / (decks * variant.full_run) for cards in quarters]
    pairs = combinations_with_replacement([1, *map(sqrt, lacking)], 2)
    mean = sum(lacking) / len(lacking)
    return [*(one * other for one, other in pairs), lacking[0] ** 2, mean**2]


@cache
def _chance(variant: Variant, lengths: Runs, reshuffles_left: int) -> float:
    rows = _rows_for(variant)
    weights = rows[min(reshuffles_left, len(rows)) - 1]
    return 1 / (1 + exp(-sum(map(mul, weights, run_features(variant, lengths), strict=True))))


@cache
def _rows_for(variant: Variant) -> tuple[tuple[float, ...], ...]:
    """A game that has no table of its own takes the one that is most like it."""
    *rules, length = kind_of(variant)

    def unlikeness(kind: Kind) -> tuple[int, ...]:
        differences = (ours != theirs for ours, theirs in zip(rules, kind, strict=False))
        return *differences, abs(length - kind[-1])

    return ODDS[min(ODDS, key=unlikeness)]
