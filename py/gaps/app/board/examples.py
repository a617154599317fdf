"""A few cells that show one rule each, with the cards and look-ups of the game in hand."""

from gaps.app.board.cell_views import IDLE, LOCKED, CellView
from gaps.engine.cards import GAP, Card, make_card
from gaps.engine.rules import Variant

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
BLOCKED = CellView(GAP, "blocked")


def moving(variant: Variant) -> list[CellView]:
    middle = variant.ranks[(variant.full_run - 1) // 2]
    before, after = make_card(middle, HEARTS), make_card(variant.highest, CLUBS)
    wants = variant.fit_behind[before] + variant.fit_before[after]
    ends = dict.fromkeys((wants[0], wants[-1]))
    return [IDLE[before], _open(wants), IDLE[after], *map(_movable, ends)]


def free_start(variant: Variant) -> list[CellView]:
    top = make_card(variant.highest, HEARTS)
    return [_open(variant.starters), IDLE[top], _movable(variant.starters[SPADES])]


def fixed_start(variant: Variant) -> list[CellView]:
    first = variant.starters[SPADES]
    return [LOCKED[first], _open(variant.fit_behind[first]), _movable(variant.successor[first])]


def blocking(variant: Variant) -> list[CellView]:
    return [IDLE[make_card(variant.highest, CLUBS)], BLOCKED, BLOCKED]


def run(variant: Variant) -> list[CellView]:
    locked = [LOCKED[make_card(rank, DIAMONDS)] for rank in variant.ranks[:3]]
    return [*locked, IDLE[make_card(variant.highest, SPADES)]]


def _open(wants: tuple[Card, ...]) -> CellView:
    return CellView(GAP, "open", wants=wants)


def _movable(card: Card) -> CellView:
    return CellView(card, "movable")
