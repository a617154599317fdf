"""The Leaderboard: today, the week, the best scores and the friends."""

from dataclasses import replace

from gaps.app.actions import ShowLeaderboard
from gaps.app.data.seat import Seat
from gaps.app.errands import Errands
from gaps.app.friends.simulated import simulated
from gaps.app.friends.standings import (
    Entrant,
    Standing,
    best_wins,
    day_table,
    entrants,
    week_table,
)
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.next_deal import usual_game
from gaps.app.panels.contents import LeaderboardPanel
from gaps.app.records.daily_record import week_of
from gaps.app.records.statistics import unaided_alone
from gaps.engine.daily import DAILY_SERIES, daily_deal
from gaps.engine.deals import PUZZLE, DealId
from gaps.engine.variants import VARIANTS
from gaps.reading.deal_names import read_deal_id
from gaps.store.attempts import Result
from gaps.store.device import Device


async def leaderboard_panel(
    asked: ShowLeaderboard,
    device: Device,
    seat: Seat,
    current: CurrentGame,
    deals: DealDownloads,
    errands: Errands,
    today: int,
    first_weekday: int,
) -> LeaderboardPanel:
    await errands.last_of(device.opening())
    everyone, week = entrants(device), week_of(today, first_weekday)
    variant, on_table = (
        VARIANTS.get(asked.variant, usual_game(current.game, seat.settings)),
        current.game.deal.id,
    )
    has_dailies = any(result.daily in week for entrant in everyone for result in entrant.results)
    ours = on_table if on_table.variant == variant and not on_table.is_typed else None
    asked = replace(
        asked,
        tab=asked.tab or ("today" if has_dailies else "best"),
        variant=variant.id,
        number=asked.number.strip() or (ours.text if ours else "1"),
    )
    is_best = asked.tab == "best"
    deal = read_deal_id(variant, asked.number) if is_best and asked.period == "deal" else None
    par_of = deal or ours
    par = await deals.par(par_of) if is_best and par_of else 0
    played = {variant.id} | {result.variant for _, results in everyone for result in results}
    dailies = [daily_deal(variant, s, today) for s in DAILY_SERIES if asked.tab == "today"]
    days = {"today": range(today, today + 1), "week": range(week.start, today + 1)}
    return LeaderboardPanel(
        asked,
        [game for game in VARIANTS.values() if game.id in played],
        today,
        week,
        day_table(everyone, variant.id, today) if asked.tab == "today" else [],
        [await simulated(daily, deals, errands) for daily in dailies],
        week_table(everyone, variant.id, week) if asked.tab == "week" else [],
        _standings(everyone, asked, deal, days.get(asked.period)) if is_best else [],
        (par_of, par) if par_of and par else None,
        device.friends.everyone(),
    )


def _standings(
    everyone: list[Entrant], asked: ShowLeaderboard, deal: DealId | None, days: range | None
) -> list[Standing]:
    def is_wanted(result: Result) -> bool:
        if deal:
            return result.deal_id == deal
        in_period = days is None or result.day in days
        return in_period and result.variant == asked.variant and result.series != PUZZLE

    if asked.unaided:
        everyone = [Entrant(person, unaided_alone(results)) for person, results in everyone]
    at_deal = (r for _, results in everyone for r in results if deal and r.daily and is_wanted(r))
    return best_wins(everyone, is_wanted, as_golf=any(result.is_golf for result in at_deal))
