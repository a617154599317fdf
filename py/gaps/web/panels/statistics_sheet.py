"""Statistics: skill, a row for each level, and the recent games."""

from dataclasses import replace

from gaps.app import actions
from gaps.app.panels.contents import Listed, StatisticsPanel
from gaps.app.panels.statistics_facts import ALL_GAMES
from gaps.app.records.statistics import LevelRow
from gaps.text import deal_words, record_words
from gaps.text.phrases import Day, Duration, Percent
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, stars, tags
from gaps.web.panels.skill_chart import skill_chart

HTML = fragments_beside(__name__)
OLDER_AT_A_TIME = 20


def statistics(pen: Pen, panel: StatisticsPanel) -> Sheet:
    asked, names = panel.asked, {game.id: game.name for game in panel.games}
    frame = pen.fill(
        HTML["panel"],
        change=actions.ShowStatistics(),
        games=pen.options({**names, ALL_GAMES: record_words.ALL_GAMES}),
        data=actions.ShowData(),
    )
    return Sheet(
        pen.fill(HTML["title"]),
        frame,
        {
            "progress-chart": skill_chart(pen, panel.latest),
            "figures": _figures(pen, panel),
            "history": _history(pen, panel),
        },
        {"variant": asked.variant, "unaided": flag("on", asked.unaided)},
        shown={"which-game": len(names) > 1, "only-unaided": bool(panel.recent or asked.unaided)},
    )


def _figures(pen: Pen, panel: StatisticsPanel) -> Markup:
    summary, rows = panel.summary, joined(_level(pen, row) for row in panel.levels)
    return pen.fill(
        HTML["figures"],
        levels=pen.fill(HTML["levels"], rows=rows) if rows else "",
        played=summary.played,
        won=summary.won,
        rate=Percent(summary.won / summary.played) if summary.played else "–",
        streak=summary.streak,
        best_streak=summary.best_streak,
    )


def _level(pen: Pen, row: LevelRow) -> Markup:
    won = nothing = pen.fill(HTML["nothing"])
    if row.played:
        count = record_words.WON_OF(won=row.won, played=row.played)
        won = _pair(pen, Percent(row.won / row.played), count)
    bests = [nothing] * 3
    if row.bests:
        seconds, moves, score = row.bests
        bests = [_pair(pen, *map(Duration, seconds)), _pair(pen, *moves), _pair(pen, *score)]
    return pen.fill(
        HTML["level"],
        level=deal_words.LEVELS.get(row.level, record_words.PUZZLES),
        spares=pen.fill(HTML["with-spares"]) if row.with_spares else "",
        won=won,
        bests=joined(bests),
    )


def _pair(pen: Pen, above: object, below: object) -> Markup:
    return pen.fill(HTML["pair"], above=pen.say(above), below=pen.say(below))


def _history(pen: Pen, panel: StatisticsPanel) -> Markup:
    if not panel.recent:
        return pen.fill(HTML["no-games"])
    older = replace(panel.asked, listed=panel.asked.listed + OLDER_AT_A_TIME)
    return pen.fill(
        HTML["history"],
        games=joined(_game(pen, panel, listed) for listed in panel.recent),
        more=pen.fill(HTML["more"], action=older) if panel.has_older else "",
    )


def _game(pen: Pen, panel: StatisticsPanel, listed: Listed) -> Markup:
    """Its buttons are folded away, but for the latest game's."""
    result = listed.result
    return pen.fill(
        HTML["game"],
        open=flag("open", listed is panel.recent[0]),
        outcome=record_words.outcome(result),
        stars=stars(pen, listed.stars) if listed.stars.won else "",
        deal=deal_words.full_name(result.deal_id, result.daily),
        date=Day(result.day),
        time=Duration(result.seconds),
        moves=record_words.MOVES(count=result.moves),
        points=record_words.POINTS(count=result.score),
        tags=tags(pen, result),
        again=actions.PlayAgain(result.id),
        watch=actions.WatchReplay(panel.player_id, result.id),
        review=actions.StartReview(result.id),
        share=actions.Share(result.id),
    )
