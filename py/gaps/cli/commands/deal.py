"""`gaps deal`."""

import json

from gaps.cli.commands.printing import aligned, move_names, wrapped_moves
from gaps.cli.deal_files import numbered
from gaps.engine.board import Board
from gaps.engine.catalogue import level_of, read_deal_id
from gaps.engine.notation import board_text
from gaps.engine.position import RESHUFFLE, Action, positions_along
from gaps.engine.variants import variant_named


def deal(variant_name: str, number_text: str, as_json: bool) -> str:
    variant = variant_named(variant_name)
    wanted = read_deal_id(variant, number_text)
    entry = numbered(variant, wanted.number, wanted.series)
    number = wanted.text if wanted.series else wanted.number
    solution = entry.solution()
    passes: list[tuple[Board, list[Action]]] = [(entry.deal.board, [])]
    for action, position in zip(solution, positions_along(entry.deal, solution)[1:], strict=True):
        if action == RESHUFFLE:
            passes.append((position.board, []))
        else:
            passes[-1][1].append(action)
    difficulty = level_of(wanted.series, wanted.number)
    if as_json:
        shown = [{"board": board_text(b), "moves": move_names(variant, line)} for b, line in passes]
        about = {"variant": variant.id, "deal": number, "difficulty": difficulty}
        return json.dumps(about | {"par": len(solution), "passes": shown})
    parts = [f"{variant.name} deal {number}: {difficulty}, par {len(solution)}"]
    for count, (board, line) in enumerate(passes, 1):
        ending = "Won." if count == len(passes) else "Then reshuffle."
        parts += [f"Pass {count}\n{aligned(board)}", f"{wrapped_moves(variant, line)}\n{ending}"]
    return "\n\n".join(parts)
