import json
import re
from functools import cache
from itertools import islice
from random import Random
from statistics import mean

import pytest

from bench.coach import careful_game, left_open, lost_games, measured_gain
from gaps.cli.commands.review import review as command
from gaps.cli.deal_files import numbered
from gaps.coach.forecast import Forecast
from gaps.coach.mistakes import PassReport, Review, review
from gaps.coach.odds import chance_from_runs
from gaps.coach.passes import passes_of
from gaps.coach.people import careful, wins
from gaps.engine.board import run_lengths
from gaps.engine.deals import PUZZLE, Deal, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import line_text, read_line
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.solver.slices import last_of
from gaps.text.coaching import mistake_words, pass_words, review_words
from gaps.text.language import english
from tests.claims import CARD, Table, name_of, sentences
from tests.support import ADDICTION, FIRST_SIX, MINI, losing_line, random_line

EVERY_GAME = pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)


@cache
def reviewed():
    """Lost games of every kind, and most of Mini, whose reviews are quick."""
    games = [
        game
        for variant in FIRST_SIX.values()
        for game in islice(lost_games(variant, "review"), 25 if variant == MINI else 2)
    ]
    return [(entry.deal, played, last_of(review(entry.deal, played))) for entry, played in games]


def check_reason(deal, played, mistake):
    """Asserts what the two sentences claim. Returns the words of the first, without its cards."""
    table = Table.of(deal.variant, positions_along(deal, played)[mistake.at].board)
    blamed, steps = played[mistake.at], table.along(mistake.better)
    cause, prize = sentences(english(mistake_words(mistake)))
    cards, kind = re.findall(CARD, cause), re.sub(CARD, "X", cause)
    if kind == "You reshuffled too soon.":
        assert blamed == RESHUFFLE
    else:
        assert cards[0] == name_of(blamed.card)
        row, column = table.where(cards[0])
        went_to = table.after([blamed]).where(cards[0])
        holds = {
            "X had a better place to start its run.": lambda step: (
                cards[0] in step.locked and went_to[1] == 0 and step.where(cards[0]) != went_to
            ),
            "X moved before X could use the place after it.": lambda step: (
                step.where(cards[0]) == (row, column) and step.where(cards[1]) == (row, column + 1)
            ),
            "X took a gap that X needed.": lambda step: (
                cards[1] != cards[0] and step.where(cards[1]) == went_to
            ),
        }[kind]
        assert any(map(holds, steps)) and not holds(table)
    [last], gained = re.findall(CARD, prize), steps[-1].locked - table.locked
    assert last in steps[-1].locked - steps[-2].locked
    if moves := re.fullmatch(rf"You could have locked {CARD} in (\d+) moves?\.", prize):
        assert int(moves[2]) == len(mistake.better)
    else:
        assert prize == f"A short line would have locked {len(gained)} cards, ending with {last}."
    return kind


def test_each_mistake_has_a_true_reason_and_shut_off_a_short_line():
    kinds = set()
    for deal, played, found in reviewed():
        gains = [mistake.gain for mistake in found.mistakes]
        assert len(gains) <= 3 and gains == sorted(gains, reverse=True)
        for mistake in found.mistakes:
            assert 0 < len(mistake.better) <= 8 and mistake.better[0] != played[mistake.at]
            assert not left_open(deal, played, mistake)
            kinds.add(check_reason(deal, played, mistake))
    assert len(kinds) >= 2


def test_the_first_mistake_costs_what_review_says_in_whole_games():
    named = [(*game, found.mistakes[0]) for *game, found in reviewed() if found.mistakes]
    gains = [measured_gain(*mistake) for mistake in named]
    assert len(named) >= len(reviewed()) / 2
    assert mean(gain > 0 for gain in gains) >= 0.85 and mean(gains) >= 0.15
    assert mean(gains) == pytest.approx(mean(mistake.gain for *_, mistake in named), abs=0.05)


def test_luck_and_play_add_up_to_the_result():
    for deal, played, found in reviewed():
        assert len(found.chances) == len(played) + 1 and found.chances[-1] == 0
        assert all(0 <= chance <= 1 for chance in found.chances)
        assert [(report.start, report.end) for report in found.passes] == passes_of(played)
        changes = sum(report.luck + report.play for report in found.passes) - found.passes[0].luck
        assert found.chances[0] + changes == pytest.approx(0)
        end = Table.of(deal.variant, positions_along(deal, played)[-1].board)
        assert found.over and not found.won and found.passes[-1].locked == len(end.locked)


@pytest.mark.parametrize(
    ("variant", "number"), [(ADDICTION, 4), (ADDICTION, 88), (MINI, 6), (MINI, 358)]
)
def test_neither_a_harmless_move_nor_a_reshuffles_luck_is_blamed(variant, number):
    deal = numbered(variant, number).deal
    for played in (losing_line(deal), careful_game(deal, Random(number))):
        for mistake in last_of(review(deal, played)).mistakes:
            assert not left_open(deal, played, mistake)
            assert measured_gain(deal, played, mistake) > 0
            check_reason(deal, played, mistake)


def test_reshuffling_with_good_moves_in_hand_is_a_mistake():
    deal = numbered(MINI, 1, "g").deal
    [mistake] = last_of(review(deal, [RESHUFFLE])).mistakes
    assert check_reason(deal, [RESHUFFLE], mistake) == "You reshuffled too soon."


def test_a_run_that_is_started_in_the_worse_row_is_a_mistake():
    deal = numbered(MINI, 17).deal
    played = read_line(deal, "2D@3")
    [mistake] = last_of(review(deal, played)).mistakes
    assert check_reason(deal, played, mistake) == "X had a better place to start its run."


def test_the_first_result_has_the_whole_graph_and_the_last_is_repeatable():
    deal, played, final = reviewed()[0]
    first, *later = filter(None, review(deal, played))
    assert len(first.chances) == len(played) + 1 and len(first.passes) == len(final.passes)
    progress = [found.progress for found in (first, *later)]
    assert progress == sorted(set(progress)) and progress[-1] == 1
    assert later[-1] == final


def test_wins_puzzles_typed_boards_and_unfinished_games_are_reviewed():
    for entry in (numbered(MINI, 3), numbered(ADDICTION, 3, PUZZLE)):
        found = last_of(review(entry.deal, entry.solution()))
        assert found.won and found.chances[-1] == 1
        assert english(review_words(found)).startswith("You won")
        assert all(mistake.at < found.passes[-1].start for mistake in found.mistakes)
        assert found.passes[0].dealt == (entry.deal.source != PUZZLE)
    typed = typed_deal(MINI, seeded_deal(MINI, 5).board, 1)
    for played in ([], random_line(typed, 0, 3)):
        found = last_of(review(typed, played))
        assert len(found.chances) == len(played) + 1 and not (found.won or found.over)
        assert found.passes[0].luck == 0 and "cards fell" not in english(
            pass_words(found.passes[0])
        )


def test_what_follows_one_more_reshuffle_is_left_out():
    deal, played, final = reviewed()[-1]
    assert last_of(review(deal, [*played, RESHUFFLE])) == final


@pytest.mark.parametrize(
    ("luck", "play", "said", "verdict"),
    [
        (-0.3, 0.1, "fell badly. Your play raised", "You played well, and the reshuffles"),
        (-0.3, -0.1, "fell badly. Your play lowered", "No clear mistake"),
        (-0.46, -0.035, "fell badly. Your play lowered", "No clear mistake"),
        (0.1, 0.01, "fell well. Your play kept", "No clear mistake"),
        (-0.01, 0.0, "as usual. Your play kept", "No clear mistake"),
    ],
)
def test_luck_is_blamed_only_when_it_was_bad_and_the_play_was_not(luck, play, said, verdict):
    passes = [PassReport(0, 5, 0, 0, 4, 0.5), PassReport(6, 9, luck, play, 8, 0.5 + luck)]
    assert said in english(pass_words(passes[1]))
    assert english(review_words(Review([], passes, [], 1))).startswith(verdict)


@EVERY_GAME
def test_the_odds_and_the_forecast_agree_with_the_careful_players_whole_games(variant):
    rng, by_table, by_forecast, won = Random(0), [], [], []
    for seed in range(150):
        ended = careful(variant, seeded_deal(variant, seed).board, rng)
        ended = careful(variant, reshuffled(Deal(variant, ended, 1, seed), ended, 1), rng)
        board, forecast = reshuffled(Deal(variant, ended, 2, seed), ended, 2), Forecast(variant, 1)
        for _ in range(4):
            forecast.play(board)
            won.append(wins(careful, variant, board, 1, rng))
        by_table.append(chance_from_runs(variant, run_lengths(variant, ended), 2))
        by_forecast.append(forecast.chance(board))
    assert mean(by_table) == pytest.approx(mean(won), abs=0.06)
    assert mean(by_forecast) == pytest.approx(mean(won), abs=0.05)


def test_the_command_prints_what_the_page_shows():
    deal, played, found = next(game for game in reviewed()[::-1] if game[2].mistakes)
    game = (deal.variant.id, deal.id.text, line_text(deal, played))
    answer, first = json.loads(command(*game, as_json=True)), found.mistakes[0]
    assert len(answer["passes"]) == len(found.passes)
    assert answer["mistakes"][0]["at"] == first.at
    assert " ".join(answer["mistakes"][0]["better"]) == line_text(
        deal, first.better, positions_along(deal, played)[first.at]
    )
    assert english(mistake_words(first)) in command(*game, as_json=False)
