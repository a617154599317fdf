from functools import reduce
from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gaps.engine.board import is_won, legal_moves, locked_count, moved, run_lengths
from gaps.engine.deals import seeded_deal
from gaps.engine.position import RESHUFFLE, legal_turns, opening, positions_along
from gaps.engine.rules import MOST_SPARES, HouseRules
from gaps.engine.variants import VARIANTS
from gaps.solver.beam import NO_LIMIT, Beam
from gaps.solver.cells import EDGES, GAPS_ALIKE, cells_of, lengths_of, moves_along, tops_of
from gaps.solver.deadlock import Deadlocks
from gaps.solver.evaluation import scorer, standard, standard_rank, valuer
from gaps.solver.lock_search import Limits, LockSearch
from gaps.solver.player import FIRST_LOOK, plan_pass, play_out, think
from gaps.solver.shorten import shortened
from gaps.solver.slices import finished
from gaps.solver.tuned import is_tuned_for, unbroken
from gaps.solver.weights import WEIGHTS
from gaps.solver.worths import WORTHS
from tests.support import ADDICTION, FIRST_SIX, MINI, ONE_PASS_CASES, games, random_line

TUNED = {name: variant for name, variant in VARIANTS.items() if is_tuned_for(variant)}
TWO_STAGES = 6_000  # enough effort for one search after the first look
EVERY_STAGE = 300_000  # enough effort for each kind of search to run


def outcomes(variant, start):
    """By brute force: whether each board that can be reached can be won."""
    winnable = {}

    def visit(board):
        if board not in winnable:
            following = [visit(moved(board, move)) for move in legal_moves(variant, board)]
            winnable[board] = any(following) or is_won(variant, board)
        return winnable[board]

    visit(start)
    return winnable


def played(variant, board, moves):
    for move in moves:
        assert move in legal_moves(variant, board)
        board = moved(board, move)
    return board


def beam_from(variant, board, wins_only, kind=Beam):
    return kind(variant, board, WEIGHTS, scorer(variant, WEIGHTS), wins_only)


def small_boards(variant, count):
    """Mini deals, or boards of a larger game that are well on their way."""
    for seed in range(count):
        deal = seeded_deal(variant, seed)
        if variant == MINI:
            yield deal.board
            continue
        *_, line = play_out(deal, opening(deal), FIRST_LOOK)
        boards = (position.board for position in positions_along(deal, line or []))
        yield from [board for board in boards if locked_count(variant, board) >= 26][:1]


@pytest.mark.parametrize(("board", "verdict"), [case[:2] for case in ONE_PASS_CASES[::3]])
def test_verdicts_agree_with_solvitaire(board, verdict):
    """`python -m bench.player verdicts` takes them all."""
    plan = plan_pass(ADDICTION, board, 0)
    assert plan.verdict == verdict
    assert is_won(ADDICTION, played(ADDICTION, board, plan.moves)) == (verdict == "win")


@pytest.mark.parametrize("name", ["mini", "addiction", "blue-moon"])
def test_the_search_agrees_with_brute_force(name, monkeypatch):
    monkeypatch.setattr("gaps.solver.beam.FEWEST_TO_TEST", 1)
    variant, verdicts = VARIANTS[name], set()
    for start in small_boards(variant, 15):
        winnable = outcomes(variant, start)
        plan = plan_pass(variant, start, 0)
        verdicts.add(plan.verdict)
        assert plan.verdict == ("win" if winnable[start] else "impossible")
        most = max(locked_count(variant, board) for board in winnable)
        assert locked_count(variant, played(variant, start, plan.moves)) == most
        pruned = beam_from(variant, start, wins_only=True)
        list(pruned.run(NO_LIMIT))
        assert pruned.won == winnable[start]
    assert "win" in verdicts and (name != "mini" or "impossible" in verdicts)


def test_the_deadlock_test_condemns_only_lost_boards_and_most_of_those():
    lost = condemned = 0
    for start in small_boards(MINI, 8):
        winnable = outcomes(MINI, start)
        boards = [cells_of(MINI, board) for board in winnable]
        hopeful = Deadlocks(MINI, cells_of(MINI, start)).hopeful(boards, [0] * len(boards))
        assert all(hope for hope, wins in zip(hopeful, winnable.values(), strict=True) if wins)
        lost += list(winnable.values()).count(False)
        condemned += hopeful.count(False)
    assert condemned > lost / 2


def test_too_little_effort_never_gives_a_false_proof():
    winnable = [board for board, verdict, _ in ONE_PASS_CASES if verdict == "win"]
    verdicts = {plan_pass(ADDICTION, b, 0, effort).verdict for b in winnable for effort in (0, 99)}
    assert verdicts == {"win", "unknown"}


@given(games())
def test_a_plan_is_legal_and_ends_where_the_rules_allow(game):
    deal, line = game
    variant, (board, left, _) = deal.variant, positions_along(deal, line)[-1]
    plan = plan_pass(variant, board, left, TWO_STAGES)
    end = played(variant, board, plan.moves)
    assert (plan.verdict == "win") == is_won(variant, end)
    following = legal_moves(variant, end)
    if variant.only_when_stuck or not left:
        assert not following
    assert all(
        locked_count(variant, moved(end, m)) == locked_count(variant, end) for m in following
    )


def test_thinking_is_repeatable_and_changes_its_plan_only_for_a_better_one():
    board, worth = seeded_deal(ADDICTION, 0).board, valuer(ADDICTION, WORTHS[False, 3])
    plans = list(think(ADDICTION, board, 3, EVERY_STAGE))
    changes = [(old, new) for old, new in pairwise(plans) if old.moves != new.moves]
    assert len(plans) > 10 and changes
    for pair in changes:
        old, new = (tops_of(ADDICTION, played(ADDICTION, board, plan.moves)) for plan in pair)
        assert worth(new) > worth(old)
    assert list(think(ADDICTION, board, 3, EVERY_STAGE)) == plans


def test_every_locked_card_adds_worth():
    assert all(a < b for table in WORTHS.values() for row in table for a, b in pairwise(row))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_game_played_out_is_legal_and_wins_with_spares_in_hand(variant):
    variant = variant.under(HouseRules(spares=MOST_SPARES))
    deal = seeded_deal(variant, 1)
    *_, line = play_out(deal, opening(deal), TWO_STAGES)
    positions = positions_along(deal, line)
    assert all(a in legal_turns(variant, p) for a, p in zip(line, positions, strict=False))
    assert is_won(variant, positions[-1].board)


def test_most_deals_are_won_with_little_effort():
    deals = [seeded_deal(ADDICTION, seed) for seed in range(20)]
    lines = [list(play_out(deal, opening(deal), FIRST_LOOK))[-1] for deal in deals]
    assert sum(map(bool, lines)) >= 10


@given(st.integers(0, 999), st.booleans())
@example(267, False)  # a card leaves the cell where it will be locked, and comes back
def test_a_shortened_line_reaches_the_same_runs_and_needs_each_move(seed, end_stuck):
    deal = seeded_deal(ADDICTION, seed)
    line = random_line(deal, seed)
    moves = line[: line.index(RESHUFFLE)]
    runs = run_lengths(ADDICTION, reduce(moved, moves, deal.board))

    def serves(moves):
        board = deal.board
        for move in moves:
            board = moved(board, move) if move in legal_moves(ADDICTION, board) else board
        stuck = not legal_moves(ADDICTION, board)
        return run_lengths(ADDICTION, board) == runs and (stuck or not end_stuck)

    short = finished(shortened(ADDICTION, deal.board, moves, end_stuck))
    played(ADDICTION, deal.board, short)
    assert serves(short)
    assert not any(serves(short[:index] + short[index + 1 :]) for index in range(len(short)))


@pytest.mark.parametrize("variant", TUNED.values(), ids=TUNED)
def test_running_scores_and_runs_match_a_fresh_count(variant):
    def score(cells, asleep):
        total = WEIGHTS.asleep * asleep.bit_count()
        for index, (left, code) in enumerate(pairwise(cells)):
            if code not in EDGES:
                column = max(0, standard(variant, index % (variant.width + 1)))
                rank, left_rank = standard_rank(variant, code), standard_rank(variant, left)
                total += WEIGHTS.card[rank][column] if rank else WEIGHTS.gap[left_rank][column]
                total += (
                    WEIGHTS.link[rank][column] if rank and left_rank and code == left + 1 else 0
                )
        return total

    class Checked(Beam):
        def expand(self, parents, found):
            super().expand(parents, found)
            for running, cells, asleep, tops, _ in found.values():
                board = cells.translate(GAPS_ALIKE, EDGES)
                assert running == score(cells, asleep) - at_first
                assert lengths_of(variant, tops) == run_lengths(unbroken(variant), board)

    for seed in range(3):
        start = seeded_deal(variant, seed).board
        at_first = score(cells_of(variant, start), 0)
        list(beam_from(variant, start, False, Checked).run(20))


@pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)
def test_each_trail_of_the_lock_search_is_legal_and_locks_within_its_limit(variant):
    trails = 0
    for seed in range(10):
        start = seeded_deal(variant, seed).board
        search = LockSearch(variant, start, Limits(goal=5, detour=3))
        list(search.run(4, NO_LIMIT))
        ends = set()
        for trail in search.trails():
            board, since_lock = start, 0
            for move in moves_along(variant, start, trail):
                before, board = locked_count(variant, board), played(variant, board, [move])
                since_lock = 0 if locked_count(variant, board) > before else since_lock + 1
                assert since_lock < 5
            assert since_lock == 0 and board not in ends
            ends.add(board)
            trails += 1
    assert trails > 50
