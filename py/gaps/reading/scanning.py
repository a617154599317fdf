"""Turns pasted text into lines of words, each with its place, and leaves out the decoration."""

import re
from typing import NamedTuple

from gaps.engine.cards import GAP
from gaps.engine.variants import VARIANTS
from gaps.reading.spelling import Spelling, Word, spelling_of

ALIKE = {
    "♣": "♧",
    "♦": "♢",
    "♥": "♡❤",
    "♠": "♤",
    "-": "–—−\u2010\u2011",
    ".": "…",
    "|": "│┃║¦",
    " ": "\xa0\u2009\u202f",
    "": "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f",
    "A": "\N{CYRILLIC CAPITAL LETTER A}",
    "B": "\N{CYRILLIC CAPITAL LETTER VE}",
    "C": "\N{CYRILLIC CAPITAL LETTER ES}",
    "H": "\N{CYRILLIC CAPITAL LETTER EN}",
    "K": "\N{CYRILLIC CAPITAL LETTER KA}",
}
PLAIN = str.maketrans({odd: plain for plain, odd_ones in ALIKE.items() for odd in odd_ones})
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
WRAPPING = str.maketrans(dict.fromkeys("\"'“”„\u2018’«»`[](){}<>:", " "))

TERMINAL_COLOUR = r"\x1b\[[0-9;]*m"
JSON_ESCAPE = r"\\u([0-9a-fA-F]{4})"
JSON_CARD = r'\{\s*"(?:RANK|VALUE|SUIT)": ?"?([^\s",]+)"?,\s*"[A-Z]+": ?"?([^\s"}]+)"?\s*\}'
JSON_KEY = r'"[^"\n]*": ?'
INNERMOST_LIST = r"\[([^][]*)\]"
EMPTY_BRACKETS = r"\[ *\]|\( *\)"
ROW_LABEL = r"\s*(ROW\s*[1-8](\s*[:),;]|[.\t])?|[1-8](\s*[:)]|\.))"
SHORTEST_ROW = min(variant.width for variant in VARIANTS.values())


class TextLine(NamedTuple):
    places: list[Word]  # its words, and a gap with no text for each empty cell
    wall: str  # the last sign that parts its cells, if it has cells

    @property
    def words(self) -> list[Word]:
        return [place for place in self.places if place.text]

    @property
    def cards(self) -> list[Word]:
        return [place for place in self.places if place.card]

    @property
    def strays(self) -> list[Word]:
        return [place for place in self.places if place.card is None]

    def part(self, start: int, stop: int | None) -> TextLine:
        return TextLine(self.places[start:stop], self.wall)


def lines_in(text: str) -> list[TextLine]:
    """The lines that have words."""
    text = re.sub(TERMINAL_COLOUR, "", text)
    text = re.sub(JSON_ESCAPE, lambda escape: chr(int(escape[1], 16)), text)
    text = text.replace("\\n", "\n").upper().translate(PLAIN | FULL_WIDTH)
    # Nothing here follows the nesting of JSON, which could be deep enough to overflow the stack.
    text = re.sub(JSON_CARD, r"\1\2", text)
    text = re.sub(JSON_KEY, "\n", text)
    text = re.sub(INNERMOST_LIST, _on_its_own_line, text)
    text = re.sub(EMPTY_BRACKETS, lambda pair: " " + "_" * (len(pair[0]) - 1), text)
    texts = [_unlabelled(line).translate(WRAPPING) for line in re.split(r"[\r\n/]", text)]
    spelling = spelling_of("\n".join(texts))
    lines = (_line(spelling, line) for line in texts if line)
    return [line for line in lines if line.words]


def _on_its_own_line(brackets: re.Match[str]) -> str:
    items = brackets[1]
    if len(items.strip().splitlines()) >= SHORTEST_ROW:
        items = " ".join(items.split())
    is_a_row = len(re.split(r",\s*|\s+", items.strip())) >= SHORTEST_ROW
    return f"\n{items}\n" if is_a_row else brackets[0]


def _unlabelled(line: str) -> str:
    label = re.match(ROW_LABEL, line)
    return line[label.end() :].rjust(len(line)) if label else line


def _line(spelling: Spelling, text: str) -> TextLine:
    walls = list(re.finditer("[,;|]", text)) or list(re.finditer("\t", text))
    edges = [wall.start() for wall in walls]
    places = []
    for before, end in zip([-1, *edges], [*edges, len(text)], strict=True):
        places += spelling.words(text, before + 1, end) or [Word("", GAP, end, end)]
    line = TextLine(places, walls[-1][0] if walls else "")
    if 2 * len(walls) >= len(line.words):
        return line
    # A few walls are only a frame, or the end of a row.
    return TextLine(places, "").part(places.index(line.words[0]), places.index(line.words[-1]) + 1)
