"""Puts phrases into one language's words."""

from collections.abc import Callable, Sequence
from datetime import date
from gettext import NullTranslations
from typing import Protocol

from gaps.engine.cards import rank_of, suit_of
from gaps.engine.notation import RANK_NAMES, SUIT_SYMBOLS
from gaps.engine.rules import Variant
from gaps.text.phrases import (
    CardSign,
    Day,
    Duration,
    Listing,
    Percent,
    Phrase,
    RankSign,
    phrase_in,
)

# Each under its own name for itself.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
}
# Translators: the letters on the Ace, Jack, Queen and King, parted by spaces.
CARD_LETTERS = phrase_in("letters on the cards", "A J Q K")


class Formats(Protocol):
    """What Intl does in the page."""

    def number(self, value: int) -> str: ...
    def percent(self, whole: int) -> str: ...
    def day(self, day: Day) -> str: ...
    def listing(self, items: Sequence[str], kind: str) -> str: ...


class PlainFormats:
    """English with no Intl, for the command and the build."""

    def number(self, value: int) -> str:
        return f"{value:,}"

    def percent(self, whole: int) -> str:
        return f"{whole}%"

    def day(self, day: Day) -> str:
        return date.fromordinal(day.ordinal).isoformat()

    def listing(self, items: Sequence[str], kind: str) -> str:
        if kind == "commas" or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {kind} {items[-1]}"


class Language:
    def __init__(
        self,
        code: str = "en",
        translations: NullTranslations | None = None,
        formats: Formats | None = None,
        local_letters: bool = True,
    ) -> None:
        self.code = code
        self._translations = translations or NullTranslations()
        self._formats = formats or PlainFormats()
        letters = self.template(CARD_LETTERS) if local_letters else CARD_LETTERS.english
        ace, *courts = letters.split()
        self.ranks = ("", ace, *RANK_NAMES[2:11], *courts)

    def template(self, phrase: Phrase) -> str:
        """The translation, with its slots still empty."""
        if phrase.plural:
            count = dict(phrase.slots)["count"]
            assert isinstance(count, int)
            return self._translations.ngettext(phrase.english, phrase.plural, count)
        if phrase.context:
            return self._translations.pgettext(phrase.context, phrase.english)
        return phrase.english and self._translations.gettext(phrase.english)

    def say(self, value: object, say_part: Callable[[object], str] | None = None) -> str:
        """`say_part` words what is inside a phrase or a list, so that a page can dress it."""
        say_part = say_part or self.say
        match value:
            case Phrase(slots=slots):
                return self.template(value).format_map({n: say_part(part) for n, part in slots})
            case Listing(items, kind):
                return self._formats.listing([say_part(item) for item in items], kind)
            case CardSign(card):
                return self.ranks[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]
            case RankSign(rank):
                return self.ranks[rank]
            case Duration(seconds):
                return _clock_face(seconds)
            case Percent():
                return self._formats.percent(value.whole)
            case Day():
                return self._formats.day(value)
            case Variant():
                return value.name
            case int():
                return self._formats.number(value)
            case str():
                return value
            case _:
                raise TypeError(f"no words for {value!r}")


def _clock_face(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


english = Language().say
