"""Grades a deal by how often a fallible, short-sighted player wins it.

The first six games' deals were graded so. Any other game is graded in heats, with no limits.
`python -m gaps.cli.training.grading GAME` shows how the grades fall on unfiltered deals.
"""

import argparse
from collections import Counter
from functools import cache
from random import Random

from gaps.coach.people import PassPlayer
from gaps.engine.board import Board, cards_that_fit, gap_cells, is_won, locked_count
from gaps.engine.cards import GAP, rank_of
from gaps.engine.deals import Deal, reshuffled, seeded_deal
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS

TRIES = 32
WHIM = 2.5  # how far chance may sway a choice; over 2, so any one preference can lose to it
# The wins out of TRIES that are the most for a hard deal, and the fewest for an easy one.
LIMITS = {
    "addiction": (1, 5),
    "gaps": (5, 12),
    "montana": (1, 5),
    "spaces": (0, 3),
    "blue-moon": (1, 5),
    "mini": (9, 22),
}


def short_sighted(variant: Variant, board: Board, rng: Random) -> Board:
    """Likes to put a card in its final column, and dislikes opening a blocked gap. That is all.

    It uses only `random()`, whose output Python keeps the same from version to version.
    """
    cells, gaps, width, chance = bytearray(board), gap_cells(board), variant.width, rng.random
    successors, home_columns = _card_tables(variant)
    while True:
        most, choice = -1.0, None
        for gap in gaps:
            column = gap % width
            cards = (
                successors[cells[gap - 1]] if column else cards_that_fit(variant, bytes(cells), gap)
            )
            for card in cards:
                source = cells.index(card)
                appeal = WHIM * chance() + (column == home_columns[card])
                if successors[cells[source - 1]] or not source % width:
                    appeal += 2
                if appeal > most:
                    most, choice = appeal, (source, gap)
        if not choice:
            return bytes(cells)
        source, gap = choice
        cells[gap], cells[source] = cells[source], GAP
        gaps[gaps.index(gap)] = source


@cache
def _card_tables(variant: Variant) -> tuple[list[list[int]], list[int]]:
    deck = variant.deck
    codes = range(max(deck) + 1)
    successors = [[code + 1] if code in deck and code + 1 in deck else [] for code in codes]
    return successors, [rank_of(code) - variant.lowest for code in codes]


def wins_game(player: PassPlayer, deal: Deal, rng: Random) -> bool:
    board = player(deal.variant, deal.board, rng)
    for left in range(deal.reshuffles, 0, -1):
        if is_won(deal.variant, board):
            break
        board = player(deal.variant, reshuffled(deal, board, left), rng)
    return is_won(deal.variant, board)


def weak_wins(deal: Deal) -> int:
    rng = Random(deal.seed)
    return sum(wins_game(short_sighted, deal, rng) for _ in range(TRIES))


def grade(variant: Variant, wins: int) -> str:
    hard, easy = LIMITS[variant.id]
    return "easy" if wins >= easy else "hard" if wins <= hard else "medium"


def first_pass_progress(deal: Deal, tries: int) -> int:
    """A cheap guess at the grade: the cards that the weak player locks before it reshuffles."""
    rng = Random(f"first pass {deal.seed}")
    ends = (short_sighted(deal.variant, deal.board, rng) for _ in range(tries))
    return sum(locked_count(deal.variant, end) for end in ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=LIMITS)
    parser.add_argument("--deals", type=int, default=300)
    args = parser.parse_args()
    variant = VARIANTS[args.game]
    counts = Counter(weak_wins(seeded_deal(variant, seed)) for seed in range(args.deals))
    for wins, count in sorted(counts.items()):
        print(f"{wins:2} of {TRIES} won  {grade(variant, wins):6} {count / args.deals:6.1%}")


if __name__ == "__main__":
    main()
