"""Share, Paste, and one friend."""

from gaps.app import actions
from gaps.app.panels.contents import FriendPanel, PastePanel, SharePanel
from gaps.store.attempts import Result
from gaps.text import deal_words, friend_words, record_words
from gaps.text.phrases import Day, passage
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, tags

HTML = fragments_beside(__name__)


def share(pen: Pen, panel: SharePanel) -> Sheet:
    name = pen.fill(HTML["name"]) if panel.asks_name else ""
    frame = pen.fill(HTML["share"], share=panel.again, name=name)
    lines, link, sent = panel.sending
    text = "\n".join([*map(pen.say, lines), link])
    message = pen.fill(HTML["sending"], outcome=record_words.SENT[sent], text=text)
    return Sheet(pen.fill(HTML["share-title"]), frame, {"shared": message})


def paste(pen: Pen, panel: PastePanel) -> Sheet:
    frame = pen.fill(HTML["paste"], add=actions.AddLinks(), back=actions.ShowLeaderboard())
    is_done = panel.checked == panel.links
    parts = {
        "outcome": _report(pen, panel) if is_done else progress(pen, panel.checked, panel.links)
    }
    return Sheet(
        pen.fill(HTML["paste-title"]), frame, parts, {"text": panel.text} if is_done else {}
    )


def progress(pen: Pen, checked: int, links: int) -> Markup:
    if links < 0:
        return Markup()
    text = record_words.CHECKING(number=checked + 1, of=links)
    return pen.fill(HTML["checking"], text=text, checked=checked, links=links)


def _report(pen: Pen, panel: PastePanel) -> Markup:
    first = (
        record_words.LINKS_ADDED(count=sum(gain.results for gain in panel.added))
        if panel.links
        else record_words.NO_LINKS
    )
    added = (
        pen.fill(
            HTML["added"],
            name=pen.rich(friend_words.friend_name(name)),
            results=record_words.RESULTS(count=count),
            see=actions.ShowFriend(friend_id),
        )
        for friend_id, name, count in panel.added
    )
    rest = [record_words.LINKS_KNOWN(count=panel.known)] if panel.known else []
    rest += (passage(record_words.LINKS_REFUSED(count=count), why) for why, count in panel.refused)
    head, *tail = (pen.fill(HTML["line"], text=pen.rich(text)) for text in [first, *rest])
    return pen.fill(HTML["report"], lines=joined([head, *added, *tail]))


def friend(pen: Pen, panel: FriendPanel) -> Sheet:
    one, listed = panel.friend, len(panel.latest)
    join, older = actions.JoinFriend(one.id), actions.ShowFriend(one.id, 2 * listed)
    frame = pen.fill(
        HTML["friend"],
        name=one.name,
        rename=actions.RenameFriend(one.id),
        join=pen.fill(HTML["join"], join=join, others=pen.options(panel.others))
        if panel.others
        else "",
        part=actions.PartFriend(one.id),
        remove=actions.RemoveFriend(one.id),
        back=actions.ShowLeaderboard("friends"),
    )
    rows = [_result(pen, result) for result in panel.latest]
    rows += [pen.fill(HTML["older"], older=older)] if listed < len(one.results) else []
    title = pen.rich(friend_words.friend_name(one.name))
    return Sheet(
        title, frame, {"their-results": joined(rows)}, shown={"part": len(one.senders) > 1}
    )


def _result(pen: Pen, result: Result) -> Markup:
    return pen.fill(
        HTML["result"],
        deal=deal_words.full_name(result.deal_id, result.daily),
        tags=tags(pen, result),
        went=record_words.how_it_went(result),
        date=Day(result.day),
        play=actions.PlayDeal(result.variant, result.deal_id.text, result.daily, result.id),
        watch=actions.WatchReplay("", result.id),
    )
