"""`gaps solve`."""

import gc
import json
import sys
from functools import reduce

from gaps.cli.commands.printing import aligned, wrapped_moves
from gaps.engine.board import locked_count, moved
from gaps.engine.deals import typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import line_words
from gaps.engine.rules import HouseRules
from gaps.engine.variants import variant_named
from gaps.reading.reader import LONGEST_BOARD_TEXT, read_board, read_reshuffles
from gaps.solver.player import plan_pass

VERDICTS = {
    "win": "This pass can be won.",
    "impossible": "This pass cannot be won.",
    "unknown": "No win was found in this pass, but none was ruled out.",
}


def solve(
    file: str, variant_name: str, left_text: str | None, house: HouseRules, as_json: bool
) -> str:
    variant = variant_named(variant_name).under(house)
    own = variant.reshuffles if left_text is None else read_reshuffles(variant.plain, left_text)
    left = own + variant.spares
    board = read_board(variant, _text_of(file, variant.rows))
    gc.disable()  # a search keeps millions of tuples, and none of them is in a cycle
    plan = plan_pass(variant, board, left)
    gc.enable()
    words = line_words(typed_deal(variant, board, own), plan.moves)
    if as_json:
        return json.dumps({"verdict": plan.verdict, "moves": words})
    end = reduce(moved, plan.moves, board)
    parts = [aligned(variant, board), f"{VERDICTS[plan.verdict]}\n{wrapped_moves(words)}"]
    if plan.verdict != "win":
        locked = f"{locked_count(variant, end)} of {len(variant.deck)} cards are then locked"
        parts.append(
            f"{locked}. {'Reshuffle' if left else 'The game ends'} here:\n{aligned(variant, end)}"
        )
    return "\n\n".join(parts)


def _text_of(file: str, rows: int) -> str:
    if file == "-" and not sys.stdin:
        raise InputError("Standard input is closed. Name a file that holds the board.")
    if file == "-" and sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Type or paste {rows} rows of cards, then press {keys}.", file=sys.stderr)
    with sys.stdin.buffer if file == "-" else open(file, "rb") as source:
        data = source.read(LONGEST_BOARD_TEXT + 1)
    if b"\0" in data:
        raise InputError("That is not plain text. Save the board as UTF-8.")
    return data.decode(errors="replace")
