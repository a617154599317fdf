"""The numbered deals. Line N of a game's catalogue holds deal N's seed and packed winning line."""

from typing import NamedTuple

from gaps.engine.deals import Deal, seeded_deal
from gaps.engine.errors import InputError, excerpt
from gaps.engine.packing import pack, unpack
from gaps.engine.position import Action, Line
from gaps.engine.variants import Variant

DIFFICULTIES = ("easy", "medium", "hard")
DEALS_PER_SHARD = 100


class Entry(NamedTuple):
    deal: Deal
    packed_solution: str

    def solution(self) -> list[Action]:
        """The computer's winning line. Its length is the deal's par."""
        return unpack(self.deal, self.packed_solution)


def difficulty_of(number: int) -> str:
    """Graded deals are numbered in rotation, so choosing by difficulty needs no index."""
    return DIFFICULTIES[(number - 1) % len(DIFFICULTIES)]


def entry_text(deal: Deal, solution: Line) -> str:
    return f"{deal.seed} {pack(deal, solution)}"


def read_entry(variant: Variant, number: int, text: str) -> Entry:
    seed, packed = text.split()
    return Entry(seeded_deal(variant, int(seed), number), packed)


def shard_and_line(number: int) -> tuple[int, int]:
    return divmod(number - 1, DEALS_PER_SHARD)


def read_deal_number(variant: Variant, text: str) -> int:
    """Takes "1234", "#1234", "1,234" and "1 234"."""
    head, *groups = text.strip().removeprefix("#").replace(",", " ").split() or [""]
    digits = head + "".join(groups)
    well_formed = digits.isdecimal() and len(digits) < 20 and all(len(g) == 3 for g in groups)
    if not (well_formed and 1 <= int(digits) <= variant.deals):
        raise InputError(
            f"There is no deal {excerpt(text)}. "
            f"{variant.name} deals are numbered 1 to {variant.deals:,}."
        )
    return int(digits)
