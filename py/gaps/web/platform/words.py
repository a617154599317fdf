"""The language on show: its catalogue, and Intl for its numbers, dates and lists."""

import re
import struct
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from pyodide.ffi import to_js

from gaps.text.language import Language
from gaps.text.phrases import Day
from gaps.web.dom import js_object, release, root
from gaps.web.markup import Pen
from gaps.web.platform.network import download
from js import Intl, navigator

DATE_STYLES = {
    "short": {"dateStyle": "medium"},
    "full": {"dateStyle": "full"},
    "brief": {"weekday": "long", "day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
LIST_TYPES = {"and": "conjunction", "or": "disjunction"}
UNIX_DAY = date(1970, 1, 1).toordinal()
DAY_MILLISECONDS = 86_400_000.0
LOCALE = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")


def preferred_locales() -> list[str]:
    """Some systems report tags that Intl refuses, such as C or en-US@posix."""
    return [found[0] for found in map(LOCALE.match, navigator.languages) if found]


class IntlFormats:
    """Each formatter is made when it is first needed, as making one takes milliseconds."""

    def __init__(self, code: str) -> None:
        # The browser's own region counts if it is one of this language's: en-GB, or de-AT.
        same = (tag for tag in preferred_locales() if tag[:2] == code[:2])
        self._locale = next(same, code)
        self._dates: dict[str, Any] = {}
        self._lists: dict[str, Any] = {}

    def number(self, value: int) -> str:
        return str(value) if 0 <= value < 1000 else str(self._numbers.format(value))

    def percent(self, whole: int) -> str:
        return str(self._percents.format(whole / 100))

    def day(self, day: Day) -> str:
        if day.style not in self._dates:
            style = js_object(timeZone="UTC", **DATE_STYLES[day.style])
            self._dates[day.style] = Intl.DateTimeFormat.new(self._locale, style)
        return str(self._dates[day.style].format((day.ordinal - UNIX_DAY) * DAY_MILLISECONDS))

    def listing(self, items: Sequence[str], kind: str) -> str:
        if kind not in LIST_TYPES or len(items) < 2:
            return ", ".join(items)
        if kind not in self._lists:
            self._lists[kind] = Intl.ListFormat.new(self._locale, js_object(type=LIST_TYPES[kind]))
        return str(self._lists[kind].format(to_js(list(map(str, items)))))

    @cached_property
    def _numbers(self) -> Any:
        return Intl.NumberFormat.new(self._locale)

    @cached_property
    def _percents(self) -> Any:
        return Intl.NumberFormat.new(self._locale, js_object(style="percent"))


class Words:
    """js/look.js chooses the language, since the page has words before it has Python."""

    def __init__(self) -> None:
        self.pen = Pen(Language())
        self._letters = ""

    def suit(self, code: str, letters: str) -> bool:
        return (self.pen.language.code, self._letters) == (code, letters)

    async def learn(self, letters: str) -> bool:
        """Takes up the page's language. False if that cannot be had, and the last one stays."""
        code = root.lang
        translations = NullTranslations() if code == "en" else await _catalogue(code)
        if root.lang != code:
            return True  # another has been chosen meanwhile
        if translations is None:
            root.lang = self.pen.language.code
            return False
        self._letters = letters
        self.pen = Pen(Language(code, translations, IntlFormats(code), letters == "local"))
        return True


async def _catalogue(code: str) -> NullTranslations | None:
    for afresh in (False, True):
        data = await download(f"{release().words_folder}/{code}.mo", afresh)
        with suppress(OSError, struct.error):  # half of it, or a sign-in page in its place
            return GNUTranslations(BytesIO(data))
    return None
