"""The Leaderboard."""

from gaps.app import actions
from gaps.app.friends.simulated import Performance
from gaps.app.friends.standings import Person, Standing, WeekRow
from gaps.app.panels.contents import LeaderboardPanel
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import NUMBERED
from gaps.store.attempts import Result
from gaps.text import deal_words, friend_words, record_words
from gaps.text.phrases import Day, Duration
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, tags

HTML = fragments_beside(__name__)


def leaderboard(pen: Pen, panel: LeaderboardPanel) -> Sheet:
    asked = panel.asked
    frame = pen.fill(
        HTML["panel"],
        change=actions.ShowLeaderboard(),
        games=pen.options({game.id: game.name for game in panel.games}),
        players=actions.ShowPlayers(),
        paste=actions.ShowPaste(),
    )
    draw = {"today": _today, "week": _week, "best": _best, "friends": _friends}[asked.tab]
    values = {name: getattr(asked, name) for name in ("tab", "variant", "period", "number")}
    is_best = asked.tab == "best"
    return Sheet(
        pen.fill(HTML["title"]),
        frame,
        {"standings": draw(pen, panel)},
        values | {"unaided": flag("on", asked.unaided)},
        shown={
            "filters": asked.tab != "friends",
            "period-field": is_best,
            "deal-field": is_best and asked.period == "deal",
            "unaided-field": is_best,
        },
    )


def _name(pen: Pen, person: Person) -> Markup:
    named = deal_words.player_name if person.player_id else friend_words.friend_name
    return pen.rich(named(person.name))


def _today(pen: Pen, panel: LeaderboardPanel) -> Markup:
    kinds = (pen.fill(HTML["column"], name=deal_words.DAILY_KINDS[s]) for s in DAILY_SERIES)
    rows = (
        pen.fill(
            HTML["person"],
            name=_name(pen, row.person),
            cells=joined(_day_cell(pen, result) for result in row.results),
        )
        for row in panel.day_rows
    )
    benchmarks = {
        friend_words.CAREFUL_PLAYER: [each.careful for each in panel.simulated],
        friend_words.COMPUTER: [each.computer for each in panel.simulated],
    }
    simulated = (
        pen.fill(
            HTML["simulated"], name=name, cells=joined(_simulated_cell(pen, p) for p in played)
        )
        for name, played in benchmarks.items()
    )
    date = Day(panel.today, "brief")
    return pen.fill(HTML["today"], date=date, kinds=joined(kinds), rows=joined([*rows, *simulated]))


def _day_cell(pen: Pen, result: Result | None) -> Markup:
    if result is None:
        return pen.fill(HTML["unplayed"])
    if not result.won:
        return pen.fill(HTML["lost"], went=record_words.how_it_went(result))
    # On the daily deal, the count of reshuffles already tells of any spares.
    used = record_words.aids(result._replace(spares_used=0) if result.is_golf else result)
    time, aids = Duration(result.seconds), joined(pen.fill(HTML["aid"], text=aid) for aid in used)
    if result.is_golf:
        reshuffles = friend_words.RESHUFFLES(count=result.reshuffles)
        return pen.fill(HTML["won"], first=reshuffles, second=time, tags=aids)
    return pen.fill(
        HTML["won"], first=time, second=record_words.MOVES(count=result.moves), tags=aids
    )


def _simulated_cell(pen: Pen, played: Performance | None) -> Markup:
    if played is None:
        return pen.fill(HTML["unplayed"])
    deal, outcome, moves = played
    if not outcome.won:
        went = friend_words.LOCKED_OF(locked=outcome.locked, cards=len(deal.variant.deck))
        return pen.fill(HTML["lost"], went=went)
    reshuffles = friend_words.RESHUFFLES(count=outcome.reshuffles)
    first = reshuffles if deal.source == NUMBERED else record_words.WON
    return pen.fill(HTML["won"], first=first, second=record_words.MOVES(count=moves), tags="")


def _week(pen: Pen, panel: LeaderboardPanel) -> Markup:
    days = (pen.fill(HTML["column"], name=Day(day, "weekday")) for day in panel.week)
    rows = (_week_row(pen, row) for row in panel.week_rows)
    return pen.fill(HTML["week"], days=joined(days), rows=joined(rows))


def _week_row(pen: Pen, row: WeekRow) -> Markup:
    cells = [
        pen.fill(
            HTML["unplayed" if wins is None else "count"], count=wins or 0, won=flag("won", wins)
        )
        for wins in row.wins
    ]
    cells.append(pen.fill(HTML["total"], count=row.total, score=pen.say(row.score)))
    return pen.fill(HTML["person"], name=_name(pen, row.person), cells=joined(cells))


def _best(pen: Pen, panel: LeaderboardPanel) -> Markup:
    parts = []
    if panel.par:
        deal, par = panel.par
        parts.append(pen.fill(HTML["par"], text=record_words.PAR_IS(deal=deal.text, count=par)))
    rows = joined(_standing(pen, standing) for standing in panel.standings)
    return joined([*parts, pen.fill(HTML["list" if rows else "no-wins"], rows=rows)])


def _standing(pen: Pen, standing: Standing) -> Markup:
    place, person, result = standing
    rival = 0 if person.player_id else result.id
    return pen.fill(
        HTML["standing"],
        place=place,
        name=_name(pen, person),
        tags=tags(pen, result, from_friend=bool(rival)),
        deal=deal_words.deal_name(result.deal_id),
        time=Duration(result.seconds),
        moves=record_words.MOVES(count=result.moves),
        date=Day(result.day),
        score=pen.say(result.score),
        play=actions.PlayDeal(result.variant, result.deal_id.text, result.daily, rival),
        watch=actions.WatchReplay(person.player_id, result.id),
    )


def _friends(pen: Pen, panel: LeaderboardPanel) -> Markup:
    rows = joined(
        pen.fill(
            HTML["friend"],
            name=pen.rich(friend_words.friend_name(friend.name)),
            results=record_words.RESULTS(count=len(friend.results)),
            edit=actions.ShowFriend(friend.id),
        )
        for friend in panel.friends
    )
    return pen.fill(HTML["list" if rows else "no-friends"], rows=rows)
