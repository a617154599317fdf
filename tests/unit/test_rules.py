from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.engine.board import is_won, legal_moves, locked_cells, moved, run_lengths
from gaps.engine.deals import reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import board_text, line_text, read_line, turn_text
from gaps.engine.packing import pack, unpack
from gaps.engine.position import RESHUFFLE, legal_turns, positions_along
from gaps.engine.shuffle import splitmix64
from gaps.engine.variants import VARIANTS
from gaps.reading.reader import read_board
from tests.support import ADDICTION, MINI, ONE_PASS_CASES, games


def reachable(board):
    seen, waiting = {board}, [board]
    while waiting:
        board = waiting.pop()
        fresh = {moved(board, move) for move in legal_moves(ADDICTION, board)} - seen
        seen |= fresh
        waiting += fresh
    return len(seen)


@pytest.mark.parametrize(("board", "count"), [(b, n) for b, _, n in ONE_PASS_CASES if n])
def test_move_generation_reaches_the_known_number_of_positions(board, count):
    assert reachable(board) == count


def test_the_generator_gives_the_published_splitmix64_numbers():
    numbers = splitmix64(1234567)
    assert [next(numbers), next(numbers)] == [6457827717110365317, 3203168211198807973]


def test_a_first_column_gap_takes_only_a_free_two_and_never_continues_the_row_above():
    board = read_board(
        MINI,
        "2C 7C -- 5C 6C 3C 4D / -- 5D 2D 3D 6D 7D -- / 4C 2H 3H 4H 5H 6H 7H / 2S 3S 4S 5S 6S 7S --",
    )
    assert [turn_text(MINI, board, move) for move in legal_moves(MINI, board)] == ["2D@2", "2H@2"]


@given(games())
def test_cards_are_conserved_and_locked_cards_never_move(game):
    deal, line = game
    boards = [position.board for position in positions_along(deal, line)]
    for before, board in pairwise(boards):
        assert sorted(board) == [0] * deal.variant.rows + sorted(deal.variant.deck)
        assert all(board[cell] == before[cell] for cell in locked_cells(deal.variant, before))


@given(games())
def test_text_forms_round_trip(game):
    deal, line = game
    board = positions_along(deal, line)[-1].board
    assert read_board(deal.variant, board_text(deal.variant, board)) == board
    assert read_board(deal.variant, board_text(deal.variant, board, " / ")) == board
    assert read_line(deal, line_text(deal, line)) == line
    assert unpack(deal, pack(deal, line)) == line


@given(games())
def test_a_reshuffle_depends_on_the_runs_and_not_on_the_loose_cards(game):
    deal, line = game
    board = positions_along(deal, line)[-1].board
    for move in legal_moves(deal.variant, board):
        other = moved(board, move)
        if run_lengths(deal.variant, other) == run_lengths(deal.variant, board):
            assert reshuffled(deal, other, 1) == reshuffled(deal, board, 1)


@given(games())
def test_each_game_keeps_its_own_reshuffle_rules(game):
    deal, line = game
    variant = deal.variant
    position = positions_along(deal, line)[-1]
    stuck = not legal_moves(variant, position.board)
    allowed = stuck or variant.id in ("addiction", "gaps", "mini")
    allowed = allowed and position.reshuffles_left > 0 and not is_won(variant, position.board)
    assert (RESHUFFLE in legal_turns(variant, position)) == allowed
    if variant.id in ("gaps", "montana", "blue-moon"):
        board = reshuffled(deal, position.board, 1)
        runs = run_lengths(variant, position.board)
        assert all(board[row * variant.width + run] == 0 for row, run in enumerate(runs))


@given(st.integers(0, 2**32))
def test_blue_moon_starts_each_row_with_an_ace(seed):
    rows = board_text(
        VARIANTS["blue-moon"], seeded_deal(VARIANTS["blue-moon"], seed).board
    ).splitlines()
    assert sorted(row[:2] for row in rows) == ["AC", "AD", "AH", "AS"]


def test_a_reshuffle_can_itself_win():
    board = read_board(
        MINI,
        "2C 3C 4C 5C 6C -- 7C / 2D 3D 4D 5D 6D 7D -- / 2H 3H 4H 5H 6H 7H -- / 2S 3S 4S 5S 6S 7S --",
    )
    deal = typed_deal(MINI, board, 2)
    assert any(is_won(MINI, reshuffled(deal._replace(seed=n), board, 2)) for n in range(30))
