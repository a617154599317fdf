"""One attempt, its score, and what a touch on its board means."""

import json
from datetime import date
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.app.board.cell_views import cell_views
from gaps.app.board.preview import preview
from gaps.app.board.selection import tap
from gaps.app.games.game import Game
from gaps.app.games.guide import Guide
from gaps.app.games.next_deal import next_number, next_rung
from gaps.app.games.stopwatch import Stopwatch
from gaps.cli.deal_files import numbered
from gaps.coach.chains import forced_win
from gaps.engine.board import Move, is_won, legal_moves, moved
from gaps.engine.catalogue import DIFFICULTIES, difficulty_of
from gaps.engine.daily import DAILY_SERIES, FIRST_STOCK_DAY, daily_deal
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.engine.notation import CARDS_BY_NAME, board_text, line_text
from gaps.engine.packing import pack, unpack
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.scoring import score_parts
from gaps.store.saved_games import line_of
from gaps.store.schema import game_record, read_game
from gaps.text.language import english
from gaps.text.phrases import Duration, Percent
from tests.support import (
    ADDICTION,
    FIRST_SIX,
    MINI,
    THREE_ROWS,
    TWO_STARTS,
    games,
    losing_line,
    mini,
)

CHAIN = mini(
    "2H 3H 4H 5H 6H 7H -- / 2C 3C 4C 6S 6C 7C -- / 2D 3D 4D 5D 6D 7D 5C / 2S 3S 4S 7S 5S -- --"
)


@given(games())
def test_undo_reverses_anything_and_redo_repeats_it(game):
    deal, line = game
    game, seen = Game(deal), []
    for action in line[:-1]:
        seen.append(game.position)
        game.play(action)
    end = game.position
    for position in reversed(seen):
        assert game.undo()
        assert game.position == position
    assert not game.undo()
    assert all(game.redo() for _ in seen)
    assert (game.position, game.moves, game.redo()) == (end, 3 * len(seen), False)


@given(games(), st.integers(0, 5))
def test_a_save_round_trips(game, undos):
    deal, line = game
    game = Game(deal._replace(number=7, source=NUMBERED))
    for action in line:
        game.play(action)
    for _ in range(undos):
        game.undo()
    rest = game.line[game.cursor :]
    game.guide = Guide(rest, line_text(game.deal, rest, game.position), wins=True)
    saved = read_game(json.loads(json.dumps(game_record(game.saved(1234)))))
    loaded = Game.restored(saved, line_of(saved))
    assert (loaded.saved(1234), loaded.positions) == (game.saved(1234), game.positions)
    assert loaded.guide == game.guide


def test_an_action_that_does_nothing_adds_nothing_and_a_win_is_final():
    game = Game(mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S"))
    assert not any([game.undo(), game.redo(), game.play(Move(5, 6, CARDS_BY_NAME["2C"]))])
    game.play(game.turns[0])
    assert (game.stage, game.undo(), game.play(RESHUFFLE), game.moves) == ("won", False, False, 1)


def test_one_more_reshuffle_is_fixed_by_the_deal_and_packs_like_any_action():
    deal = numbered(MINI, 3).deal
    line = [*losing_line(deal), RESHUFFLE]
    end = positions_along(deal, line)[-1]
    assert (end.reshuffles_left, end.extras) == (0, 1)
    assert board_text(MINI, end.board, " / ") == (
        "2D 3D 4D 3C 7S -- 7C / 2C -- 6S 5D 5C -- -- / 2S 3S 4S 5S 4C 6D 7D / 2H 3H 4H 5H 6H 7H 6C"
    )
    assert unpack(deal, pack(deal, line)) == line


def test_the_stopwatch_adds_up_only_the_time_that_it_ran():
    now = [100.0]
    watch = Stopwatch(lambda: now[0], 500)
    for running, seconds in [(True, 2), (False, 60), (True, 1), (True, 1)]:
        watch.run(running)
        now[0] += seconds
    assert watch.milliseconds == 4500
    assert [english(Duration(s)) for s in (0, 65, 3661)] == ["0:00", "1:05", "1:01:01"]


def test_only_all_is_100_percent_and_only_none_is_0():
    shares = (0, 1 / 250, 0.5, 249 / 250, 1)
    assert [english(Percent(share)) for share in shares] == ["0%", "1%", "50%", "99%", "100%"]


counts = st.integers(0, 10**7)


@given(counts, counts, counts)
def test_the_score_never_rises_with_time_or_moves_and_is_never_negative(seconds, moves, more):
    def score(seconds, moves):
        return sum(score_parts(True, 48, seconds, moves))

    assert score(seconds, moves) >= score(seconds + more, moves) >= 0
    assert score(seconds, moves) >= score(seconds, moves + more) >= 0


@given(st.integers(0, 690), st.integers(0, 440))
def test_at_a_usual_pace_each_second_and_each_move_tells(seconds, moves):
    score = sum(score_parts(True, 48, seconds, moves))
    assert score > sum(score_parts(True, 48, seconds + 1, moves))
    assert score > sum(score_parts(True, 48, seconds, moves + 1))


@given(counts, counts, st.integers(0, 51))
def test_any_win_beats_any_loss(seconds, moves, locked):
    assert sum(score_parts(True, 24, seconds, moves)) > sum(score_parts(False, locked, 0, 0)) >= 0


def tapped(cell, selected=None, pull=False):
    return tap(MINI, TWO_STARTS.board, cell, selected, pull)


def test_a_two_with_two_starts_waits_for_its_gap_in_either_order():
    assert english(tapped(5).text) == "Now choose the gap for 2♣."
    assert tapped(5)[1:3] == ({0: "target", 7: "target", 5: "chosen"}, 5)
    assert tapped(7, selected=5) == tapped(5, selected=7) == Move(5, 7, CARDS_BY_NAME["2C"])
    assert tapped(0, pull=True).rings == {5: "wanted", 20: "wanted", 0: "chosen"}


def test_a_gap_highlights_its_card_or_pulls_it_in():
    assert tapped(25).rings == {27: "wanted", 25: "chosen"}
    assert tapped(25, pull=True) == tapped(27) == Move(27, 25, CARDS_BY_NAME["6S"])


def test_what_cannot_move_says_why():
    assert [english(tapped(cell).text) for cell in (12, 6, 14)] == [
        "Blocked: no card follows 7♦. The gap opens if that card moves.",
        "7♣ must follow 6♣, which has no gap after it.",
        "2♥ is locked in its run.",
    ]
    assert tapped(6).rings == {4: "wanted"}


def test_each_cell_has_a_state_and_a_spoken_name():
    views = cell_views(MINI, TWO_STARTS.board)
    assert [(views[n].state, english(views[n].label(n // 7))) for n in (0, 1, 12, 14, 25, 27)] == [
        ("open", "gap at the start of row 1, takes 2 of clubs or 2 of diamonds"),
        ("idle", "3 of clubs"),
        ("blocked", "gap after 7 of diamonds, blocked"),
        ("locked", "2 of hearts, locked"),
        ("open", "gap after 5 of spades, takes 6 of spades"),
        ("movable", "6 of spades, can move"),
    ]


def test_a_preview_shows_both_neighbours_and_numbers_the_chain():
    seen = preview(MINI, CHAIN.board, 10, with_chain=True)
    assert english(seen.text) == "6♠ goes after 5♠ and before 7♠. The chain 6♠, 5♣ ends in a lock."
    assert (seen.rings, seen.steps) == (
        {25: "before", 24: "after"},
        {10: "1", 20: "2 \N{EM SPACE}"},
    )
    assert preview(MINI, CHAIN.board, 10, with_chain=False).steps == {}


def test_a_preview_says_when_a_chain_ends_after_the_top_card():
    board = mini(
        "2C 3C 4C 5C 7C 6S -- / 2D 3D 4D 5D 6D 7D 6C / 2H 3H 4H 5H 6H 7H -- / 2S 3S 4S 7S 5S -- --"
    ).board
    said = english(preview(MINI, board, 5, True).text)
    assert said.endswith("The chain 6♠ ends blocked after a top card.")


@cache
def can_win(board):
    return is_won(MINI, board) or any(can_win(moved(board, m)) for m in legal_moves(MINI, board))


def test_finishing_is_offered_only_when_no_move_can_spoil_it():
    offered = 0
    for number in range(1, 30):
        entry = numbered(MINI, number)
        for board, *_ in positions_along(entry.deal, entry.solution())[-12:-1]:
            if finish := forced_win(MINI, board):
                offered += 1
                assert all(can_win(moved(board, move)) for move in legal_moves(MINI, board))
                for move in finish:
                    board = moved(board, move)
                assert is_won(MINI, board)
    assert offered >= 29
    assert forced_win(MINI, mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S").board) is None


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_new_games_use_up_every_deal_of_a_difficulty_before_any_repeats(difficulty):
    wanted = {n for n in range(1, MINI.deals + 1) if difficulty_of(n) == difficulty}
    played, dealt = 0, set()
    for luck in range(len(wanted)):
        number = next_number(MINI, difficulty, played, luck * 31)
        played |= 1 << number
        dealt.add(number)
    assert dealt == wanted
    assert next_number(MINI, difficulty, played, 5) in wanted


def test_gentle_deals_come_in_order_and_then_go_back_for_those_passed_over():
    all_but_two = (2 << 500) - 1 - (1 << 3) - (1 << 500)
    assert [next_rung(0b110, passed, 0) for passed in (0, 3, 7)] == [3, 4, 8]
    assert [next_rung(all_but_two, passed, 0) for passed in (0, 3, 500, 777)] == [3, 500, 3, 3]


def test_the_daily_deal_is_pinned_and_does_not_repeat_until_all_are_used():
    days = (date(2027, 1, day).toordinal() for day in (4, 5))
    assert [daily_deal(ADDICTION, NUMBERED, day).number for day in days] == [1216, 9135]
    for variant in FIRST_SIX.values():
        dealt = {daily_deal(variant, NUMBERED, 740_000 + n).number for n in range(variant.deals)}
        assert dealt == set(range(1, variant.deals + 1))


def test_everyone_has_the_same_gentle_deal_and_puzzle_and_no_repeat_in_two_years():
    today = date(2027, 1, 5).toordinal()
    assert [daily_deal(MINI, series, today).text for series in DAILY_SERIES] == [
        "g502",
        "p602",
        "1135",
    ]
    for series, ladder in ((GENTLE, 500), (PUZZLE, 600)):
        assert daily_deal(MINI, series, today) == daily_deal(ADDICTION, series, today)
        dealt = {daily_deal(MINI, series, FIRST_STOCK_DAY + n).number for n in range(731)}
        assert len(dealt) == 731 and min(dealt) > ladder
