"""Nothing is lost: saves, results, two tabs, a wrong clock, damage and a full store."""

import pytest

from gaps.app import actions
from gaps.app.records.statistics import summarise
from gaps.cli.deal_files import numbered
from gaps.store import result_log
from gaps.store.names import clean_name
from gaps.store.saved_games import CLOSED_GAMES_KEPT
from gaps.store.volumes import VOLUME
from tests.fakes import DAY, LimitedStorage
from tests.headless import Phone
from tests.support import MINI, device_of, past_games, storage_with_past

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)


@pytest.fixture
def phone():
    return Phone()


def started(phone, entry=ONE):
    return phone.open(entry.deal).play(entry.solution()[:2])


def leave(tab, number):
    """Begins that deal, and leaves it by New Game."""
    tab.do(actions.PlayDeal("mini", str(number))).play(numbered(MINI, number).solution()[:1])
    return tab.do(actions.NewGame())


def outcomes(phone):
    return [result.won for result in phone.results()]


def test_an_attempt_counts_once_and_only_after_its_first_move(phone):
    tab = phone.open(TWO.deal).do(actions.DealChosen("mini", "easy", "1"))
    assert outcomes(phone) == []
    tab.play(ONE.solution()[:1]).do(actions.Restart()).play(ONE.solution()).reload()
    tab.do(actions.NewGame())
    assert [(result.won, result.repeat) for result in phone.results()] == [(0, 0), (1, 1)]


def test_going_back_to_a_game_left_by_mistake_takes_back_the_loss(phone):
    tab = started(phone)
    board = tab.board
    assert outcomes(tab.do(actions.NewGame()).phone) == [0]
    assert (tab.offer("Go back").board, outcomes(phone)) == (board, [])


def test_a_visit_keeps_the_game_in_progress(phone):
    tab = started(phone)
    first = tab.view.game_id
    for number in range(2, 12):
        tab.do(actions.PlayDeal("mini", str(number)), actions.Reshuffle())
    tab.do(actions.PlayDeal("mini", "1"))
    assert (tab.view.game_id, tab.moves, outcomes(phone)) == (first, 2, [])


def test_a_crash_keeps_the_game_its_history_its_clock_and_the_settings(phone):
    tab = started(phone)
    board = tab.board
    tab.do(actions.Choose("table", "blue"), actions.Undo()).wait(3.5).reload(crashed=True)
    assert (tab.view.heading.seconds, tab.view.look["table"]) == (3, "blue")
    assert (tab.do(actions.Redo()).board, tab.moves) == (board, 4)


def test_a_reload_shows_a_won_game_but_a_new_visit_deals_again(phone):
    tab = phone.open(ONE.deal).play(ONE.solution())
    assert (tab.reload().said, phone.open().moves, outcomes(phone)) == ("You won!", 0, [1])


def test_two_tabs_share_one_game_or_keep_two(phone):
    first, second = started(phone), phone.open()
    assert second.play(ONE.solution()[2:4]).board == first.board
    board = second.do(actions.PlayDeal("mini", "2")).play(TWO.solution()[:1]).board
    first.play(ONE.solution()[4:])
    assert (second.reload().board, outcomes(phone)) == (board, [1])


@pytest.mark.parametrize("stale_tab_wins", [False, True])
def test_one_attempt_ended_in_two_tabs_is_one_win(phone, stale_tab_wins):
    first, stale = started(phone), phone.open()
    stale.frozen = True
    [win] = first.play(ONE.solution()[2:]).phone.results()
    stale.play(ONE.solution()[2:]) if stale_tab_wins else stale.do(actions.NewGame())
    assert phone.results() == [win]


@pytest.mark.parametrize("moves", [0, 2, len(ONE.solution())])
def test_a_tab_puts_back_the_game_on_show_that_another_tidied_away(phone, moves):
    first = phone.open(ONE.deal).play(ONE.solution()[:moves])
    second, board = phone.open(TWO.deal).do(actions.GoBack(first.view.game_id)), first.board
    for _ in range(CLOSED_GAMES_KEPT + 2):
        second.do(actions.NewGame(), actions.NewGame(), actions.Reshuffle())
    assert phone.device.players["p0"].games.find(first.view.game_id) is None
    results = phone.results()
    assert (first.reload().board, phone.results()) == (board, results)


def test_order_comes_from_events_when_the_clock_is_set_back(phone):
    phone.calendar.now += 4 * 365 * DAY
    tab = phone.open(ONE.deal)
    for number in range(2, 6):
        leave(tab, number)
    phone.calendar.now -= 4 * 365 * DAY
    assert leave(tab, 6).offer("Go back").deal_name == "Deal 6 · Hard"
    tab.play(numbered(MINI, 6).solution()[1:])
    assert [result.number for result in phone.results()] == [2, 3, 4, 5, 6]
    assert summarise(phone.results()).streak == 1


def test_two_tabs_that_bind_the_same_results_lose_and_double_nothing():
    storage, rows = LimitedStorage(), past_games(VOLUME + 20)
    one, other = (device_of(storage).players["p0"].log for _ in range(2))
    for row in rows[: VOLUME - 1]:
        one.record(row)
    before = dict(storage.items())
    one.record(rows[VOLUME - 1])
    assert len(storage) < 10
    storage.update(before)  # as the other tab, which has not yet seen the removals, finds it
    for row in rows[VOLUME:]:
        other.record(row)
    assert one.rows() == rows


def test_whatever_cannot_be_read_is_kept_aside_and_never_overwritten():
    phone = Phone(storage_with_past(VOLUME))
    started(phone).do(actions.Choose("table", "blue")).close()
    damaged = [key for key in phone.storage if not key.endswith("reserve") and "replays" not in key]
    phone.storage.update({key: f"[junk {key}" for key in damaged})
    tab = phone.open(ONE.deal)
    assert "kept aside" in tab.said
    assert outcomes(tab.play(ONE.solution()).phone) == [1]
    assert {f"[junk {key}" for key in damaged} <= set(phone.storage.values())


def test_a_bug_in_a_reader_is_not_taken_for_damage(monkeypatch):
    storage = storage_with_past(VOLUME)
    before = dict(storage.items())
    monkeypatch.setattr(result_log, "read_volume", lambda version, text: text.no_such_thing)
    with pytest.raises(AttributeError):
        device_of(storage).players["p0"].log.results()
    assert storage == before


def test_with_no_room_to_copy_it_an_unreadable_value_stays_where_it_is(phone):
    phone.open(ONE.deal).close()
    phone.storage["gaps:v1:p0:settings"] = "junk"
    phone.storage.quota = phone.storage.used + 20
    tab = phone.open().do(actions.Choose("table", "blue"))
    assert phone.storage["gaps:v1:p0:settings"] == "junk"
    assert b'p0:settings":"junk"' in tab.export()


def test_a_newer_version_and_other_sites_are_left_alone():
    theirs = {"gaps:v4:p0:game:1": "from the future", "another site": "its data"}
    tab = Phone(theirs).open(ONE.deal)
    assert "newer version" in tab.said
    tab.play(ONE.solution()).do(actions.ResetRecords(confirmed=True))
    assert theirs.items() <= tab.phone.storage.items()
    assert b"from the future" in tab.export()


def test_a_later_release_s_games_and_settings_are_left_as_they_are(phone):
    started(phone).do(actions.Choose("table", "purple"), actions.Choose("sparkles", "on")).close()
    phone.storage.update({k: text.replace('"mini"', '"maxi"') for k, text in phone.storage.items()})
    theirs = {key: text for key, text in phone.storage.items() if "maxi" in text}
    tab = phone.open(ONE.deal).play(ONE.solution()).do(actions.Choose("timer", "off"))
    assert theirs and theirs.items() <= phone.storage.items()
    assert tab.view.look["table"] == "system"
    assert phone.device.players["p0"].chosen()["table"] == "purple"


def test_past_the_quota_results_are_still_kept_and_dropping_replays_keeps_every_total():
    phone = Phone(storage_with_past(4 * VOLUME))
    tab = phone.open(ONE.deal)
    phone.storage.quota = phone.storage.used
    assert "cannot save" in tab.play(ONE.solution()[:2]).said
    results = tab.play(ONE.solution()[2:]).phone.results()
    assert len(results) == 4 * VOLUME + 1
    tab.do(actions.DropReplays(confirmed=True))
    assert phone.results() == results
    assert sum(bool(row.replay) for row in phone.device.players["p0"].log.rows()) == 2 * VOLUME + 1


@pytest.mark.parametrize("then", ["reloads", "crashes", "waits", "reloads while still full"])
def test_a_win_made_while_storage_is_full_is_kept_once_there_is_room(phone, then):
    phone.storage.quota = 0
    tab = phone.open(ONE.deal).play(ONE.solution())
    if then == "reloads while still full":
        assert tab.reload().view.heading.locked == tab.view.heading.cards
    phone.storage.quota = 10**6
    assert outcomes(phone) == []
    tab.wait(2) if then == "waits" else tab.reload(crashed=then == "crashes")
    assert (outcomes(phone), tab.view.heading.not_saving) == ([1], False)


def test_a_save_that_waited_for_room_never_overwrites_another_tab_s_progress(phone):
    first, second = started(phone), phone.open()
    first.frozen = second.frozen = True
    phone.storage.quota = phone.storage.used - 30
    assert first.play(ONE.solution()[2:5]).view.heading.not_saving
    phone.storage.quota = 10**6
    second.play(ONE.solution()[2:8])
    assert first.wait(2).do(actions.Seen(True)).moves == 8


def test_twenty_thousand_games_fit_in_half_the_quota_at_two_bytes_a_character():
    assert 2 * storage_with_past(20_000).used <= 5 * 2**20 / 2


def test_each_player_has_their_own_game_settings_and_records(phone):
    tab = started(phone).do(actions.Choose("table", "blue"))
    board = tab.board
    tab.do(actions.AddPlayer("Ann"), actions.PlayDeal("mini", "2")).play(TWO.solution())
    assert (tab.view.look["table"], phone.open().view.heading.player) == ("system", "Ann")
    tab.do(actions.SwitchPlayer("p0"))
    assert (tab.board, tab.view.look["table"], outcomes(phone)) == (board, "blue", [])


def test_a_player_deleted_in_another_tab_stays_deleted_and_their_tab_plays_on(phone):
    theirs = started(phone).do(actions.AddPlayer("Bob"), actions.Reshuffle())
    [_, bob] = phone.device.players.ids()
    phone.open().do(actions.SwitchPlayer("p0"), actions.DeletePlayer(bob, confirmed=True))
    assert (theirs.view.heading.player, theirs.moves, theirs.browser.reloads) == ("", 2, 0)
    theirs.wait(3).close()
    assert not [key for key in phone.storage if bob in key]


@pytest.mark.parametrize("name", ["\u200b\u200b", "\u200d", "\u2060 \ufe0f", "\u3164", "\u2800"])
def test_a_name_that_cannot_be_seen_is_no_name(phone, name):
    assert clean_name(name) == ""
    assert (
        phone.open().do(actions.ShowPlayers(), actions.RenamePlayer(name)).problem
        == "Type a name first."
    )


@pytest.mark.parametrize("name", ["👩\u200d🚀", "क्\u200dष", "Zoë 李"])
def test_a_name_keeps_the_joiners_that_its_script_needs(name):
    assert clean_name(name) == name


def test_a_win_that_waits_for_room_is_not_lost_to_another_tab_s_loss(phone):
    phone.storage.quota = 5000  # too little for the reserve
    winner, stale = started(phone), phone.open()
    winner.frozen = stale.frozen = True
    phone.storage.quota = phone.storage.used
    winner.play(ONE.solution()[2:])
    phone.storage.quota = 10**6
    stale.do(actions.NewGame())
    winner.wait(2)
    assert outcomes(phone) == [1]


def test_a_game_that_was_won_never_comes_back_as_one_in_progress(phone):
    tab = started(phone)
    game = tab.view.game_id
    early = {key: text for key, text in phone.storage.items() if f":game:{game}" in key}
    tab.play(ONE.solution()[2:]).close()
    phone.storage.update(early)  # as a stale tab would write it
    assert phone.open().view.game_id != game
    assert phone.device.players["p0"].games.find(game) is None


def test_an_update_is_refused_while_it_would_lose_play_that_is_not_saved(phone):
    tab = started(phone).do(actions.KeptOffline(newer=True))
    phone.storage.quota = 0
    tab.play(ONE.solution()[2:4]).do(actions.Update())
    assert ("would lose what is not saved" in tab.said, tab.browser.reloads) == (True, 0)
    phone.storage.quota = 10**6
    assert tab.do(actions.Update()).browser.reloads == 1
    assert phone.open().moves == 4


def test_the_day_s_greeting_does_not_hide_the_way_back_from_a_link(phone):
    tab = phone.open(ONE.deal).play(ONE.solution()[:2])
    board = tab.board
    tab.close()
    assert phone.open(TWO.deal).offer("Go back").board == board
