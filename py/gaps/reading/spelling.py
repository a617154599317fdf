"""The ways that people spell a card or a gap, and which of them a text uses."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from math import gcd
from typing import NamedTuple

from gaps.engine.cards import ACE, GAP, Card, make_card, rank_of
from gaps.engine.notation import RANK_NAMES, SUIT_LETTERS, SUIT_SYMBOLS, SUIT_WORDS

RANKS_IN_FULL = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
RANKS = {"T": 10} | {
    name: rank
    for rank, word in enumerate(RANKS_IN_FULL.split(), ACE)
    for name in (RANK_NAMES[rank], str(rank), f"{rank:02}", word)
}
SUITS_BY_NAME = {
    name: suit
    for suit, word in enumerate(map(str.upper, SUIT_WORDS))
    for name in (SUIT_LETTERS[suit], SUIT_SYMBOLS[suit], word, word.removesuffix("S"))
}

# V is a Jack in French and a Queen in Dutch, so a board keeps to one language.
# Cyrillic letters that look Latin have been made Latin, except the Ace's: T is a 10.
RUSSIAN_ACE = "\N{CYRILLIC CAPITAL LETTER TE}"
LOCAL_RANKS: dict[str, dict[str, int]] = {
    "English": {},
    "German": {"B": 11, "D": 12},
    "French": {"V": 11, "D": 12, "R": 13},
    "Dutch": {"B": 11, "V": 12, "H": 13},
    "Polish": {"W": 11, "D": 12},
    "Italian": {"F": 11, "D": 12, "R": 13},
    "Russian": {"B": 11, "Д": 12, RUSSIAN_ACE: ACE, "T": ACE},
}

GAP_WORDS = {"A", "0", "00", "X", "XX", "XXX", "NULL", "NONE", "NIL", "GAP", "EMPTY", "BLANK"}
GAP_SIGNS = "-._*?#=~·•□☐○"


class Word(NamedTuple):
    text: str
    card: Card | None  # None for a word that is neither a card nor a gap
    start: int  # where it lies in its line
    end: int


class Order(NamedTuple):
    """Of a card's rank and its suit."""

    word: re.Pattern[str]  # a card, or else any other word
    piece: re.Pattern[str]  # of a word that runs cards and gaps together

    def matches(self, line: str, start: int, end: int) -> Iterator[re.Match[str]]:
        for word in self.word.finditer(line, start, end):
            pieces = [] if word["rank"] else list(self.piece.finditer(line, *word.span()))
            is_run_together = "".join(piece[0] for piece in pieces) == word[0]
            has_a_card = any(piece["rank"] for piece in pieces)
            yield from pieces if is_run_together and has_a_card else [word]

    def is_gaps_among_cards(self, match: re.Match[str]) -> bool:
        return match.re is self.piece and not match["rank"]


class Spelling(NamedTuple):
    order: Order
    ranks: dict[str, int]
    gap_length: int  # in signs, where nothing parts one gap from the next

    def words(self, line: str, start: int, end: int) -> list[Word]:
        words = []
        for match in self.order.matches(line, start, end):
            is_gaps = self.order.is_gaps_among_cards(match)
            length = self.gap_length if is_gaps else len(match[0])
            for place in range(match.start(), match.end(), length):
                text = line[place : place + length]
                words.append(Word(text, self.meaning(match), place, place + length))
        return words

    def meaning(self, match: re.Match[str]) -> Card | None:
        if match["rank"] in self.ranks:
            return make_card(self.ranks[match["rank"]], SUITS_BY_NAME[match["suit"]])
        return GAP if match[0] in GAP_WORDS or not match[0].strip(GAP_SIGNS) else None


def spelling_of(text: str) -> Spelling:
    """The order and the language that find the most of a deck."""
    scored = []
    for order in _orders():
        matches = list(order.matches(text, 0, len(text)))
        distinct = {match[0]: match for match in matches if match["rank"]}.values()
        signs = gcd(*(len(match[0]) for match in matches if order.is_gaps_among_cards(match)))
        for local in LOCAL_RANKS.values():
            spelling = Spelling(order, RANKS | local, signs if signs % 2 else 2)
            cards = [card for card in map(spelling.meaning, distinct) if card]
            above_aces = {card for card in cards if rank_of(card) > ACE}
            scored.append(((len(above_aces), len(cards)), spelling))
    return max(scored, key=lambda pair: pair[0])[1]


@cache
def _orders() -> list[Order]:
    """Rank first, then suit first."""
    rank = f"(?P<rank>{_any_of(set(RANKS).union(*LOCAL_RANKS.values()))})"
    suit = f"(?P<suit>{_any_of(SUITS_BY_NAME)})"
    padding = " {0,3}"  # keeps the suits of a column under one another
    link = f"(?:[ _]OF[ _]|[_-]|{padding})"
    end = r"\*{0,2}\.?(?![^\s,;|])"  # a card may be in bold, or end a sentence
    # A suit sign still to come shows that a D or an H was a rank.
    # In narrow columns, a 10 touches the card before it.
    rank_first = f"{rank}{link}{suit}(?!{padding}[{SUIT_SYMBOLS}])(?:{end}|(?=10))"
    suit_first = f"{suit}{link}{rank}{end}"
    return [
        Order(re.compile(rf"\*{{0,2}}{alone}|[^\s,;|]+"), re.compile(f"{touching}|[-._]+"))
        for alone, touching in ((rank_first, rank + suit), (suit_first, suit + rank))
    ]


def _any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))
