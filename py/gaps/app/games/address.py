"""The addresses that open a deal or a board."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from gaps.engine.catalogue import read_deal_id
from gaps.engine.deals import Deal, DealId, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import board_text
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT, variant_named
from gaps.reading.reader import LONGEST_BOARD_TEXT, read_board, read_reshuffles
from gaps.text import deal_words

NAMES = ("variant", "deal", "board", "reshuffles")
LONGEST_QUERY = 3 * LONGEST_BOARD_TEXT + 100  # a board with every byte escaped
# What a sentence, a chat or a mail leaves on the end of a link.
CLOSING_MARKS = ".,;:!?)]}>*_\"'’”»… \n"
ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B))+", re.IGNORECASE)


class Request(NamedTuple):
    """With neither of the last two, any deal of the game will do."""

    variant: Variant
    ours: DealId | None = None
    typed: Deal | None = None


def read_address(query: str) -> Request | None:
    """None if it asks for nothing. Other sites' tracking parameters are ignored."""
    fields = _fields(query)
    if not fields:
        return None
    variant = variant_named(fields.get("variant", DEFAULT_VARIANT.id))
    if "board" in fields:
        if "deal" in fields:
            raise InputError(deal_words.DEAL_AND_BOARD)
        left = read_reshuffles(variant, fields.get("reshuffles", str(variant.reshuffles)))
        return Request(variant, typed=typed_deal(variant, _board(variant, fields["board"]), left))
    if "reshuffles" in fields:
        raise InputError(deal_words.RESHUFFLES_WITHOUT_BOARD)
    return Request(variant, read_deal_id(variant, fields["deal"]) if "deal" in fields else None)


def address_of(deal: Deal) -> str:
    fields: dict[str, object] = {"variant": deal.variant.id}
    if deal.is_typed:
        board = board_text(deal.variant, deal.board, "/")
        fields |= {"board": board, "reshuffles": deal.reshuffles}
    else:
        fields["deal"] = deal.id.text
    return "?" + urlencode(fields, safe="/")


def _fields(query: str) -> dict[str, str]:
    if len(query) > LONGEST_QUERY:
        raise InputError(deal_words.LONG_ADDRESS)
    # Some trackers start their own query, as if the link had none.
    query = ESCAPED_AMPERSAND.sub("&", query.removeprefix("?")).replace("?", "&")
    fields: dict[str, str] = {}
    for written_name, value in parse_qsl(query, keep_blank_values=True):
        name = written_name.lower()
        value = value if name == "board" else value.rstrip(CLOSING_MARKS)
        if name in NAMES and fields.setdefault(name, value) != value:
            raise InputError(deal_words.GIVEN_TWICE(name=name))
    return fields


def _board(variant: Variant, text: str) -> bytes:
    """A full stop on the end of a board may be its last gap, so it is first read as one."""
    try:
        return read_board(variant, text)
    except InputError:
        return read_board(variant, text.rstrip(CLOSING_MARKS))
