"""Fills in the fragments in html/. Whatever is not already markup goes in as text."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from html import escape
from typing import Any

from gaps.engine.notation import SUIT_LETTERS, SUIT_SYMBOLS, SUIT_WORDS

CARD_IN_TEXT = f"(10|[2-9AJQK])([{SUIT_SYMBOLS}])"


class Markup(str):
    pass


@cache
def _fragments(file: str) -> dict[str, str]:
    """Each fragment starts with a comment that holds its name."""
    loader: Any = sys.modules[__name__].__loader__
    text = loader.get_data(f"{__file__.rpartition('/')[0]}/html/{file}.html").decode()
    parts = re.split(r"<!-- (\S+) -->", text)
    return {name: body.strip() for name, body in zip(parts[1::2], parts[2::2], strict=True)}


def fill(fragment: str, /, **values: object) -> Markup:
    """`fill("rules.tip", text=...)` fills the fragment `tip` in html/rules.html."""
    file, name = fragment.split(".")
    safe = {key: v if isinstance(v, Markup) else escape(str(v)) for key, v in values.items()}
    return Markup(_fragments(file)[name].format_map(safe))


def joined(parts: Iterable[Markup]) -> Markup:
    return Markup("".join(parts))


def flag(attribute: str, present: object) -> Markup:
    return Markup(attribute if present else "")


def options(choices: dict[str, str], chosen: str) -> Markup:
    return joined(
        fill("common.option", value=value, label=label, selected=flag("selected", value == chosen))
        for value, label in choices.items()
    )


def with_suits(text: str) -> Markup:
    """Text whose cards are set as chips, with suit marks that need no font."""
    return Markup(re.sub(CARD_IN_TEXT, _chip, escape(text)) if text else "")


def _chip(found: re.Match[str]) -> str:
    rank, symbol = found.groups()
    suit = SUIT_SYMBOLS.index(symbol)
    return fill(
        "cards.chip", rank=rank, symbol=symbol, suit=SUIT_LETTERS[suit], word=SUIT_WORDS[suit]
    )
