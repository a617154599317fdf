"""`gaps deal`."""

import json
from itertools import pairwise

from gaps.cli.commands.printing import aligned, wrapped_moves
from gaps.cli.deal_files import numbered
from gaps.engine.board import Board
from gaps.engine.catalogue import level_of
from gaps.engine.notation import board_text, turn_text
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.variants import variant_named
from gaps.reading.deal_names import read_deal_id


def deal(variant_name: str, number_text: str, as_json: bool) -> str:
    variant = variant_named(variant_name)
    wanted = read_deal_id(variant, number_text)
    entry = numbered(variant, wanted.number, wanted.source)
    number = wanted.text if wanted.source else wanted.number
    solution = entry.solution()
    passes: list[tuple[Board, list[str]]] = [(entry.deal.board, [])]
    steps = pairwise(positions_along(entry.deal, solution))
    for turn, (before, position) in zip(solution, steps, strict=True):
        if turn == RESHUFFLE:
            passes.append((position.board, []))
        else:
            passes[-1][1].append(turn_text(variant, before.board, turn))
    difficulty = level_of(wanted.source, wanted.number)
    if as_json:
        shown = [{"board": board_text(variant, b), "moves": line} for b, line in passes]
        about = {"variant": variant.id, "deal": number, "difficulty": difficulty}
        return json.dumps(about | {"par": len(solution), "passes": shown})
    parts = [f"{variant.name} deal {number}: {difficulty}, par {len(solution)}"]
    for count, (board, line) in enumerate(passes, 1):
        ending = "Won." if count == len(passes) else "Then reshuffle."
        parts += [f"Pass {count}\n{aligned(variant, board)}", f"{wrapped_moves(line)}\n{ending}"]
    return "\n\n".join(parts)
