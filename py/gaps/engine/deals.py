"""Deals, and the reshuffles that each one fixes."""

from binascii import crc32
from typing import NamedTuple

from gaps.engine.board import Board, Cell, run_lengths
from gaps.engine.cards import GAP, Card
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.shuffle import shuffled

SHUFFLES_PER_SEED = 16  # the deal itself, then one for each reshuffle
EXTRA_SHUFFLES_APART = 2**48  # beyond the shuffles of every seed

# Where a deal comes from: one of the catalogue's three series, by its prefix, or from outside.
NUMBERED, GENTLE, PUZZLE, TYPED = "", "g", "p", "t"


class DealId(NamedTuple):
    """It is the same under any house rules."""

    variant: Variant
    source: str
    number: int

    @property
    def text(self) -> str:
        return f"{self.source}{self.number}"

    @property
    def is_typed(self) -> bool:
        return self.source == TYPED


class Deal(NamedTuple):
    variant: Variant  # with the house rules that it is played by
    board: Board
    reshuffles: int  # its own, without spares
    seed: int
    number: int = 0
    source: str = TYPED

    @property
    def id(self) -> DealId:
        return DealId(self.variant.plain, self.source, self.number)

    @property
    def is_typed(self) -> bool:
        return self.source == TYPED

    @property
    def all_reshuffles(self) -> int:
        return self.reshuffles + self.variant.spares

    @property
    def plain(self) -> Deal:
        """With no house rule."""
        return self.under(HouseRules())

    def under(self, house: HouseRules) -> Deal:
        """A puzzle is one position by one set of rules."""
        return self if self.source == PUZZLE else self._replace(variant=self.variant.under(house))


def seeded_deal(variant: Variant, seed: int, number: int = 0) -> Deal:
    """With no number, it is no deal of the catalogue's."""
    board = _opening_board(variant, seed * SHUFFLES_PER_SEED)
    return Deal(variant, board, variant.reshuffles, seed, number, NUMBERED if number else TYPED)


def typed_deal(variant: Variant, board: Board, reshuffles: int) -> Deal:
    """Any board as a deal. The board is its own seed, so its address fixes its reshuffles."""
    return Deal(variant, board, reshuffles, crc32(board))


def reshuffled(deal: Deal, board: Board, reshuffles_left: int, extras: int = 0) -> Board:
    """The board after the reshuffle that is made with so many in hand, spares included.

    With none in hand it is One more reshuffle, and `extras` of those came before it. A spare
    deals what One more reshuffle would in its place.
    """
    own_left = reshuffles_left - deal.variant.spares
    beyond_own = 0 if own_left > 0 else 1 - own_left + extras
    seed = deal.seed * SHUFFLES_PER_SEED + max(own_left, 0) + beyond_own * EXTRA_SHUFFLES_APART
    return _redealt(deal.variant, board, seed)


def _opening_board(variant: Variant, seed: int) -> Board:
    if variant.opening == "shuffled":
        return bytes(shuffled([*variant.deck, *[GAP] * variant.rows], seed))
    cards = shuffled(variant.deck, seed)
    aces = [card for card in cards if card in variant.starters]
    match variant.opening:
        case "empty column":
            fronts, rest = [[GAP]] * variant.rows, cards
        case "aces to the front":
            fronts = [[ace] for ace in aces]
            rest = [GAP if card in aces else card for card in cards]
        case "aces then gaps":
            fronts = [[ace, GAP] for ace in aces]
            rest = [card for card in cards if card not in aces]
    for row, front in enumerate(fronts):
        start = row * variant.width
        rest[start:start] = front
    return bytes(rest)


def _redealt(variant: Variant, board: Board, seed: int) -> Board:
    cells = bytearray(board)
    loose: list[Card] = []
    free: list[Cell] = []
    for row, length in enumerate(run_lengths(variant, board)):
        span = range(row * variant.width + length, (row + 1) * variant.width)
        loose += [board[cell] for cell in span]
        free += span
        if variant.gaps != "anywhere":
            gap = span[0] if variant.gaps == "behind runs" else span[-1]
            cells[gap] = GAP
            free.remove(gap)
    if variant.gaps != "anywhere":
        loose = [card for card in loose if card != GAP]
    for cell, card in zip(free, shuffled(loose, seed), strict=True):
        cells[cell] = card
    return bytes(cells)
