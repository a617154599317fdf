"""The game that `gaps hint` and `gaps review` are asked about."""

import re
from typing import NamedTuple

from gaps.cli.deal_files import numbered
from gaps.engine.deals import PUZZLE, Deal
from gaps.engine.errors import InputError
from gaps.engine.notation import SUIT_LETTERS, SUIT_SYMBOLS, read_line
from gaps.engine.position import Turn
from gaps.engine.rules import HouseRules
from gaps.engine.variants import variant_named
from gaps.reading.deal_names import read_deal_id

# The emoji selector is dropped, and a reshuffle needs no space around it.
AS_WRITTEN = str.maketrans(
    dict(zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True))
    | {"T": "10", ";": " ", "*": " * ", "\ufe0f": ""}
)
SPACED_SIGN = re.compile(r"\s*([@:])\s*")
COMMA_IN_A_GAP = re.compile(r"(@\d),(\d+)\b(?![.:])")  # as in 7H@3,5
COMMA_IN_A_SOURCE = re.compile(r"\b(\d),(\d+:)")  # as in 1,4:7H


class PlayedGame(NamedTuple):
    deal: Deal
    played: list[Turn]
    known_win: list[Turn]


def read_game(variant_name: str, deal_text: str, played_text: str, house: HouseRules) -> PlayedGame:
    variant = variant_named(variant_name)
    wanted = read_deal_id(variant, deal_text)
    if wanted.source == PUZZLE and any(house):
        raise InputError("A puzzle has no spare reshuffles, and its 2s stay in their rows.")
    entry = numbered(variant, wanted.number, wanted.source)
    deal = entry.deal.under(house)
    return PlayedGame(deal, read_line(deal, _as_written(played_text)), entry.solution())


def _as_written(typed: str) -> str:
    text = SPACED_SIGN.sub(r"\1", typed.upper().translate(AS_WRITTEN))
    for comma in (COMMA_IN_A_GAP, COMMA_IN_A_SOURCE):
        text = comma.sub(r"\1.\2", text)
    return text.replace(",", " ")
