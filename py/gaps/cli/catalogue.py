"""The catalogue's files, one for each game."""

from pathlib import Path

from gaps.engine.catalogue import Entry, read_entry
from gaps.engine.variants import Variant

CATALOGUE = Path(__file__).with_name("deals")


def catalogue_lines(variant: Variant) -> list[str]:
    return (CATALOGUE / f"{variant.id}.txt").read_text().splitlines()


def numbered(variant: Variant, number: int) -> Entry:
    return read_entry(variant, number, catalogue_lines(variant)[number - 1])
