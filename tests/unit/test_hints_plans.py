import json
from itertools import islice
from random import Random
from statistics import mean

import pytest

from bench.coach import can_be_won, careful_game, follow, lost_games
from gaps.cli.commands.hint import hint
from gaps.cli.commands.played_game import read_game
from gaps.cli.deal_files import numbered
from gaps.coach import plans
from gaps.coach.goals import goals_along, next_goal
from gaps.coach.mistakes import review
from gaps.coach.pacing import pace_of, paced, prepared
from gaps.coach.passes import passes_of
from gaps.coach.plans import advise, judge_pass, way_back
from gaps.coach.regroup import regrouped
from gaps.coach.searches import by_goals
from gaps.coach.tries import SHORT
from gaps.engine.board import changes_rows, is_won, legal_moves, moved
from gaps.engine.catalogue import series_length
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import line_text, read_line
from gaps.engine.position import RESHUFFLE, Position, legal_turns, opening, positions_along
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import finished, last_of
from tests.claims import Table
from tests.support import ADDICTION, MINI, random_line, refused

EVERY_GAME = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def lost(variant, count):
    return list(islice(lost_games(variant, "plans"), count))


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(plans, "BY_GOALS", ())
    monkeypatch.setattr(plans, "LAST_RESORT", ())


def test_hints_win_lost_games_in_short_goals_and_seldom_pass_over_a_lock():
    by_left = {left: [] for left in range(4)}
    for entry, played in [*lost(ADDICTION, 12), *lost(VARIANTS["gaps"], 6)]:
        for start, _ in passes_of(played):
            position = positions_along(entry.deal, played)[start]
            advice = last_of(advise(entry.deal, position))
            followed = follow(entry.deal, position, advice.line)
            assert followed.won == advice.wins and not followed.locks_left
            end = positions_along(entry.deal, advice.line, position)[-1]
            assert not legal_turns(entry.deal.variant, end)
            by_left[position.reshuffles_left].append(followed)
    assert all(line.won for line in by_left[3] + by_left[2])
    assert not any(line.too_soon for line in by_left[3])
    assert mean(line.won for line in by_left[1]) >= 0.8
    assert mean(line.longest_goal <= 6 for line in by_left[3]) >= 0.9
    assert mean(line.longest_goal <= 6 for line in by_left[2]) >= 0.85
    lines = [line for lines in by_left.values() for line in lines]
    assert sum(line.passed_over for line in lines) <= 0.035 * sum(line.hints for line in lines)


@EVERY_GAME
@pytest.mark.usefixtures("no_search")
def test_the_known_line_wins_from_each_point_on_it_with_no_search_at_all(variant):
    for series in (each for each in (NUMBERED, GENTLE, PUZZLE) if series_length(variant, each)):
        entry = numbered(variant, 90, series)
        deal = entry.deal.under(HouseRules(spares=2, starters_move=True))
        for position in positions_along(deal, entry.solution())[::37]:
            advice = last_of(advise(deal, position, entry.solution()))
            assert advice.wins and follow(deal, position, advice.line).won


@pytest.mark.usefixtures("no_search")
def test_the_known_line_is_rejoined_after_its_moves_were_played_in_another_order():
    entry = numbered(ADDICTION, 7)
    line = last_of(advise(entry.deal, opening(entry.deal), entry.solution())).line
    known = positions_along(entry.deal, entry.solution())
    elsewhere = [p for p in positions_along(entry.deal, line) if p not in known]
    assert len(elsewhere) > 10
    assert all(last_of(advise(entry.deal, p, entry.solution())).wins for p in elsewhere[::4])


@pytest.mark.parametrize("number", [921])
def test_asking_afresh_after_each_goal_gives_the_same_answer_each_time_and_wins(number):
    entry = numbered(VARIANTS["gaps"], number)
    position = opening(entry.deal)
    for _ in range(100):
        *pauses, advice = advise(entry.deal, position, entry.solution())
        assert not any(pauses) and advice.wins
        assert advice == last_of(advise(entry.deal, position, entry.solution()))
        if not advice.line:
            break
        goal = next_goal(entry.deal, position, advice)
        position = positions_along(entry.deal, goal.moves, position)[-1]
    assert is_won(entry.deal.variant, position.board)


def test_a_last_pass_is_won_or_proved_lost_as_brute_force_says():
    verdicts = set()
    for seed in range(40):
        deal = seeded_deal(MINI, seed, number=1)
        winnable = can_be_won(MINI, deal.board)
        for position in (Position(deal.board, 0), Position(deal.board, 0, extras=2)):
            advice = last_of(advise(deal, position))
            assert (advice.wins, advice.proved_lost) == (winnable, not winnable)
            assert RESHUFFLE not in advice.line
        verdict = last_of(judge_pass(MINI, deal.board, 1)).verdict
        assert verdict == ("win" if winnable else "impossible")
        verdicts.add(verdict)
    assert len(verdicts) == 2


def test_with_one_reshuffle_left_a_win_is_found_unless_each_leaves_a_lock_untaken():
    verdicts = set()
    for entry, played in lost(MINI, 40):
        deal = entry.deal
        start = next(p for p in positions_along(deal, played) if p.reshuffles_left == 1)
        boards, level = set(), {start.board}
        while level:
            boards |= level
            level = {moved(b, move) for b in level for move in legal_moves(MINI, b)} - boards
        ends = (board for board in boards if not Table.of(MINI, board).lockable)
        winnable = any(can_be_won(MINI, reshuffled(deal, end, 1)) for end in ends)
        assert last_of(advise(deal, start)).wins == winnable
        verdicts.add(winnable)
    assert len(verdicts) == 2


def test_on_a_typed_board_the_hints_see_no_reshuffle():
    reshuffles = 0
    for seed in range(30):
        deal = typed_deal(MINI, seeded_deal(MINI, seed).board, 2)
        advice = last_of(advise(deal, opening(deal)))
        assert advice == last_of(advise(deal._replace(seed=seed), opening(deal)))
        assert not advice.proved_lost and not follow(deal, opening(deal), advice.line).locks_left
        assert advice.line.count(RESHUFFLE) == (advice.line[-1] == RESHUFFLE) != advice.wins
        reshuffles += not advice.wins
    assert reshuffles


@pytest.mark.parametrize("name", ["addiction", "montana", "mini", "paganini", "pretzel"])
def test_the_way_back_leads_to_a_win(name):
    for entry, played in lost(VARIANTS[name], 1):
        for line in (played, [*played, RESHUFFLE]):
            back = last_of(way_back(entry.deal, line, entry.solution()))
            assert 0 <= back.at < len(played)
            assert follow(entry.deal, positions_along(entry.deal, played)[back.at], back.line).won
    assert list(way_back(entry.deal, [], entry.solution())) == [None]


def test_on_a_typed_board_the_way_back_is_the_last_point_from_which_a_pass_can_be_won():
    found = 0
    for seed in range(30):
        deal = typed_deal(MINI, seeded_deal(MINI, seed).board, 1)
        played = random_line(deal, seed)
        boards = [position.board for position in positions_along(deal, played)[:-1]]
        latest = max((at for at, b in enumerate(boards) if can_be_won(MINI, b)), default=None)
        *_, back = way_back(deal, played)
        assert (back and back.at) == latest
        assert not back or RESHUFFLE not in back.line
        found += bool(back)
    assert 0 < found < 30


@EVERY_GAME
def test_regrouping_and_pacing_keep_any_line_legal_and_its_runs_the_same(variant):
    for seed in range(8):
        deal = seeded_deal(variant, seed)
        line = careful_game(deal, Random(seed))
        moves, table = line[: passes_of(line)[0][1]][:80], Table.of(variant, deal.board)
        in_order = finished(regrouped(variant, deal.board, moves))
        assert table.after(in_order).cards == table.after(moves).cards
        fewer = finished(paced(variant, deal.board, moves)).moves
        assert table.after(fewer).locked == table.after(moves).locked


@pytest.mark.parametrize("number", [1, 3, 6, 18, 98])
def test_hints_do_not_reshuffle_with_a_lock_near(number):
    entry = numbered(ADDICTION, number)
    advice = last_of(advise(entry.deal, opening(entry.deal), entry.solution()))
    assert advice.wins and not follow(entry.deal, opening(entry.deal), advice.line).too_soon


def test_review_seldom_faults_a_game_of_hints():
    faulted = 0
    for number in range(1, 31):
        deal = numbered(MINI, number).deal
        faulted += bool(last_of(review(deal, last_of(advise(deal, opening(deal))).line)).mistakes)
    assert faulted <= 6


def test_where_only_the_look_ahead_wins_the_hint_says_so():
    said = 0
    for entry, played in lost(MINI, 40):
        start = next(p for p in positions_along(entry.deal, played) if p.reshuffles_left == 1)
        advice = last_of(advise(entry.deal, start))
        goals = goals_along(entry.deal, positions_along(entry.deal, advice.line, start), advice)
        if advice.wins and follow(entry.deal, start, advice.line).too_soon:
            assert goals[0].foreseen
            said += 1
    assert said


def test_hints_use_as_few_spares_as_they_can():
    used = set()
    for entry, played in lost(MINI, 12):
        before, *_ = (p for p in positions_along(entry.deal, played) if not p.reshuffles_left)
        deals = [entry.deal.under(HouseRules(spares)) for spares in range(6)]
        advices = [last_of(advise(d, Position(before.board, d.variant.spares))) for d in deals]
        fewest = [advice.wins for advice in advices].index(True)
        assert advices[-1].line.count(RESHUFFLE) == fewest
        used.add(fewest)
    assert len(used) > 1


@pytest.mark.parametrize("seed", [6, 17, 34])
def test_a_win_that_needs_a_two_to_change_rows_is_found_and_not_called_lost(seed):
    deal = seeded_deal(MINI, seed, number=1).under(HouseRules(starters_move=True))
    start = Position(deal.board, 0)
    advice = last_of(advise(deal, start))
    assert not can_be_won(MINI, deal.board)
    assert advice.wins and follow(deal, start, advice.line).won
    assert any(changes_rows(MINI, move) for move in advice.line)
    assert goals_along(deal, positions_along(deal, advice.line, start), advice)


def test_a_last_pass_is_not_called_lost_when_the_search_only_ran_short(monkeypatch):
    monkeypatch.setattr(plans, "ROWS_EFFORT", 1_000)
    deal = seeded_deal(MINI, 6, number=1).under(HouseRules(starters_move=True))
    advice = last_of(advise(deal, Position(deal.board, 0)))
    assert not advice.wins and not advice.proved_lost


@pytest.mark.parametrize(("name", "number"), [("spaces", 270), ("blue-moon", 417)])
def test_a_deal_with_few_ways_to_run_out_is_won_in_short_goals(name, number):
    entry = numbered(VARIANTS[name], number)
    advice = last_of(advise(entry.deal, opening(entry.deal), entry.solution()))
    assert advice.wins and follow(entry.deal, opening(entry.deal), advice.line).longest_goal <= 6


def test_in_a_lost_last_pass_no_lock_is_put_off():
    lines = []
    for entry, played in lost(ADDICTION, 8):
        start = next(p for p in positions_along(entry.deal, played) if not p.reshuffles_left)
        advice = last_of(advise(entry.deal, start))
        if advice.proved_lost:
            lines.append(follow(entry.deal, start, advice.line))
    assert lines and not any(line.passed_over for line in lines)


def test_moves_that_a_lock_would_wait_for_are_made_before_its_gap_opens():
    before = after = 0
    for seed in range(20):
        deal = seeded_deal(ADDICTION, seed)
        found = finished(by_goals(ADDICTION, deal.board, SHORT, 10, 10_000))
        moves = next(max(found.endings, key=lambda ending: sum(ending.runs)).lines)
        sooner = finished(prepared(ADDICTION, deal.board, pace_of(ADDICTION, deal.board, moves)))
        table = Table.of(ADDICTION, deal.board)
        assert table.after(sooner.moves).cards == table.after(moves).cards
        followed = follow(deal, opening(deal), sooner.moves)
        assert followed.longest_goal <= 6
        before += follow(deal, opening(deal), moves).passed_over
        after += followed.passed_over
    assert after < before


def test_advice_can_begin_with_a_given_line():
    entry = numbered(ADDICTION, 98)
    begin = random_line(entry.deal, 1, 5)
    advice = last_of(advise(entry.deal, opening(entry.deal), entry.solution(), begin))
    assert advice.line[:5] == begin and follow(entry.deal, opening(entry.deal), advice.line).won


@pytest.mark.parametrize("fits", ["next", "either side", "any suit", "any higher"])
def test_a_made_up_game_with_no_fitted_tables_has_hints_and_a_review(fits):
    variant = Variant("made-up", "Made Up", (3, 5, 6, 9), 7, gaps="row ends", fits=fits)
    deal = seeded_deal(variant, 4, number=1).under(HouseRules(spares=1))
    advice = last_of(advise(deal, opening(deal)))
    assert advice.wins and follow(deal, opening(deal), advice.line).won
    assert len(last_of(review(deal, [RESHUFFLE] * 2)).passes) == 3


def command(*game, played="", house=None, as_json=True):
    return hint(read_game(*game, played, house or HouseRules()), as_json)


@pytest.mark.parametrize("deal", ["12", "g12", "P12"])
def test_the_command_prints_goals_that_win(deal):
    answer = json.loads(command("addiction", deal))
    entry = numbered(ADDICTION, 12, deal[:-2].lower())
    line = read_line(
        entry.deal, " ".join(name for goal in answer["goals"] for name in goal["moves"])
    )
    assert answer["wins"] and follow(entry.deal, opening(entry.deal), line).won
    assert answer["goals"][0]["text"] in command("addiction", deal, as_json=False)


def test_the_command_takes_spares_but_not_in_a_puzzle():
    answer = json.loads(command("mini", "5", played="* * *", house=HouseRules(spares=5)))
    assert answer["wins"]
    with refused("Move 3, “\\*”, is not legal"):
        command("mini", "5", played="* * *")
    with refused("A puzzle has no spare"):
        command("addiction", "p5", house=HouseRules(spares=1))


@pytest.mark.parametrize(
    ("name", "forms"), [("addiction", ["10", "@"]), ("double-montana", [":", "@", ".", "*"])]
)
def test_the_command_reads_moves_as_people_type_them(name, forms):
    entry = numbered(VARIANTS[name], 7)
    line = entry.solution()
    clean = line_text(entry.deal, line)
    assert all(form in clean for form in forms)
    typed = clean.lower().replace("10", "t").replace(" ", ", ").replace(", *, ", "*")
    typed = typed.replace("h", "♥\ufe0f").replace("@", " @ ").replace(":", ": ")
    for text in (typed, clean.replace(".", ",")):
        assert read_game(name, "7", text, HouseRules()).played == line
    with refused("Move 1, “AH”, is not legal"):
        command(name, "7", played="ah")
