"""Makes Gentle deals: openings that are reached by taking moves back from the won position."""

from itertools import pairwise
from random import Random

from gaps.cli.training.arranging import (
    arranged_deal,
    drawn,
    games_won,
    is_on_target,
    one_pass_win,
    won_board,
)
from gaps.coach.people import hasty
from gaps.engine.board import Board, Cell, Move, gap_cells, locked_count, moved
from gaps.engine.cards import ACE, GAP, rank_of
from gaps.engine.catalogue import LADDER, entry_text
from gaps.engine.deals import GENTLE, DealId
from gaps.engine.rules import Variant

MOST_LOCKED = 2  # Aces aside
MOST_PAIRS = 6

# The careful player's share of wins. The deals that pass come out a little nearer the middle.
FIRST_TARGET, LAST_TARGET, DAILY_TARGET = 0.97, 0.48, 0.81
LAST_TARGETS = {"mini": 0.80}  # any lower, and its Easy deals would be the kinder

STIRRED_BELOW = 0.8  # about what a board that is only unwound gives
TARGET_PER_SWAP = 0.1

CAREFUL_GAMES = 64
HASTY_GAMES = 8
HASTY_LAG = 0.3  # how far below the target the hasty player may fall
MOST_MOVES_PER_CARD = 1.4


def target_of(wanted: DealId) -> float:
    if wanted.number > LADDER[GENTLE]:
        return DAILY_TARGET
    last = LAST_TARGETS.get(wanted.variant.id, LAST_TARGET)
    return FIRST_TARGET + (last - FIRST_TARGET) * wanted.number / LADDER[GENTLE]


def gentle_entry(wanted: DealId) -> str:
    variant, target = wanted.variant, target_of(wanted)
    swaps = int((STIRRED_BELOW - target) / TARGET_PER_SWAP)
    longest = MOST_MOVES_PER_CARD * len(variant.deck)
    rng = Random(f"{variant.id} {wanted.text}")
    while True:
        board = _stirred(unwound(variant, rng), swaps, rng)
        if not looks_dealt(variant, board):
            continue
        deal = arranged_deal(wanted, board, variant.reshuffles)
        if games_won(hasty, deal, HASTY_GAMES, rng) < (target - HASTY_LAG) * HASTY_GAMES:
            continue
        line = one_pass_win(deal)
        if line and len(line) <= longest and is_on_target(deal, target, CAREFUL_GAMES, rng):
            return entry_text(deal, line)


def unwound(variant: Variant, rng: Random) -> Board:
    """Puts the last card of a sequence in a gap at random, until the board looks like a deal."""
    board = won_board(variant, rng)
    while not looks_dealt(variant, board):
        source = drawn(_sequence_ends(variant, board), rng)
        gap = drawn(gap_cells(board), rng)
        if gap % variant.width or board[source] not in variant.starters:
            board = moved(board, Move(source, gap, board[source]))
    return board


def _stirred(board: Board, swaps: int, rng: Random) -> Board:
    """Each swap spoils a little of the way back, so that some moves must lock nothing."""
    cells = bytearray(board)
    movable = [cell for cell, card in enumerate(board) if rank_of(card) != ACE]
    for _ in range(swaps):
        one, other = drawn(movable, rng), drawn(movable, rng)
        cells[one], cells[other] = cells[other], cells[one]
    return bytes(cells)


def looks_dealt(variant: Variant, board: Board) -> bool:
    aces = variant.rows if variant.lowest == ACE else 0
    pairs = sum(variant.successor[card] == following for card, following in pairwise(board))
    return locked_count(variant, board) - aces <= MOST_LOCKED and pairs <= MOST_PAIRS


def _sequence_ends(variant: Variant, board: Board) -> list[Cell]:
    """The cells of the cards that lie where a move could have put them, with no successor next."""
    width, successor, followers = variant.width, variant.successor, board[1:] + bytes([GAP])
    return [
        cell
        for cell, card in enumerate(board)
        if (card == successor[board[cell - 1]] if cell % width else rank_of(card) == 2)
        and followers[cell] != successor[card]
    ]
