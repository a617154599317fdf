"""How often simulated players win each level, on reshuffles and seeds of their own.

python -m bench.ladder [GAME ...] [--tries N]
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean

from gaps.cli.deal_files import entries
from gaps.cli.training.arranging import games_won
from gaps.cli.training.grading import short_sighted
from gaps.coach.people import careful, hasty
from gaps.engine.board import Board, legal_moves, locked_count, moved
from gaps.engine.catalogue import DIFFICULTIES, LADDER, Entry, series_length
from gaps.engine.chapters import WEEK
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS


def by_lot(variant: Variant, board: Board, rng: Random) -> Board:
    """Draws each move by lot. Each card it locks, and each move it leaves, doubles its odds."""
    while boards := [moved(board, move) for move in legal_moves(variant, board)]:
        odds = [2 ** (locked_count(variant, b) + len(legal_moves(variant, b))) for b in boards]
        [board] = rng.choices(boards, odds)
    return board


PLAYERS = (careful, hasty, short_sighted, by_lot)  # the last two have no part in the ladders
STEP = 100
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def steps(ladder: list[Entry], series: str) -> Iterator[tuple[str, list[Entry]]]:
    for start in range(0, LADDER[series], STEP):
        yield f"{series}{start + 1}-{start + STEP}", ladder[start : start + STEP]


def levels(variant: Variant) -> Iterator[tuple[str, list[Entry]]]:
    gentle = entries(variant, GENTLE)
    yield from steps(gentle, GENTLE)
    if stock := gentle[LADDER[GENTLE] :]:
        yield "daily gentle", stock
    graded = entries(variant, NUMBERED)[: STEP * len(DIFFICULTIES)]
    for place, difficulty in enumerate(DIFFICULTIES):
        yield difficulty, graded[place :: len(DIFFICULTIES)]
    if series_length(variant, PUZZLE):
        puzzles = entries(variant, PUZZLE)
        yield from steps(puzzles, PUZZLE)
        for place, weekday in enumerate(WEEKDAYS):
            yield weekday, puzzles[LADDER[PUZZLE] + place :: WEEK]


def report(variant: Variant, level: str, sample: list[Entry], tries: int) -> str:
    rng, deals = Random(f"bench {variant.id} {level}"), [entry.deal for entry in sample]
    loose = mean(len(variant.deck) - locked_count(variant, deal.board) for deal in deals)
    par = mean(entry.par for entry in sample)
    rates = (
        f"{player.__name__} {mean(games_won(player, d, tries, rng) for d in deals) / tries:4.0%}"
        for player in PLAYERS
    )
    return f"{variant.id:10} {level:13} loose {loose:2.0f}  par {par:3.0f}  " + "  ".join(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    games = {name: variant for name, variant in VARIANTS.items() if variant.has_gentle}
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"default: {', '.join(games)}")
    parser.add_argument("--tries", type=int, default=4, help="games on each deal")
    args = parser.parse_args()
    if others := set(args.games) - set(games):
        parser.error(f"no game with Gentle deals is called {', '.join(others)}")
    for name in args.games or games:
        for level, sample in levels(games[name]):
            print(report(games[name], level, sample, args.tries), flush=True)


if __name__ == "__main__":
    main()
