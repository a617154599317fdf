"""What a panel hands to the dialog, and the pieces that several panels share."""

from collections.abc import Mapping
from typing import NamedTuple

from gaps.app.actions import Close
from gaps.app.records.stars import Stars
from gaps.store.attempts import Result
from gaps.text.phrases import Phrase
from gaps.text.record_words import STARS, TAGS, aids
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined

HTML = fragments_beside(__name__)


class Sheet(NamedTuple):
    title: Markup
    frame: Markup  # holds the controls, which keep their focus while the rest changes
    parts: Mapping[str, Markup] = {}  # by the id of the element that each fills
    values: Mapping[str, str] = {}  # of the controls, by name
    shown: Mapping[str, bool] = {}  # by id

    def markup(self, pen: Pen) -> Markup:
        return pen.fill(HTML["dialog"], title=self.title, frame=self.frame, close=Close())


def note(pen: Pen, text: Phrase | None) -> Markup:
    return pen.fill(HTML["note"], text=pen.rich(text)) if text else Markup()


def star(pen: Pen, earned: bool) -> Markup:
    return pen.fill(HTML["star"], earned=flag("earned", earned))


def stars(pen: Pen, earned: Stars) -> Markup:
    label = STARS(stars=sum(earned), most=len(earned))
    return pen.fill(HTML["stars"], label=label, stars=joined(star(pen, each) for each in earned))


def tags(pen: Pen, result: Result, from_friend: bool = False) -> Markup:
    """Each says in words what it means, since a finger cannot hover."""
    marks = {
        "friend": from_friend,
        "daily": result.daily,
        "watched": result.watched,
        "typed": result.is_typed,
    }
    return tagged(pen, [*(TAGS[tag] for tag, on in marks.items() if on), *aids(result)])


def tagged(pen: Pen, texts: list[Phrase]) -> Markup:
    return Markup(" ".join(pen.fill(HTML["tag"], text=text) for text in texts))
