"""The addresses that open a deal or a board."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from gaps.engine.deals import Deal, DealId, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import board_text
from gaps.engine.rules import MOST_SPARES, HouseRules, Variant
from gaps.engine.variants import DEFAULT_VARIANT, variant_named
from gaps.reading.deal_names import read_deal_id
from gaps.reading.reader import LONGEST_BOARD_TEXT, read_board, read_reshuffles
from gaps.text import deal_words

NAMES = ("variant", "deal", "board", "reshuffles", "spare", "twos")
TWOS_MOVE = "move"
LONGEST_QUERY = 3 * LONGEST_BOARD_TEXT + 100  # a board with every byte escaped
# What a sentence, a chat or a mail leaves on the end of a link.
CLOSING_MARKS = ".,;:!?)]}>*_\"'’”»… \n"
ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B))+", re.IGNORECASE)


class Request(NamedTuple):
    """With neither of the last two, any deal of the game will do."""

    variant: Variant
    house: HouseRules
    ours: DealId | None = None
    typed: Deal | None = None


def read_address(query: str) -> Request | None:
    """None if it asks for nothing. Other sites' tracking parameters are ignored."""
    fields = _fields(query)
    if not fields:
        return None
    variant = variant_named(fields.get("variant", DEFAULT_VARIANT.id))
    house = _house_rules(fields)
    if "board" in fields:
        if "deal" in fields:
            raise InputError(deal_words.DEAL_AND_BOARD)
        left = read_reshuffles(variant, fields.get("reshuffles", str(variant.reshuffles)))
        board = _board(variant, fields["board"])
        return Request(variant, house, typed=typed_deal(variant, board, left))
    if "reshuffles" in fields:
        raise InputError(deal_words.RESHUFFLES_WITHOUT_BOARD)
    ours = read_deal_id(variant, fields["deal"]) if "deal" in fields else None
    return Request(variant, house, ours)


def address_of(deal: Deal) -> str:
    fields: dict[str, object] = {"variant": deal.variant.id}
    if deal.is_typed:
        board = board_text(deal.variant, deal.board, "/")
        fields |= {"board": board, "reshuffles": deal.reshuffles}
    else:
        fields["deal"] = deal.id.text
    if deal.variant.spares:
        fields["spare"] = deal.variant.spares
    if deal.variant.starters_move:
        fields["twos"] = TWOS_MOVE
    return "?" + urlencode(fields, safe="/")


def _house_rules(fields: dict[str, str]) -> HouseRules:
    spares, twos = fields.get("spare", "0").strip(), fields.get("twos", "").strip().lower()
    if spares not in map(str, range(MOST_SPARES + 1)):
        raise InputError(deal_words.BAD_SPARES(most=MOST_SPARES))
    if twos not in ("", TWOS_MOVE):
        raise InputError(deal_words.BAD_TWOS(name="twos", value=TWOS_MOVE))
    return HouseRules(int(spares), bool(twos))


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
