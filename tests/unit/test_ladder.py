"""What Gentle deals and puzzles promise. Their lines are replayed in test_catalogue.py."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from gaps.cli.deal_files import entries
from gaps.cli.training.arranging import games_won
from gaps.cli.training.grading import short_sighted
from gaps.cli.training.ideas import IDEAS, can_win
from gaps.cli.training.puzzle_maker import SHAPES
from gaps.coach.people import careful, hasty
from gaps.engine.board import locked_count
from gaps.engine.cards import ACE, GAP, rank_of
from gaps.engine.catalogue import LADDER
from gaps.engine.chapters import CHAPTERS, WEEK, chapter_of, weekday_grade
from gaps.engine.daily import FIRST_STOCK_DAY, daily_deal
from gaps.engine.deals import GENTLE, PUZZLE
from gaps.engine.notation import CARDS_BY_NAME, RANK_NAMES
from gaps.engine.variants import DEFAULT_VARIANT as ADDICTION
from gaps.text.puzzles import CHAPTER_IDEAS, CHAPTER_NAMES
from tests.support import FIRST_SIX

each_game = pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)

GENTLE_DEALS = entries(ADDICTION, GENTLE)
PUZZLES = entries(ADDICTION, PUZZLE)


def win_rate(player, sample, tries):
    rng = Random("test")
    return mean(games_won(player, entry.deal, tries, rng) for entry in sample) / tries


def parts(ladder, series, size):
    return [ladder[start : start + size] for start in range(0, LADDER[series], size)]


def rises(values):
    return all(one < following for one, following in pairwise(values))


def loose_cards(entry):
    return len(ADDICTION.deck) - locked_count(ADDICTION, entry.deal.board)


def in_chapter(chapter):
    return [entry.deal.board for entry in PUZZLES[chapter.first - 1 : chapter.last]]


def ending(*tails):
    """Rows of clubs, diamonds, hearts and spades that are in order as far as these tails."""
    names = []
    for suit, tail in zip("CDHS", map(str.split, tails), strict=True):
        names += [rank + suit for rank in RANK_NAMES[2:]][: ADDICTION.width - len(tail)] + tail
    return bytes(CARDS_BY_NAME[name] for name in names)


@each_game
def test_a_gentle_opening_looks_like_a_deal(variant):
    aces = [card for card in variant.deck if rank_of(card) == ACE]
    for deal, *_ in entries(variant, GENTLE):
        board = deal.board
        assert sorted(board) == [GAP] * 4 + list(variant.deck)
        assert set(aces) <= set(board[:: variant.width])
        assert locked_count(variant, board) <= 2 + len(aces)
        assert sum(card + 1 == after for card, after in pairwise(board) if card != GAP) <= 6


def test_a_puzzle_has_each_card_and_no_reshuffle():
    for deal, *_ in PUZZLES:
        assert (sorted(deal.board), deal.reshuffles) == ([GAP] * 4 + list(ADDICTION.deck), 0)


def test_no_board_occurs_twice():
    gentle = [entry for variant in FIRST_SIX.values() for entry in entries(variant, GENTLE)]
    boards = [entry.deal.board for entry in gentle + PUZZLES]
    assert len(set(boards)) == len(boards)


def test_gentle_deals_fall_evenly_for_the_careful_player():
    rates = [win_rate(careful, hundred, 4) for hundred in parts(GENTLE_DEALS, GENTLE, 100)]
    assert rates[0] >= 0.85
    assert rates == pytest.approx([0.91, 0.82, 0.73, 0.64, 0.55], abs=0.06)


def test_the_daily_gentle_deals_are_kind():
    assert 0.75 <= win_rate(careful, GENTLE_DEALS[LADDER[GENTLE] :], 1) <= 0.85


@each_game
def test_a_player_with_no_part_in_choosing_them_finds_gentle_deals_easy(variant):
    first, *_, last = parts(entries(variant, GENTLE), GENTLE, 100)
    assert win_rate(short_sighted, first, 3) > max(0.6, win_rate(short_sighted, last, 3))


def test_puzzles_rise_from_a_dozen_loose_cards():
    assert {loose_cards(entry) for entry in PUZZLES[: CHAPTERS[0].last]} == {12}
    hundreds = parts(PUZZLES, PUZZLE, 100)
    assert rises(mean(entry.par for entry in hundred) for hundred in hundreds)
    assert rises(-win_rate(careful, hundred, 4) for hundred in hundreds)


def test_haste_wins_few_puzzles():
    assert win_rate(hasty, PUZZLES[: LADDER[PUZZLE]], 2) <= 0.25


def test_the_daily_puzzle_gets_harder_from_monday_to_sunday():
    numbers = [daily_deal(ADDICTION, PUZZLE, FIRST_STOCK_DAY + day).number for day in range(WEEK)]
    assert [weekday_grade(number) for number in numbers] == list(range(WEEK))
    weekdays = [PUZZLES[number - 1 :: WEEK] for number in numbers]
    assert rises(mean(map(loose_cards, weekday)) for weekday in weekdays)
    assert rises(-win_rate(careful, weekday, 4) for weekday in weekdays)


def test_each_puzzle_of_the_ladder_is_in_one_named_chapter():
    covered = [(n, chapter) for chapter in CHAPTERS for n in range(chapter.first, chapter.last + 1)]
    assert covered == [(number, chapter_of(number)) for number in range(1, LADDER[PUZZLE] + 1)]
    assert chapter_of(LADDER[PUZZLE] + 1) is None
    assert [chapter.id for chapter in CHAPTERS] == list(CHAPTER_NAMES) == list(CHAPTER_IDEAS)


@pytest.mark.parametrize("chapter", CHAPTERS[:4], ids=IDEAS)
def test_a_teaching_puzzle_needs_its_idea_and_no_later_one(chapter):
    for board in in_chapter(chapter):
        needed = [idea for idea, needs in IDEAS.items() if needs(board)]
        assert needed[-1] == chapter.id


@pytest.mark.parametrize("name", SHAPES)
def test_a_chapter_opens_as_it_promises(name):
    [chapter] = [chapter for chapter in CHAPTERS if chapter.id == name]
    assert all(map(SHAPES[name], in_chapter(chapter)))


def test_a_board_that_only_asks_for_locks_needs_no_idea():
    board = ending("-- KD QC", "-- KC", "--", "--")
    assert can_win(board)
    assert not any(needs(board) for needs in IDEAS.values())


def test_a_board_where_every_line_ends_stuck_cannot_be_won():
    assert not can_win(ending("KC -- QC", "-- KD", "--", "--"))
