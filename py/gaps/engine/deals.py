"""Deals, and the reshuffles that each one fixes."""

from binascii import crc32
from typing import NamedTuple

from gaps.engine.board import Board, Cell, run_lengths
from gaps.engine.cards import ACE, GAP, Card, rank_of
from gaps.engine.shuffle import shuffled
from gaps.engine.variants import ROWS, Variant

SHUFFLES_PER_SEED = 16  # the deal itself, then one for each reshuffle
EXTRA_SHUFFLES_APART = 2**48  # beyond the shuffles of every seed

NUMBERED, GENTLE, PUZZLE = "", "g", "p"  # the series of deals, by their prefixes


class DealId(NamedTuple):
    variant: Variant
    series: str
    number: int

    @property
    def text(self) -> str:
        return f"{self.series}{self.number}"


class Deal(NamedTuple):
    variant: Variant
    board: Board
    reshuffles: int
    seed: int
    number: int = 0  # 0 for a board that is not in the catalogue
    series: str = NUMBERED

    @property
    def id(self) -> DealId:
        return DealId(self.variant, self.series, self.number)


def seeded_deal(variant: Variant, seed: int, number: int = 0) -> Deal:
    if variant.lowest == ACE:
        board = _with_aces_in_front(variant, shuffled(variant.deck, seed * SHUFFLES_PER_SEED))
    else:
        board = bytes(shuffled(variant.deck + [GAP] * ROWS, seed * SHUFFLES_PER_SEED))
    return Deal(variant, board, variant.reshuffles, seed, number)


def typed_deal(variant: Variant, board: Board, reshuffles: int) -> Deal:
    """Any board as a deal. The board is its own seed, so its address fixes its reshuffles."""
    return Deal(variant, board, reshuffles, crc32(board))


def _with_aces_in_front(variant: Variant, cards: list[Card]) -> Board:
    aces = [card for card in cards if rank_of(card) == ACE]
    rest = [GAP if card in aces else card for card in cards]
    for row, ace in enumerate(aces):
        rest.insert(row * variant.width, ace)
    return bytes(rest)


def reshuffled(deal: Deal, board: Board, reshuffles_left: int, extra: int = 0) -> Board:
    """The board after the reshuffle that is made with `reshuffles_left` in hand.

    With none in hand, `extra` says which One more reshuffle it is, from 1.
    """
    variant = deal.variant
    cells = bytearray(board)
    loose: list[Card] = []
    free: list[Cell] = []
    for row, length in enumerate(run_lengths(variant, board)):
        span = range(row * variant.width + length, (row + 1) * variant.width)
        loose += [board[cell] for cell in span]
        free += span
        if variant.gaps_follow_runs:
            cells[span[0]] = GAP
            free.remove(span[0])
    if variant.gaps_follow_runs:
        loose = [card for card in loose if card != GAP]
    seed = deal.seed * SHUFFLES_PER_SEED + reshuffles_left + extra * EXTRA_SHUFFLES_APART
    pile = shuffled(loose, seed)
    for cell, card in zip(free, pile, strict=True):
        cells[cell] = card
    return bytes(cells)
