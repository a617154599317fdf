"""An import adds up, whatever was done on each device."""

import json
import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.app import actions
from gaps.app.messages import Notice
from gaps.app.records.statistics import summarise
from gaps.engine.deals import TYPED
from gaps.store.attempts import UNRATED, KeptResult
from gaps.text.language import english
from tests.fakes import DAY, HOUR, NOON
from tests.headless import Phone
from tests.records import ONE, TWO, exchange, finish, friends_of, pasted, played, started
from tests.support import past_games, storage_with_past

PAST = storage_with_past(200)
STEPS = [
    *["play", "play", "win", "win", "lose", "go back", "visit", "export", "import", "import"],
    *["clock jumps", "a day passes", "reload", "a second player", "win on both"],
    *[actions.Restart(), actions.Undo(), actions.OneMoreReshuffle(), actions.DropReplays(True)],
]


def players(tab):
    return tab.phone.device.players.everyone()


def all_results(tab):
    return [result for player in players(tab) for result in player.log.results()]


def standing(tab):
    [player] = players(tab)
    waiting = (game for game in player.games.listing() if game.waiting and game.started)
    return player.log.results(), {(game.id, game.line, game.cursor, game.moves) for game in waiting}


def win(tab):
    for _ in range(60):
        if tab.view.bar.can_hint and "Game over" not in tab.said:
            tab.follow_hint()


def step(tab, kind, rng):
    games = [game for player in players(tab) for game in player.games.listing()]
    if kind == "go back" and games:
        tab.do(actions.GoBack(rng.choice(sorted(games, key=lambda game: game.order)).id))
    elif kind == "win":
        win(tab)
    elif kind in ("play", "lose"):
        for _ in range(rng.randint(1, 4) if kind == "play" else 90):
            open_gaps = [n for n, cell in enumerate(tab.view.cells) if cell.state == "open"]
            gap = rng.choice(open_gaps or [0])
            wants = tab.view.cells[gap].wants
            tab.do(actions.Drop(tab.board.index(wants[0]), gap) if wants else actions.Reshuffle())
    elif kind in ("clock jumps", "a day passes"):
        tab.phone.calendar.now += DAY * (rng.choice([-400, 400]) if kind == "clock jumps" else 1)
    elif kind == "visit":
        tab.do(actions.PlayDeal("mini", str(rng.randint(1, 4))))
    elif kind == "reload":
        tab.reload()
    elif kind != "go back":
        tab.do(kind)
    tab.do(actions.Close())


def join_after_an_exchange(tab, other):
    """The other device hears of a second player, who is then joined to the first."""
    [first] = players(tab)
    finish(tab.do(actions.AddPlayer("Bo")), 5)
    [second] = (player for player in players(tab) if player.id != first.id)
    exchange(tab, other)
    tab.do(actions.SwitchPlayer(first.id), actions.JoinPlayer(second.id, True), actions.Close())
    exchange(tab, other)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(STEPS)), min_size=10, max_size=20))
def test_two_devices_agree_after_a_last_exchange_whatever_went_before(steps):
    rng = random.Random(str(steps))
    tabs = [Phone(PAST).open(ONE.deal).play(ONE.solution()[:2]), Phone().open(TWO.deal)]
    files = [tabs[0].export()]
    tabs[1].import_file(files[0]).do(actions.Close())
    wins = {}
    for which, kind in steps:
        tab, other = tabs[which], tabs[1 - which]
        if kind == "export":
            files.append(tab.export())
        elif kind == "import":
            tab.import_file(rng.choice([*files, other.export()])).do(actions.Close())
        elif kind == "a second player":
            join_after_an_exchange(tab, other)
        elif kind == "win on both":
            tab.do(actions.PlayDeal("mini", "1"), actions.Reshuffle())
            win(exchange(tab, other).do(actions.GoBack(tab.view.game_id)))
            win(tab.wait(rng.randint(0, 3)))
        else:
            step(tab, kind, rng)
        for result in (r for each in tabs for r in all_results(each) if r.won and r.counts):
            wins[result.id] = max(wins.get(result.id, (False, 0)), (result.unaided, result.score))
    for tab in tabs:
        tab.phone.calendar.now = NOON + 30 * DAY
    exchange(exchange(exchange(*tabs), tabs[0]), tabs[1])
    results, waiting = standing(tabs[0])
    assert standing(tabs[1]) == (results, waiting)
    assert len({result.id for result in results}) == len(results) >= 200
    assert {r.id: (r.unaided, r.score) for r in results if r.won and r.counts} == wins
    assert wins.keys().isdisjoint(game[0] for game in waiting)
    assert max(result.order for result in results) < NOON + 30 * DAY + 2 * HOUR


def ann_and_bob():
    tab = finish(Phone().open().do(actions.RenamePlayer("Ann")), 1, 2)
    return finish(tab.do(actions.AddPlayer("Bob")), 3, 4, 5)


@pytest.mark.parametrize("joiner", [0, 1])
def test_players_who_were_joined_on_one_device_are_joined_on_the_other(joiner):
    there = ann_and_bob()
    here = exchange(there, Phone().open())
    ids = there.phone.device.players.ids()
    there.do(actions.SwitchPlayer(ids[joiner]), actions.JoinPlayer(ids[1 - joiner], True))
    assert "are now one" in here.import_file(there.export()).dialog
    assert [len(player.log.results()) for player in players(here)] == [5]


def test_records_that_an_earlier_import_doubled_are_repaired():
    phone = ann_and_bob().phone
    ann, bob = phone.device.players.everyone()
    phone.storage.update(ann.log.bound(bob.log.rows()))
    assert sum(len(player.log.results()) for player in phone.device.players.everyone()) == 8
    phone.tabs.clear()
    tab = phone.open()
    assert [len(player.log.results()) for player in players(tab)] == [5]
    assert "had games in common, and are now one" in tab.said


def test_an_import_does_not_keep_opening_a_dialog_that_was_closed():
    tab, data, panels = Phone().open(), pasted(played().share("Ann")).export(), []

    async def read_while_closed():
        tab.table.do(actions.Close())
        tab.table._show = lambda view: panels.append(view.panel)
        return data

    tab.do(actions.ImportFile(len(data), read_while_closed))
    assert [english(panel.outcome) for panel in set(panels) - {None}] == [
        "Imported 1 result of a friend."
    ]


@pytest.mark.parametrize("faster", [0, 1])
def test_of_a_game_won_on_both_devices_the_better_win_is_kept(faster):
    first = started()
    tabs = [first, exchange(first, Phone().open()).do(actions.GoBack(first.view.game_id))]
    for which, tab in enumerate(tabs):
        tab.phone.calendar.now += which * DAY
        tab.wait(10 if which == faster else 300).play(ONE.solution()[2:])
    for sender, receiver in (tabs, tabs[::-1]):
        said = receiver.import_file(sender.export()).dialog
        assert [result.seconds for result in receiver.phone.results()] == [10]
        assert receiver is tabs[0] or "won on both devices" in said


@pytest.mark.parametrize("synced", [True, False])
@pytest.mark.parametrize("while_ahead", ["deals", "wins"])
def test_a_clock_that_was_once_ahead_does_not_reorder_later_games(while_ahead, synced):
    one = started("Ann")
    other = exchange(one, Phone().open())
    one.phone.calendar.now += 365 * DAY
    finish(one, 9) if while_ahead == "wins" else one.do(actions.PlayDeal("mini", "9"))
    one.phone.calendar.now = other.phone.calendar.now = NOON + 10 * DAY
    if synced:
        exchange(one, other)
    finish(one, 2, 3, 6, 12, won=False)
    one.phone.calendar.now = other.phone.calendar.now = NOON + 20 * DAY
    exchange(exchange(one, finish(other, 4, 5, 7, 8)), one)
    for results in (one.phone.results(), other.phone.results()):
        assert [date.fromordinal(result.day).day for result in results[-8:]] == [15] * 4 + [25] * 4
        assert summarise(results).streak == 4


def test_a_history_that_a_fast_clock_has_already_muddled_is_put_in_order():
    today, phone = Phone().calendar.today, Phone()
    muddled = [
        KeptResult(result._replace(order=int(NOON + 365 * DAY) + n, day=today - 10 * (n % 2)), "")
        for n, (result, _) in enumerate(past_games(6))
    ]
    phone.storage.update(phone.device.players["p0"].log.bound(muddled))
    assert [today - result.day for result in phone.open().phone.results()] == [10] * 3 + [0] * 3


@pytest.mark.parametrize(("days", "plays"), [(30, False), (9000, True)])
def test_a_clock_that_was_once_behind_does_not_reorder_earlier_games(days, plays):
    one = started("Ann")
    other = exchange(one, Phone().open())
    one.phone.calendar.now = NOON + 10 * DAY
    finish(other, 2, 3, won=False)
    finish(one, 4, 5).phone.calendar.now -= days * DAY
    finish(one.reload(), *[7] * plays)
    one.phone.calendar.now = other.phone.calendar.now = NOON + 11 * DAY
    results = exchange(one, other).phone.results()
    assert [result.number for result in results] == [2, 3, 4, 5, *[7] * plays]


def test_a_clock_that_is_far_behind_leaves_a_long_record_as_it_is():
    phone = Phone(PAST, now=NOON - 300 * DAY)
    before = phone.results()
    *after, last = played(phone=phone).phone.results()
    unrated = [result._replace(skill=UNRATED) for result in after]  # the table has rated some
    assert (unrated, last.number) == (before, 1)


@pytest.mark.parametrize("fault", ["damaged", "not text", "not to be had"])
def test_one_bad_link_costs_an_import_only_that_link(fault):
    there = pasted(played().share("Ann") + " " + played(TWO).share("Bo"), played())
    export, here = json.loads(there.export()), Phone().open()
    if fault == "not to be had":
        del export["friends checksum"]
        here.network.spoil = lambda text, afresh: ""
    else:
        export["friends"][0] = export["friends"][0][:-3] if fault == "damaged" else 7
    said = here.import_file(json.dumps(export).encode()).dialog
    assert "Imported 1 result." in said and len(here.phone.results()) == 1
    if fault == "not to be had":
        assert "Refused 2 links. That deal could not be downloaded" in said
    else:
        assert "Refused 1 link. This link was cut short" in said and len(friends_of(here)) == 1


def test_an_export_brings_its_friends_with_no_connection():
    there, here = pasted(played().share("Ann")), Phone().open()
    here.network.spoil = lambda text, afresh: ""
    assert friends_of(exchange(there, here)) == {"Ann": 1}


def test_after_a_refusal_who_is_who_still_imports():
    tab = started("Ann").import_file(Phone(PAST).open().export())
    storage = tab.phone.storage
    storage.quota = storage.used
    assert "no room" in tab.do(actions.ImportAs("p0")).problem
    storage.quota = 10**6
    assert "Imported 200 results" in tab.do(actions.ImportAs("p0")).dialog


def test_an_empty_file_is_answered():
    assert Phone().open().import_file(b"").problem == "Nothing was imported. That file is empty."


def test_an_import_puts_its_game_on_an_empty_table_and_in_statistics():
    there = finish(Phone().open(), 2)
    here = exchange(there, Phone().open())
    assert here.do(actions.ShowStatistics()).view.panel.summary.won == 1
    there.do(actions.PlayDeal("mini", "1")).play(ONE.solution()[:2])
    assert exchange(there, here.do(actions.Close())).board == there.board


def test_the_backup_reminder_goes_by_results_and_not_by_imports():
    def reminds(tab):
        return "Export a copy" in tab.do(actions.Dismiss(Notice.NEW_DAY)).said

    assert not reminds(exchange(played(), Phone().open()).reload())
    assert reminds(Phone(storage_with_past(25)).open())


def test_skill_is_added_to_a_bound_result_and_travels_with_an_export():
    there = Phone(PAST).open()
    here, log = exchange(there, Phone().open()), there.table._seat.player.log
    before = log.rows()
    log.rate(before[3].result, 57)
    expected = [*before[:3], before[3]._replace(result=before[3].result._replace(skill=57))]
    assert there.phone.device.players["p0"].log.rows()[:4] == expected
    assert "here already" in here.import_file(there.export()).dialog
    assert here.phone.device.players["p0"].log.rows()[:4] == expected


def test_a_typed_board_has_its_own_source():
    tab = Phone().open(ONE.deal._replace(source=TYPED, number=0)).do(actions.Reshuffle())
    [result] = exchange(tab.do(actions.Restart()), Phone().open()).phone.results()
    assert (result.series, result.counts) == (TYPED, False)
