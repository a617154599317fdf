import json
import re
from functools import cache
from itertools import islice
from random import Random
from statistics import mean

import pytest

from bench.coach import (
    can_be_won,
    careful_game,
    follow,
    left_open,
    lost_games,
    lost_puzzles,
    measured_gain,
)
from gaps.app.modes.findings import findings_of
from gaps.cli.commands.played_game import read_game
from gaps.cli.commands.review import review as command
from gaps.cli.deal_files import numbered
from gaps.coach import last_pass
from gaps.coach.forecast import forecast_for
from gaps.coach.last_pass import losing_move, still_winnable
from gaps.coach.mistakes import PassReport, Review, review
from gaps.coach.odds import chance_from_runs
from gaps.coach.passes import passes_of
from gaps.coach.people import careful, wins
from gaps.engine.board import run_lengths
from gaps.engine.chapters import CHAPTERS
from gaps.engine.deals import PUZZLE, Deal, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import line_text, read_line
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import finished, last_of
from gaps.text.coaching import losing_words, mistake_words, pass_words, reach_words, review_words
from gaps.text.language import english
from tests.claims import CARD, Table, name_of, sentences
from tests.support import ADDICTION, FIRST_SIX, MINI, losing_line, random_line


@cache
def reviewed():
    """Lost games of every kind, and most of Mini, whose reviews are quick."""
    games = [
        game
        for variant in FIRST_SIX.values()
        for game in islice(lost_games(variant, "review"), 20 if variant == MINI else 1)
    ]
    return [(e.deal, played, last_of(review(e.deal, played, e.solution()))) for e, played in games]


def known_win(deal):
    return numbered(deal.variant, deal.number).solution()


def check_reason(deal, played, mistake):
    """Asserts what the sentences claim. Returns the words of the first, without its cards."""
    table = Table.of(deal.variant, positions_along(deal, played)[mistake.at].board)
    blamed, steps = played[mistake.at], table.along(mistake.better)
    *causes, prize = sentences(english(mistake_words(mistake)))
    if mistake.loses:
        assert prize == "Another line wins from here."
        return prize
    [cause] = causes
    cards, kind = re.findall(CARD, cause), re.sub(CARD, "X", cause)
    locked_by_blamed = set()
    if kind == "You reshuffled too soon.":
        assert blamed == RESHUFFLE
    else:
        assert cards[0] == name_of(blamed.card)
        (row, column), went_to = table.read(blamed)
        source = row, column
        if went_to in table.after([blamed]).locked:
            locked_by_blamed = {cards[0]}
        moves = [(*table.read(move), name_of(move.card)) for move in mistake.better]
        holds = {
            "X had a better place to start its run.": lambda at, to, _: (
                at == source and to != went_to and to[1] == went_to[1] == 0
            ),
            "X had a better place to go.": lambda at, to, _: at == source and to != went_to,
            "The other X needed that gap.": lambda at, to, card: (
                at != source and (to, card) == (went_to, cards[0])
            ),
            "X moved before X could use the place after it.": lambda _, to, card: (
                (to, card) == ((row, column + 1), cards[1])
            ),
            "X took a gap that X needed.": lambda _, to, card: (
                to == went_to and card == cards[1] != cards[0]
            ),
        }[kind]
        assert any(holds(*move) for move in moves)
    [last], gained = re.findall(CARD, prize), steps[-1].locked - table.locked
    assert last in {steps[-1].cards[place] for place in steps[-1].locked - steps[-2].locked}
    if last in locked_by_blamed:
        assert prize == f"Another line locks {last} too, and leaves a better board."
    elif moves := re.fullmatch(rf"You could have locked {CARD} in (\d+) moves?\.", prize):
        assert int(moves[2]) == len(mistake.better)
    else:
        assert prize == f"A short line would have locked {len(gained)} cards, ending with {last}."
    return kind


def test_each_mistake_has_a_true_reason_and_shut_off_a_short_line():
    kinds = set()
    for deal, played, found in reviewed():
        gains = [mistake.gain for mistake in found.mistakes]
        assert len(found.mistakes) <= 3 and gains == sorted(gains, reverse=True)
        for mistake in found.mistakes:
            assert 0 < len(mistake.better) <= 8 and mistake.better[0] != played[mistake.at]
            assert not left_open(deal, played, mistake)
            assert mistake.habit in {chapter.id for chapter in CHAPTERS}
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
    deal, played, final = reviewed()[-1]
    first, *later = filter(None, review(deal, played, known_win(deal)))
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
    assert last_of(review(deal, [*played, RESHUFFLE], known_win(deal))) == final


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


@pytest.mark.parametrize("name", ["addiction", "montana", "mini", "paganini"])
def test_the_odds_and_the_forecast_agree_with_the_careful_players_whole_games(name):
    variant = VARIANTS[name]
    rng, by_table, by_forecast, won = Random(0), [], [], []
    for seed in range(150):
        ended = careful(variant, seeded_deal(variant, seed).board, rng)
        ended = careful(variant, reshuffled(Deal(variant, ended, 1, seed), ended, 1), rng)
        board, forecast = (
            reshuffled(Deal(variant, ended, 2, seed), ended, 2),
            forecast_for(variant, 1),
        )
        for _ in range(4):
            finished(forecast.play(board))
            won.append(wins(careful, variant, board, 1, rng))
        by_table.append(chance_from_runs(variant, run_lengths(variant, ended), 2))
        by_forecast.append(forecast.chance(board))
    assert mean(by_table) == pytest.approx(mean(won), abs=0.06)
    assert mean(by_forecast) == pytest.approx(mean(won), abs=0.05)


def test_the_command_prints_what_the_page_shows():
    deal, played, found = next(game for game in reviewed()[::-1] if game[2].mistakes)
    game = read_game(deal.variant.id, deal.id.text, line_text(deal, played), HouseRules())
    answer, first = json.loads(command(game, as_json=True)), found.mistakes[0]
    assert 0 <= answer["skill"] <= 100 and answer["last_win"]["at"] == found.last_win.at
    assert len(answer["passes"]) == len(found.passes)
    assert answer["mistakes"][0]["at"] == first.at
    assert " ".join(answer["mistakes"][0]["better"]) == line_text(
        deal, first.better, positions_along(deal, played)[first.at]
    )
    assert english(mistake_words(first)) in command(game, as_json=False)


def test_in_a_puzzle_the_one_mistake_is_the_move_that_lost():
    for entry, line, fatal in islice(lost_puzzles("review", last=80), 12):
        found = last_of(review(entry.deal, line))
        [mistake] = found.mistakes
        assert mistake.loses and mistake.at == found.last_win.at == fatal
        assert english(review_words(found)) == f"Winnable until move {fatal + 1}."
        assert all(found.chances[: fatal + 1]) and not any(found.chances[fatal + 1 :])
        after_better = positions_along(entry.deal, [*line[:fatal], *mistake.better])[-1]
        assert can_be_won(ADDICTION, after_better.board)
        boards = [position.board for position in positions_along(entry.deal, line)]
        verdicts = [last_of(still_winnable(ADDICTION, boards[fatal + n])).verdict for n in (0, 1)]
        assert verdicts == ["win", "impossible"]


def lost_in_the_last_pass():
    reviews = (
        (entry.deal, played, last_of(review(entry.deal, played, entry.solution())))
        for entry, played in lost_games(ADDICTION, "review")
        if finished(losing_move(entry.deal, played))
    )
    return list(islice(reviews, 5))


def test_a_losing_move_is_shown_first_but_is_a_mistake_only_if_a_short_line_shows_its_cost():
    listed = set()
    for deal, played, found in lost_in_the_last_pass():
        at, _, win = found.losing
        assert findings_of(found)[0].at == at
        assert english(findings_of(found)[0].title).startswith(f"Winnable until move {at + 1}.")
        assert follow(deal, positions_along(deal, played)[at], win).won
        losing = [mistake for mistake in found.mistakes if mistake.loses]
        for mistake in losing:
            assert mistake.better == win[:8] and not left_open(deal, played, mistake)
            assert measured_gain(deal, played, mistake) > 0
        listed.add(bool(losing))
    assert listed == {True, False}


def test_a_loss_that_the_search_cannot_prove_is_not_called_proved(monkeypatch):
    monkeypatch.setattr(last_pass, "FULL_EFFORT", 1)
    entry = numbered(ADDICTION, 590, PUZZLE)
    line = careful_game(entry.deal, Random(0))
    losing = finished(losing_move(entry.deal, line, entry.solution()))
    assert not losing.proved and "No win was found after" in english(losing_words(losing))


def test_a_move_that_hint_gave_is_no_mistake():
    named = [game for game in reviewed() if game[2].mistakes and game[0].variant == MINI]
    for deal, played, found in named[:8]:
        hinted = {mistake.at for mistake in found.mistakes}
        again = last_of(review(deal, played, hinted=hinted))
        assert not hinted & {mistake.at for mistake in again.mistakes}
    assert any(found.losing for *_, found in named[:8])


def test_a_loss_has_a_last_point_with_a_win_and_each_pass_what_was_in_reach():
    reaches = 0
    for deal, played, found in reviewed():
        positions = positions_along(deal, played)
        assert follow(deal, positions[found.last_win.at], found.last_win.line).won
        assert all(found.chances[: found.last_win.at + 1])
        for report in (report for report in found.passes if report.reach):
            start, moves = positions[report.start], report.reach.moves
            possible = len(Table.of(deal.variant, start.board).after(moves).locked)
            assert possible > report.locked and follow(deal, start, moves).longest_goal <= 6
            said = english(reach_words(report, report.reach))
            assert said == f"You locked {report.locked}. {possible} were possible."
            reaches += 1
    assert reaches > 20


@pytest.mark.parametrize("name", ["paganini", "pretzel", "jungle", "free-parking"])
def test_the_wider_family_is_reviewed_in_words_that_are_true(name):
    [(entry, played)] = islice(lost_games(VARIANTS[name], "review"), 1)
    found = last_of(review(entry.deal, played, entry.solution()))
    assert len(found.chances) == len(played) + 1 and found.last_win
    for mistake in found.mistakes:
        check_reason(entry.deal, played, mistake)


def test_each_spare_is_a_pass_and_raises_the_odds():
    deal = numbered(MINI, 3).deal.under(HouseRules(spares=5, starters_move=True))
    assert len(last_of(review(deal, [RESHUFFLE] * 8)).passes) == 8
    for variant in VARIANTS.values():
        runs = [variant.full_run // 2] * variant.rows
        chances = [chance_from_runs(variant, runs, left) for left in range(variant.reshuffles + 6)]
        assert chances == sorted(chances) and 0 == chances[0] < chances[1] < chances[-1]
