"""Which deal comes next."""

from datetime import date

from gaps.engine.catalogue import DEALS_PER_SHARD, DIFFICULTIES, shard_and_line
from gaps.engine.variants import Variant

# Prime, so the daily deal visits every number before it repeats.
DAILY_STRIDE = 7919


def next_number(variant: Variant, difficulty: str, played: int, luck: int) -> int:
    """An unplayed deal from the earliest shard that has one, which is usually loaded already."""
    numbers = range(DIFFICULTIES.index(difficulty) + 1, variant.deals + 1, len(DIFFICULTIES))
    first = next((number for number in numbers if not played >> number & 1), None)
    if first is None:
        return numbers[luck % len(numbers)]
    shard_end = (shard_and_line(first)[0] + 1) * DEALS_PER_SHARD
    fresh = [n for n in range(first, shard_end + 1, numbers.step) if not played >> n & 1]
    return fresh[luck % len(fresh)]


def daily_number(variant: Variant, day: date) -> int:
    return day.toordinal() * DAILY_STRIDE % variant.deals + 1
