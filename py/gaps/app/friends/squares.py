"""A result as four rows of squares, which show how far each run got and give no move away."""

from gaps.engine.board import run_lengths
from gaps.engine.deals import Deal
from gaps.engine.position import Line, positions_along

BY_PASS = "🟩🟨🟧🟥"
AFTER_THE_END = "🟦"  # locked with One more reshuffle
LOOSE = "⬜"


def squares(deal: Deal, line: Line) -> list[str]:
    rows = [""] * deal.variant.rows
    for board, left, extras in positions_along(deal, line):
        colour = AFTER_THE_END if extras else BY_PASS[deal.reshuffles - left]
        lengths = run_lengths(deal.variant, board)
        rows = [row.ljust(length, colour) for row, length in zip(rows, lengths, strict=True)]
    return [row.ljust(deal.variant.full_run, LOOSE) for row in rows]
