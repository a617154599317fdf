"""Leaderboard."""

from datetime import date

from gaps.app.leaderboard import Standing, first_day, standings
from gaps.app.phrases import counted
from gaps.app.share import friends_wins
from gaps.app.stopwatch import time_text
from gaps.engine.catalogue import read_deal_id
from gaps.engine.variants import VARIANTS
from gaps.web.catalogue import numbered
from gaps.web.dom import Element, painted
from gaps.web.markup import Markup, fill, joined, options
from gaps.web.page import Page
from gaps.web.panels.parts import GAME_NAMES, date_text, tags


async def show(page: Page, source: Element) -> None:
    deal = page.session.game.deal
    body = fill(
        "leaderboard.panel", games=options(GAME_NAMES, deal.variant.id), number=deal.number or 1
    )
    await painted()
    page.dialog.show("Leaderboard", body)
    await _draw(page)


async def refresh(page: Page, _: Element) -> None:
    await painted()
    await _draw(page)


async def _draw(page: Page) -> None:
    dialog, session = page.dialog, page.session
    variant, period = VARIANTS[dialog.value("variant")], dialog.value("period")
    dialog.find("#deal-field").hidden = period != "deal"
    on_table = session.game.deal
    number, parts = 0, []
    if period == "deal":
        dialog.update("standings", Markup())
        number = read_deal_id(variant, dialog.value("number")).number
    if par_of := number or (on_table.variant == variant and on_table.number):
        par = len((await numbered(variant, par_of)).solution())
        parts.append(fill("leaderboard.par", number=par_of, par=par))
    since = first_day(period, date.today())
    best = standings(
        session.players.everyone(), friends_wins(session.vault), variant.id, since, number
    )
    if best:
        rows = joined(_row(place, standing) for place, standing in enumerate(best, 1))
        parts.append(fill("leaderboard.standings", rows=rows))
    else:
        parts.append(fill("common.empty", icon="leaderboard", text="No wins here yet."))
    dialog.update("standings", joined(parts))


def _row(place: int, standing: Standing) -> Markup:
    name, result, player_id = standing
    return fill(
        "leaderboard.standing",
        place=place,
        name=name,
        friend="" if player_id else fill("common.tag", text="friend"),
        tags=tags(result),
        variant=result.variant,
        number=result.number,
        time=time_text(result.seconds),
        moves=counted(result.moves, "move"),
        reported="" if player_id else ", as reported",
        date=date_text(result.day),
        score=f"{result.score:,}",
        watch="stages.watch.own" if player_id else "stages.watch.friend",
        whose=f"{player_id} {result.id}".strip(),
    )
