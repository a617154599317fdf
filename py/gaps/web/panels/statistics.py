"""Statistics, and the recent games under them."""

from gaps.app.phrases import counted, deal_name
from gaps.app.results import Result
from gaps.app.statistics import Summary, counted_results, summarise, win_rates, winning_times
from gaps.app.stopwatch import time_text
from gaps.engine.catalogue import DIFFICULTIES
from gaps.engine.variants import VARIANTS
from gaps.web.dom import Element, painted
from gaps.web.markup import Markup, fill, joined, options
from gaps.web.page import Page
from gaps.web.panels.charts import reshuffles_chart, times_chart, win_rate_chart
from gaps.web.panels.parts import GAME_NAMES, date_text, tags

RECENT_GAMES = 10


async def show(page: Page, source: Element) -> None:
    games = options(GAME_NAMES | {"": "All games"}, page.session.game.variant.id)
    levels = options({"": "All"} | {level: level.title() for level in DIFFICULTIES}, "")
    await painted()
    page.dialog.show("Statistics", fill("statistics.panel", games=games, difficulties=levels))
    _draw(page)


async def refresh(page: Page, _: Element) -> None:
    await painted()
    _draw(page)


def older(page: Page, button: Element) -> None:
    _draw_history(page, page.session.player.ledger.results(), int(button.value))


def _draw(page: Page) -> None:
    variant_id = page.dialog.value("variant")
    everything = page.session.player.ledger.results()
    results = counted_results(everything, variant_id, page.dialog.value("difficulty"))
    summary, rates = summarise(results), win_rates(results)
    charts = [win_rate_chart(rates)] if len(rates) > 1 else []
    if summary.won:
        most = max(v.reshuffles for v in VARIANTS.values() if variant_id in ("", v.id))
        charts += [
            times_chart(winning_times(results)),
            reshuffles_chart(summary.by_reshuffles, most),
        ]
    figures = fill(
        "statistics.figures",
        played=summary.played,
        won=summary.won,
        rate=f"{summary.won / summary.played:.0%}" if summary.played else "–",
        streak=summary.streak,
        best_streak=summary.best_streak,
        player=page.session.player.name or "you",
        wins=_wins(summary),
        charts=joined(charts),
    )
    page.dialog.update("figures", figures)
    _draw_history(page, everything, RECENT_GAMES)


def _wins(summary: Summary) -> Markup:
    if not (summary.seconds and summary.moves and summary.score):
        text = "Win a game, and your best times and charts will appear here."
        return fill("common.empty", icon="statistics", text=text)
    return fill(
        "statistics.wins",
        best_time=time_text(summary.seconds.best),
        average_time=time_text(summary.seconds.average),
        best_moves=summary.moves.best,
        average_moves=summary.moves.average,
        best_score=f"{summary.score.best:,}",
        average_score=f"{summary.score.average:,}",
    )


def _draw_history(page: Page, everything: list[Result], count: int) -> None:
    variant_id = page.dialog.value("variant")
    everything = [result for result in everything if variant_id in ("", result.variant)]
    games = joined(
        fill(
            "statistics.game",
            outcome="Won" if result.won else "Lost",
            game=GAME_NAMES[result.variant],
            deal=deal_name(result.number),
            date=date_text(result.day),
            time=time_text(result.seconds),
            moves=counted(result.moves, "move"),
            score=f"{result.score:,}",
            tags=tags(result),
            id=result.id,
            player=page.session.player.id,
        )
        for result in reversed(everything[-count:])
    )
    more = fill("statistics.more", count=count + 2 * RECENT_GAMES) if everything[:-count] else ""
    nothing = fill("common.note", text="None yet. A game is listed once it is won or left.")
    page.dialog.update(
        "history", fill("statistics.history", games=games, more=more) if games else nothing
    )
