"""Whether a player is getting better, as far as their games can tell."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

GAMES_SHOWN = 60
GAMES_AVERAGED = 15  # about as many as tell one simulated player from the next
FEWEST_TO_COMPARE = 20
# Standard errors between the two halves. By luck alone it is passed about one time in twenty.
CLEAR_CHANGE = 2.0
LEAST_SPREAD = 10.0  # one game's figure varies at least this much for any simulated player


class Trend(NamedTuple):
    kind: Literal["too few", "level", "up", "down"]
    games: int = 0  # in each half
    earlier: int = 0
    later: int = 0


def running_means(skills: Sequence[int]) -> list[float]:
    """After each game, of the latest games up to it."""
    ends = range(1, len(skills) + 1)
    return [_mean(skills[max(0, end - GAMES_AVERAGED) : end]) for end in ends]


def trend_of(skills: Sequence[int]) -> Trend:
    """The later half of the games against the earlier half."""
    if len(skills) < FEWEST_TO_COMPARE:
        return Trend("too few")
    half = len(skills) // 2
    earlier, later = skills[-2 * half : -half], skills[-half:]
    spread = sqrt((_variance(earlier) + _variance(later)) / 2)
    error = max(spread, LEAST_SPREAD) * sqrt(2 / half)
    change = _mean(later) - _mean(earlier)
    figures = half, round(_mean(earlier)), round(_mean(later))
    if abs(change) < CLEAR_CHANGE * error:
        return Trend("level", *figures)
    return Trend("up" if change > 0 else "down", *figures)


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)


def _variance(values: Sequence[int]) -> float:
    mean = _mean(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1)
