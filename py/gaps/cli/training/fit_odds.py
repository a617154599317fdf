"""Fits the coach's table of the simulated careful player's chances. Needs the `fit` extra.

python -m gaps.cli.training.fit_odds
"""

from pathlib import Path
from random import Random
from textwrap import fill

import numpy as np
from numpy.typing import NDArray

from gaps import coach
from gaps.coach.odds import Kind, kind_of, run_features
from gaps.coach.people import SEEDS, careful
from gaps.engine.board import Board, is_won, run_lengths
from gaps.engine.cards import GAP, SUITS, make_card
from gaps.engine.deals import Deal, reshuffled, seeded_deal
from gaps.engine.rules import MOST_SPARES, Variant
from gaps.engine.variants import VARIANTS

Floats = NDArray[np.float64]

GAMES = 10_000  # from random runs, for each kind of board
PASSES = 3  # at most, in each
OPENINGS = 2_000
FEWER_IF_SLOW = 10  # times, where cards go back and forth
RIDGE = 0.01
NEWTON_STEPS = 25


def board_with_runs(variant: Variant, lengths: list[int]) -> Board:
    runs = [
        [make_card(rank, suit) for rank in variant.ranks[:length]]
        for suit, length in zip([*SUITS] * variant.decks, lengths, strict=True)
    ]
    loose = list(variant.deck)
    for card in (card for run in runs for card in run):
        loose.remove(card)
    rows = [[*run, GAP, *(loose.pop() for _ in range(variant.full_run - len(run)))] for run in runs]
    return bytes(card for row in rows for card in row)


def _scaled(variant: Variant, games: int) -> range:
    return range(games // FEWER_IF_SLOW if variant.may_never_stick else games)


def passes(variant: Variant, rng: Random) -> list[tuple[list[int], list[int]]]:
    """The runs before a reshuffle, and after the careful player's pass that follows it."""
    samples, fewest = [], int(variant.opening in ("aces to the front", "aces then gaps"))
    for _ in _scaled(variant, GAMES):
        least, most = sorted(rng.randint(fewest, variant.full_run) for _ in range(2))
        board = board_with_runs(variant, [rng.randint(least, most) for _ in range(variant.rows)])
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
    for _ in range(variant.reshuffles + MOST_SPARES):
        weights = logistic_fit(before, chances)
        chances = np.where(won, 1, 1 / (1 + np.exp(-ended @ weights)))
        numbers = ", ".join(f"{weight:.2f}" for weight in weights)
        rows.append(fill(f"({numbers}),", 100, initial_indent=" " * 8, subsequent_indent=" " * 9))
    key = repr(kind_of(variant)).replace("'", '"')
    return [f"    {key}: (", *rows, "    ),"]


def usual_chances(variant: Variant) -> str:
    """From the opening of an unfiltered deal, with each number of spares."""
    rng, games = Random(variant.id), _scaled(variant, OPENINGS)
    taken = [_reshuffles_taken(seeded_deal(variant, rng.randrange(SEEDS)), rng) for _ in games]
    allowed = range(variant.reshuffles, variant.reshuffles + MOST_SPARES + 1)
    shares = (sum(count <= most for count in taken) / len(taken) for most in allowed)
    return ", ".join(f"{share:.3f}" for share in shares)


def _reshuffles_taken(deal: Deal, rng: Random) -> int:
    """To win, or else one more than any game has."""
    board, most = deal.board, deal.reshuffles + MOST_SPARES
    for taken in range(most + 1):
        board = careful(deal.variant, board, rng)
        if is_won(deal.variant, board):
            return taken
        board = reshuffled(deal, board, 0, extras=taken)
    return most + 1


def main() -> None:
    # Games that differ only in their reshuffles share the rows of the one that has most.
    by_reshuffles = sorted(VARIANTS.values(), key=lambda variant: variant.reshuffles)
    kinds: dict[Kind, Variant] = {kind_of(variant): variant for variant in by_reshuffles}
    lines = [
        '"""Written by `python -m gaps.cli.training.fit_odds`."""\n',
        "# By the kind of game: a row of weights for each number of reshuffles left, from one up.",
        "# fmt: off",
        "ODDS: dict[tuple[str, int, str, int], tuple[tuple[float, ...], ...]] = {",
        *(row for variant in kinds.values() for row in odds_rows(variant)),
        "}\n",
        "# The chance from the opening of an unfiltered deal, by the number of spares.",
        "USUAL_CHANCE = {",
        *(f'    "{name}": ({usual_chances(variant)}),' for name, variant in VARIANTS.items()),
        "}\n",
    ]
    Path(coach.__file__).with_name("odds_table.py").write_text("\n".join(lines))


if __name__ == "__main__":
    main()
