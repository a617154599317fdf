"""Whether skill is fair, and whether it tells players apart.

python -m bench.skill fair [GAME ...]
python -m bench.skill apart [GAME ...]

`fair` gives the simulated careful player's mean in each game, and at each of Addiction's levels.
It simulates few passes for each real one, which leaves the mean as it is. `apart` shows how often
fifteen games put that player below one who sees five moves.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random
from statistics import mean, stdev

from gaps.cli.deal_files import numbered
from gaps.coach.people import Person, careful, game_of, seeing
from gaps.coach.skill import EFFORT, skill_of
from gaps.engine.catalogue import DIFFICULTIES
from gaps.engine.deals import GENTLE, PUZZLE, Deal
from gaps.engine.rules import MOST_SPARES, HouseRules, Variant
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS, variant_named
from gaps.solver.slices import finished

GAMES = {"fair": 300, "apart": 60}
GAMES_COMPARED = 15
COMPARISONS = 10_000


def skills(person: Person, deals: list[Deal], effort: int = EFFORT) -> tuple[list[int], float]:
    """Each game's figure, and the most CPU seconds that one took to work out."""
    figures, slowest, rng = [], 0.0, Random("bench")
    for deal in deals:
        line = finished(game_of(person, deal, rng))
        start = time.process_time()
        figures.append(finished(skill_of(deal, line, effort=effort)))
        slowest = max(slowest, time.process_time() - start)
    return [figure for figure in figures if figure is not None], slowest


def summary(figures: list[int]) -> str:
    return f"{mean(figures):4.1f} ± {stdev(figures) / len(figures) ** 0.5:.1f}"


def levels(games: int) -> Iterator[tuple[str, list[Deal]]]:
    numbers = range(1, games + 1)
    for name, series in (("gentle", GENTLE), ("puzzles", PUZZLE)):
        yield name, [numbered(DEFAULT_VARIANT, number, series).deal for number in numbers]
    grades = len(DIFFICULTIES)
    graded = first_deals(DEFAULT_VARIANT, games * grades)
    yield "5 spares", [deal.under(HouseRules(MOST_SPARES)) for deal in graded[::grades]]
    for place, difficulty in enumerate(DIFFICULTIES):
        yield difficulty, graded[place::grades]


def first_deals(variant: Variant, count: int) -> list[Deal]:
    return [numbered(variant, number + 1).deal for number in range(count)]


def compared(variant: Variant, games: int) -> str:
    deals, rng = first_deals(variant, games), Random(1)
    (plain, slowest), (keen, _) = skills(careful, deals), skills(seeing(5), deals)
    in_order = mean(
        sum(rng.choices(plain, k=GAMES_COMPARED)) < sum(rng.choices(keen, k=GAMES_COMPARED))
        for _ in range(COMPARISONS)
    )
    return (
        f"{variant.id:16} careful {summary(plain)}  sees five {summary(keen)}  "
        f"in order {in_order:4.0%}  slowest {slowest:.2f} CPU s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=GAMES)
    parser.add_argument("variants", nargs="*", type=variant_named, metavar="GAME")
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    games = args.games or GAMES[args.measure]
    for variant in args.variants or VARIANTS.values():
        if args.measure == "apart":
            print(compared(variant, games), flush=True)
            continue
        by_level = levels(games) if variant == DEFAULT_VARIANT else []
        for name, deals in [(variant.id, first_deals(variant, games)), *by_level]:
            print(f"{name:16} {summary(skills(careful, deals, effort=0)[0])}", flush=True)


if __name__ == "__main__":
    main()
