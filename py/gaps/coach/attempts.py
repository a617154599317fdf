"""The searches that a hint tries, in order. It stops at the first that wins."""

from typing import NamedTuple

from gaps.coach.odds import CLEAR_GAIN
from gaps.coach.pacing import SHORT_GOAL
from gaps.solver.lock_search import Limits

LONGER_GOAL = 10  # moves
# Regrets: how far an ending's odds fall short of the best ending's.
SOUND = CLEAR_GAIN  # less than Review would call a mistake
DOUBTFUL = 0.4
NEAR_LOCK = 0.5  # at least, of a reshuffle that is chosen with a lock a few moves away
ANY = 1.0


class Attempt(NamedTuple):
    limits: Limits | None  # None for a search move by move, which has none
    size: int  # of the search of one pass: its width by locks, or else its positions
    effort: int  # positions for all the passes
    regret: float = SOUND  # the most that a pass may have


QUICK = (
    Attempt(Limits(SHORT_GOAL, detour=0), 8, 5_000),
    Attempt(Limits(SHORT_GOAL, detour=3), 10, 10_000),
)
BY_GOALS = (
    Attempt(Limits(SHORT_GOAL, detour=3, loan=4), 20, 30_000),
    Attempt(Limits(SHORT_GOAL, detour=3), 30, 20_000, DOUBTFUL),
    Attempt(Limits(SHORT_GOAL, detour=5, loan=8), 40, 40_000, DOUBTFUL),
    Attempt(Limits(SHORT_GOAL, detour=3, loan=9, eager=True), 8, 25_000, DOUBTFUL),
    Attempt(Limits(SHORT_GOAL, detour=5, loan=4), 150, 50_000, DOUBTFUL),
    Attempt(Limits(LONGER_GOAL, detour=3), 16, 20_000),
)
LAST_RESORT = (
    Attempt(Limits(SHORT_GOAL, detour=3), 12, 15_000, ANY),
    Attempt(Limits(LONGER_GOAL, detour=3), 16, 15_000, ANY),
    Attempt(None, 1_000, 50_000, ANY),
    Attempt(None, 6_000, 30_000, ANY),
    Attempt(None, 30_000, 30_000, ANY),
)
