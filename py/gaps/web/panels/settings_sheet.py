"""Settings, applied as each one changes."""

from gaps.app.panels.contents import SettingsPanel
from gaps.text.language import LANGUAGES
from gaps.web.markup import Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet

HTML = fragments_beside(__name__)


def settings(pen: Pen, panel: SettingsPanel) -> Sheet:
    languages = joined(
        pen.fill(HTML["language"], code=code, name=name) for code, name in LANGUAGES.items()
    )
    frame = pen.fill(HTML["panel"], languages=languages)
    return Sheet(pen.fill(HTML["title"]), frame, values=panel.settings)
