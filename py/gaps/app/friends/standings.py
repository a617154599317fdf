"""How this device's players and their friends stand."""

from collections.abc import Callable
from typing import NamedTuple

from gaps.app.friends.ranking import Rank, rank
from gaps.app.records.daily_record import Best, best_dailies
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import NUMBERED
from gaps.store.attempts import Result
from gaps.store.device import Device

PLACES = 20
NOT_WON = Rank(lost=True, reshuffles=0, aided=False, minus_score=0)


class Person(NamedTuple):
    name: str
    player_id: str  # empty for a friend


class Entrant(NamedTuple):
    person: Person
    results: list[Result]


class Standing(NamedTuple):
    place: int
    person: Person
    result: Result


class DayRow(NamedTuple):
    person: Person
    results: tuple[Result | None, ...]  # their best at each of the day's deals


class WeekRow(NamedTuple):
    person: Person
    wins: tuple[int | None, ...]  # for each day, or None if they played none of its deals
    total: int
    score: int


def entrants(device: Device) -> list[Entrant]:
    players = [Entrant(Person(p.name, p.id), p.log.results()) for p in device.players.everyone()]
    return players + [
        Entrant(Person(friend.name, ""), [shared.result for shared in friend.results])
        for friend in device.friends.everyone()
    ]


def best_wins(
    everyone: list[Entrant], is_wanted: Callable[[Result], bool], as_golf: bool
) -> list[Standing]:
    """The top places, and below them the best of each person who has none of those."""
    wins = [
        (rank(result, as_golf), result.order, whose, result)
        for whose, entrant in enumerate(everyone)
        for result in entrant.results
        if result.won and result.counts and is_wanted(result)
    ]
    standings: list[Standing] = []
    listed: set[int] = set()
    for place, (_, _, whose, result) in enumerate(sorted(wins), 1):
        if place <= PLACES or whose not in listed:
            listed.add(whose)
            standings.append(Standing(place, everyone[whose].person, result))
    return standings


def day_table(everyone: list[Entrant], variant_id: str, day: int) -> list[DayRow]:
    rows = []
    for person, results in everyone:
        best = _best_on(range(day, day + 1), results, variant_id)
        rows.append(DayRow(person, tuple(best.get((day, series)) for series in DAILY_SERIES)))
    return sorted(rows, key=_as_golfers)


def week_table(everyone: list[Entrant], variant_id: str, week: range) -> list[WeekRow]:
    rows = []
    for person, results in everyone:
        best = _best_on(week, results, variant_id).values()
        by_day = [[result.won for result in best if result.daily == day] for day in week]
        wins = tuple(sum(played) if played else None for played in by_day)
        row = WeekRow(person, wins, sum(r.won for r in best), sum(r.score for r in best))
        spares = sum(rank(result, as_golf=False).reshuffles for result in best)
        rows.append(((-row.total, spares, -row.score), row))
    return [row for _, row in sorted(rows, key=lambda pair: pair[0])]


def _as_golfers(row: DayRow) -> tuple[Rank, int]:
    """By the numbered deal. Those who have not won it follow, by the day's score."""
    numbered = row.results[DAILY_SERIES.index(NUMBERED)]
    score = sum(result.score for result in row.results if result)
    return rank(numbered, as_golf=True) if numbered and numbered.won else NOT_WON, -score


def _best_on(days: range, results: list[Result], variant_id: str) -> Best:
    return best_dailies((result for result in results if result.daily in days), variant_id)
