"""What `gaps deal` and `gaps solve` print."""

import json
import sys
import textwrap
from functools import reduce

from gaps.cli.catalogue import numbered
from gaps.engine.board import Board, locked_count, moved
from gaps.engine.catalogue import difficulty_of, read_deal_number
from gaps.engine.errors import InputError
from gaps.engine.notation import action_text, board_text, line_text
from gaps.engine.position import RESHUFFLE, Action, Line, positions_along
from gaps.engine.reader import LONGEST_BOARD_TEXT, read_board, read_reshuffles
from gaps.engine.variants import Variant, variant_named

VERDICTS = {
    "win": "This pass can be won.",
    "impossible": "This pass cannot be won.",
    "unknown": "No win was found in this pass, but none was ruled out.",
}


def deal(variant_name: str, number_text: str, as_json: bool) -> str:
    variant = variant_named(variant_name)
    number = read_deal_number(variant, number_text)
    entry = numbered(variant, number)
    solution = entry.solution()
    passes: list[tuple[Board, list[Action]]] = [(entry.deal.board, [])]
    for action, position in zip(solution, positions_along(entry.deal, solution)[1:], strict=True):
        if action == RESHUFFLE:
            passes.append((position.board, []))
        else:
            passes[-1][1].append(action)
    difficulty = difficulty_of(number)
    if as_json:
        shown = [{"board": board_text(b), "moves": _names(variant, line)} for b, line in passes]
        about = {"variant": variant.id, "deal": number, "difficulty": difficulty}
        return json.dumps(about | {"par": len(solution), "passes": shown})
    parts = [f"{variant.name} deal {number}: {difficulty}, par {len(solution)}"]
    for count, (board, line) in enumerate(passes, 1):
        ending = "Won." if count == len(passes) else "Then reshuffle."
        parts += [f"Pass {count}\n{_aligned(board)}", f"{_moves(variant, line)}\n{ending}"]
    return "\n\n".join(parts)


def solve(file: str, variant_name: str, left_text: str | None, as_json: bool) -> str:
    from gaps.solver.player import plan_pass

    variant = variant_named(variant_name)
    left = variant.reshuffles if left_text is None else read_reshuffles(variant, left_text)
    board = read_board(variant, _text_of(file))
    plan = plan_pass(variant, board, left)
    if as_json:
        return json.dumps({"verdict": plan.verdict, "moves": _names(variant, plan.moves)})
    end = reduce(moved, plan.moves, board)
    parts = [_aligned(board), f"{VERDICTS[plan.verdict]}\n{_moves(variant, plan.moves)}"]
    if plan.verdict != "win":
        locked = f"{locked_count(variant, end)} of {len(variant.deck)} cards are then locked"
        parts.append(f"{locked}. {'Reshuffle' if left else 'The game ends'} here:\n{_aligned(end)}")
    return "\n\n".join(parts)


def _text_of(file: str) -> str:
    if file == "-" and sys.stdin.isatty():
        print("Type or paste four rows of cards, then press Ctrl-D.", file=sys.stderr)
    with sys.stdin.buffer if file == "-" else open(file, "rb") as source:
        data = source.read(LONGEST_BOARD_TEXT + 1)
    if b"\0" in data:
        raise InputError("That is not plain text. Save the board as UTF-8.")
    return data.decode(errors="replace")


def _names(variant: Variant, line: Line) -> list[str]:
    return [action_text(variant, action) for action in line]


def _moves(variant: Variant, line: Line) -> str:
    return textwrap.fill(f"Moves ({len(line)}): {line_text(variant, line) or 'none'}", 78)


def _aligned(board: Board) -> str:
    rows = board_text(board).splitlines()
    return "\n".join(" ".join(f"{name:>3}" for name in row.split()) for row in rows)
