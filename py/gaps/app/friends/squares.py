"""A result as rows of squares, which show how far each run got and give no move away."""

from gaps.engine.board import run_lengths
from gaps.engine.deals import Deal
from gaps.engine.position import Line, positions_along

BY_PASS = "🟩🟨🟧🟥"
WITH_A_SPARE = "🟪"
AFTER_THE_END = "🟦"  # locked with One more reshuffle
LOOSE = "⬜"


def squares(deal: Deal, line: Line) -> list[str]:
    colours = BY_PASS[: deal.reshuffles + 1].ljust(deal.all_reshuffles + 1, WITH_A_SPARE)
    rows = [""] * deal.variant.rows
    for board, left, extras in positions_along(deal, line):
        colour = AFTER_THE_END if extras else colours[deal.all_reshuffles - left]
        lengths = run_lengths(deal.variant, board)
        # A run is lost when its first card changes rows.
        rows = [row[:n].ljust(n, colour) for row, n in zip(rows, lengths, strict=True)]
    return [row.ljust(deal.variant.full_run, LOOSE) for row in rows]
