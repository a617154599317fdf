"""Stars. They are worked out from the results, so games already on record have theirs."""

from collections.abc import Iterable
from typing import NamedTuple

from gaps.store.attempts import Result


class Stars(NamedTuple):
    won: bool = False
    unaided: bool = False
    par: bool = False


def stars_of(attempts: Iterable[Result], par: int) -> Stars:
    """A deal keeps each star that any attempt earned."""
    wins = [result for result in attempts if result.won and result.counts]
    return Stars(
        won=bool(wins),
        unaided=any(win.unaided for win in wins),
        par=any(win.moves <= par for win in wins),
    )
