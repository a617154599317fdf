"""Whether skill is fair, and whether it tells players apart.

python -m bench.skill levels
python -m bench.skill games [GAME ...] [--quick]

`levels` gives the simulated careful player's mean at each of Addiction's levels. `games` gives it
in each game, and how often fifteen games put that player below one who sees five moves.

`levels` and `--quick` simulate the fewest passes for each real one. That leaves the means as they
are, but makes each figure noisier, so the players are in order less often.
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

GAMES = 150
GAMES_COMPARED = 15
COMPARISONS = 10_000


def skills(person: Person, deals: list[Deal], effort: int) -> tuple[list[int], float]:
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


def compared(variant: Variant, games: int, effort: int) -> str:
    deals, rng = first_deals(variant, games), Random(1)
    plain, slowest = skills(careful, deals, effort)
    keen, _ = skills(seeing(5), deals, effort)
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
    parser.add_argument("measure", choices=("levels", "games"))
    parser.add_argument("variants", nargs="*", type=variant_named, metavar="GAME")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--quick", action="store_true")
    args = parser.parse_args()
    if args.measure == "levels":
        for name, deals in levels(args.games):
            print(f"{name:16} {summary(skills(careful, deals, effort=0)[0])}", flush=True)
    else:
        for variant in args.variants or VARIANTS.values():
            print(compared(variant, args.games, 0 if args.quick else EFFORT), flush=True)


if __name__ == "__main__":
    main()
