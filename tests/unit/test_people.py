"""The simulated players' fast path, against the same players written on the engine's rules."""

from functools import partial
from random import Random

import pytest

from gaps.coach.people import (
    PATIENCE,
    at_random,
    careful,
    game_of,
    hasty,
    likelihoods,
    seeing,
    wins,
)
from gaps.engine.board import is_won, legal_moves, locked_count, moved
from gaps.engine.deals import reshuffled, seeded_deal
from gaps.engine.position import RESHUFFLE, legal_turns, positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import finished
from tests.support import MINI

STICKING = {name: variant for name, variant in VARIANTS.items() if not variant.may_never_stick}
FREER = {name: variant for name, variant in VARIANTS.items() if variant.may_never_stick}


def outlook(variant, board, depth):
    locked, moves = locked_count(variant, board), legal_moves(variant, board)
    if depth and moves:
        return locked + max(outlook(variant, moved(board, move), depth - 1) for move in moves)
    return 200 * locked + 100 * min(4, len(moves))


def careful_choices(variant, board, boards, rng, sight=3):
    if len(boards) == 1 or rng.random() < 0.1:
        return [0] * len(boards)
    return [outlook(variant, following, sight - 1) for following in boards]


def hasty_choices(variant, board, boards, rng):
    locked = locked_count(variant, board)
    return [
        (locked_count(variant, each) > locked, len(legal_moves(variant, each)) >= len(boards))
        for each in boards
    ]


def plain_pass(merits_of, variant, board, rng):
    while boards := [moved(board, move) for move in legal_moves(variant, board)]:
        merits = merits_of(variant, board, boards, rng)
        best = [each for each, merit in zip(boards, merits, strict=True) if merit == max(merits)]
        board = best[int(rng.random() * len(best))]
    return board


@pytest.mark.parametrize("variant", STICKING.values(), ids=STICKING)
@pytest.mark.parametrize(
    ("player", "plain"),
    [
        (careful, careful_choices),
        (hasty, hasty_choices),
        *((seeing(n), partial(careful_choices, sight=n)) for n in (1, 2)),
    ],
)
def test_each_pass_ends_as_it_does_by_the_rules(variant, player, plain):
    for seed in range(2):
        deal = seeded_deal(variant, seed)
        board = deal.board
        for left in range(4, 0, -1):
            end = player(variant, board, Random(seed))
            assert end == plain_pass(plain, variant, board, Random(seed))
            board = reshuffled(deal, end, left)


def test_each_reshuffle_in_hand_wins_more_games():
    rng, boards = Random(1), [seeded_deal(MINI, seed).board for seed in range(150)]
    won = [sum(wins(hasty, MINI, board, left, rng) for board in boards) for left in range(3)]
    assert won[0] < won[1] < won[2] < len(boards)


def test_a_game_has_reshuffles_of_its_own():
    def idle(variant, board, rng):
        seen.add(board)
        return board

    seen, rng = set(), Random(1)
    assert not any(wins(idle, MINI, seeded_deal(MINI, 1).board, 1, rng) for _ in range(5))
    assert len(seen) == 1 + 5


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_each_player_makes_legal_turns_and_uses_every_spare_before_it_loses(variant):
    deal = seeded_deal(variant.under(HouseRules(spares=2, starters_move=True)), 3)
    for person in (at_random, hasty, careful, seeing(5)):
        line = finished(game_of(person, deal, Random(1)))
        positions = positions_along(deal, line)
        steps = zip(line, positions, strict=False)
        assert all(turn in legal_turns(deal.variant, position) for turn, position in steps)
        assert is_won(variant, positions[-1].board) or not positions[-1].reshuffles_left


@pytest.mark.parametrize("variant", FREER.values(), ids=FREER)
def test_no_player_goes_on_for_long_without_a_lock(variant):
    deal = seeded_deal(variant, 5)
    for person in (at_random, hasty, careful):
        line, idle = finished(game_of(person, deal, Random(1))), 0
        counts = [locked_count(variant, position.board) for position in positions_along(deal, line)]
        for turn, before, after in zip(line, counts, counts[1:], strict=False):
            idle = 0 if turn == RESHUFFLE or after > before else idle + 1
            assert idle <= PATIENCE


@pytest.mark.parametrize("variant", FREER.values(), ids=FREER)
def test_seeing_further_locks_more_in_the_freer_games(variant):
    boards = [seeded_deal(variant, seed).board for seed in range(20)]
    locked = [
        sum(locked_count(variant, person(variant, board, Random(1))) for board in boards)
        for person in (at_random, careful, seeing(6))
    ]
    assert locked[0] < locked[1] < locked[2]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_likelihoods_are_those_of_the_legal_moves(variant):
    board = seeded_deal(variant, 2).board
    chances = dict(likelihoods(variant, board))
    assert sorted(chances) == sorted(legal_moves(variant, board))
    assert sum(chances.values()) == pytest.approx(1)
