"""What several panels show in the same way."""

from datetime import date
from functools import cache
from typing import Any

from gaps.app.results import Result
from gaps.engine.variants import VARIANTS
from gaps.web.dom import js_object
from gaps.web.markup import Markup, fill
from js import Intl

GAME_NAMES = {variant.id: variant.name for variant in VARIANTS.values()}
DATE_STYLES = {
    "short": {"dateStyle": "medium"},
    "full": {"dateStyle": "full"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
UNIX_DAY = date(1970, 1, 1).toordinal()


@cache
def _formatter(style: str) -> Any:
    return Intl.DateTimeFormat.new(None, js_object(timeZone="UTC", **DATE_STYLES[style]))


def date_text(day: int, style: str = "short") -> str:
    return str(_formatter(style).format((day - UNIX_DAY) * 86_400_000.0))


def tags(result: Result) -> Markup:
    marks = {
        "daily": result.daily,
        "hints": result.hints,
        "Undo": result.undos,
        "not a first attempt": result.repeat,
        "solution watched: not counted": result.watched,
        "own board: not counted": not result.number,
    }
    return Markup(" ".join(fill("common.tag", text=text) for text, on in marks.items() if on))
