"""The ways that people spell a card or a gap, and which of them a text uses."""

import re
from collections.abc import Iterable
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


class Spelling(NamedTuple):
    pattern: re.Pattern[str]
    ranks: dict[str, int]

    def words(self, line: str, start: int, end: int) -> list[Word]:
        matches = self.pattern.finditer(line, start, end)
        return [Word(match[0], self.meaning(match), *match.span()) for match in matches]

    def meaning(self, match: re.Match[str]) -> Card | None:
        if match["rank"] in self.ranks:
            return make_card(self.ranks[match["rank"]], SUITS_BY_NAME[match["suit"]])
        return GAP if match[0] in GAP_WORDS or not match[0].strip(GAP_SIGNS) else None


def spelling_of(text: str) -> Spelling:
    """The order and the language that find the most of a deck."""
    scored = []
    for pattern in _patterns():
        matches = [match for match in pattern.finditer(text) if match["rank"]]
        distinct = {match[0]: match for match in matches}.values()
        for local in LOCAL_RANKS.values():
            spelling = Spelling(pattern, RANKS | local)
            cards = [card for card in map(spelling.meaning, distinct) if card]
            above_aces = {card for card in cards if rank_of(card) > ACE}
            scored.append(((len(above_aces), len(cards)), spelling))
    return max(scored, key=lambda pair: pair[0])[1]


def _patterns() -> list[re.Pattern[str]]:
    """Rank first, then suit first. Each finds a card, or else any other word."""
    rank = f"(?P<rank>{_any_of(set(RANKS).union(*LOCAL_RANKS.values()))})"
    suit = f"(?P<suit>{_any_of(SUITS_BY_NAME)})"
    link = "(?:[ _]OF[ _]|[ _-])?"
    end = r"\*{0,2}\.?(?![^\s,;|])"  # a card may be in bold, or end a sentence
    # A suit sign still to come shows that a D or an H was a rank.
    # In narrow columns, a 10 touches the card before it.
    rank_first = f"{rank}{link}{suit}(?! ?[{SUIT_SYMBOLS}])(?:{end}|(?=10))"
    suit_first = f"{suit}{link}{rank}{end}"
    return [re.compile(rf"\*{{0,2}}{card}|[^\s,;|]+") for card in (rank_first, suit_first)]


def _any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))
