"""All that the page is told about a board. The page decides nothing."""

from typing import Literal, NamedTuple

from gaps.engine.board import Board, Cell, gap_cells, moves_into, run_lengths
from gaps.engine.cards import CARD_CODES, GAP, Card
from gaps.engine.rules import Variant
from gaps.text import card_words
from gaps.text.phrases import Phrase


class CellView(NamedTuple):
    card: Card
    state: Literal["locked", "movable", "idle", "open", "blocked"]
    in_run: bool = False  # by a house rule, a run's first card may be movable too
    finished: bool = False  # in a complete row
    wants: tuple[Card, ...] = ()
    follows: Card | None = None  # what lies before a gap, unless it starts its row
    gaps: tuple[Cell, ...] = ()  # where a card can go

    def label(self, row: int) -> Phrase:
        """Its spoken name."""
        if self.card == GAP:
            return card_words.gap_label(row, self.follows, self.wants)
        return card_words.card_label(self.card, self.state)


# Built once: a move would otherwise spend most of its time making these again.
IDLE = [CellView(card, "idle") for card in range(CARD_CODES)]
LOCKED = [CellView(card, "locked", in_run=True) for card in range(CARD_CODES)]
FINISHED = [CellView(card, "locked", in_run=True, finished=True) for card in range(CARD_CODES)]


def cell_views(variant: Variant, board: Board) -> list[CellView]:
    views = [IDLE[card] for card in board]
    for row, length in enumerate(run_lengths(variant, board)):
        run = slice(row * variant.width, row * variant.width + length)
        looks = FINISHED if length == variant.full_run else LOCKED
        views[run] = [looks[card] for card in board[run]]
    for gap in gap_cells(board):
        moves = moves_into(variant, board, gap)
        for source, _, card in moves:
            was = views[source]
            views[source] = CellView(
                card, "movable", was.in_run, was.finished, gaps=(*was.gaps, gap)
            )
        wants = tuple({move.card: None for move in moves})
        follows = board[gap - 1] if gap % variant.width else None
        views[gap] = CellView(GAP, "open" if wants else "blocked", wants=wants, follows=follows)
    return views
