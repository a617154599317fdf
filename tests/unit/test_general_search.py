"""Both searches against brute force, on small boards of every kind of rule."""

from functools import cache
from itertools import accumulate, islice, pairwise
from random import Random

import pytest

from gaps.coach.people import careful
from gaps.engine.board import (
    changes_rows,
    is_stuck,
    is_won,
    legal_moves,
    locked_count,
    moved,
    run_lengths,
)
from gaps.engine.deals import seeded_deal
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.variants import VARIANTS
from gaps.solver.general import GeneralSearch
from gaps.solver.layout import Layout
from gaps.solver.locking import can_lock_more
from gaps.solver.player import plan_pass
from gaps.solver.slices import finished
from gaps.solver.tuned import is_tuned_for

MOST_POSITIONS = 400
BOARDS = 20
ENOUGH = 10**6

SMALL = {
    variant.id: variant
    for variant in (
        Variant("plain", "", (2, 3, 4, 5), 0),
        Variant("aces", "", (1, 2, 3, 4), 0, opening="aces to the front"),
        Variant("loose-aces", "", (1, 2, 3, 4), 0),
        Variant("skipped-ranks", "", (1, 6, 9, 13), 0),
        Variant("movable", "", (2, 3, 4, 5), 0, starters_move=True),
        Variant("either-side", "", (2, 3, 4, 5), 0, fits="either side"),
        Variant("either-side-movable", "", (2, 3, 4), 0, fits="either side", starters_move=True),
        Variant("any-suit", "", (1, 2, 3), 0, opening="aces to the front", fits="any suit"),
        Variant("any-higher", "", (1, 2, 3, 4), 0, opening="empty column", fits="any higher"),
        Variant("two-decks", "", (2, 3, 4), 0, decks=2),
        Variant("any-higher-movable", "", (1, 2, 3), 0, fits="any higher", starters_move=True),
        Variant("two-decks-either-side", "", (1, 5, 6, 7), 0, fits="either side", decks=2),
    )
}
each_kind = pytest.mark.parametrize("variant", SMALL.values(), ids=SMALL)


def reachable(variant, start):
    """By the engine's own moves. None if there are too many."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) <= MOST_POSITIONS:
        board = waiting.pop()
        fresh = {moved(board, move) for move in legal_moves(variant, board)} - seen
        seen |= fresh
        waiting += fresh
    return None if waiting else seen


def small_cases(variant):
    """From each random game, one of its earlier boards that brute force can finish."""
    for seed in range(1000):
        rng, board = Random(seed), seeded_deal(variant, seed).board
        for count in range(40):
            if not (moves := legal_moves(variant, board)):
                break
            if count % 8 == 0 and (seen := reachable(variant, board)):
                yield board, seen
                break
            board = moved(board, rng.choice(moves))


@cache
def cases(variant):
    return list(islice(small_cases(variant), BOARDS))


def boards_along(variant, board, moves):
    boards = list(accumulate(moves, moved, initial=board))
    assert all(move in legal_moves(variant, b) for move, b in zip(moves, boards, strict=False))
    return boards


@each_kind
def test_the_player_agrees_with_brute_force(variant):
    verdicts = set()
    for start, seen in cases(variant):
        plan = plan_pass(variant, start, 0)
        end = boards_along(variant, start, plan.moves)[-1]
        assert locked_count(variant, end) == max(locked_count(variant, board) for board in seen)
        assert plan.verdict == ("win" if is_won(variant, end) else "impossible")
        verdicts.add(plan.verdict)
    assert verdicts == {"win", "impossible"}


@each_kind
def test_the_general_search_wins_or_reaches_every_set_of_runs(variant):
    for start, seen in cases(variant):
        search = GeneralSearch(variant, start)
        finished(search.run(ENOUGH))
        assert (search.win is not None) == any(is_won(variant, board) for board in seen)
        for runs, trail in (search.reached | search.endings).items():
            end = boards_along(variant, start, search.moves_along(trail))[-1]
            assert tuple(run_lengths(variant, end)) == runs
        if search.win is None:
            assert search.exhaustive
            assert set(search.reached) == {tuple(run_lengths(variant, board)) for board in seen}


@each_kind
def test_too_little_effort_or_too_short_a_goal_proves_nothing_false(variant):
    for start, seen in cases(variant):
        if any(is_won(variant, board) for board in seen):
            assert plan_pass(variant, start, 0, effort=30).verdict != "impossible"
            for limits in ({"goal": 1}, {"line": 2}):
                search = GeneralSearch(variant, start, **limits)
                finished(search.run(ENOUGH))
                assert search.win is not None or not search.exhaustive


@each_kind
def test_whether_more_can_be_locked_agrees_with_brute_force(variant):
    answers = set()
    for _, seen in cases(variant):
        for board in sorted(seen)[:: len(seen) // 3 + 1]:
            most = max(locked_count(variant, each) for each in reachable(variant, board))
            can = most > locked_count(variant, board)
            answers.add(answer := finished(can_lock_more(variant, board)))
            assert answer == ("yes" if can else "no")
            assert finished(can_lock_more(variant, board, effort=0)) in (answer, "unknown")
    assert answers == {"yes", "no"}


@pytest.mark.parametrize("name", [name for name in SMALL if SMALL[name].starters_move])
def test_a_change_of_rows_is_never_the_only_move(name):
    variant = SMALL[name]
    offered = [legal_moves(variant, board) for _, seen in cases(variant) for board in seen]
    changes = [{changes_rows(variant, move) for move in moves} for moves in offered]
    assert {True, False} in changes and {True} not in changes


def test_movable_twos_win_a_board_that_is_impossible_without_them():
    mini = VARIANTS["mini"]
    movable, board = mini.under(HouseRules(starters_move=True)), seeded_deal(mini, 6).board
    assert plan_pass(mini, board, 0).verdict == "impossible"
    verdict, moves = plan_pass(movable, board, 0)
    assert verdict == "win" and is_won(mini, boards_along(movable, board, moves)[-1])


def test_the_tuned_search_takes_the_games_with_one_card_for_each_gap():
    assert list(filter(is_tuned_for, VARIANTS.values())) == list(VARIANTS.values())[:11]
    assert not is_tuned_for(VARIANTS["addiction"].under(HouseRules(starters_move=True)))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_layout_follows_the_engine(variant):
    variant, rng = variant.under(HouseRules(starters_move=True)), Random(1)
    board = seeded_deal(variant, 1).board
    layout = Layout(variant, board)
    for _ in range(80):
        moves = {layout.move_of(*step): step for step in layout.steps()}
        assert sorted(moves) == sorted(legal_moves(variant, board))
        assert (layout.board(), list(layout.runs())) == (board, run_lengths(variant, board))
        assert layout.locked == locked_count(variant, board)
        if moves:
            move = rng.choice(sorted(moves))
            layout.play(*moves[move])
            board = moved(board, move)


@pytest.mark.parametrize("name", ["addiction", "galary", "jungle", "paganini-ii"])
def test_lines_keep_within_their_limits(name):
    variant = VARIANTS[name]
    start = seeded_deal(variant, 2).board
    search = GeneralSearch(variant, start, goal=4, line=12)
    finished(search.run(1_000))
    assert len(search.locks()) > 3
    for trail in search.locks():
        boards = boards_along(variant, start, search.moves_along(trail))
        counts = [locked_count(variant, board) for board in boards]
        assert len(counts) <= 1 + 12 and counts[-1] > counts[-2]
        assert all(counts.count(count) <= 4 for count in counts)
        assert all(before <= after for before, after in pairwise(counts))


def test_a_pass_ends_stuck_where_a_reshuffle_must_wait_for_that():
    variant = Variant("waiting", "", tuple(range(2, 9)), 1, only_when_stuck=True, decks=2)
    starts = [seeded_deal(variant, seed).board for seed in range(5)]
    ends = [boards_along(variant, b, plan_pass(variant, b, 1, 300).moves)[-1] for b in starts]
    assert any(is_stuck(variant, end) and not is_won(variant, end) for end in ends)


@pytest.mark.parametrize("name", ["free-parking", "spaces-and-aces", "double-montana"])
def test_most_passes_that_are_given_up_get_an_answer(name):
    variant = VARIANTS[name]
    ends = [careful(variant, seeded_deal(variant, seed).board, Random(1)) for seed in range(10)]
    answers = [finished(can_lock_more(variant, end)) for end in ends]
    assert answers.count("unknown") <= 2
