"""The catalogue's files, one for each series of each game."""

from pathlib import Path

from gaps.engine.catalogue import Entry, file_stem, read_entry
from gaps.engine.deals import NUMBERED, DealId
from gaps.engine.rules import Variant

CATALOGUE = Path(__file__).with_name("deals")


def catalogue_lines(variant: Variant, series: str = NUMBERED) -> list[str]:
    return (CATALOGUE / f"{file_stem(variant, series)}.txt").read_text().splitlines()


def numbered(variant: Variant, number: int, series: str = NUMBERED) -> Entry:
    text = catalogue_lines(variant, series)[number - 1]
    return read_entry(DealId(variant, series, number), text)


def entries(variant: Variant, series: str = NUMBERED) -> list[Entry]:
    lines = enumerate(catalogue_lines(variant, series), 1)
    return [read_entry(DealId(variant, series, number), text) for number, text in lines]
