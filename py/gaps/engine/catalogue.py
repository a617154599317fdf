"""Our own deals. Line N of a series' file holds deal N and the computer's winning line."""

from typing import NamedTuple

from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, Deal, DealId, seeded_deal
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
