"""The dialog of a win: the result card, with its stars and figures."""

from gaps.app.data.seat import Seat
from gaps.app.friends.ranking import rank
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.news.result_card import ResultCard
from gaps.app.panels.contents import WinPanel
from gaps.app.records.daily_record import best_dailies, daily_streak, days_won
from gaps.app.records.remarks import earlier_bests, earlier_games
from gaps.app.records.stars import stars_of
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import PUZZLE
from gaps.store.device import Device


async def win_panel(
    device: Device,
    seat: Seat,
    current: CurrentGame,
    deals: DealDownloads,
    card: ResultCard,
    today: int,
) -> WinPanel:
    game = current.game
    par = await deals.par(game.deal.id)
    results = seat.player.log.results()
    at_deal = seat.player.log.at_deal(game.deal.id)
    recorded = next((r for r in at_deal if r.id == game.id and r.won), None)
    result = recorded or game.result(current.stopwatch.milliseconds, 0, today)
    has_bests = result.counts and result.series != PUZZLE
    of_day = best_dailies(r for r in results if r.daily == game.daily) if game.daily else {}
    message, theirs = card.message(), device.friends.at_deal(game.deal.id)
    return WinPanel(
        result,
        stars_of([result, *at_deal], par),
        par,
        message.text,
        message.offers,
        earlier_bests(result, earlier_games(result, results)) if has_bests else None,
        streak=daily_streak(days_won(results), today),
        day=[of_day.get((game.daily, series)) for series in DAILY_SERIES],
        friends=sorted(theirs, key=lambda shared: rank(shared.result, result.is_golf)),
        not_saving=device.store.cannot_save,
    )
