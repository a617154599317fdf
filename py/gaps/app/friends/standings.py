"""How this device's players and their friends stand."""

from collections.abc import Callable
from typing import NamedTuple

from gaps.app.records.daily_record import best_dailies
from gaps.app.records.score import score_of
from gaps.engine.daily import DAILY_SERIES, is_daily
from gaps.store.attempts import Result
from gaps.store.device import Device

PLACES = 20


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
    friends = device.friends.everyone()
    own = {result.id for player in players for result in player.results} if friends else set()
    return players + [
        Entrant(Person(friend.name, ""), theirs)
        for friend in friends
        if (theirs := [s.result for s in friend.results if s.result.id not in own])
    ]


def best_wins(everyone: list[Entrant], is_wanted: Callable[[Result], bool]) -> list[Standing]:
    """The top places, and below them the best of each person who has none of those."""
    wins = [
        (-score_of(result), result.order, whose, result)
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
        best = best_dailies(_true_dailies(results, range(day, day + 1)), variant_id)
        rows.append(DayRow(person, tuple(best.get((day, series)) for series in DAILY_SERIES)))
    return sorted(rows, key=lambda row: -sum(map(score_of, filter(None, row.results))))


def week_table(everyone: list[Entrant], variant_id: str, week: range) -> list[WeekRow]:
    rows = []
    for person, results in everyone:
        best = best_dailies(_true_dailies(results, week), variant_id).values()
        by_day = [[result.won for result in best if result.daily == day] for day in week]
        wins = tuple(sum(played) if played else None for played in by_day)
        rows.append(WeekRow(person, wins, sum(r.won for r in best), sum(map(score_of, best))))
    return sorted(rows, key=lambda row: (-row.total, -row.score))


def _true_dailies(results: list[Result], days: range) -> list[Result]:
    """Format 1 took a link's word for it."""
    return [r for r in results if r.daily in days and is_daily(r.deal_id, r.daily)]
