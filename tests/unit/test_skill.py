from random import Random
from statistics import mean

import pytest

from gaps.cli.deal_files import numbered
from gaps.coach.passes import passes_of
from gaps.coach.people import at_random, careful, game_of
from gaps.coach.skill import careful_chance, careful_game, skill_of
from gaps.engine.board import is_won
from gaps.engine.deals import GENTLE, seeded_deal
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import finished
from tests.support import ADDICTION, MINI, THREE_ROWS, mini


def skill(deal, line, hinted=()):
    return finished(skill_of(deal, line, hinted, effort=0))


def mean_skill(person, variant, games):
    deals = [seeded_deal(variant, seed) for seed in range(games)]
    return mean(skill(d, finished(game_of(person, d, Random(d.seed)))) for d in deals)


def test_the_careful_player_scores_about_half_and_random_moves_less():
    assert 40 < mean_skill(careful, ADDICTION, 30) < 60
    assert mean_skill(at_random, VARIANTS["jungle"], 5) < 20


@pytest.mark.parametrize("name", ["addiction", "jungle", "double-montana"])
def test_the_computer_s_win_scores_high(name):
    entry = numbered(VARIANTS[name], 3)
    assert skill(entry.deal, entry.solution()) > 70


def test_a_pass_that_nobody_could_play_otherwise_is_a_tie():
    deal = mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S")
    assert skill(deal, finished(careful_game(deal))) == 50


def test_a_pass_with_a_hint_is_left_out_and_so_is_an_unfinished_one():
    deal = seeded_deal(ADDICTION, 4)
    line = finished(game_of(at_random, deal, Random(0)))
    (_, first_end), *later = passes_of(line)
    first_alone = skill(deal, line[:first_end])
    assert first_alone not in (None, skill(deal, line))
    assert skill(deal, line, hinted=[start for start, _ in later]) == first_alone
    assert skill(deal, line[: first_end + 2]) == first_alone
    assert skill(deal, line[: first_end + 1], hinted=[first_end]) is None
    assert skill(deal, line[:1]) is None


def test_spares_count_and_one_more_reshuffle_does_not():
    deal = seeded_deal(VARIANTS["pretzel"], 2)
    spared = deal.under(HouseRules(spares=1))
    line = finished(game_of(at_random, spared, Random(0)))
    own = line[: line.index(RESHUFFLE)]
    assert skill(deal, line) == skill(deal, own) != skill(spared, line)


def test_the_careful_player_s_game_is_fixed_by_its_seed():
    deal = numbered(ADDICTION, 1, GENTLE).deal
    line = finished(careful_game(deal))
    assert line == finished(careful_game(deal)) != finished(careful_game(deal, seed=1))
    board, left, _ = positions_along(deal, line)[-1]
    assert is_won(ADDICTION, board) or not left


def test_its_chance_rises_with_spares():
    deal = numbered(ADDICTION, 3).deal
    without, with_five = (finished(careful_chance(deal.under(HouseRules(n)))) for n in (0, 5))
    assert without < 0.3 and with_five > 0.6


def test_gentle_deals_do_not_flatter_the_careful_player():
    deals = [numbered(MINI, number, GENTLE).deal for number in range(1, 301)]
    assert 46 < mean(skill(deal, finished(careful_game(deal))) for deal in deals) < 54
