"""What each kind of rule allows, on boards small enough to read."""

import pytest

from gaps.engine.board import is_stuck, legal_moves, run_lengths
from gaps.engine.cards import GAP
from gaps.engine.deals import PUZZLE, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import line_text, parse_board, read_line, turn_text
from gaps.engine.outcome import outcome_of
from gaps.engine.packing import pack, unpack
from gaps.engine.position import (
    RESHUFFLE,
    Position,
    after,
    legal_turns,
    opening,
    positions_along,
    possible_turns,
)
from gaps.engine.rules import MOST_SPARES, HouseRules, Variant
from gaps.engine.variants import VARIANTS, variant_named
from tests.support import ADDICTION, random_line, refused

every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
MOVABLE = HouseRules(starters_move=True)
OPEN_BOARD = "2C -- 4D 3C / 2D 3D -- 4C / 3H -- 3S 2H / 2S -- 4H 4S"


def tiny(**rules):
    return Variant("tiny", "Tiny", (2, 3, 4), 1, **rules)


def written_moves(variant, text):
    board = parse_board(variant, text)
    return [turn_text(variant, board, move) for move in legal_moves(variant, board)]


@pytest.mark.parametrize(
    ("fits", "moves"),
    [
        ("next", "3C 4D 4H 3S"),
        ("either side", "3C@1.2 3C@2.3 4D 4H 3H 3S"),
        ("any higher", "3C 4C 4D 4H 3S 4S"),
    ],
)
def test_what_a_gap_takes(fits, moves):
    assert written_moves(tiny(fits=fits), OPEN_BOARD) == moves.split()


def test_a_gap_may_take_any_suit_but_a_run_is_of_one():
    variant, text = tiny(fits="any suit"), "2C 3D -- 4C / 2D 4D -- 3C / 2H 3H 4H -- / 2S 3S 4S --"
    assert written_moves(variant, text) == ["4C", "4D"]
    assert run_lengths(variant, parse_board(variant, text)) == [1, 1, 3, 3]


def test_a_run_steps_over_the_ranks_that_a_game_leaves_out():
    variant = Variant("tiny", "Tiny", (1, 6, 7), 0)
    text = "AC 6C -- 7C / AD -- 6D 7D / AH 6H 7H -- / AS 6S 7S --"
    assert written_moves(variant, text) == ["7C", "6D"]
    assert run_lengths(variant, parse_board(variant, text)) == [2, 1, 3, 3]


def test_with_two_decks_a_move_says_as_much_as_it_must():
    variant = tiny(decks=2)
    finished = " / ".join(f"2{suit} 3{suit} 4{suit} --" for suit in "DDHHSS")
    text = f"2C -- 3C 4C / 2C -- 4C 3C / {finished}"
    assert written_moves(variant, text) == ["1.3:3C@1.2", "2.4:3C@1.2", "1.3:3C@2.2", "2.4:3C@2.2"]
    deal = typed_deal(variant, parse_board(variant, text), 0)
    assert line_text(deal, read_line(deal, "1.3:3C@1.2 2.4:3C@2.2")) == "1.3:3C@1.2 3C"
    with refused("Move 1, “3C@1.2”, could be played in more than one way"):
        read_line(deal, "3C@1.2")


def test_a_2_that_changes_rows_loosens_its_run_and_never_keeps_a_position_from_being_stuck():
    text = "2C 3C 4C -- / -- 3D 4D 2D / 2H 3H 4H -- / 2S 3S 4S --"
    variant = tiny().under(MOVABLE)
    deal = typed_deal(variant, parse_board(variant, text), 0)
    assert written_moves(tiny(), text) == ["2D@2"]
    assert written_moves(variant, text) == ["2C@2", "2D@2", "2H@2", "2S@2"]
    positions = positions_along(deal, read_line(deal, "2C@2"))
    assert run_lengths(variant, positions[-1].board) == [0, 1, 3, 3]
    assert outcome_of(deal, positions).changed_rows
    assert not outcome_of(deal, positions_along(deal, read_line(deal, "2D@2"))).changed_rows


@every_game
@pytest.mark.parametrize("house", [HouseRules(), HouseRules(2, True)], ids=["plain", "house"])
def test_every_line_keeps_its_cards_and_survives_both_text_forms(variant, house):
    deal = seeded_deal(variant, 5).under(house)
    line = random_line(deal, seed=5, length=120)
    end = positions_along(deal, line)[-1]
    assert sorted(end.board) == [GAP] * variant.rows + sorted(variant.deck)
    assert read_line(deal, line_text(deal, line)) == line == unpack(deal, pack(deal, line))


@every_game
def test_openings_and_reshuffles_put_the_gaps_where_the_record_says(variant):
    deal, width = seeded_deal(variant, 9), variant.width
    first, second = set(deal.board[::width]), set(deal.board[1::width])
    assert (first == {GAP}) == (variant.opening == "empty column")
    assert (first <= set(variant.starters)) == variant.opening.startswith("aces")
    assert (second == {GAP}) == (variant.opening == "aces then gaps")
    board, lengths = reshuffled(deal, deal.board, 1), run_lengths(variant, deal.board)
    columns = [cell % width for cell, card in enumerate(board) if card == GAP]
    assert (columns == lengths) == (variant.gaps == "behind runs")
    assert (set(columns) == {width - 1}) == (variant.gaps == "row ends")


def test_a_spare_deals_what_one_more_reshuffle_would():
    plain = seeded_deal(ADDICTION, 3, 1)
    spared = plain.under(HouseRules(spares=MOST_SPARES))
    ours, theirs = opening(spared), opening(plain)
    assert (ours.reshuffles_left, spared.id, spared.plain) == (8, plain.id, plain)
    for _ in range(10):
        ours, theirs = after(spared, ours, RESHUFFLE), after(plain, theirs, RESHUFFLE)
        assert ours.board == theirs.board
    assert (ours.extras, theirs.extras) == (2, 7)


def test_a_puzzle_takes_no_house_rule():
    puzzle = seeded_deal(ADDICTION, 3, 1)._replace(source=PUZZLE, reshuffles=0)
    assert puzzle.under(HouseRules(2, True)) == puzzle


def test_a_line_may_hold_one_more_reshuffle_wherever_only_a_search_could_call_the_game_over():
    for name, is_possible in (("free-parking", True), ("addiction", False)):
        deal = seeded_deal(VARIANTS[name], 1)
        last_pass = Position(deal.board, 0)
        assert not is_stuck(deal.variant, deal.board)
        assert RESHUFFLE not in legal_turns(deal.variant, last_pass)
        assert (RESHUFFLE in possible_turns(deal, last_pass)) == is_possible


def test_a_game_is_found_by_its_other_names():
    found = [variant_named(name).id for name in ("Moonlight", "line up", "RANGOON")]
    assert found == ["free-parking", "pretzel", "blue-moon"]


@pytest.mark.parametrize("text", ["", OPEN_BOARD.lower(), OPEN_BOARD.replace("3C", "3D")])
def test_a_stored_board_is_read_strictly(text):
    with refused("not a board of Tiny"):
        parse_board(tiny(), text)
