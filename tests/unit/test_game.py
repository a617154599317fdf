import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.app.cells import cell_views
from gaps.app.dealer import daily_number, next_number
from gaps.app.game import Game
from gaps.app.lesson import STEPS, lesson_deal
from gaps.app.saves import game_record, read_game
from gaps.app.score import score_parts
from gaps.app.selection import Showing, tap
from gaps.app.stopwatch import Stopwatch, time_text
from gaps.engine.board import Move
from gaps.engine.catalogue import DIFFICULTIES, difficulty_of
from gaps.engine.notation import CARDS_BY_NAME
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, MINI, THREE_ROWS, TWO_STARTS, games, mini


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
    while game.redo():
        pass
    assert (game.position, game.moves) == (end, 3 * len(seen))


@given(games(), st.integers(0, 5))
def test_a_save_round_trips(game, undos):
    deal, line = game
    game = Game(deal._replace(number=7))
    for action in line:
        game.play(action)
    for _ in range(undos):
        game.undo()
    loaded = read_game(json.loads(json.dumps(game_record(game))))
    assert game_record(loaded) == game_record(game)
    assert loaded.positions == game.positions


def test_an_action_that_does_nothing_adds_nothing_and_a_win_is_final():
    game = Game(mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S"))
    assert not any([game.undo(), game.redo(), game.play(Move(CARDS_BY_NAME["2C"], 6))])
    game.play(game.actions[0])
    assert (game.won, game.undo(), game.moves) == (True, False, 1)


def test_the_stopwatch_adds_up_only_the_time_that_it_ran():
    now = [100.0]
    watch = Stopwatch(500, lambda: now[0])
    for running, seconds in [(True, 2), (False, 60), (True, 1), (True, 1)]:
        watch.run(running)
        now[0] += seconds
    assert watch.milliseconds == 4500
    assert [time_text(s) for s in (0, 65, 3661)] == ["0:00", "1:05", "1:01:01"]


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
    assert tapped(5) == Showing(
        "Now choose the gap for 2♣.", {0: "target", 7: "target", 5: "chosen"}, 5
    )
    assert tapped(7, selected=5) == tapped(5, selected=7) == Move(CARDS_BY_NAME["2C"], 7)
    assert tapped(0, pull=True).marks == {5: "wanted", 20: "wanted", 0: "chosen"}


def test_a_gap_highlights_its_card_or_pulls_it_in():
    assert tapped(25).marks == {27: "wanted", 25: "chosen"}
    assert tapped(25, pull=True) == tapped(27) == Move(CARDS_BY_NAME["6S"], 25)


def test_what_cannot_move_says_why():
    assert tapped(12).text == "Blocked: no card follows a 7. It opens if 7♦ moves."
    assert tapped(6) == Showing("7♣ must follow 6♣, which has no gap after it.", {4: "wanted"})
    assert tapped(14).text == "2♥ is locked in its run."


def test_each_cell_has_a_state_and_a_spoken_name():
    views = cell_views(MINI, TWO_STARTS.board)
    assert [(views[cell].state, views[cell].label) for cell in (0, 1, 12, 14, 25, 27)] == [
        ("open", "gap at the start of row 1, takes 2 of clubs or 2 of diamonds"),
        ("idle", "3 of clubs"),
        ("blocked", "gap after 7 of diamonds, blocked"),
        ("locked", "2 of hearts, locked"),
        ("open", "gap after 5 of spades, takes 6 of spades"),
        ("movable", "6 of spades, can move"),
    ]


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


def test_the_daily_deal_is_pinned_and_does_not_repeat_until_all_are_used():
    assert [daily_number(ADDICTION, date(2027, 1, day)) for day in (4, 5)] == [1216, 9135]
    for variant in VARIANTS.values():
        days = (date.fromordinal(740_000 + n) for n in range(variant.deals))
        assert {daily_number(variant, day) for day in days} == set(range(1, variant.deals + 1))


def test_the_lesson_has_one_action_for_each_of_its_steps_and_ends_in_a_win():
    game = Game(lesson_deal())
    while game.actions:
        (only,) = game.actions
        game.play(only)
    assert game.won
    assert game.words == ["6H", "5C", "2D@3", "*", "6S", "7S"]
    assert len(STEPS) == len(game.positions)
