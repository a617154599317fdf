"""Fills in fragments of HTML, in the player's language. All but markup goes in as text."""

import re
import sys
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from gaps.app.actions import Action
from gaps.engine.cards import rank_of, suit_of
from gaps.engine.notation import SUIT_LETTERS, SUIT_SYMBOLS
from gaps.text.card_words import spoken
from gaps.text.language import Language
from gaps.text.phrases import CardSign, Listing, Phrase
from gaps.web.bindings import binding

FRAGMENT_NAME = re.compile(r"<!-- (\S+) -->")
TO_TRANSLATE = re.compile(r"\[\[(.+?)\]\]", re.DOTALL)


class Markup(str):
    pass


def fragments_beside(module: str) -> dict[str, str]:
    """Those in the .html file of the module's name. Each starts with a comment that names it."""
    loaded: Any = sys.modules[module]
    text = loaded.__spec__.loader.get_data(f"{loaded.__file__.rpartition('.')[0]}.html").decode()
    parts = FRAGMENT_NAME.split(text)
    return {name: body.strip() for name, body in zip(parts[1::2], parts[2::2], strict=True)}


HTML = fragments_beside(__name__)


class Pen:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.say = language.say
        self._translated: dict[str, str] = {}

    def fill(self, fragment: str, /, **values: object) -> Markup:
        """A plain number goes in as it is, for an attribute. `say` words it for a reader."""
        if fragment not in self._translated:
            self._translated[fragment] = TO_TRANSLATE.sub(self._translate, fragment)
        safe = {name: self._safe(value) for name, value in values.items()}
        return Markup(self._translated[fragment].format_map(safe))

    def rich(self, value: object) -> Markup:
        """With cards as chips, and people's names kept from turning the line round."""
        match value:
            case None:
                return Markup()
            case CardSign(card):
                return self.fill(
                    HTML["chip"],
                    rank=self.language.ranks[rank_of(card)],
                    suit=SUIT_LETTERS[suit_of(card)],
                    symbol=SUIT_SYMBOLS[suit_of(card)],
                    name=spoken(card),
                )
            case str():
                return self.fill(HTML["quoted"], text=value)
            case Phrase(slots=slots):
                template = escape(self.language.template(value), quote=False)
                return Markup(template.format_map({name: self.rich(part) for name, part in slots}))
            case Listing():
                return Markup(self.language.say(value, self.rich))
            case _:
                return Markup(escape(self.say(value)))

    def options(self, choices: Mapping[str, object]) -> Markup:
        return joined(
            self.fill(HTML["option"], value=value, label=label) for value, label in choices.items()
        )

    def _translate(self, marked: re.Match[str]) -> str:
        return escape(self.language.template(Phrase(marked[1])))

    def _safe(self, value: Any) -> str:
        if isinstance(value, Markup):
            return value
        if isinstance(value, int | float):
            return str(value)
        return escape(binding(value) if isinstance(value, Action) else self.say(value))  # type: ignore[arg-type]


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup("".join(parts))


def flag(attribute: str, present: object) -> Markup:
    return Markup(attribute if present else "")
