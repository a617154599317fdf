"""Boards and moves as the commands print them."""

import textwrap

from gaps.engine.board import Board
from gaps.engine.notation import action_text, board_text, line_text
from gaps.engine.position import Line
from gaps.engine.variants import Variant


def move_names(variant: Variant, line: Line) -> list[str]:
    return [action_text(variant, action) for action in line]


def wrapped_moves(variant: Variant, line: Line) -> str:
    return textwrap.fill(f"Moves ({len(line)}): {line_text(variant, line) or 'none'}", 78)


def aligned(board: Board) -> str:
    rows = board_text(board).splitlines()
    return "\n".join(" ".join(f"{name:>3}" for name in row.split()) for row in rows)
