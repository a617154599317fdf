"""Adds deals: `python -m gaps.cli.training.generate [GAME ...] [--series S] [--up-to N]`.

Each number has its own seeds, so a run can be stopped and started again with the same result.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from gaps.cli.deal_files import CATALOGUE
from gaps.cli.training.gentle import gentle_entry
from gaps.cli.training.grading import LIMITS, first_pass_progress, grade, weak_wins
from gaps.cli.training.heats import blind_win, entry_from_heats
from gaps.cli.training.puzzle_maker import puzzle_entry
from gaps.engine.catalogue import difficulty_of, entry_text, file_stem, series_length
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, Deal, DealId, seeded_deal
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS, variant_named

SEEDS_PER_NUMBER = 1_000
GAMES_APART = 6  # so many games share no seed; fixed, so that adding a game changes no other
HEAT = 12  # deals of which only the likeliest to be easy, or hard, is graded
HEAT_TRIES = 6


def candidates(variant: Variant, number: int) -> Iterator[Deal]:
    """Deals that are likely to have the number's difficulty."""
    first = (number * GAMES_APART + list(VARIANTS).index(variant.id)) * SEEDS_PER_NUMBER
    deals = (seeded_deal(variant, seed, number) for seed in count(first))
    pick = {"easy": max, "hard": min}.get(difficulty_of(number))
    progress = partial(first_pass_progress, tries=HEAT_TRIES)
    while True:
        yield pick([next(deals) for _ in range(HEAT)], key=progress) if pick else next(deals)


def numbered_entry(wanted: DealId) -> str:
    """The first candidate that has the grade, and that the player wins in its one attempt."""
    variant, _, number = wanted
    if variant.id not in LIMITS:
        return entry_from_heats(variant, number)
    for deal in candidates(variant, number):
        if grade(variant, weak_wins(deal)) == difficulty_of(number) and (line := blind_win(deal)):
            return entry_text(deal, line)
    raise AssertionError("the candidates never run out")


MAKERS = {NUMBERED: numbered_entry, GENTLE: gentle_entry, PUZZLE: puzzle_entry}
SERIES = {"numbered": NUMBERED, "gentle": GENTLE, "puzzles": PUZZLE}


def extend(variant: Variant, series: str, path: Path, up_to: int) -> None:
    with path.open("a+", buffering=1, newline="\n") as file:
        file.seek(0)
        for number in range(len(file.readlines()) + 1, up_to + 1):
            file.write(MAKERS[series](DealId(variant, series, number)) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=variant_named, metavar="GAME", help="default: all")
    parser.add_argument("--series", choices=SERIES, help="default: all")
    parser.add_argument("--up-to", type=int, metavar="N", help="default: the series' last number")
    parser.add_argument("--folder", type=Path, default=CATALOGUE)
    args = parser.parse_args()
    for variant in args.games or VARIANTS.values():
        for series in [SERIES[args.series]] if args.series else MAKERS:
            if series == NUMBERED or series_length(variant, series):
                last = args.up_to or series_length(variant, series)
                path = args.folder / f"{file_stem(variant, series)}.txt"
                extend(variant, series, path, last)


if __name__ == "__main__":
    main()
