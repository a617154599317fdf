"""The addresses that open a deal or a board."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from gaps.engine.catalogue import read_deal_id
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import board_text
from gaps.engine.reader import LONGEST_BOARD_TEXT, read_board, read_reshuffles
from gaps.engine.variants import DEFAULT_VARIANT, Variant, variant_named

NAMES = ("variant", "deal", "board", "reshuffles")
LONGEST_QUERY = 3 * LONGEST_BOARD_TEXT + 100  # a board with every byte escaped


class Request(NamedTuple):
    """With neither a number nor a board, any deal of the game will do."""

    variant: Variant
    number: int = 0
    typed: Deal | None = None


def read_address(query: str) -> Request | None:
    """None if it asks for nothing. Other sites' tracking parameters are ignored."""
    if len(query) > LONGEST_QUERY:
        raise InputError("It is far too long.")
    fields: dict[str, str] = {}
    for name, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        if name.lower() in NAMES and fields.setdefault(name.lower(), value) != value:
            raise InputError(f"It gives “{name.lower()}” twice.")
    if not fields:
        return None
    variant = variant_named(fields.get("variant", DEFAULT_VARIANT.id))
    if "board" in fields:
        if "deal" in fields:
            raise InputError("It gives both a deal and a board.")
        left = read_reshuffles(variant, fields.get("reshuffles", str(variant.reshuffles)))
        return Request(
            variant, typed=typed_deal(variant, read_board(variant, fields["board"]), left)
        )
    if "reshuffles" in fields:
        raise InputError("It gives reshuffles, but no board.")
    return Request(variant, read_deal_id(variant, fields["deal"]).number if "deal" in fields else 0)


def address_of(deal: Deal) -> str:
    fields: dict[str, object] = {"variant": deal.variant.id}
    if deal.number:
        fields["deal"] = deal.number
    else:
        fields |= {"board": board_text(deal.board, "/"), "reshuffles": deal.reshuffles}
    return "?" + urlencode(fields, safe="/")
