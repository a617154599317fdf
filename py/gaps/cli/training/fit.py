"""Fits the player’s tables: `python -m gaps.cli.training.fit weights`, then `worths`."""

import argparse
import random
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gaps import solver
from gaps.engine.board import Board
from gaps.engine.cards import GAP, KING, make_card
from gaps.engine.deals import Deal, reshuffled, seeded_deal
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS
from gaps.solver.beam import Beam, Node
from gaps.solver.cells import CODES, ROWS, Cells, lengths_of
from gaps.solver.evaluation import COLUMNS, UNIT, Table, Weights, scorer, standard_rank
from gaps.solver.weights import WEIGHTS

type Floats = NDArray[np.float64]
type Indices = NDArray[np.int16]

FIRST_SEED = 10**9  # far from the seeds of the catalogue and of the benchmark
ROUNDS = (300, 700, 1400, 2000)  # deals played between two fits
WIDTH = 150
RIVALS = 15
LEVELS_PER_LESSON = 2

RESHUFFLES_TRIED = 5_000
FEWEST_LOCKED = 18
LEAST_GAIN = 0.02  # in log odds, for each locked card
STIFFNESS = 300

RANKS = KING + 1
GRID = RANKS * COLUMNS
CARD, LINK, GAP_TERM, RUN = (part * GRID for part in range(4))
ASLEEP = RUN + COLUMNS
NOTHING = ASLEEP + 1


class RecordingBeam(Beam):
    """Keeps each level's children, the pruned ones too."""

    def __init__(self, board: Board, weights: Weights) -> None:
        runs = scorer(DEFAULT_VARIANT, weights)
        super().__init__(DEFAULT_VARIANT, board, weights, runs, wins_only=True)
        self.levels: list[list[Node]] = []

    def expand(self, parents: list[Node], found: dict[Cells, Node]) -> None:
        super().expand(parents, found)
        self.levels.append(list(found.values()))


def lessons(weights: Weights, seed: int) -> list[Indices]:
    """If the deal is won: the features of nodes on the winning line, each before its rivals'."""
    beam = RecordingBeam(seeded_deal(DEFAULT_VARIANT, seed).board, weights)
    list(beam.run(WIDTH))
    if not beam.won:
        return []
    rng, trail = random.Random(seed), max(beam.reached.values(), key=len)
    return [
        features([node, *rng.sample(level, RIVALS)])
        for depth, level in list(enumerate(beam.levels, 1))[::LEVELS_PER_LESSON]
        for node in level
        if node[4] == trail[:depth] and len(level) > 2 * RIVALS
    ]


def features(nodes: list[Node]) -> Indices:
    """For each node, the indices of the weights that add up to its score."""
    rank_by_code = np.array([standard_rank(DEFAULT_VARIANT, code) for code in range(CODES)])
    rows = np.array([list(node[1][:-1]) for node in nodes]).reshape(len(nodes), ROWS, -1)
    codes, lefts, columns = rows[:, :, 1:], rows[:, :, :-1], np.arange(COLUMNS)
    is_card = rank_by_code[codes] > 0
    own, lefts_own = (rank_by_code[cells] * COLUMNS + columns for cells in (codes, lefts))
    parts = [
        np.where(is_card, CARD + own, GAP_TERM + lefts_own),
        np.where(is_card & (codes == lefts + 1), LINK + own, NOTHING),
        RUN + np.array([lengths_of(DEFAULT_VARIANT, node[3]) for node in nodes]),
        np.where(np.arange(ROWS) < [[node[2].bit_count()] for node in nodes], ASLEEP, NOTHING),
    ]
    return np.hstack([part.reshape(len(nodes), -1) for part in parts]).astype(np.int16)


def smoothing() -> Floats:
    """Each weight is its own part plus parts that it shares with its rank, column and diagonal."""
    rank, column = np.divmod(np.arange(GRID), COLUMNS)
    shared = np.hstack([np.eye(2 * RANKS)[k] for k in (rank, column, rank - column + COLUMNS)])
    grids = np.zeros((NOTHING + 1, 3 * shared.shape[1]))
    grids[:RUN] = np.kron(np.eye(3), shared)
    own = np.diag([0.5] * RUN + [1.0] * (NOTHING - RUN) + [0.0])
    return np.hstack([own, grids])


def ranking_weights(samples: Indices) -> Weights:
    """Softmax regression that picks the first node of each sample, by AdaGrad."""
    spread, rng = smoothing(), np.random.default_rng(0)
    parts, squares = np.zeros(spread.shape[1]), np.full(spread.shape[1], 10.0)
    for rate in (0.15, 0.1, 0.05):
        for batch in np.array_split(rng.permutation(samples), len(samples) // 64):
            scores = (spread @ parts)[batch].sum(axis=2)
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors = -odds / odds.sum(axis=1, keepdims=True)
            errors[:, 0] += 1
            each = np.repeat(errors.ravel(), batch.shape[2])
            slope = np.bincount(batch.ravel(), each, NOTHING + 1) @ spread
            squares += slope**2
            parts += rate * slope / np.sqrt(squares)
    return as_weights(spread @ parts)


def as_table(values: Floats) -> Table:
    return tuple(map(tuple, np.rint(values * UNIT).astype(int).reshape(-1, COLUMNS).tolist()))


def as_weights(values: Floats) -> Weights:
    card, link, gap = (as_table(values[start : start + GRID]) for start in (CARD, LINK, GAP_TERM))
    return Weights(card, link, gap, as_table(values[RUN:ASLEEP])[0], round(values[ASLEEP] * UNIT))


def fit_weights(jobs: int) -> str:
    guess = np.zeros(NOTHING)
    guess[RUN:ASLEEP] = np.arange(COLUMNS) / 2
    guess[GAP_TERM : GAP_TERM + COLUMNS] = -1
    guess[RUN - COLUMNS : RUN] = guess[ASLEEP] = -1.5
    weights, seed = as_weights(guess), FIRST_SEED
    samples: list[Indices] = []
    for deals in ROUNDS:
        with Pool(jobs) as pool:
            games = pool.map(partial(lessons, weights), range(seed, seed + deals), 20)
        seed += deals
        samples += [lesson for game in games for lesson in game]
        weights = ranking_weights(np.array(samples))
        print(f"won {sum(map(bool, games)) / deals:.1%} of {deals} first passes", flush=True)
    grids = "".join(
        f"    {n}={table_text(getattr(weights, n))},\n" for n in ("card", "link", "gap")
    )
    return (
        "from gaps.solver.evaluation import Weights\n\n# fmt: off\n"
        f"WEIGHTS = Weights(\n{grids}    run={weights.run},\n    asleep={weights.asleep},\n)\n"
    )


def outcomes(variant: Variant, seed: int) -> tuple[list[int], Indices]:
    """Random runs, and the runs that a search can reach in the pass after their reshuffle."""
    rng, lengths = random.Random(seed), [0]
    while not FEWEST_LOCKED <= sum(lengths) < len(variant.deck):
        lengths = [int(COLUMNS * rng.random() ** 0.7) for _ in range(ROWS)]
    runs = [
        [make_card(variant.lowest + column, suit) for column in range(length)]
        for suit, length in enumerate(lengths)
    ]
    loose = [card for card in variant.deck if not any(card in run for run in runs)]
    rows = [[*run, GAP, *(loose.pop() for _ in range(variant.full_run - len(run)))] for run in runs]
    ended = bytes(card for row in rows for card in row)
    board = reshuffled(Deal(variant, ended, 1, seed), ended, 1)
    beam = Beam(variant, board, WEIGHTS, scorer(variant, WEIGHTS), wins_only=False)
    list(beam.run(WIDTH))
    reached = {tuple(sorted(lengths_of(variant, tops))) for tops in beam.reached}
    return sorted(lengths), np.array(sorted(reached), dtype=np.int16)


def steps_taken(lengths: Indices) -> Floats:
    """For each set of sorted lengths: a 1 for each length that each of its runs has reached."""
    return (lengths[:, :, None] >= np.arange(COLUMNS)).reshape(len(lengths), -1).astype(float)


def rising_log_odds(lengths: Indices, chances: Floats) -> Floats:
    """Logistic regression in which each card adds something, and about as much as the last."""
    inputs = steps_taken(lengths)
    floor = np.tile([-np.inf] + [LEAST_GAIN] * (COLUMNS - 1), ROWS)
    bends = np.kron(np.eye(ROWS), np.diff(np.eye(COLUMNS)[1:], axis=0))
    stiffness = STIFFNESS * bends.T @ bends
    rate = 1 / np.linalg.norm(inputs.T @ inputs / 4 + stiffness, 2)
    gains = previous = np.zeros(ROWS * COLUMNS)
    for step in range(3_000):
        ahead = gains + (gains - previous) * step / (step + 3)
        slope = (chances - 1 / (1 + np.exp(-inputs @ ahead))) @ inputs - stiffness @ ahead
        previous, gains = gains, np.maximum(floor, ahead + rate * slope)
    return gains


def fit_worths(jobs: int) -> str:
    """Backwards from the last pass: each table values the ends of the pass before its own."""
    text = (
        "from gaps.solver.evaluation import Table\n\n"
        "# By whether the gaps follow the runs, and by the reshuffles left.\n"
        "# fmt: off\nWORTHS: dict[tuple[bool, int], Table] = {\n"
    )
    for variant in (VARIANTS["addiction"], VARIANTS["gaps"]):
        with Pool(jobs) as pool:
            seeds = range(FIRST_SEED, FIRST_SEED + RESHUFFLES_TRIED)
            starts, ends = zip(*pool.map(partial(outcomes, variant), seeds, 20), strict=True)
        chances = won = (
            np.array([(end == variant.full_run).all(axis=1).any() for end in ends]) * 1.0
        )
        for left in range(1, variant.reshuffles + 1):
            gains = rising_log_odds(np.array(starts), chances)
            table = as_table(gains.reshape(ROWS, COLUMNS).cumsum(axis=1))
            text += f"    {variant.gaps == 'behind runs', left}: {table_text(table)},\n"
            best = np.array([(steps_taken(end) @ gains).max() for end in ends])
            chances = np.maximum(won, 1 / (1 + np.exp(-best)))
    return text + "}\n"


def table_text(table: Table) -> str:
    rows = (", ".join(f"{value:4}" for value in row) for row in table)
    return "(\n" + "".join(f"        ({row}),\n" for row in rows) + "    )"


def main() -> None:
    fits = {"weights": fit_weights, "worths": fit_worths}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=fits)
    parser.add_argument("--jobs", type=int, default=1, help="processes; the result is the same")
    args = parser.parse_args()
    heading = f'"""Written by `python -m gaps.cli.training.fit {args.table}`."""\n\n'
    source = heading + fits[args.table](args.jobs)
    Path(solver.__file__).with_name(f"{args.table}.py").write_text(source)


if __name__ == "__main__":
    main()
