"""Share, Paste, and one friend."""

from collections import Counter

from gaps.app import actions
from gaps.app.panels.contents import FriendPanel, PastePanel, Sending, SharePanel
from gaps.text import friend_words, record_words
from gaps.text.phrases import passage
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)


def share(pen: Pen, panel: SharePanel) -> Sheet:
    name = name_field(pen, panel.asks_name)
    frame = pen.fill(HTML["share"], share=actions.Share(panel.attempt), name=name)
    return Sheet(pen.fill(HTML["share-title"]), frame, {"shared": sending(pen, panel.sending)})


def name_field(pen: Pen, is_wanted: bool) -> Markup:
    return pen.fill(HTML["name"]) if is_wanted else Markup()


def sending(pen: Pen, message: Sending | None) -> Markup:
    if message is None:
        return Markup()
    text = "\n".join([*map(pen.say, message.lines), message.link])
    return pen.fill(HTML["sending"], outcome=record_words.SENT[message.sent], text=text)


def paste(pen: Pen, panel: PastePanel) -> Sheet:
    frame = pen.fill(HTML["paste"], add=actions.AddLinks(), back=actions.ShowLeaderboard())
    is_done = panel.checked == panel.links
    parts = {"outcome": _report(pen, panel) if is_done else _progress(pen, panel)}
    return Sheet(pen.fill(HTML["paste-title"]), frame, parts, {"text": ""} if is_done else {})


def _progress(pen: Pen, panel: PastePanel) -> Markup:
    if panel.links < 0:
        return Markup()
    text = record_words.CHECKING(number=panel.checked + 1, of=panel.links)
    return pen.fill(HTML["checking"], text=text, checked=panel.checked, links=panel.links)


def _report(pen: Pen, panel: PastePanel) -> Markup:
    first = (
        record_words.LINKS_ADDED(count=len(panel.added)) if panel.links else record_words.NO_LINKS
    )
    added = (
        pen.fill(
            HTML["added"],
            name=pen.rich(friend_words.friend_name(name)),
            results=record_words.RESULTS(count=count),
        )
        for name, count in Counter(shared.name for shared in panel.added).items()
    )
    rest = [record_words.LINKS_KNOWN(count=panel.known)] if panel.known else []
    rest += (passage(record_words.LINKS_REFUSED(count=count), why) for why, count in panel.refused)
    head, *tail = (pen.fill(HTML["line"], text=pen.rich(text)) for text in [first, *rest])
    return pen.fill(HTML["report"], lines=joined([head, *added, *tail]))


def friend(pen: Pen, panel: FriendPanel) -> Sheet:
    rename = actions.RenameFriend(panel.friend.id)
    others = pen.options({name: name for name in panel.others})
    frame = pen.fill(
        HTML["friend"],
        name=panel.friend.name,
        rename=rename,
        join=pen.fill(HTML["join"], rename=rename, others=others) if others else "",
        remove=actions.RemoveFriend(panel.friend.id),
        back=actions.ShowLeaderboard("friends"),
    )
    return Sheet(pen.rich(friend_words.friend_name(panel.friend.name)), frame)
