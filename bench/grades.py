"""Checks the grades with a weak player that had no part in setting them.

python -m bench.grades [--deals N] [--tries N]
"""

import argparse
import random

from gaps.cli.deal_files import entries
from gaps.cli.training.grading import wins_game
from gaps.engine.board import Board, legal_moves, locked_count, moved
from gaps.engine.catalogue import DIFFICULTIES, difficulty_of
from gaps.engine.variants import VARIANTS, Variant


def by_lot(variant: Variant, board: Board, rng: random.Random) -> Board:
    """Draws each move by lot. Each card it locks, and each move it leaves, doubles its odds."""
    while boards := [moved(board, move) for move in legal_moves(variant, board)]:
        odds = [2 ** (locked_count(variant, b) + len(legal_moves(variant, b))) for b in boards]
        [board] = rng.choices(boards, odds)
    return board


def win_rates(variant: Variant, deals: int, tries: int) -> dict[str, float]:
    rng = random.Random(variant.id)
    results: dict[str, list[bool]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for deal, *_ in entries(variant)[:deals]:
        results[difficulty_of(deal.number)] += (wins_game(by_lot, deal, rng) for _ in range(tries))
    return {difficulty: sum(wins) / len(wins) for difficulty, wins in results.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2_000, help="the first so many of each game")
    parser.add_argument("--tries", type=int, default=4, help="games on each deal")
    args = parser.parse_args()
    for variant in VARIANTS.values():
        rates = win_rates(variant, args.deals, args.tries)
        shown = "  ".join(f"{difficulty} {rate:5.1%}" for difficulty, rate in rates.items())
        ratio = f"{rates['easy'] / rates['hard']:.1f}" if rates["hard"] else "-"
        print(f"{variant.id:10} {shown}  easy/hard {ratio}", flush=True)


if __name__ == "__main__":
    main()
