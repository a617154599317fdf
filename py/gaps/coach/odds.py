"""The simulated careful player's chance to win from a reshuffle that has yet to fall."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import exp, sqrt

from gaps.coach.odds_table import ODDS
from gaps.engine.rules import Variant
from gaps.solver.cells import ROWS


def chance_from_runs(variant: Variant, lengths: Sequence[int], reshuffles_left: int) -> float:
    """For a pass that ends with runs of these lengths."""
    won = min(lengths) == variant.full_run
    if won or not reshuffles_left:
        return float(won)
    weights = ODDS[variant.full_run, (variant.gaps == "behind runs"), reshuffles_left]
    terms = zip(weights, run_features(variant, lengths), strict=True)
    return 1 / (1 + exp(-sum(weight * feature for weight, feature in terms)))


def run_features(variant: Variant, lengths: Sequence[int]) -> list[float]:
    """From the share that each run lacks, shortest run first: the roots, and their products."""
    lacking = [1 - length / variant.full_run for length in sorted(lengths)]
    pairs = combinations_with_replacement([1, *map(sqrt, lacking)], 2)
    return [*(one * other for one, other in pairs), lacking[0] ** 2, (sum(lacking) / ROWS) ** 2]
