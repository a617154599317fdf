"""The best wins of this device's players and their friends."""

from datetime import date
from heapq import nsmallest
from typing import NamedTuple

from gaps.app.players import Player
from gaps.app.results import Result
from gaps.app.share import SharedWin

PLACES = 20


class Standing(NamedTuple):
    name: str
    result: Result
    player_id: str = ""  # empty for a friend


def first_day(period: str, today: date) -> int:
    """A week starts on Monday."""
    days = {"today": today.toordinal(), "week": today.toordinal() - today.weekday()}
    return days.get(period, 0)


def standings(
    players: list[Player], friends: list[SharedWin], variant_id: str, since: int, number: int = 0
) -> list[Standing]:
    """Best first; the earlier win takes a tie. With a number, of that deal only."""

    def best(results: list[Result]) -> list[Result]:
        wins = [r for r in results if r.won and r.variant == variant_id and r.day >= since]
        wins = [r for r in wins if r.counts and number in (0, r.number)]
        return nsmallest(PLACES, wins, key=_rank)

    found = [
        Standing(player.label, result, player.id)
        for player in players
        for result in best(player.ledger.results())
    ]
    own = {standing.result.id for standing in found}
    names = {win.result: win.name or "A friend" for win in friends if win.result.id not in own}
    found += [Standing(names[result], result) for result in best(list(names))]
    return nsmallest(PLACES, found, key=lambda standing: _rank(standing.result))


def _rank(result: Result) -> tuple[int, int]:
    return -result.score, result.ended
