"""Taps, studies, sounds and speech, in every game."""

from dataclasses import replace

import pytest

from gaps.app import actions
from gaps.app.board.cell_views import cell_views
from gaps.app.board.narration import spoken_move
from gaps.app.board.preview import preview, step_numbers
from gaps.app.board.selection import tap
from gaps.app.games.game import Game
from gaps.app.ports import Tune
from gaps.cli.deal_files import numbered
from gaps.engine.board import Move, legal_moves
from gaps.engine.deals import seeded_deal
from gaps.engine.notation import CARDS_BY_NAME
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.reading.deal_names import read_deal_id
from gaps.text.language import english
from gaps.web.input.press import Box, Press
from tests.headless import Phone
from tests.support import ADDICTION, MINI, THREE_ROWS, TWO_STARTS, mini, random_line

ONE = numbered(MINI, 1)
EVERY_GAME = [*VARIANTS.values(), ADDICTION.under(HouseRules(starters_move=True))]


def small(like, text):
    """A game with Mini's ranks, and some of its rows."""
    variant = replace(VARIANTS[like], id="small", ranks=MINI.ranks)
    return variant, bytes(CARDS_BY_NAME[name] for name in text.replace("/", " ").split())


def told(variant, board, cell):
    return english(tap(variant, board, cell, None, False).text)


@pytest.mark.parametrize("variant", EVERY_GAME, ids=lambda variant: variant.id)
def test_every_move_takes_two_taps_at_most_from_either_end_and_every_cell_has_words(variant):
    deal = seeded_deal(variant, 3)
    for board, *_ in positions_along(deal, random_line(deal, 0, 40))[::10]:
        moves, views = legal_moves(variant, board), cell_views(variant, board)
        for move in moves:
            for first, second in ((move.source, move.gap), (move.gap, move.source)):
                meant = tap(variant, board, first, None, pull=True)
                if meant != move:
                    assert second in meant.options
                    assert tap(variant, board, second, meant.selected, pull=False) == move
        shown = {(cell, gap) for cell, view in enumerate(views) for gap in view.gaps}
        assert shown == {(move.source, move.gap) for move in moves}
        for cell, view in enumerate(views):
            assert ("takes" in english(view.label(0))) == (view.state == "open")
            assert "{" not in english(preview(variant, board, cell, True).text or "")
            if view.state not in ("movable", "open"):
                assert told(variant, board, cell).endswith(".")


def test_why_nothing_moves_is_true_of_the_game():
    rows = "2C 3C 4C 7D -- 5C 6D / 5D 4H 5H 3D 7C -- 3H / 2H 2D 6C 4D 6H 7H -- "
    either_side, any_suit = small("free-parking", rows), small("jungle", rows)
    assert told(*either_side, 6) == (
        "6♦ must follow 5♦, which has no gap after it. A gap before 7♦ would take it too."
    )
    assert told(*either_side, 4).endswith("moves. No loose card goes before 5♣ either.")
    assert told(*any_suit, 6) == "6♦ needs a gap after 5♣, 5♦, 5♥ or 5♠."
    two_decks = small("double-montana", rows + "5D 3S 4S 5S 6S 7S --")
    assert tap(*two_decks, 6, None, False).rings == {7: "wanted", 21: "wanted"}
    assert told(*small("spaces-and-aces", rows), 19) == (
        "7♥ needs a gap after any of the ringed cards."
    )


def test_a_card_that_goes_before_another_is_spoken_so():
    variant, board = small("free-parking", "3C 7D -- -- 6H 2C 5H")
    game = Game(TWO_STARTS._replace(variant=variant, board=board))
    assert english(cell_views(variant, board)[3].label(0)) == "gap after a gap, takes 5 of hearts"
    game.play(Move(6, 3, CARDS_BY_NAME["5H"]))
    assert english(spoken_move(game)) == "5 of hearts moved before 6 of hearts."


def test_steps_are_numbered_on_the_copy_that_moves_where_it_lies_now():
    five, six = CARDS_BY_NAME["5H"], CARDS_BY_NAME["6H"]
    moves = [Move(9, 2, five), Move(4, 9, six), Move(2, 4, five), Move(30, 2, five)]
    assert step_numbers(moves) == {9: "1·3", 4: "2", 30: "4"}


def test_studying_a_card_in_a_run_s_way_says_what_must_move_first():
    board = mini(THREE_ROWS + "2S 6S 3S -- 5S 4S 7S").board
    seen = preview(MINI, board, 22, with_chain=True)
    assert english(seen.text) == (
        "6♠ is in a run’s way. It could go where 4♠ is. First 4♠ must move."
    )
    assert (seen.rings[26], seen.steps) == ("wanted", {26: "1", 22: "2"})
    board = mini(THREE_ROWS + "2S 7S 3S -- 5S 4S 6S").board
    assert english(preview(MINI, board, 22, True).text).endswith("7♠ has nowhere to go yet.")


def test_gaps_show_their_cards_until_the_first_win_unless_the_player_chooses():
    tab = Phone().open(ONE.deal)
    assert tab.play(ONE.solution()[:-1]).view.look["wants"] == "on"
    assert tab.play(ONE.solution()[-1:]).view.look["wants"] == "off"
    assert tab.reload().view.look["wants"] == "off"
    assert tab.do(actions.Choose("wants", "on")).view.look["wants"] == "on"


def test_one_slip_onto_reshuffle_costs_nothing_and_a_second_is_an_undo():
    line = ONE.solution()
    tab = Phone().open(ONE.deal).play(line[:1]).do(actions.Reshuffle(), actions.Undo())
    assert "costs nothing" in tab.said
    [result] = tab.reload().play(line[1:]).phone.results()
    assert (result.unaided, result.moves) == (True, len(line))

    slip = actions.Reshuffle(), actions.Undo()
    tab = Phone().open(ONE.deal).do(*slip).reload().do(*slip)
    assert [result.undos for result in tab.play(line).phone.results()] == [1]


def test_a_reshuffle_that_was_played_on_from_is_not_taken_back_for_free():
    game = Game(ONE.deal)
    game.play(RESHUFFLE)
    game.play(game.turns[0])
    assert [game.undo(), game.undo(), game.undos] == [True, True, 2]


def test_each_undo_says_which_card_went_back():
    tab = Phone().open(TWO_STARTS).tap("6S").do(actions.Undo())
    assert english(tab.view.spoken.text) == "Undone. 6 of spades went back to row 4."


def test_sound_is_off_until_asked_for_and_climbs_through_a_chain():
    tab = Phone().open(mini(THREE_ROWS + "2S -- 3S 4S 5S 6S 7S")).tap("3S").do(actions.Undo())
    assert tab.browser.tunes == []
    tab.do(actions.SwitchSound()).browser.tunes.clear()
    tab.tap("3S").tap("4S").tap("5S").do(actions.Undo())
    assert tab.browser.tunes == [Tune("lock", 0), Tune("lock", 1), Tune("lock", 2), Tune("undo")]


def test_pause_outlasts_a_reload_until_it_is_closed():
    tab = Phone().open(ONE.deal).play(ONE.solution()[:1]).do(actions.Pause())
    assert tab.reload().wait(5).dialog.startswith("Paused")
    assert tab.view.heading.seconds == 0
    assert tab.do(actions.Close()).reload().dialog == ""


def test_the_spares_are_the_last_reshuffles_left():
    tab = Phone().open("?variant=mini&deal=1&spare=2")
    headings = [tab.view.heading] + [tab.do(actions.Reshuffle()).view.heading for _ in range(3)]
    assert [(one.reshuffles, one.spares) for one in headings] == [(4, 2), (3, 2), (2, 2), (1, 1)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Deal 17", "17"),
        ("deal #1,234", "1234"),
        ("Addiction · Deal 17 · Medium", "17"),
        ("Deal g12 · Gentle", "g12"),
        ("Gentle 12", "g12"),
        ("Puzzle 12", "p12"),
        ("Расклад 17 · Средний", "17"),
        ("Énigme du jour 12", "p12"),
    ],
)
def test_a_deal_is_opened_by_its_name_as_the_page_writes_it(name, text):
    assert read_deal_id(ADDICTION, name).text == text


def pressed(x, y, *slides):
    """On cell 15 of a board 13 wide, whose cards are 90 by 50."""
    press = Press(15, Box(100, 100, 90, 50), x, y, since=0)
    press.targets = {16: Box(190, 100, 90, 50)}
    for spot in slides:
        press.slide_to(*spot)
    return press


def test_a_press_that_never_left_its_card_is_a_tap_and_one_that_came_back_is_called_off():
    assert pressed(110, 125, (180, 140)).is_tap
    assert pressed(188, 125, (193, 125)).is_tap
    dragged, called_off = pressed(150, 125, (220, 125)), pressed(150, 125, (220, 125), (170, 125))
    assert (dragged.is_tap, dragged.over) == (False, 16)
    assert (called_off.is_tap, called_off.over) == (False, actions.NOWHERE)


def test_a_tap_just_beside_a_gold_card_is_meant_for_it_whichever_way_the_board_lies():
    assert pressed(182, 125).just_missed({16}, 13, is_turned=False) == 16
    assert pressed(160, 125).just_missed({16}, 13, is_turned=False) == 15
    assert pressed(182, 125).just_missed({16}, 13, is_turned=True) == 15
    assert pressed(150, 142).just_missed({16}, 13, is_turned=True) == 16
    assert pressed(188, 142).just_missed({16, 28}, 13, is_turned=False) == 16
