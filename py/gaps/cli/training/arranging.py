"""What the makers of Gentle deals and of puzzles share."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from gaps.coach.people import PassPlayer, careful, wins
from gaps.engine.board import Board
from gaps.engine.cards import GAP, SUITS, make_card
from gaps.engine.deals import Deal, DealId, typed_deal
from gaps.engine.position import RESHUFFLE, Turn, opening
from gaps.engine.rules import Variant
from gaps.engine.shuffle import shuffled
from gaps.solver.player import FIRST_LOOK, play_out

CHECKPOINTS = (4, 8, 16, 32, 64)  # games; a board that is off its target seldom gets far
STANDARD_ERRORS = 1.3


def drawn[Item](items: Sequence[Item], rng: Random) -> Item:
    """Unlike `rng.choice`, this is the same in every version of Python."""
    return items[int(rng.random() * len(items))]


def drawn_seed(rng: Random) -> int:
    return int(rng.random() * 2**32)


def won_board(variant: Variant, rng: Random) -> Board:
    ranks = range(variant.lowest, variant.highest + 1)
    suits = shuffled(list(SUITS), drawn_seed(rng))
    return b"".join(bytes([*(make_card(rank, suit) for rank in ranks), GAP]) for suit in suits)


def arranged_deal(wanted: DealId, board: Board, reshuffles: int) -> Deal:
    deal = typed_deal(wanted.variant, board, reshuffles)
    return deal._replace(number=wanted.number, source=wanted.source)


def one_pass_win(deal: Deal) -> list[Turn] | None:
    """The line of the blind player's one attempt, if it wins with no reshuffle."""
    *_, line = play_out(deal, opening(deal), FIRST_LOOK)
    return line if line and RESHUFFLE not in line else None


def games_won(player: PassPlayer, deal: Deal, games: int, rng: Random) -> int:
    return sum(wins(player, deal.variant, deal.board, deal.reshuffles, rng) for _ in range(games))


def is_on_target(deal: Deal, target: float, games: int, rng: Random) -> bool:
    """Whether the careful player's share of wins stays near the target for so many games."""
    won = 0
    for played in range(1, games + 1):
        won += games_won(careful, deal, 1, rng)
        leeway = 0.5 + STANDARD_ERRORS * sqrt(played * target * (1 - target))
        if played in CHECKPOINTS and abs(won - played * target) > leeway:
            return False
    return True
