"""A result's moves: the packed line and, for a board that no catalogue holds, the board."""

from gaps.engine.deals import Deal, typed_deal
from gaps.engine.notation import board_text, parse_board
from gaps.engine.packing import is_packed, pack
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.store.checks import bad, damaged_if_refused


def replay_text(deal: Deal, line: Line) -> str:
    """Empty for a line too long to be read back, so that its result still can be."""
    packed = pack(deal, line)
    board = board_text(deal.variant, deal.board, "/")
    typed = [str(deal.reshuffles), board] if deal.is_typed else []
    return " ".join([packed, *typed]) if is_packed(packed) else ""


def replay_parts(variant: Variant, replay: str) -> tuple[str, Deal | None]:
    packed, *typed = replay.split(" ", 2)
    if not is_packed(packed) or "\n" in replay or len(typed) == 1:
        raise bad("replay")
    if not typed:
        return packed, None
    reshuffles, board = typed
    if reshuffles not in map(str, range(variant.reshuffles + 1)):
        raise bad("replay")
    with damaged_if_refused("replay"):
        deal = typed_deal(variant, parse_board(variant, board), int(reshuffles))
    return packed, deal
