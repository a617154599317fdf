"""A position as the tuned searches keep it, by the thousand. It is never changed.

Each row has an edge before it, and the last has one after it too, so every cell has two
neighbours. Each gap has its own code, so that a move is a swap of two byte values.
"""

from functools import cache

from gaps.engine.board import Board, Move, gap_cells, moved, run_lengths
from gaps.engine.cards import GAP, SUITS, make_card, rank_of
from gaps.engine.rules import Variant
from gaps.solver.tuned import renumbering, unbroken

type Cells = bytes
type Tops = bytes  # the last card of each row's run, or the row's edge if it has none
type Trail = bytes  # a byte for each move: its row * CODES + its card

ROWS = 4
CODES = 64
EDGE_RANK = 14
GAPS = bytes(make_card(0, suit) for suit in SUITS)
EDGES = bytes(make_card(EDGE_RANK, suit) for suit in SUITS)
GAPS_ALIKE = bytes.maketrans(GAPS, bytes([GAP] * ROWS))
BYTE = [bytes([value]) for value in range(256)]


def cells_of(variant: Variant, board: Board) -> Cells:
    cells = bytearray(board.translate(renumbering(variant)))
    for gap, cell in zip(GAPS, gap_cells(board), strict=True):
        cells[cell] = gap
    for row, edge in enumerate(EDGES):
        cells.insert(row_start(variant, row) - 1, edge)
    return bytes(cells) + EDGES[:1]


def row_start(variant: Variant, row: int) -> int:
    return row * (variant.width + 1) + 1


def tops_of(variant: Variant, board: Board) -> Tops:
    cells = cells_of(variant, board)
    lengths = run_lengths(variant, board)
    return bytes(cells[row_start(variant, row) + lengths[row] - 1] for row in range(ROWS))


def lengths_of(variant: Variant, tops: Tops) -> list[int]:
    return [
        0 if top in EDGES else variant.full_run - variant.highest + rank_of(top) for top in tops
    ]


def all_complete(variant: Variant, tops: Tops) -> bool:
    return all(rank_of(top) == variant.highest for top in tops)


@cache
def move_tables(variant: Variant) -> tuple[dict[int, list[bytes]], list[list[bytes]]]:
    """Each move's swap, by gap and card, and its byte in a trail, by cell and card."""
    swaps = {
        gap: [bytes.maketrans(bytes([gap, card]), bytes([card, gap])) for card in range(CODES)]
        for gap in GAPS
    }
    rows = [BYTE[start : start + CODES] for start in range(0, len(BYTE), CODES)]
    return swaps, [row for row in rows for _ in range(variant.width + 1)]


def moves_along(variant: Variant, board: Board, trail: Trail) -> list[Move]:
    moves, cards = [], dict(zip(unbroken(variant).deck, variant.deck, strict=True))
    for step in trail:
        row, card = step // CODES, cards[step % CODES]
        starts_row = card in variant.starters
        gap = row * variant.width if starts_row else board.index(variant.predecessor[card]) + 1
        moves.append(Move(board.index(card), gap, card))
        board = moved(board, moves[-1])
    return moves
