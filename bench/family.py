"""Each game's win rates, as the table in docs/deals.md.

python -m bench.family [GAME ...]
"""

import argparse
from math import inf
from statistics import mean

from gaps.cli.deal_files import numbered
from gaps.cli.training.heats import blind_win
from gaps.coach.skill import careful_game
from gaps.engine.board import is_won
from gaps.engine.catalogue import DIFFICULTIES, Entry
from gaps.engine.deals import Deal, seeded_deal
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.variants import VARIANTS, variant_named
from gaps.solver.slices import finished

DEALS = 100  # of each grade
TRIES = 2
UNFILTERED = 40
FIRST_SEED = 2**36  # far from the catalogue's


def spares_needed(deal: Deal, attempt: int) -> float:
    """By the careful player, in one game. It plays alike however many it has in hand."""
    line = finished(careful_game(deal, attempt))
    won = is_won(deal.variant, positions_along(deal, line)[-1].board)
    return line.count(RESHUFFLE) - deal.reshuffles if won else inf


def careful_rates(sample: list[Entry], *spares: int) -> list[float]:
    deals = [entry.deal.under(HouseRules(max(spares))) for entry in sample]
    needed = [spares_needed(deal, attempt) for deal in deals for attempt in range(TRIES)]
    return [mean(count <= given for count in needed) for given in spares]


def row(variant: Variant) -> str:
    grades = len(DIFFICULTIES)
    sample = [numbered(variant, number + 1) for number in range(DEALS * grades)]
    easy, medium, hard = (sample[grade::grades] for grade in range(grades))
    unfiltered = (seeded_deal(variant, FIRST_SEED + index) for index in range(UNFILTERED))
    rates = [
        *careful_rates(hard, 0),
        *careful_rates(medium, 0),
        *careful_rates(easy, 0, 2, 5),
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
