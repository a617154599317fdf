"""The simulated careful player's chance to win from a reshuffle that has yet to fall."""

from collections.abc import Sequence
from math import exp, sqrt

from gaps.coach.odds_table import ODDS
from gaps.engine.variants import Variant


def chance_from_runs(variant: Variant, lengths: Sequence[int], reshuffles_left: int) -> float:
    """For a pass that ends with runs of these lengths."""
    won = min(lengths) == variant.full_run
    if won or not reshuffles_left:
        return float(won)
    weights = ODDS[variant.full_run, variant.gaps_follow_runs, reshuffles_left]
    terms = zip(weights, run_features(variant, lengths), strict=True)
    return 1 / (1 + exp(-sum(weight * feature for weight, feature in terms)))


def run_features(variant: Variant, lengths: Sequence[int]) -> list[float]:
    """The cards that each run lacks, from the shortest run on, and their total."""
    lacking = [1 - length / variant.full_run for length in sorted(lengths)]
    total = sum(lacking) / len(lacking)
    return [1, *lacking, *map(sqrt, lacking), lacking[0] ** 2, total**2]
