import json
from functools import cache

import pytest
from hypothesis import given

from gaps.app.guide import Guide, Search
from gaps.app.jobs import Workbench, as_plan, as_turning, plan_job, review_job
from gaps.app.preview import preview
from gaps.cli.deal_files import numbered
from gaps.coach.chains import forced_win
from gaps.engine.board import is_won, legal_moves, moved
from gaps.engine.deals import seeded_deal
from gaps.engine.notation import read_line
from gaps.engine.position import RESHUFFLE, after, opening, positions_along
from gaps.solver.coach import latest_win
from gaps.solver.player import Plan
from gaps.solver.reasons import reason
from tests.support import ADDICTION, MINI, THREE_ROWS, games, losing_line, mini, random_line

CHAIN = mini(
    "2H 3H 4H 5H 6H 7H -- / 2C 3C 4C 6S 6C 7C -- / 2D 3D 4D 5D 6D 7D 5C / 2S 3S 4S 7S 5S -- --"
)


@cache
def can_win(board):
    return is_won(MINI, board) or any(can_win(moved(board, m)) for m in legal_moves(MINI, board))


def worked(job):
    bench, request = Workbench(), json.dumps(job)
    while not (reply := json.loads(bench.work(request)))["done"]:
        pass
    return reply["answer"]


def test_a_reason_names_the_gap_freed_and_the_next_lock():
    line = read_line(CHAIN, "6S 5C")
    assert reason(MINI, CHAIN.board, line) == "6♠ frees the gap behind 4♣; next 5♣ locks."
    assert reason(MINI, moved(CHAIN.board, line[0]), line[1:]) == "5♣ locks, and two more with it."


def test_a_preview_shows_both_neighbours_and_numbers_the_chain():
    seen = preview(MINI, CHAIN.board, 10, with_chain=True)
    assert seen.text == "6♠ goes after 5♠ and before 7♠. The chain 6♠, 5♣ ends in a lock."
    assert (seen.marks, seen.steps) == ({25: "before", 24: "after"}, {10: "1", 20: "2 ✓"})
    assert preview(MINI, CHAIN.board, 10, with_chain=False).steps == {}


def test_a_preview_says_when_a_chain_ends_behind_the_top_card():
    board = mini(
        "2C 3C 4C 5C 7C 6S -- / 2D 3D 4D 5D 6D 7D 6C / 2H 3H 4H 5H 6H 7H -- / 2S 3S 4S 7S 5S -- --"
    ).board
    assert preview(MINI, board, 5, True).text.endswith("The chain 6♠ ends blocked behind a 7.")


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


def test_review_finds_the_very_move_that_lost_a_last_pass():
    slips = 0
    for seed in range(150):
        deal = seeded_deal(MINI, seed)._replace(reshuffles=0)
        line = random_line(deal, seed)
        positions = positions_along(deal, line)
        if is_won(MINI, positions[-1].board):
            continue
        *_, turning = latest_win(deal, line, None)
        if turning:
            slips += 1
            end = positions_along(deal, [*line[: turning.played], *turning.win])[-1]
            assert is_won(MINI, end.board)
            assert turning.proved
            assert not can_win(positions[turning.played + 1].board)
    assert slips >= 10


def test_the_worker_reviews_across_reshuffles():
    entry = numbered(MINI, 3)
    line = losing_line(entry.deal)
    turning = as_turning(worked(review_job(entry.deal, line, (0, entry.solution(), False))))
    assert is_won(
        MINI, positions_along(entry.deal, [*line[: turning.played], *turning.win])[-1].board
    )
    assert turning.win[0] != line[turning.played]


def test_the_worker_is_not_told_the_seed_when_it_plans():
    deal = numbered(MINI, 3).deal
    job = plan_job(deal, opening(deal))
    assert job == plan_job(deal._replace(seed=deal.seed + 1, number=9), opening(deal))
    assert as_plan(worked(job)).verdict in ("win", "impossible")


@pytest.mark.parametrize("number", range(1, 7))
def test_the_guide_leads_from_the_start_to_a_win_with_a_reason_for_each_step(number):
    entry = numbered(ADDICTION, number)
    guide, position = Guide(entry.deal), opening(entry.deal)
    guide.learn_win(position, entry.solution())
    while line := guide.line_from(position):
        assert 5 < len(reason(ADDICTION, position.board, line)) < 90
        position = after(entry.deal, position, line[0])
    assert is_won(ADDICTION, position.board)


@given(games())
def test_a_rethink_that_locks_no_more_does_not_change_the_plan(game):
    deal, _ = game
    start, guide = opening(deal), Guide(deal)
    first = random_line(deal._replace(reshuffles=0), 1)
    guide.offer(Search(start, False), Plan("unknown", first), start, None)
    guide.offer(Search(start, True), Plan("unknown", []), start, None)
    assert guide.line_from(start) == [*first, RESHUFFLE]


def test_only_a_win_replaces_a_hint_on_show():
    start, guide = opening(CHAIN._replace(reshuffles=1)), Guide(CHAIN)
    search, line = Search(start, False), read_line(CHAIN, "6S 5C")
    guide.offer(search, Plan("unknown", []), start, None)
    assert not guide.offer(search, Plan("unknown", line), start, RESHUFFLE)
    assert guide.line_from(start) == [RESHUFFLE]
    assert guide.offer(search, Plan("win", line), start, RESHUFFLE)
    assert guide.line_from(start) == line
