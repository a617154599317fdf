"""The daily deal's calendar."""

from datetime import date, timedelta

from gaps.app.dealer import daily_number
from gaps.app.statistics import daily_streak, daily_wins
from gaps.engine.variants import VARIANTS
from gaps.web import dealing
from gaps.web.catalogue import numbered_deal
from gaps.web.dom import Element, painted
from gaps.web.markup import Markup, fill, flag, joined, options
from gaps.web.page import Page
from gaps.web.panels.parts import GAME_NAMES, date_text


async def show(page: Page, source: Element) -> None:
    games = options(GAME_NAMES, page.session.game.variant.id)
    await painted()
    page.dialog.show("Daily deal", fill("daily.panel", games=games))
    refresh(page, source)


def refresh(page: Page, _: Element) -> None:
    _draw(page, date.today())


def turn(page: Page, button: Element) -> None:
    _draw(page, date.fromordinal(int(button.value)))


async def play(page: Page, button: Element) -> None:
    variant = VARIANTS[page.dialog.value("variant")]
    day = date.fromordinal(int(button.value)) if button.value else date.today()
    dealing.visit(
        page,
        await page.unless_moved_on(numbered_deal(variant, daily_number(variant, day))),
        day.toordinal(),
    )


def _draw(page: Page, within: date) -> None:
    won = daily_wins(page.session.player.ledger.results(), page.dialog.value("variant"))
    today, first = date.today().toordinal(), within.replace(day=1)
    start, end = first.toordinal(), (first + timedelta(31)).replace(day=1).toordinal()
    monday = start - first.weekday()

    def cell(day: int) -> Markup:
        if not start <= day < end:
            return fill("daily.blank")
        return fill(
            "daily.day",
            day=day,
            number=day - start + 1,
            label=date_text(day, "full") + (", won" if day in won else ""),
            won=flag("won", day in won),
            today=flag('aria-current="date"', day == today),
            future=flag("disabled", day > today),
        )

    calendar = fill(
        "daily.calendar",
        streak=daily_streak(won, today),
        won=len(won),
        month=date_text(start, "month"),
        earlier=start - 1,
        later=end,
        last=flag("disabled", end > today),
        weekdays=joined(
            fill("daily.weekday", name=date_text(monday + n, "weekday")) for n in range(7)
        ),
        weeks=joined(
            fill("daily.week", days=joined(map(cell, range(week, week + 7))))
            for week in range(monday, end, 7)
        ),
    )
    page.dialog.update("calendar", calendar)
    page.dialog.update("again", flag("again", today in won))
