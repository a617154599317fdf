"""Which deals belong to which day. A day is a date's ordinal."""

from datetime import date

from gaps.engine.catalogue import DAILY_STOCK, LADDER
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, DealId
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT

DAILY_SERIES = (GENTLE, PUZZLE, NUMBERED)
DAILY_STRIDE = 7919  # prime, so the numbered daily deal visits every number before it repeats
# A Monday, so the stock's puzzles rise from Monday to Sunday, seven at a time.
FIRST_STOCK_DAY = date(2027, 1, 4).toordinal()


def daily_deal(variant: Variant, series: str, day: int) -> DealId | None:
    """Only the numbered deal depends on the game, and only it reaches back before the stock."""
    if series == NUMBERED:
        return DealId(variant, series, day * DAILY_STRIDE % variant.deals + 1)
    if day < FIRST_STOCK_DAY:
        return None
    place = (day - FIRST_STOCK_DAY) % DAILY_STOCK
    return DealId(DEFAULT_VARIANT, series, LADDER[series] + place + 1)


def is_daily(deal: DealId, day: int) -> bool:
    return not deal.is_typed and daily_deal(deal.variant, deal.source, day) == deal
