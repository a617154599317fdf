"""A deal's name as people type it, or copy it from the page in any of its languages."""

import re

from gaps.engine.catalogue import LADDER, series_length
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, DealId
from gaps.engine.errors import Fault, InputError, excerpt
from gaps.engine.rules import Variant

NAMED = re.compile(r"(?P<words>(?:[^\W\d]{2,}\.? +)*)#?(?P<number>[gp]?\d[\d, ]*)\.?")
SERIES_WORDS = {GENTLE: "gentle", PUZZLE: "puzz|rätsel|reto|[eé]nigm|łamigłówka|задача"}
UNKNOWN_DEAL = {
    NUMBERED: Fault.NO_SUCH_DEAL,
    GENTLE: Fault.NO_SUCH_GENTLE_DEAL,
    PUZZLE: Fault.NO_SUCH_PUZZLE,
}
NO_SERIES = {GENTLE: Fault.HAS_NO_GENTLE_DEALS, PUZZLE: Fault.PUZZLES_ARE_ADDICTION}


def read_deal_id(variant: Variant, text: str) -> DealId:
    """Takes "1234", "#1234", "1,234", "1 234", "g12", "G 12", "p12" and "Deal 17 · Easy"."""
    bare = _without_words(text.lower()).removeprefix("#")
    series = bare[:1] if bare[:1] in LADDER else NUMBERED
    most = series_length(variant, series)
    if not most and series in NO_SERIES:
        raise InputError(NO_SERIES[series], game=variant)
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
