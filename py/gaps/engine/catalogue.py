"""Our own deals. Line N of a series' file holds deal N and the computer's winning line."""

import re
from typing import NamedTuple

from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, Deal, DealId, seeded_deal
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.packing import pack, pack_board, unpack, unpack_board
from gaps.engine.position import Line, Turn
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT

DIFFICULTIES = ("easy", "medium", "hard")
LEVELS = ("gentle", *DIFFICULTIES)
DEALS_PER_SHARD = 100

LADDER = {GENTLE: 500, PUZZLE: 600}
DAILY_STOCK = 105 * 7  # two years of whole weeks, numbered after Addiction's ladders
FILE_SUFFIXES = {NUMBERED: "", GENTLE: "-gentle", PUZZLE: "-puzzles"}
NAMED = re.compile(r"(?P<words>(?:[^\W\d]{2,}\.? +)*)#?(?P<number>[gp]?\d[\d, ]*)\.?")
SERIES_WORDS = {GENTLE: "gentle", PUZZLE: "puzz|rätsel|reto|[eé]nigm|łamigłówka|задача"}
UNKNOWN_DEAL = {
    NUMBERED: Fault.NO_SUCH_DEAL,
    GENTLE: Fault.NO_SUCH_GENTLE_DEAL,
    PUZZLE: Fault.NO_SUCH_PUZZLE,
}


class Entry(NamedTuple):
    deal: Deal
    packed_solution: str
    stated_par: int = 0  # spares the map of puzzles from replaying hundreds of lines

    def solution(self) -> list[Turn]:
        return unpack(self.deal, self.packed_solution)

    @property
    def par(self) -> int:
        return self.stated_par or len(self.solution())


def difficulty_of(number: int) -> str:
    """Graded deals are numbered in rotation, so choosing by difficulty needs no index."""
    return DIFFICULTIES[(number - 1) % len(DIFFICULTIES)]


def level_of(series: str, number: int) -> str:
    """One of LEVELS, or "puzzle"."""
    return {GENTLE: "gentle", PUZZLE: "puzzle"}.get(series) or difficulty_of(number)


def series_length(variant: Variant, series: str) -> int:
    if series == NUMBERED:
        return variant.deals
    if variant.id == DEFAULT_VARIANT.id:
        return LADDER[series] + DAILY_STOCK
    return LADDER[series] if series == GENTLE and variant.has_gentle else 0


def next_puzzle(last: DealId) -> DealId | None:
    is_on_ladder = last.source == PUZZLE and last.number < LADDER[PUZZLE]
    return last._replace(number=last.number + 1) if is_on_ladder else None


def file_stem(variant: Variant, series: str) -> str:
    return variant.id + FILE_SUFFIXES[series]


def shard_and_line(number: int) -> tuple[int, int]:
    return divmod(number - 1, DEALS_PER_SHARD)


def entry_text(deal: Deal, solution: Line) -> str:
    """An arranged deal's opening does not come from its seed, so it is written out."""
    arranged = [str(len(solution)), pack_board(deal.board)] if deal.source != NUMBERED else []
    return " ".join([str(deal.seed), pack(deal, solution), *arranged])


def read_entry(wanted: DealId, text: str) -> Entry:
    variant, series, number = wanted
    seed, packed, *arranged = text.split()
    if series == NUMBERED:
        return Entry(seeded_deal(variant, int(seed), number), packed)
    par, board = arranged
    reshuffles = 0 if series == PUZZLE else variant.reshuffles
    deal = Deal(variant, unpack_board(board), reshuffles, int(seed), number, series)
    return Entry(deal, packed, int(par))


def read_deal_id(variant: Variant, text: str) -> DealId:
    """Takes "1234", "#1234", "1,234", "1 234", "g12", "G 12", "p12" and "Deal 17 · Easy"."""
    bare = _without_words(text.lower()).removeprefix("#")
    series = bare[:1] if bare[:1] in LADDER else NUMBERED
    most = series_length(variant, series)
    if series == PUZZLE and not most:
        raise InputError(Fault.PUZZLES_ARE_ADDICTION)
    head, *groups = bare.removeprefix(series).replace(",", " ").split() or [""]
    digits = head + "".join(groups)
    well_formed = digits.isdecimal() and len(digits) < 20 and all(len(g) == 3 for g in groups)
    if not (well_formed and 1 <= int(digits) <= most):
        raise InputError(UNKNOWN_DEAL[series], text=excerpt(text), game=variant, most=most)
    return DealId(variant, series, int(digits))


def _without_words(name: str) -> str:
    """The number in a deal's name as the page writes it, with the letter that a word stands for."""
    parts = [part for part in name.split("·") if any(map(str.isdecimal, part))]
    found = NAMED.fullmatch(parts[0].strip()) if len(parts) == 1 else None
    if not found:
        return name.strip()
    letters = [series for series, words in SERIES_WORDS.items() if re.search(words, found["words"])]
    number = found["number"]
    return number if number[0] in LADDER else "".join(letters) + number
