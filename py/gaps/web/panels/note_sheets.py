"""Dialogs that only ask or tell."""

from gaps.app import actions
from gaps.app.panels.contents import Note, Question
from gaps.web.markup import Pen, fragments_beside
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)


def question(pen: Pen, panel: Question) -> Sheet:
    frame = pen.fill(
        HTML["warning" if panel.destroys else "question"],
        text=pen.rich(panel.words.text),
        yes=panel.words.yes,
        action=panel.yes,
        export=actions.Export(),
        close=actions.Close(),
    )
    return Sheet(pen.rich(panel.words.title), frame)


def note(pen: Pen, panel: Note) -> Sheet:
    title = pen.fill(HTML[f"{panel.kind}-title"])
    return Sheet(title, pen.fill(HTML[panel.kind], close=actions.Close()))
