"""How the daily deals have gone: marks, the streak and medals."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from gaps.app.friends.ranking import best_of
from gaps.store.attempts import Result

type Medal = Literal["", "bronze", "silver", "gold"]
type Best = dict[tuple[int, str], Result]  # by day and series

BRONZE_DAYS, SILVER_DAYS = 10, 20  # gold takes every day of the month


def best_dailies(results: Iterable[Result], variant_id: str = "") -> Best:
    """With a game's id, the numbered deal of that game alone."""
    attempts: dict[tuple[int, str], list[Result]] = {}
    for result in results:
        if result.daily and result.counts and (result.series or variant_id in ("", result.variant)):
            attempts.setdefault((result.daily, result.series), []).append(result)
    return {deal: best_of(results) for deal, results in attempts.items()}


def days_won(results: Iterable[Result]) -> set[int]:
    return {result.daily for result in results if result.daily and result.won and result.counts}


def daily_streak(won: set[int], today: int) -> int:
    """Days in a row up to today, or up to yesterday while today's is still to win."""
    last = day = today if today in won else today - 1
    while day in won:
        day -= 1
    return last - day


def month_of(day: int) -> range:
    first = date.fromordinal(day).replace(day=1)
    return range(first.toordinal(), (first + timedelta(31)).replace(day=1).toordinal())


def week_of(day: int, first_weekday: int) -> range:
    start = day - (date.fromordinal(day).weekday() - first_weekday) % 7
    return range(start, start + 7)


def medal_of(won: set[int], month: range) -> Medal:
    days = len(won.intersection(month))
    if days == len(month):
        return "gold"
    return "silver" if days >= SILVER_DAYS else "bronze" if days >= BRONZE_DAYS else ""
