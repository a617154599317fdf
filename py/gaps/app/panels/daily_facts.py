"""Daily: a day's three deals, and the calendar."""

from collections import Counter

from gaps.app.actions import ShowDaily
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.family import played_games
from gaps.app.games.next_deal import usual_game
from gaps.app.panels.contents import DailyDeal, DailyPanel
from gaps.app.records import daily_record
from gaps.app.records.stars import stars_of
from gaps.engine.catalogue import level_of
from gaps.engine.chapters import weekday_grade
from gaps.engine.daily import DAILY_SERIES, daily_deal
from gaps.engine.deals import PUZZLE, DealId
from gaps.engine.variants import VARIANTS

PUZZLE_LEVELS = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")  # from Monday


async def daily_panel(
    asked: ShowDaily,
    seat: Seat,
    current: CurrentGame,
    downloads: DealDownloads,
    today: int,
    first_weekday: int,
) -> DailyPanel:
    variant = VARIANTS.get(asked.variant, usual_game(current.game, seat.settings))
    day = min(asked.day or today, today)
    results = [result for result in seat.player.log.results() if result.daily]
    best = daily_record.best_dailies([r for r in results if r.daily == day], variant.id)
    waiting = {
        saved.deal.id for saved in seat.player.games.listing() if saved.waiting and saved.started
    }
    deals = []
    for deal in filter(None, (daily_deal(variant, series, day) for series in DAILY_SERIES)):
        attempts = [r for r in results if r.daily == day and r.deal_id == deal]
        stars = stars_of(attempts, await downloads.par(deal) if attempts else 0)
        deals.append(
            DailyDeal(deal, _level(deal), best.get((day, deal.source)), stars, deal in waiting)
        )

    month, won = daily_record.month_of(asked.month or day), daily_record.days_won(results)
    first = daily_record.week_of(month.start, first_weekday).start
    in_month = daily_record.best_dailies(r for r in results if r.daily in month)
    months = {daily_record.month_of(day) for day in won}
    return DailyPanel(
        variant,
        played_games([seat.player], variant),
        today,
        day,
        deals,
        month,
        weeks=[range(start, start + 7) for start in range(first, month.stop, 7)],
        marks={key: bool(result.won) for key, result in in_month.items()},
        streak=daily_record.daily_streak(won, today),
        won_in_month=len(won.intersection(month)),
        medal=daily_record.medal_of(won, month),
        medals=Counter(filter(None, (daily_record.medal_of(won, each) for each in months))),
    )


def _level(deal: DealId) -> str:
    if deal.source == PUZZLE:
        return PUZZLE_LEVELS[weekday_grade(deal.number)]
    return level_of(deal.source, deal.number)
