"""Your data, and the question that an import may put."""

from gaps.app import actions
from gaps.app.panels.contents import Arrival, DataPanel, ImportPanel, Progress
from gaps.text import deal_words, record_words
from gaps.text.phrases import Phrase
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.friend_sheets import progress
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)


def data(pen: Pen, panel: DataPanel) -> Sheet:
    frame = pen.fill(
        HTML["panel"],
        home="" if panel.home == "browser" else pen.fill(HTML[panel.home]),
        export=actions.Export(),
        csv=actions.Export(spreadsheet=True),
        reset=actions.ResetRecords(),
        forget=actions.ForgetFriends(),
        drop=actions.DropReplays(),
    )
    parts = {
        "persistence": pen.fill(HTML["persistent" if panel.persistent else "clearable"]),
        "outcome": _outcome(pen, panel.outcome),
    }
    shown = {"forget": panel.has_friends, "drop": panel.has_old_replays}
    return Sheet(pen.fill(HTML["title"]), frame, parts, shown=shown)


def _outcome(pen: Pen, outcome: Phrase | Progress | None) -> Markup:
    if isinstance(outcome, Progress):
        return progress(pen, *outcome)
    return pen.fill(HTML["outcome"], text=outcome) if outcome else Markup()


def who_is_who(pen: Pen, panel: ImportPanel) -> Sheet:
    people = joined(_arrival(pen, panel, arrival) for arrival in panel.arrivals)
    frame = pen.fill(HTML["who"], go=actions.ImportAs(), cancel=actions.ShowData(), people=people)
    return Sheet(pen.fill(HTML["who-title"]), frame)


def _arrival(pen: Pen, panel: ImportPanel, arrival: Arrival) -> Markup:
    known = (
        pen.fill(
            HTML["as-known"],
            id=player,
            name=deal_words.player_name(name),
            results=record_words.RESULTS(count=results),
            selected=flag("selected", player == arrival.player_id),
        )
        for player, (name, results) in panel.here.items()
        if player == arrival.player_id or not arrival.certain
    )
    new = pen.fill(HTML["as-new"], selected=flag("selected", not arrival.player_id))
    return pen.fill(
        HTML["arrival"],
        name=pen.rich(deal_words.player_name(arrival.name)),
        results=record_words.RESULTS(count=arrival.results),
        choices=joined(known if arrival.certain else [new, *known]),
    )
