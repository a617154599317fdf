"""A sentence as a value: its English, and what goes in its named slots.

Nothing is put into words until it is drawn, so a change of language changes all that is on show.
"""

from dataclasses import dataclass, replace
from typing import Literal

from gaps.engine.cards import Card


@dataclass(frozen=True)
class Phrase:
    english: str
    plural: str = ""  # the English for a `count` other than one
    context: str = ""  # tells apart the meanings of a short word
    slots: tuple[tuple[str, object], ...] = ()

    def __call__(self, **slots: object) -> Phrase:
        """A slot takes a phrase, a whole number, a game, someone's text, or a class below."""
        return Phrase(self.english, self.plural, self.context, tuple(slots.items()))


def phrase(english: str) -> Phrase:
    return Phrase(english)


def phrase_in(context: str, english: str) -> Phrase:
    return Phrase(english, context=context)


def plural(one: str, other: str) -> Phrase:
    """The slot `count` chooses the form."""
    return Phrase(one, other)


@dataclass(frozen=True)
class CardSign:
    """A card as its rank and suit sign, such as 5♥, which no language declines."""

    card: Card


@dataclass(frozen=True)
class RankSign:
    rank: int


@dataclass(frozen=True)
class Duration:
    seconds: int


@dataclass(frozen=True)
class Percent:
    share: float

    @property
    def whole(self) -> int:
        """Only all is 100, and only none is 0."""
        nearest = round(100 * self.share)
        return min(max(nearest, 1), 99) if 0 < self.share < 1 else nearest


@dataclass(frozen=True)
class Day:
    ordinal: int
    style: Literal["short", "full", "month", "weekday", "brief"] = "short"


@dataclass(frozen=True)
class Listing:
    items: tuple[object, ...]
    kind: Literal["and", "or", "commas"] = "and"


@dataclass(frozen=True)
class Asking:
    """The words of a question that a dialog puts."""

    title: Phrase
    text: Phrase
    yes: Phrase

    def about(self, **slots: object) -> Asking:
        return replace(self, text=self.text(**slots))


def passage(*sentences: Phrase | None) -> Phrase:
    """Whole sentences, one after another."""
    said = tuple((f"s{place}", one) for place, one in enumerate(sentences) if one)
    return Phrase(" ".join(f"{{{name}}}" for name, _ in said), slots=said)
