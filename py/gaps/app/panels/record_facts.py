"""The dialogs about the player's own record: a win, Statistics and the map of puzzles."""

from dataclasses import replace

from gaps.app.actions import ShowStatistics
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.panels.contents import Listed, StatisticsPanel, WinPanel
from gaps.app.records import statistics
from gaps.app.records.comparisons import against_rival
from gaps.app.records.daily_record import daily_streak, days_won
from gaps.app.records.score import score_of
from gaps.app.records.stars import stars_of
from gaps.engine.deals import PUZZLE
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import Result
from gaps.store.device import Device
from gaps.text import record_words
from gaps.text.phrases import Duration, Phrase, passage

ALL_GAMES = "all"


async def win_panel(
    device: Device, seat: Seat, current: CurrentGame, deals: DealDownloads, today: int
) -> WinPanel:
    game, friends = current.game, device.friends
    par = await deals.par(game.deal.id)
    results = seat.player.log.results()
    at_deal = [r for r in results if r.number == game.deal.number and r.deal_id == game.deal.id]
    recorded = next((r for r in at_deal if r.id == game.id and r.won), None)
    result = recorded or game.result(current.stopwatch.milliseconds, 0, today)
    cheer, bests = _bests(result, results)
    rival = friends.find(game.rival)
    return WinPanel(
        result,
        stars_of([result, *at_deal], par),
        par,
        cheer,
        bests,
        streak=daily_streak(days_won(results), today),
        rival=against_rival(result, rival) if rival else None,
        friends=[
            shared._replace(name=friend.name)
            for friend in friends.everyone()
            for shared in friend.results
            if shared.result.deal_id == game.deal.id
        ],
        asks_name=not seat.name,
        not_saving=device.store.cannot_save,
    )


def _bests(result: Result, results: list[Result]) -> tuple[Phrase | None, Phrase | None]:
    """A cheer for any record broken, and the records as they stood."""
    if not result.counts:
        return None, record_words.WATCHED_WIN if result.number else record_words.OWN_BOARD_WIN
    if result.series == PUZZLE:
        return None, None
    counted = statistics.counted_results(results, result.variant, "")
    earlier = [other for other in counted if other.won and other.id != result.id]
    if not earlier:
        return record_words.FIRST_WIN, None
    score = max(map(score_of, earlier))
    seconds, moves = min(r.seconds for r in earlier), min(r.moves for r in earlier)
    cheers = [
        record_words.BEST_SCORE if score_of(result) > score else None,
        record_words.BEST_TIME if result.seconds < seconds else None,
        record_words.FEWEST_MOVES if result.moves < moves else None,
    ]
    bests = record_words.BESTS(score=score, time=Duration(seconds), moves=moves)
    return passage(*cheers) if any(cheers) else None, bests


async def statistics_panel(
    asked: ShowStatistics, seat: Seat, current: CurrentGame, deals: DealDownloads
) -> StatisticsPanel:
    asked = replace(asked, variant=asked.variant or current.game.variant.id)
    variant_id = "" if asked.variant == ALL_GAMES or asked.level == "puzzle" else asked.variant
    results = seat.player.log.results()
    counted = statistics.counted_results(results, variant_id, asked.level)
    history = statistics.filtered(results, variant_id, asked.level)
    if asked.unaided:
        counted = statistics.unaided_alone(counted)
        history = [result for result in history if result.unaided]
    recent = [
        Listed(result, stars_of([result], await deals.par(result.deal_id) if result.won else 0))
        for result in reversed(history[-asked.listed :])
    ]
    return StatisticsPanel(
        asked,
        seat.player.id,
        statistics.summarise(counted),
        statistics.win_rates(counted),
        statistics.winning_times(counted),
        max(game.reshuffles for game in VARIANTS.values() if variant_id in ("", game.id)),
        recent,
        has_older=len(history) > len(recent),
    )
