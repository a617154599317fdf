"""The simulated players' fast path, against the same players written on the engine's rules."""

from random import Random

import pytest

from gaps.coach.people import careful, hasty, wins
from gaps.engine.board import legal_moves, locked_count, moved
from gaps.engine.deals import reshuffled, seeded_deal
from tests.support import FIRST_SIX, MINI


def outlook(variant, board, depth):
    locked, moves = locked_count(variant, board), legal_moves(variant, board)
    if depth and moves:
        return locked + max(outlook(variant, moved(board, move), depth - 1) for move in moves)
    return 200 * locked + 100 * min(4, len(moves))


def careful_choices(variant, board, boards, rng):
    if len(boards) == 1 or rng.random() < 0.1:
        return [0] * len(boards)
    return [outlook(variant, following, 2) for following in boards]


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


@pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)
@pytest.mark.parametrize(("player", "plain"), [(careful, careful_choices), (hasty, hasty_choices)])
def test_each_pass_ends_as_it_does_by_the_rules(variant, player, plain):
    for seed in range(6):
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
