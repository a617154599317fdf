"""Each game's win rates, as the table in docs/deals.md.

python -m bench.family [GAME ...]
"""

import argparse
from random import Random
from statistics import mean

from gaps.cli.deal_files import numbered
from gaps.cli.training.heats import blind_win
from gaps.coach.people import careful, wins
from gaps.engine.catalogue import DIFFICULTIES, Entry
from gaps.engine.deals import seeded_deal
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS, variant_named

DEALS = 100  # of each grade, and unfiltered
TRIES = 3
SPARES = (2, 5)
FIRST_SEED = 2**36  # far from the catalogue's


def careful_rate(sample: list[Entry], spares: int = 0) -> float:
    rng, deals = Random(1), [entry.deal for entry in sample] * TRIES
    return mean(wins(careful, d.variant, d.board, d.reshuffles + spares, rng) for d in deals)


def row(variant: Variant) -> str:
    grades = len(DIFFICULTIES)
    sample = [numbered(variant, number + 1) for number in range(DEALS * grades)]
    easy, medium, hard = (sample[grade::grades] for grade in range(grades))
    unfiltered = (seeded_deal(variant, FIRST_SEED + index) for index in range(DEALS))
    rates = [
        *map(careful_rate, (hard, medium, easy)),
        *(careful_rate(easy, spares) for spares in SPARES),
        mean(blind_win(deal) is not None for deal in unfiltered),
    ]
    par = mean(entry.par for entry in sample)
    cells = [variant.name, f"{variant.deals:,}", f"{par:.0f}", *(f"{rate:.0%}" for rate in rates)]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=variant_named, metavar="GAME", help="default: all")
    for variant in parser.parse_args().games or VARIANTS.values():
        print(row(variant), flush=True)


if __name__ == "__main__":
    main()
