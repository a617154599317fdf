"""Settings, applied as each one changes."""

from gaps.app.panels.contents import SettingsPanel
from gaps.engine.notation import CARDS_BY_NAME
from gaps.text.language import LANGUAGES
from gaps.web.markup import Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet
from gaps.web.view.faces import face

HTML = fragments_beside(__name__)


def settings(pen: Pen, panel: SettingsPanel) -> Sheet:
    languages = joined(
        pen.fill(HTML["language"], code=code, name=name) for code, name in LANGUAGES.items()
    )
    queen, seven = (face(pen, CARDS_BY_NAME[name], classic=True) for name in ("QD", "7C"))
    frame = pen.fill(HTML["panel"], languages=languages, queen=queen, seven=seven)
    return Sheet(pen.fill(HTML["title"]), frame, values=panel.settings)
