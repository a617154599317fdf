"""For me: the level at which a player wins about seven games in ten, from their results.

The steps run from Easy with five spare reshuffles, through Easy with none, to Hard. A player has a
rating on the same scale. As in chess, it moves by how surprising each result was, so games at any
level say something about it.
"""

from collections.abc import Iterable, Sequence
from math import exp, floor
from typing import NamedTuple

from gaps.engine.catalogue import DIFFICULTIES, level_of
from gaps.engine.deals import PUZZLE
from gaps.engine.rules import MOST_SPARES, Variant
from gaps.solver.slices import Sliced
from gaps.store.attempts import Result
from gaps.store.result_log import ResultLog

GENTLE_WINS = 3  # then a newcomer moves on to true shuffles
ODDS_AT_RATING = 7 / 3
ODDS_PER_STEP = exp(0.8)  # about what one spare reshuffle does for any simulated player
# How far a wholly surprising result moves the rating. It shrinks as the games add up.
FIRST_STRIDE, LAST_STRIDE, STRIDE_KEPT = 2.0, 0.8, 0.9
GENTLE_BELOW = -2.5  # a rating at which even five spares are not enough
GAMES_WEIGHED = 200


class Step(NamedTuple):
    level: str
    spares: int = 0

    @property
    def is_gentle(self) -> bool:
        return self.level == "gentle"

    @property
    def height(self) -> int:
        """A spare fewer is about as much harder as the next level."""
        grade = -MOST_SPARES - 1 if self.is_gentle else DIFFICULTIES.index(self.level)
        return grade + MOST_SPARES - self.spares


STEPS = (
    *(Step(DIFFICULTIES[0], spares) for spares in range(MOST_SPARES, 0, -1)),
    *map(Step, DIFFICULTIES),
)


class Trial(NamedTuple):
    game: str
    step: Step
    won: bool


def step_of(result: Result) -> Step:
    return Step(level_of(result.series, result.number), result.spares)


def trials_in(results: Iterable[Result]) -> list[Trial]:
    """The first attempts, without the wins that hints mostly played."""
    return [
        Trial(result.variant, step_of(result), bool(result.won))
        for result in results
        if result.counts and result.series != PUZZLE
        if not (result.repeat or (result.won and result.mostly_hinted))
    ]


def results_weighed(variant: Variant, log: ResultLog) -> Sliced[list[Result]]:
    """Those that decide the level in this game, oldest first. It reads no further back."""
    found: list[Result] = []
    own_trials, is_newcomer = 0, True
    for batch in log.newest_first():
        own = [r for r in batch if r.variant == variant.id and r.series != PUZZLE]
        if is_newcomer:
            found += [r for r in batch if r.series != PUZZLE and (r.won or r.variant == variant.id)]
            is_newcomer = _is_newcomer(trials_in(result for result in found if result.won))
        else:
            found += own
        own_trials += len(trials_in(own))
        if own_trials >= GAMES_WEIGHED and not is_newcomer:
            break
        yield
    return found[::-1]


def step_for(variant: Variant, trials: Sequence[Trial]) -> Step:
    """Each game has its own rating, but a player is a newcomer only once."""
    own = [trial for trial in trials if trial.game == variant.id][-GAMES_WEIGHED:]
    rating = _rating(own)
    if variant.has_gentle and (_is_newcomer(trials) or rating < GENTLE_BELOW):
        return Step("gentle", _losses_in_a_row(own[-MOST_SPARES:]))
    return STEPS[min(max(floor(rating + 0.5), 0), len(STEPS) - 1)]


def _rating(trials: Iterable[Trial]) -> float:
    """A Gentle deal is no true shuffle, so a win of one only lifts a rating that has sunk."""
    rating, stride = 0.0, FIRST_STRIDE
    for _, step, won in trials:
        if not step.is_gentle:
            odds = ODDS_AT_RATING * ODDS_PER_STEP ** (rating - step.height)
            rating += stride * (won - odds / (1 + odds))
            stride = max(LAST_STRIDE, stride * STRIDE_KEPT)
        elif won and rating < 0:
            rating = min(rating + 1, 0)
    return rating


def _is_newcomer(trials: Sequence[Trial]) -> bool:
    wins = [trial.step for trial in trials if trial.won]
    has_won_classic = any(not (step.is_gentle or step.spares) for step in wins)
    return len(wins) < GENTLE_WINS and not has_won_classic


def _losses_in_a_row(trials: Sequence[Trial]) -> int:
    return next((count for count, trial in enumerate(reversed(trials)) if trial.won), len(trials))
