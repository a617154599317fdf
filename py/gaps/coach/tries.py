"""The searches that a hint tries, in order. It stops at the first that wins."""

from typing import NamedTuple

from gaps.coach.odds import CLEAR_GAIN
from gaps.coach.pacing import SHORT_GOAL
from gaps.solver.lock_search import Limits

LONGER_GOAL = 10  # moves
# Regrets: how far an ending's odds fall short of the best ending's.
CLOSE = 0.05
SOUND = CLEAR_GAIN  # less than Review would call a mistake
DOUBTFUL = 0.4
NEAR_LOCK = 0.5  # at least, of a reshuffle that is chosen with a lock a few moves away
ANY = 1.0


class Search(NamedTuple):
    """Of one pass."""

    limits: Limits | None  # None for a search move by move, which has none
    size: int  # its width by locks, or else its positions
    enough: float = 1.0  # the odds of an ending that spare the pass any further search


class Attempt(NamedTuple):
    searches: tuple[Search, ...]
    effort: int  # positions for all the passes
    regret: float  # the most that a pass may have

    @property
    def borrows(self) -> bool:
        """Whether its long goals must prove that earlier ones can take over their first moves."""
        return any(each.limits and each.limits.loan for each in self.searches)


STRAIGHT = Limits(SHORT_GOAL, detour=0)
SHORT = Limits(SHORT_GOAL, detour=3)
BORROWING = Limits(SHORT_GOAL, detour=4, loan=3)
PREPARING = Limits(SHORT_GOAL, detour=4, loan=3, eager=True)
LONGER = Limits(LONGER_GOAL, detour=3)

# The worse a pass ends, the likelier it is that a better way was missed.
WIDENING = (
    Search(STRAIGHT._replace(loan=3), 8, enough=1 - SOUND),
    Search(BORROWING, 70, enough=0.3),
    Search(PREPARING, 20),
)

QUICK = (
    Attempt((Search(STRAIGHT, 8),), 5_000, SOUND),
    Attempt((Search(SHORT, 10),), 10_000, SOUND),
)
BY_GOALS = (
    Attempt(WIDENING, 120_000, CLOSE),
    Attempt((Search(BORROWING, 120),), 40_000, SOUND),
    Attempt((Search(SHORT, 30),), 20_000, DOUBTFUL),
    Attempt((Search(Limits(SHORT_GOAL, detour=5, loan=8), 40),), 40_000, DOUBTFUL),
    Attempt((Search(PREPARING._replace(detour=6, loan=6), 30),), 50_000, DOUBTFUL),
    Attempt((Search(Limits(SHORT_GOAL, detour=5, loan=4), 150),), 50_000, DOUBTFUL),
    Attempt((Search(LONGER, 16),), 20_000, SOUND),
)
LAST_RESORT = (
    Attempt((Search(SHORT, 12),), 15_000, ANY),
    Attempt((Search(LONGER, 16),), 15_000, ANY),
    Attempt((Search(None, 1_000),), 50_000, ANY),
    Attempt((Search(None, 6_000),), 30_000, ANY),
    Attempt((Search(None, 30_000),), 30_000, ANY),
)
