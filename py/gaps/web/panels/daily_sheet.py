"""Daily: a day’s three deals, and the calendar."""

from gaps.app import actions
from gaps.app.panels.contents import DailyDeal, DailyPanel
from gaps.app.records.daily_record import BRONZE_DAYS, SILVER_DAYS
from gaps.engine.daily import DAILY_SERIES, daily_deal
from gaps.engine.deals import GENTLE, NUMBERED
from gaps.text import deal_words, record_words, result_words
from gaps.text.phrases import Day
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, stars

HTML = fragments_beside(__name__)
OUTCOMES = {True: "won", False: "lost", None: "unplayed"}


def daily(pen: Pen, panel: DailyPanel) -> Sheet:
    games = pen.options({game.id: game.name for game in panel.games})
    frame = pen.fill(HTML["panel"], change=actions.ShowDaily(), games=games)
    unplayed = [deal for deal in panel.deals if not deal.best]
    lost = [deal for deal in panel.deals if deal.best and not deal.best.won]
    suggested = next(iter(unplayed + lost), None)
    deals = joined(_deal(pen, panel, deal, deal is suggested) for deal in panel.deals)
    share = pen.fill(
        HTML["share"], share=actions.ShareDay(panel.day), label=result_words.SHARE_THE_DAY
    )
    has_results = len(unplayed) < len(panel.deals)
    day = pen.fill(
        HTML["day"], date=Day(panel.day, "brief"), deals=deals, share=share if has_results else ""
    )
    parts = {"day": day, "calendar": _calendar(pen, panel)}
    values = {
        "variant": panel.variant.id,
        "day": str(_pinned_day(panel, panel.day)),
        "month": "0" if panel.day in panel.month else str(panel.month.start),
    }
    shown = {"daily-game": len(panel.games) > 1}
    return Sheet(pen.fill(HTML["title"]), frame, parts, values, shown)


def _deal(pen: Pen, panel: DailyPanel, listed: DailyDeal, suggested: bool) -> Markup:
    deal, best = listed.deal, listed.best
    unplayed = record_words.UNDER_WAY if listed.under_way else record_words.NOT_PLAYED
    is_past = deal.source == NUMBERED and panel.day != panel.today
    level = deal_words.LEVELS[listed.level]
    game_and_level = deal_words.FULL_NAME(game=deal.variant, deal=level)
    return pen.fill(
        HTML["deal"],
        outcome=OUTCOMES[bool(best.won) if best else None],
        kind=deal_words.DAILY_KINDS[deal.source],
        about=deal.variant if deal.source == GENTLE else game_and_level,
        went=record_words.how_it_went(best) if best else unplayed,
        stars=stars(pen, listed.stars) if listed.stars.won else "",
        play=actions.PlayDeal(deal.variant.id, deal.text, panel.day),
        label=result_words.PLAY_THAT_DAYS if is_past else result_words.PLAY_DAILY[deal.source],
        button=deal_words.PLAY,
        primary=flag("primary", suggested),
        autofocus=flag("autofocus", suggested),
    )


def _calendar(pen: Pen, panel: DailyPanel) -> Markup:
    month, game = panel.month, panel.variant.id
    medals = (
        _medal(pen, kind, panel.medals[kind])
        for kind in ("gold", "silver", "bronze")
        if panel.medals[kind]
    )
    return pen.fill(
        HTML["calendar"],
        streak=panel.streak,
        won=panel.won_in_month,
        medals=joined(medals) or "–",
        medal=_medal(pen, panel.medal, "") if panel.medal else "",
        month=Day(month.start, "month"),
        earlier=actions.ShowDaily(game, _pinned_day(panel, panel.day), month.start - 1),
        later=actions.ShowDaily(game, _pinned_day(panel, panel.day), month.stop),
        last=flag("disabled", month.stop > panel.today),
        weekdays=joined(pen.fill(HTML["weekday"], name=Day(d, "weekday")) for d in panel.weeks[0]),
        weeks=joined(
            pen.fill(HTML["week"], days=joined(_date(pen, panel, day) for day in week))
            for week in panel.weeks
        ),
        bronze=BRONZE_DAYS,
        silver=SILVER_DAYS,
    )


def _pinned_day(panel: DailyPanel, day: int) -> int:
    """Today is asked for as 0, so that it turns over at midnight."""
    return 0 if day == panel.today else day


def _medal(pen: Pen, kind: str, count: int | str) -> Markup:
    return pen.fill(HTML["medal"], kind=kind, name=record_words.MEDALS[kind], count=count)


def _date(pen: Pen, panel: DailyPanel, day: int) -> Markup:
    if day not in panel.month:
        return pen.fill(HTML["blank"])
    dealt = [s for s in DAILY_SERIES if day <= panel.today and daily_deal(panel.variant, s, day)]
    wins = [panel.marks.get((day, series)) for series in dealt]
    is_played, date = set(wins) - {None}, Day(day, "full")
    played = record_words.DAY_WON(date=date, won=wins.count(True), lost=wins.count(False))
    return pen.fill(
        HTML["date"],
        day=day,
        number=day - panel.month.start + 1,
        label=played if is_played else date,
        won="whole" if wins and all(wins) else flag("won", any(wins)),
        choose=actions.ShowDaily(panel.variant.id, _pinned_day(panel, day)),
        chosen="true" if day == panel.day else "false",
        today=flag('aria-current="date"', day == panel.today),
        future=flag("disabled", day > panel.today),
        wins=f"{wins.count(True)}/{len(wins)}" if is_played else "",
    )
