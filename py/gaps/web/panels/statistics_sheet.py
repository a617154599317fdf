"""Statistics, and the recent games under them."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.panels.contents import Listed, StatisticsPanel
from gaps.app.panels.record_facts import ALL_GAMES
from gaps.app.records.score import score_of
from gaps.app.records.statistics import Summary
from gaps.text import deal_words, record_words
from gaps.text.phrases import Day, Duration, Percent
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.charts import reshuffles_chart, times_chart, win_rate_chart
from gaps.web.panels.sheet import GAME_NAMES, Sheet, stars, tags

HTML = fragments_beside(__name__)
OLDER_AT_A_TIME = 20


def statistics(pen: Pen, panel: StatisticsPanel) -> Sheet:
    asked = panel.asked
    levels = {"": record_words.ALL_LEVELS, **deal_words.LEVELS, "puzzle": record_words.PUZZLES}
    frame = pen.fill(
        HTML["panel"],
        change=actions.ShowStatistics(),
        games=pen.options({**GAME_NAMES, ALL_GAMES: record_words.ALL_GAMES}),
        levels=pen.options(levels),
        data=actions.ShowData(),
    )
    return Sheet(
        pen.fill(HTML["title"]),
        frame,
        {"figures": _figures(pen, panel), "history": _history(pen, panel)},
        {"variant": asked.variant, "level": asked.level, "unaided": flag("on", asked.unaided)},
    )


def _figures(pen: Pen, panel: StatisticsPanel) -> Markup:
    summary = panel.summary
    charts = [win_rate_chart(pen, panel.rates)] if len(panel.rates) > 1 else []
    if summary.won:
        charts.append(times_chart(pen, panel.times))
        charts.append(reshuffles_chart(pen, summary.by_reshuffles, panel.most_reshuffles))
    return pen.fill(
        HTML["figures"],
        played=summary.played,
        won=summary.won,
        rate=Percent(summary.won / summary.played) if summary.played else "–",
        streak=summary.streak,
        best_streak=summary.best_streak,
        wins=_wins(pen, summary),
        charts=joined(charts),
    )


def _wins(pen: Pen, summary: Summary) -> Markup:
    if not (summary.seconds and summary.moves and summary.score):
        return pen.fill(HTML["no-wins"])
    return pen.fill(
        HTML["wins"],
        best_time=Duration(summary.seconds.best),
        average_time=Duration(summary.seconds.average),
        best_moves=summary.moves.best,
        average_moves=summary.moves.average,
        best_score=pen.say(summary.score.best),
        average_score=pen.say(summary.score.average),
    )


def _history(pen: Pen, panel: StatisticsPanel) -> Markup:
    if not panel.recent:
        return pen.fill(HTML["no-games"])
    older = replace(panel.asked, listed=panel.asked.listed + OLDER_AT_A_TIME)
    return pen.fill(
        HTML["history"],
        games=joined(_game(pen, panel.player_id, listed) for listed in panel.recent),
        more=pen.fill(HTML["more"], action=older) if panel.has_older else "",
    )


def _game(pen: Pen, player_id: str, listed: Listed) -> Markup:
    result = listed.result
    return pen.fill(
        HTML["game"],
        outcome=record_words.outcome(result),
        stars=stars(pen, listed.stars) if listed.stars.won else "",
        deal=deal_words.full_name(result.deal_id),
        date=Day(result.day),
        time=Duration(result.seconds),
        moves=record_words.MOVES(count=result.moves),
        points=record_words.POINTS(count=score_of(result)),
        tags=tags(pen, result),
        again=actions.PlayAgain(result.id),
        watch=actions.WatchReplay(player_id, result.id),
        review=actions.StartReview(result.id),
        share=actions.Share(result.id),
    )
