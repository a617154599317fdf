"""Formats 1 and 2 marked only the attempt during which a solution was watched, and not the deal."""

from collections.abc import Sequence

from gaps.engine.deals import DealId
from gaps.store.attempts import Result, SavedGame


def solutions_watched(results: Sequence[Result], games: Sequence[SavedGame]) -> set[DealId]:
    """The results come oldest first. After a win, it may be that win which was watched."""
    watched_games = {game.deal.id for game in games if game.watched}
    numbers = {deal.number for deal in watched_games} | {r.number for r in results if r.watched}
    won: set[DealId] = set()
    watched: set[DealId] = set()
    for result in (each for each in results if each.number in numbers):
        if result.won and result.counts:
            won.add(result.deal_id)
        elif result.watched and result.deal_id not in won:
            watched.add(result.deal_id)
    return watched | (watched_games - won)
