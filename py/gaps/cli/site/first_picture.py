"""What a newcomer first sees, drawn by the page's own code from a table with nothing stored."""

from collections.abc import Sequence
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from types import SimpleNamespace
from typing import Any

from babel.lists import format_list

from gaps.app.ports import Ports
from gaps.app.table import Table
from gaps.app.view import View
from gaps.cli.site.sources import Files
from gaps.store import keys
from gaps.store.key_value import MemoryStorage
from gaps.text.language import Language, PlainFormats
from gaps.web.markup import Pen
from gaps.web.picture import ANY_GAME, draw
from gaps.web.view.board_markup import BoardMarkup
from gaps.web.view.canvas import Values

ANY_DAY = 740_000


class LocalLists(PlainFormats):
    """A gap's spoken name lists the cards that fit, as Intl does in the page."""

    def __init__(self, code: str) -> None:
        self._locale = code.replace("-", "_")

    def listing(self, items: Sequence[str], kind: str) -> str:
        if kind == "or":
            return format_list(items, "or", self._locale)
        return super().listing(items, kind)


def first_picture(deals: Files, words: Files) -> dict[str, object]:
    """What js/picture.js knows as FIRST. A translation holds only what differs from English."""
    view = _newcomers_view(deals)
    english = _drawn(view, Language())
    translated = {}
    for name, data in words.items():
        code = name.removesuffix(".mo")
        values = _drawn(view, Language(code, GNUTranslations(BytesIO(data)), LocalLists(code)))
        translated[code] = {place: new for place, new in values.items() if new != english[place]}
    return {
        "key": keys.PICTURE,
        "prefix": keys.ANY_FORMAT,
        "query": ANY_GAME,
        "values": english,
        "translated": translated,
    }


def _drawn(view: View, language: Language) -> Values:
    pen = Pen(language)
    return draw(view, pen, BoardMarkup(pen))


def _newcomers_view(deals: Files) -> View:
    async def shard(file: str, _afresh: bool) -> str:
        return deals[file].decode()

    # Of each port, only what a start asks for.
    clock: Any = SimpleNamespace(
        now=lambda: 0.0, monotonic=lambda: 0.0, today=lambda: ANY_DAY, later=lambda *_: None
    )
    network: Any = SimpleNamespace(deals=shard)
    browser: Any = SimpleNamespace(home=lambda: "browser")
    table = Table(Ports(MemoryStorage(), MemoryStorage(), clock, network, browser), lambda _: None)
    with suppress(StopIteration):  # it has nothing to wait for, so it ends in one step
        table.start("").send(None)
    return table.view()
