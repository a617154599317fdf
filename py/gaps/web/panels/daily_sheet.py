"""Daily: a day’s three deals, and the calendar."""

from gaps.app import actions
from gaps.app.panels.contents import DailyDeal, DailyPanel
from gaps.app.records.daily_record import BRONZE_DAYS, SILVER_DAYS
from gaps.engine.daily import DAILY_SERIES, daily_deal
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.text import deal_words, record_words
from gaps.text.phrases import Day
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import GAME_NAMES, Sheet, stars

HTML = fragments_beside(__name__)
SHAPES = {GENTLE: "gentle", PUZZLE: "puzzle", NUMBERED: "numbered"}
OUTCOMES = {True: "won", False: "lost", None: "unplayed"}


def daily(pen: Pen, panel: DailyPanel) -> Sheet:
    frame = pen.fill(HTML["panel"], change=actions.ShowDaily(), games=pen.options(GAME_NAMES))
    suggested = next((deal for deal in panel.deals if not (deal.best and deal.best.won)), None)
    deals = joined(_deal(pen, panel, deal, deal is suggested) for deal in panel.deals)
    day = pen.fill(HTML["day"], date=Day(panel.day, "brief"), deals=deals)
    parts = {"day": day, "calendar": _calendar(pen, panel)}
    return Sheet(pen.fill(HTML["title"]), frame, parts, {"variant": panel.variant.id})


def _deal(pen: Pen, panel: DailyPanel, listed: DailyDeal, suggested: bool) -> Markup:
    deal, best = listed.deal, listed.best
    unplayed = record_words.UNDER_WAY if listed.under_way else record_words.NOT_PLAYED
    is_todays_own = deal.source == NUMBERED and panel.day == panel.today
    return pen.fill(
        HTML["deal"],
        shape=SHAPES[deal.source],
        outcome=OUTCOMES[bool(best.won) if best else None],
        kind=deal_words.DAILY_KINDS[deal.source],
        level=deal.variant if deal.source == GENTLE else deal_words.LEVELS[listed.level],
        went=record_words.how_it_went(best) if best else unplayed,
        stars=stars(pen, listed.stars) if listed.stars.won else "",
        play=actions.PlayDeal(deal.variant.id, deal.text, panel.day),
        label=pen.fill(HTML["play-today" if is_todays_own else f"play-{deal.source}"]),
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
    date = Day(day, "full")
    played = record_words.DAY_WON(date=date, won=wins.count(True), lost=wins.count(False))
    return pen.fill(
        HTML["date"],
        day=day,
        number=day - panel.month.start + 1,
        label=played if set(wins) - {None} else date,
        won=flag("won", any(wins)),
        choose=actions.ShowDaily(panel.variant.id, _pinned_day(panel, day)),
        chosen="true" if day == panel.day else "false",
        today=flag('aria-current="date"', day == panel.today),
        future=flag("disabled", day > panel.today),
        marks=joined(
            pen.fill(HTML["mark"], shape=SHAPES[series], outcome=OUTCOMES[won])
            for series, won in zip(dealt, wins, strict=True)
        ),
    )
