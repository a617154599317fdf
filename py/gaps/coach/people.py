"""Simulated players of about a person's strength. They are models: no person was measured.

They draw only on `random()`, whose output Python keeps the same from version to version. They
reshuffle when they are stuck or out of patience, and never move a run's first card.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from gaps.coach.foresight import worths
from gaps.engine.board import Board, Move, is_stuck, is_won
from gaps.engine.deals import Deal, reshuffled
from gaps.engine.position import RESHUFFLE, Turn
from gaps.engine.rules import Variant
from gaps.solver.layout import Layout, Step
from gaps.solver.slices import Sliced

type PassPlayer = Callable[[Variant, Board, Random], Board]  # plays to the end of a pass

SLIPS = 0.1  # the share of a looking player's moves that are made at random
FORESIGHT = 3  # moves, of the careful player
PATIENCE = 20  # moves with no lock, after which a pass that may never stick is given up
MOVES_PER_SLICE = 30
SEEDS = 2**40


@dataclass(frozen=True)
class Person:
    """Calling one plays a pass, and gives the board at its end."""

    merits: Callable[[Layout, list[Step]], list[int]]  # of each of two or more moves
    slips: float = 0

    def __call__(self, variant: Variant, board: Board, rng: Random) -> Board:
        layout = Layout(variant.plain, board)
        for _ in self.playing(layout, rng):
            pass
        return layout.board()

    def playing(self, layout: Layout, rng: Random) -> Iterator[Step]:
        """Plays a pass on the layout, and yields each step just before it is made."""
        if layout.variant.may_never_stick:
            yield from self._wandering(layout, rng)
        else:
            while steps := layout.steps():
                yield (step := self._choice(layout, steps, rng))
                layout.play(*step)

    def favourites(self, layout: Layout, steps: list[Step]) -> list[Step]:
        merits = self.merits(layout, steps)
        most = max(merits)
        return [step for step, merit in zip(steps, merits, strict=True) if merit == most]

    def _choice(self, layout: Layout, steps: list[Step], rng: Random) -> Step:
        if len(steps) > 1 and not (self.slips and rng.random() < self.slips):
            steps = self.favourites(layout, steps)
        return steps[int(rng.random() * len(steps))]

    def _wandering(self, layout: Layout, rng: Random) -> Iterator[Step]:
        """It does not put a card back where it has been since the last lock."""
        locked = -1
        tried: set[Step] = set()  # each move since then, and its reverse
        while True:
            if layout.locked > locked:
                locked, idle, tried = layout.locked, 0, set()
            steps = [step for step in layout.steps() if step not in tried or layout.locks(*step)]
            if not steps or idle == PATIENCE:
                return
            yield (step := self._choice(layout, steps, rng))
            _, code = step
            tried.add((layout.where[code], code))
            idle += 1
            layout.play(*step)


def seeing(moves: int) -> Person:
    """Looks so many moves ahead for locks and open gaps. One move in ten is a slip."""
    return Person(partial(worths, sight=moves), SLIPS)


def _hasty_merits(layout: Layout, steps: list[Step]) -> list[int]:
    start, merits = layout.snapshot(), []
    for step in steps:
        locks = layout.locks(*step)
        layout.play(*step)
        merits.append(2 * locks + (len(layout.steps()) >= len(steps)))
        layout.restore(start)
    return merits


careful = seeing(FORESIGHT)
hasty = Person(_hasty_merits)  # locks at once, and prefers a move that leaves no fewer moves
at_random = Person(lambda _, steps: [0] * len(steps))


def likelihoods(variant: Variant, board: Board) -> list[tuple[Move, float]]:
    """How likely the careful player is to make each move, if it has no moves behind it."""
    layout = Layout(variant.plain, board)
    steps = layout.steps()
    best = careful.favourites(layout, steps) if len(steps) > 1 else steps
    return [
        (layout.move_of(*step), SLIPS / len(steps) + (1 - SLIPS) * (step in best) / len(best))
        for step in steps
    ]


def game_of(person: Person, deal: Deal, rng: Random) -> Sliced[list[Turn]]:
    """One game's line, with the deal's own reshuffles and spares."""
    line: list[Turn] = []
    variant, board, left = deal.variant.plain, deal.board, deal.all_reshuffles
    while True:
        layout = Layout(variant, board)
        for step in person.playing(layout, rng):
            line.append(layout.move_of(*step))
            if len(line) % MOVES_PER_SLICE == 0:
                yield
        if not _goes_on(variant, layout.board(), left):
            return line
        line.append(RESHUFFLE)
        board, left = reshuffled(deal, layout.board(), left), left - 1


def wins(
    player: PassPlayer, variant: Variant, board: Board, reshuffles_left: int, rng: Random
) -> bool:
    """Plays one game. Its reshuffles are drawn afresh, so a board gets no credit for lucky ones."""
    deal = Deal(variant.plain, board, reshuffles_left, seed=int(rng.random() * SEEDS))
    board = player(variant, board, rng)
    while _goes_on(variant, board, reshuffles_left):
        board = player(variant, reshuffled(deal, board, reshuffles_left), rng)
        reshuffles_left -= 1
    return is_won(variant, board)


def _goes_on(variant: Variant, board: Board, reshuffles_left: int) -> bool:
    """Whether a reshuffle follows the pass that ends so."""
    if not reshuffles_left or is_won(variant, board):
        return False
    return not variant.only_when_stuck or is_stuck(variant, board)
