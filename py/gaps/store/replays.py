"""A result's moves: the packed line, which turns Hint gave, and a board that no catalogue holds."""

from collections.abc import Iterable
from typing import NamedTuple

from gaps.engine.deals import Deal, typed_deal
from gaps.engine.notation import board_text, parse_board
from gaps.engine.packing import is_packed, pack
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.store.checks import bad, damaged_if_refused, read_bits
from gaps.store.schema import places_text, read_places

BEFORE_HINTED = "+"


class ReplayParts(NamedTuple):
    packed: str
    typed_board: Deal | None  # with no house rule: the result has those


def replay_text(deal: Deal, line: Line, hinted: Iterable[int] = ()) -> str:
    """Empty for a line too long to be read back, so that its result still can be."""
    packed = pack(deal, line)
    given = places_text(place for place in hinted if place < len(line))
    moves = packed + BEFORE_HINTED + given if given else packed
    board = board_text(deal.variant, deal.board, "/")
    typed = [str(deal.reshuffles), board] if deal.is_typed else []
    return " ".join([moves, *typed]) if is_packed(packed) else ""


def hinted_turns(replay: str) -> frozenset[int]:
    """Their places in the line. Formats 1 and 2 did not keep them."""
    return read_places(replay.partition(" ")[0].partition(BEFORE_HINTED)[2])


def replay_parts(variant: Variant, replay: str) -> ReplayParts:
    moves, *typed = replay.split(" ", 2)
    packed, _, given = moves.partition(BEFORE_HINTED)
    read_bits(given, "replay")
    if not is_packed(packed) or "\n" in replay or len(typed) == 1:
        raise bad("replay")
    if not typed:
        return ReplayParts(packed, None)
    reshuffles, board = typed
    if reshuffles not in map(str, range(variant.reshuffles + 1)):
        raise bad("replay")
    with damaged_if_refused("replay"):
        deal = typed_deal(variant, parse_board(variant, board), int(reshuffles))
    return ReplayParts(packed, deal)
