import json
from functools import cache
from itertools import islice
from statistics import mean

import pytest

from bench.coach import follow, lost_games
from gaps.cli.commands.hint import hint
from gaps.cli.deal_files import numbered
from gaps.coach import plans
from gaps.coach.goals import next_goal
from gaps.coach.pacing import paced
from gaps.coach.passes import passes_of
from gaps.coach.plans import advise, judge_pass, way_back
from gaps.coach.regroup import regrouped
from gaps.engine.board import is_won, legal_moves, moved
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import line_text, read_line
from gaps.engine.position import RESHUFFLE, Position, legal_turns, opening, positions_along
from gaps.engine.variants import VARIANTS
from gaps.solver.slices import last_of
from tests.claims import Table
from tests.support import ADDICTION, FIRST_SIX, MINI, random_line, refused

EVERY_GAME = pytest.mark.parametrize("variant", FIRST_SIX.values(), ids=FIRST_SIX)


def lost(variant, count):
    return list(islice(lost_games(variant, "plans"), count))


@cache
def can_be_won(variant, board):
    """In this pass, by brute force."""
    following = (moved(board, move) for move in legal_moves(variant, board))
    return is_won(variant, board) or any(can_be_won(variant, board) for board in following)


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(plans, "BY_GOALS", ())
    monkeypatch.setattr(plans, "BY_BEAM", ())


def test_hints_win_lost_games_in_short_goals_and_seldom_pass_over_a_lock():
    by_left = {left: [] for left in range(4)}
    for entry, played in [*lost(ADDICTION, 20), *lost(VARIANTS["gaps"], 10)]:
        for start, _ in passes_of(played):
            position = positions_along(entry.deal, played)[start]
            advice = last_of(advise(entry.deal, position))
            followed = follow(entry.deal, position, advice.line)
            assert followed.won == advice.wins and not followed.locks_left
            end = positions_along(entry.deal, advice.line, position)[-1]
            assert not legal_turns(entry.deal.variant, end)
            by_left[position.reshuffles_left].append(followed)
    assert all(line.won for line in by_left[3] + by_left[2])
    assert mean(line.won for line in by_left[1]) >= 0.88
    assert mean(line.longest_goal <= 6 for line in by_left[3]) >= 0.9
    assert mean(line.longest_goal <= 6 for line in by_left[2]) >= 0.85
    lines = [line for lines in by_left.values() for line in lines]
    assert sum(line.passed_over for line in lines) <= 0.05 * sum(line.hints for line in lines)


@EVERY_GAME
@pytest.mark.usefixtures("no_search")
def test_the_known_line_wins_from_each_point_on_it_with_no_search_at_all(variant):
    for series in (NUMBERED, GENTLE, *[PUZZLE][: variant == ADDICTION]):
        entry = numbered(variant, 90, series)
        for position in positions_along(entry.deal, entry.solution())[::7]:
            advice = last_of(advise(entry.deal, position, entry.solution()))
            assert advice.wins and follow(entry.deal, position, advice.line).won


@pytest.mark.usefixtures("no_search")
def test_the_known_line_is_rejoined_after_its_moves_were_played_in_another_order():
    entry = numbered(ADDICTION, 7)
    line = last_of(advise(entry.deal, opening(entry.deal), entry.solution())).line
    known = positions_along(entry.deal, entry.solution())
    elsewhere = [p for p in positions_along(entry.deal, line) if p not in known]
    assert len(elsewhere) > 10
    assert all(last_of(advise(entry.deal, p, entry.solution())).wins for p in elsewhere[::4])


@pytest.mark.parametrize("number", [921, 118])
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
        boards = [start.board]
        for board in boards:
            boards += {moved(board, move) for move in legal_moves(MINI, board)}.difference(boards)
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


@EVERY_GAME
def test_the_way_back_leads_to_a_win(variant):
    for entry, played in lost(variant, 2):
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
    for seed in range(25):
        deal = seeded_deal(variant, seed)
        line = random_line(deal, seed)
        moves, table = line[: passes_of(line)[0][1]], Table.of(variant, deal.board)
        assert table.after(regrouped(variant, deal.board, moves)).cards == table.after(moves).cards
        work = paced(variant, deal.board, moves)
        with pytest.raises(StopIteration) as end:
            for _ in range(10_000):
                next(work)
        fewer = end.value.value.moves
        assert table.after(fewer).locked == table.after(moves).locked


@pytest.mark.parametrize("deal", ["12", "g12", "P12"])
def test_the_command_prints_goals_that_win(deal):
    answer = json.loads(hint("addiction", deal, "", as_json=True))
    entry = numbered(ADDICTION, 12, deal[:-2].lower())
    line = read_line(
        entry.deal, " ".join(name for goal in answer["goals"] for name in goal["moves"])
    )
    assert answer["wins"] and follow(entry.deal, opening(entry.deal), line).won
    assert answer["goals"][0]["text"] in hint("addiction", deal, "", as_json=False)


def test_the_command_reads_moves_as_people_type_them():
    entry = numbered(ADDICTION, 7)
    clean = line_text(entry.deal, random_line(entry.deal, 17, 70))
    assert all(part in clean for part in ("10", "@", "*", "H"))
    typed = clean.lower().replace("10", "t").replace(" ", ", ").replace(", *, ", "*")
    typed = typed.replace("h", "♥\ufe0f").replace("@", " @ ")
    assert hint("addiction", "7", typed, True) == hint("addiction", "7", clean, True)
    with refused("Move 1, “KH”, is not legal"):
        hint("addiction", "7", "kh", True)
