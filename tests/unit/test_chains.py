from random import Random

import pytest

from bench.coach import careful_game
from gaps.coach.blockers import stands_in_the_way, way_out
from gaps.coach.chains import LONGEST_CHAIN, follow_chain, forced_win
from gaps.engine.board import legal_moves
from gaps.engine.deals import seeded_deal
from gaps.engine.notation import parse_board
from gaps.engine.position import positions_along
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from tests.claims import Table

EVERY_GAME = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def some_boards(variant):
    deal = seeded_deal(variant, 1)
    positions = positions_along(deal, careful_game(deal, Random(1)))
    return [position.board for position in positions[:: len(positions) // 6 + 1]]


@EVERY_GAME
def test_a_chain_is_legal_never_goes_in_a_circle_and_ends_as_it_says(variant):
    for board in some_boards(variant):
        for first in legal_moves(variant, board)[:6]:
            moves, end = follow_chain(variant, board, first)
            tables = Table.of(variant, board).along(moves)
            assert len({tuple(table.cards.values()) for table in tables}) == len(tables)
            assert len(moves) <= LONGEST_CHAIN
            assert (end == "lock") == (tables[-1].locked > tables[0].locked)
            if end in ("king", "gap"):
                left, _ = tables[0].read(moves[-1])
                assert all(gap != left for _, gap in tables[-1].moves)


@EVERY_GAME
def test_a_clear_way_out_played_backwards_frees_the_runs_next_place(variant):
    ways = [
        (board, cell, way_out(variant, board, cell))
        for board in some_boards(variant)
        for cell in range(len(board))
        if stands_in_the_way(variant, board, cell)
    ]
    assert ways
    for board, cell, way in ways:
        assert [step.source for step in way.steps] == [cell, *(s.gap for s in way.steps)][:-1]
        if way.end == "clear":
            cleared = Table.of(variant, board).after(way.steps[::-1])
            assert not cleared.cards[divmod(cell, variant.width)]
        else:
            assert way.stuck == board[way.steps[-1].gap if way.steps else cell]


def test_where_cards_go_back_and_forth_a_finish_is_forced_only_if_no_move_throws_it_away():
    game = Variant("tiny", "Tiny", (2, 3, 4), 0, fits="any suit")
    rows = "2C 3C 4C -- / 2D 3D 4D -- / "
    assert len(forced_win(game, parse_board(game, rows + "2H 3H 4H -- / 2S 3S -- 4S"))) == 1
    # 4H behind 3S, and 4S behind 3H, would leave each in the other's place for good.
    assert forced_win(game, parse_board(game, rows + "2H 3H -- 4S / 2S 3S -- 4H")) is None
