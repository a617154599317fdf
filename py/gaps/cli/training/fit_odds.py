"""Fits Review's table of the simulated careful player's chances. Needs the `fit` extra.

python -m gaps.cli.training.fit_odds
"""

from pathlib import Path
from random import Random
from textwrap import fill

import numpy as np
from numpy.typing import NDArray

from gaps import coach
from gaps.coach.odds import run_features
from gaps.coach.people import SEEDS, careful, wins
from gaps.engine.board import Board, is_won, run_lengths
from gaps.engine.cards import GAP, SUITS, make_card
from gaps.engine.deals import Deal, reshuffled, seeded_deal
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS

Floats = NDArray[np.float64]

GAMES = 15_000  # from random runs, for each kind of board
PASSES = 3  # at most, in each
OPENINGS = 3_000
RIDGE = 0.01
NEWTON_STEPS = 25


def board_with_runs(variant: Variant, lengths: list[int]) -> Board:
    runs = [
        [make_card(variant.lowest + step, suit) for step in range(length)]
        for suit, length in zip(SUITS, lengths, strict=True)
    ]
    loose = [card for card in variant.deck if not any(card in run for run in runs)]
    rows = [[*run, GAP, *(loose.pop() for _ in range(variant.full_run - len(run)))] for run in runs]
    return bytes(card for row in rows for card in row)


def passes(variant: Variant, rng: Random) -> list[tuple[list[int], list[int]]]:
    """The runs before a reshuffle, and after the careful player's pass that follows it."""
    samples, fewest = [], 2 - variant.lowest
    for _ in range(GAMES):
        least, most = sorted(rng.randint(fewest, variant.full_run) for _ in range(2))
        board = board_with_runs(variant, [rng.randint(least, most) for _ in SUITS])
        for _ in range(PASSES):
            if not is_won(variant, board):
                before = run_lengths(variant, board)
                deal = Deal(variant, board, 1, rng.randrange(SEEDS))
                board = careful(variant, reshuffled(deal, board, 1), rng)
                samples.append((before, run_lengths(variant, board)))
    return samples


def logistic_fit(features: Floats, chances: Floats) -> Floats:
    weights = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        guess = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * guess * (1 - guess)) @ features + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (chances - guess) - RIDGE * weights)
    return weights


def odds_rows(variant: Variant) -> list[str]:
    """Each count of reshuffles is fitted to the chances that the one before gives."""
    samples = passes(variant, Random(variant.id))
    before = np.array([run_features(variant, runs) for runs, _ in samples])
    ended = np.array([run_features(variant, runs) for _, runs in samples])
    won = np.array([min(runs) == variant.full_run for _, runs in samples])
    rows, chances = [], won.astype(float)
    for left in range(1, variant.reshuffles + 1):
        weights = logistic_fit(before, chances)
        chances = np.where(won, 1, 1 / (1 + np.exp(-ended @ weights)))
        numbers = ", ".join(f"{weight:.2f}" for weight in weights)
        key = (variant.full_run, (variant.gaps == "behind runs"), left)
        wrapped = fill(numbers, 96, initial_indent=" " * 8, subsequent_indent=" " * 8)
        rows.append(f"    {key}: (\n{wrapped},\n    ),")
    return rows


def usual_chance(variant: Variant) -> float:
    rng = Random(variant.id)
    boards = (seeded_deal(variant, rng.randrange(SEEDS)).board for _ in range(OPENINGS))
    return sum(wins(careful, variant, b, variant.reshuffles, rng) for b in boards) / OPENINGS


def main() -> None:
    # Games that differ only in their reshuffles share the rows of the one that has most.
    by_reshuffles = sorted(VARIANTS.values(), key=lambda variant: variant.reshuffles)
    kinds = {
        (variant.full_run, (variant.gaps == "behind runs")): variant for variant in by_reshuffles
    }
    lines = [
        '"""Written by `python -m gaps.cli.training.fit_odds`."""\n',
        "# By the length of a full run, whether the gaps follow the runs, and the reshuffles left.",
        "# fmt: off",
        "ODDS: dict[tuple[int, bool, int], tuple[float, ...]] = {",
        *(row for variant in kinds.values() for row in odds_rows(variant)),
        "}\n",
        "# The chance from the opening of an unfiltered deal.",
        "USUAL_CHANCE = {",
        *(f'    "{name}": {usual_chance(variant):.3f},' for name, variant in VARIANTS.items()),
        "}\n",
    ]
    Path(coach.__file__).with_name("odds_table.py").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
