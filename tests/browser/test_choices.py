"""A gap that takes several cards, and a card that fits several gaps, by tap, drag and key."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.board import legal_moves, moved
from gaps.engine.variants import VARIANTS
from tests.support import names


def with_two_choices(variant):
    """A deal, and a move of its opening whose card and gap could each have another partner."""
    for number in range(1, variant.deals):
        deal = numbered(variant, number).deal
        moves = legal_moves(variant, deal.board)
        uses = Counter(cell for move in moves for cell in (move.source, move.gap))
        for move in reversed(moves):
            if move.gap % variant.width and min(uses[move.source], uses[move.gap]) > 1:
                return deal, move
    raise AssertionError("no deal opens with such a move")


def by_keys(table, first, second):
    table.cell(first).focus()
    table.keys("Enter")
    for _ in table.marked():
        if table.focused_cell() != second:
            table.keys("g")
    table.keys("Enter")


@pytest.mark.parametrize("game", ["free-parking", "double-montana"])
def test_a_choice_is_made_from_either_end_by_any_hand(table, game):
    deal, move = with_two_choices(VARIANTS[game])
    table.open(deal)
    expect(table.cell(move.gap).locator(".chip").first).to_be_visible()
    ways = [
        lambda: table.drag(move.source, move.gap),
        lambda: [table.click(cell) for cell in (move.source, move.gap)],
        lambda: [table.click(cell) for cell in (move.gap, move.source)],
        lambda: by_keys(table, move.source, move.gap),
        lambda: by_keys(table, move.gap, move.source),
    ]
    for way in ways:
        way()
        assert table.cells() == names(moved(deal.board, move))
        table.keys("u")
        assert table.cells() == names(deal.board)
