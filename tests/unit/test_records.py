"""Statistics, the leaderboard, links, export and import."""

import csv
import io
import json
from datetime import date

import pytest

from gaps.app.backup import LARGEST_BACKUP, export_text, merge, read_backup
from gaps.app.leaderboard import first_day, standings
from gaps.app.results import replay_of, result_of
from gaps.app.share import SharedWin, fragment_of, friend_entries, read_fragment, verify
from gaps.app.spreadsheet import history_csv
from gaps.app.statistics import (
    counted_results,
    daily_streak,
    summarise,
    win_rates,
    winning_times,
)
from gaps.cli.deal_files import numbered
from gaps.engine.errors import InputError
from gaps.engine.packing import pack
from tests.support import (
    ADDICTION,
    DATA,
    MINI,
    MemoryStorage,
    new_tab,
    past_games,
    play,
    storage_with_past,
    win,
)

BASE = past_games(1)[0][0]._replace(number=1, won=1, locked=48, reshuffles=0)
EXPORT = (DATA / "export-v1.json").read_bytes()


def shared(name="Ann", variant=ADDICTION):
    game = win(new_tab(MemoryStorage()), 1, variant)
    return SharedWin(name, result_of(game), replay_of(game))


def imported(storage, data):
    session = new_tab(storage)
    return merge(session.vault, session.players, read_backup(data))


def exported(storage):
    session = new_tab(storage)
    return export_text(session.vault, session.players).encode()


def test_the_summary_covers_wins_only_where_it_says_so():
    games = [(1, 100, 0), (1, 200, 1), (1, 300, 1), (0, 5, 3), (1, 400, 2)]
    summary = summarise([BASE._replace(won=w, seconds=s, reshuffles=r) for w, s, r in games])
    assert summary[:5] == (5, 4, 1, 3, (100, 250))
    assert summary.by_reshuffles == {0: 1, 1: 2, 2: 1}


def test_watched_games_and_typed_boards_stay_out_and_difficulty_filters():
    hard = BASE._replace(number=3)
    results = [BASE, hard, BASE._replace(watched=1), BASE._replace(number=0)]
    assert counted_results(results, "addiction", "") == [BASE, hard]
    assert counted_results(results, "", "hard") == [hard]
    assert counted_results(results, "mini", "") == []


@pytest.mark.parametrize("count", [10, 61, 1000])
def test_the_charts_account_for_every_game(count):
    results = [result for result, _ in past_games(count)]
    won = summarise(results).won
    assert sum(last - first + 1 for first, last, _ in win_rates(results)) == count
    assert (
        sum(w for *_, w in win_rates(results)) == sum(w for *_, w in winning_times(results)) == won
    )


def test_a_daily_streak_waits_for_today_but_not_for_yesterday():
    assert [daily_streak({5, 7, 8, 9}, today) for today in (9, 10, 11)] == [3, 3, 0]


def test_the_leaderboard_ranks_players_and_friends_within_the_period():
    session, today = new_tab(MemoryStorage()), date(2027, 1, 6)
    for age, seconds in [(0, 300), (2, 200), (3, 100)]:
        day = today.toordinal() - age
        session.player.ledger.record(BASE._replace(id=age, day=day, seconds=seconds), "1")
    friend = SharedWin("Bo", BASE._replace(id=9, number=2, day=today.toordinal(), seconds=250), "1")

    def times(period, number=0):
        found = standings([session.player], [friend], "addiction", first_day(period, today), number)
        return [standing.result.seconds for standing in found]

    assert times("today") == [250, 300]
    assert times("week") == [200, 250, 300]
    assert times("all") == [100, 200, 250, 300]
    assert times("all", 2) == [250]


@pytest.mark.parametrize("name", ["", "李小龍", "<b>&amp;", "=1+1", "مريم", "🂡" * 40])
def test_a_link_round_trips_within_its_limit(name):
    win = shared(name)
    assert read_fragment(fragment_of(win)) == win
    assert len(fragment_of(win)) < 500
    verify(win, numbered(ADDICTION, 1).deal)


def test_any_cut_or_changed_letter_in_a_link_is_noticed():
    link = fragment_of(shared())
    for place in range(5, len(link)):
        other = "7" if link[place] != "7" else "8"
        for damaged in (link[:place], link[:place] + other + link[place + 1 :]):
            with pytest.raises(InputError, match="cut short or altered"):
                read_fragment(damaged)
    with pytest.raises(InputError, match="too long"):
        read_fragment(link + "x" * 2000)


def test_a_well_formed_link_must_still_hold_a_true_win():
    win, entry = shared(), numbered(ADDICTION, 1)
    with pytest.raises(InputError, match="do not win"):
        verify(win._replace(packed=pack(entry.deal, entry.solution()[:-1])), entry.deal)
    with pytest.raises(InputError, match="do not match"):
        verify(win._replace(result=win.result._replace(moves=3)), entry.deal)


def test_a_win_enters_the_board_once_and_never_as_its_own_friend():
    vault, win = new_tab(MemoryStorage()).vault, shared()
    assert friend_entries(vault, [win], {win.result.id}) == {}
    assert vault.write_all(friend_entries(vault, [win], set()))
    again = [win._replace(name="Bo"), win._replace(result=win.result._replace(id=1, seconds=9))]
    assert friend_entries(vault, [win, *again], set()) == {}


def test_an_export_of_format_1_moves_to_a_new_device_whole_and_only_once():
    storage = MemoryStorage()
    assert imported(storage, EXPORT) == (1, 104, 2, 1)
    assert json.loads(exported(storage)) == json.loads(EXPORT)
    before = dict(storage.items())
    assert imported(storage, EXPORT) == (0, 0, 0, 0)
    assert storage == before


def test_import_merges_and_knows_a_player_who_was_renamed():
    storage = storage_with_past(30)
    backup, session = exported(storage), new_tab(storage)
    session.players.rename(session.player, "Ann")
    win(session, 1, MINI)
    assert imported(storage, backup) == (0, 0, 0, 0)
    other = storage_with_past(20, seed=1)
    assert imported(other, backup) == (0, 30, 0, 0)
    assert len(new_tab(other).player.ledger.results()) == 50


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_still_imports(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert imported(MemoryStorage(), text.encode(encoding)) == (1, 104, 2, 1)


def with_moves(value):
    record = json.loads(EXPORT)
    record["players"][0]["results"][4][record["columns"].index("moves")] = value
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not whole JSON"),
        (EXPORT[:-200], "not whole JSON"),
        (b"[" * 100_000, "not whole JSON"),
        (b"{}", "not an export"),
        (json.dumps(json.loads(EXPORT) | {"version": 2}).encode(), "newer version"),
        (json.dumps(json.loads(EXPORT) | {"version": "1"}).encode(), "have been changed"),
        (with_moves(-1), "Result 5 is damaged: moves must be a whole number"),
        (with_moves("9"), "Result 5 is damaged"),
        (b" " * (LARGEST_BACKUP + 1), "over 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_says_why(data, message):
    with pytest.raises(InputError, match=message):
        read_backup(data)


def test_an_import_that_does_not_fit_changes_nothing():
    storage = MemoryStorage()
    win(new_tab(storage))
    storage.quota, before = storage.used + 4000, dict(storage.items())
    with pytest.raises(InputError, match="no room"):
        imported(storage, EXPORT)
    assert storage == before


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=SUM(A1)", "'=SUM(A1)"), ("@x", "'@x"), ("a;=1", "a;'=1"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_names_stay_text_in_a_spreadsheet(name, cell):
    session = new_tab(MemoryStorage())
    session.players.rename(session.player, name)
    game = win(session)
    (row,) = csv.DictReader(io.StringIO(history_csv([session.player]).removeprefix("\ufeff")))
    assert (row["Player"], row["Result"], row["Moves"]) == (cell, "won", str(game.moves))


def test_an_old_export_does_not_bring_back_a_loss_that_was_withdrawn():
    storage, entry = MemoryStorage(), numbered(MINI, 1)
    session = new_tab(storage)
    session.visit(entry.deal)
    play(session, entry.solution()[:2])
    session.deal_anew(entry.deal)
    backup = exported(storage)
    session.go_back(session.others()[0].id)
    assert imported(storage, backup) == (0, 0, 0, 0)


def test_a_game_won_on_another_device_is_over_here_too_and_the_first_win_stands():
    here, there, entry = MemoryStorage(), MemoryStorage(), numbered(MINI, 1)
    session = new_tab(there)
    session.visit(entry.deal)
    play(session, entry.solution()[:2])
    imported(here, exported(there))
    stale = new_tab(here)
    stale.resume()
    play(session, entry.solution()[2:])
    imported(here, exported(there))
    assert not new_tab(here).resume()
    stale.game.count_hint()
    play(stale, entry.solution()[2:])
    assert stale.outcome() == session.outcome()
