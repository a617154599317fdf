"""When to offer a player the next difficulty, or the one below."""

from gaps.engine.catalogue import LEVELS, level_of
from gaps.store.attempts import Result

RECENT = 5
WINS_TO_STEP_UP = 4  # of those
LOSSES_TO_STEP_DOWN = 4  # in a row
LOOKED_AT = 200  # results, from the latest back


def level_to_offer(results: list[Result], variant_id: str, level: str) -> str | None:
    if level not in LEVELS:
        return None
    wins = [
        bool(result.won)
        for result in reversed(results[-LOOKED_AT:])
        if result.counts
        and result.variant == variant_id
        and level_of(result.series, result.number) == level
    ]
    place = LEVELS.index(level)
    if len(wins) >= RECENT and sum(wins[:RECENT]) >= WINS_TO_STEP_UP and level != LEVELS[-1]:
        return LEVELS[place + 1]
    losses = wins.index(True) if any(wins) else len(wins)
    return LEVELS[place - 1] if place and losses >= LOSSES_TO_STEP_DOWN else None
