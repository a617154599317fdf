"""Grades deals against one another, so that a game needs no limits of its own.

A heat is a few shuffles, ranked by how far the simulated careful player gets in their first pass.
Its top third is easy, its middle third medium and its bottom third hard.
"""

from functools import lru_cache
from itertools import count
from random import Random

from gaps.coach.people import careful
from gaps.engine.board import locked_count
from gaps.engine.catalogue import DIFFICULTIES, difficulty_of, entry_text
from gaps.engine.deals import Deal, seeded_deal
from gaps.engine.position import RESHUFFLE, Turn, opening
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.solver.player import FIRST_LOOK, play_out
from gaps.solver.tuned import is_tuned_for

HEAT = 9
RANKS_TRIED = {"easy": (0, 1, 2), "medium": (4, 3, 5), "hard": (8, 7, 6)}
TRIES = 12  # first passes on each shuffle
FIRST_SEED = 10**8  # beyond those of the games that are graded by limits
SEEDS_PER_GAME = 10**7
SEEDS_PER_ROUND = 1_000  # a round is a deal of each grade
GENERAL_EFFORT = 30_000  # positions, for each pass and each deck
FEWEST_OPENING_MOVES = 5  # a deal that begins with a reshuffle is no fun


def entry_from_heats(variant: Variant, number: int) -> str:
    """The first deal of the number's grade that the computer wins in its one attempt."""
    first = FIRST_SEED + list(VARIANTS).index(variant.id) * SEEDS_PER_GAME
    first += (number - 1) // len(DIFFICULTIES) * SEEDS_PER_ROUND
    for seed in count(first, HEAT):
        ranked = _heat(variant, seed)
        for rank in RANKS_TRIED[difficulty_of(number)]:
            if line := blind_win(ranked[rank]):
                return entry_text(seeded_deal(variant, ranked[rank].seed, number), line)
    raise AssertionError("the seeds never run out")


def blind_win(deal: Deal) -> list[Turn] | None:
    variant = deal.variant
    effort = FIRST_LOOK if is_tuned_for(variant) else GENERAL_EFFORT * variant.decks
    *_, line = play_out(deal, opening(deal), effort)
    return line if line and RESHUFFLE not in line[:FEWEST_OPENING_MOVES] else None


@lru_cache
def _heat(variant: Variant, first_seed: int) -> list[Deal]:
    """The kindest first. The three deals of a round share their heats."""
    deals = [seeded_deal(variant, first_seed + index) for index in range(HEAT)]
    return sorted(deals, key=_cards_locked, reverse=True)


def _cards_locked(deal: Deal) -> int:
    variant, rng = deal.variant, Random(deal.seed)
    return sum(locked_count(variant, careful(variant, deal.board, rng)) for _ in range(TRIES))
