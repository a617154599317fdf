"""Boards and moves as the commands print them."""

import textwrap

from gaps.engine.board import Board
from gaps.engine.notation import board_text
from gaps.engine.rules import Variant


def wrapped_moves(words: list[str]) -> str:
    return textwrap.fill(f"Moves ({len(words)}): {' '.join(words) or 'none'}", 78)


def aligned(variant: Variant, board: Board) -> str:
    rows = board_text(variant, board).splitlines()
    return "\n".join(" ".join(f"{name:>3}" for name in row.split()) for row in rows)
