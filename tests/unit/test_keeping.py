"""Nothing is lost: saves, results, two tabs, damage and a full store."""

import json

import pytest

from gaps.app.backup import export_text
from gaps.app.ledger import VOLUME
from gaps.app.shelf import LEFT_GAMES_KEPT
from gaps.app.statistics import summarise
from gaps.app.vault import PREFIX
from gaps.cli.deal_files import numbered
from tests.support import (
    DATA,
    MINI,
    MemoryStorage,
    new_tab,
    past_games,
    play,
    storage_with_past,
    win,
)

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)


@pytest.fixture
def storage():
    return MemoryStorage()


def started(storage, tab=None, entry=ONE):
    session = new_tab(storage, tab)
    session.visit(entry.deal)
    play(session, entry.solution()[:2])
    return session


def outcomes(storage):
    return sorted(result.won for result in new_tab(storage).player.ledger.results())


def test_an_attempt_counts_once_and_only_after_its_first_move(storage):
    session = new_tab(storage)
    session.visit(TWO.deal)
    session.deal_anew(ONE.deal)
    assert outcomes(storage) == []
    play(session, ONE.solution()[:1])
    game = win(session)
    session.save()
    session.deal_anew(TWO.deal)
    assert outcomes(storage) == [0, 1]
    assert game.repeat


def test_going_back_to_a_game_left_by_mistake_takes_back_the_loss(storage):
    session = started(storage)
    game = session.game
    session.deal_anew(TWO.deal)
    session.deal_anew(TWO.deal)
    assert outcomes(storage) == [0]
    assert session.go_back(session.others()[0].id)
    assert (session.game.position, outcomes(storage)) == (game.position, [])


def test_a_visit_keeps_the_game_in_progress(storage):
    session = started(storage)
    first = session.game.id
    for number in range(2, 12):
        session.visit(numbered(MINI, number).deal)
        play(session, session.game.actions[:1])
    session.visit(ONE.deal)
    assert (session.game.id, session.game.moves, outcomes(storage)) == (first, 2, [])


def test_a_reload_shows_a_won_game_but_a_new_visit_deals_again(storage):
    tab = MemoryStorage()
    win(new_tab(storage, tab))
    assert new_tab(storage, tab).resume()
    assert not new_tab(storage).resume()
    assert outcomes(storage) == [1]


def test_two_tabs_on_different_games_each_resume_their_own(storage):
    tabs = MemoryStorage(), MemoryStorage()
    ids = [started(storage, *pair).game.id for pair in zip(tabs, (ONE, TWO), strict=True)]
    for tab, game_id in zip(tabs, ids, strict=True):
        session = new_tab(storage, tab)
        assert session.resume()
        assert session.game.id == game_id


@pytest.mark.parametrize("stale_tab_wins", [False, True])
def test_one_attempt_ended_in_two_tabs_is_one_win(storage, stale_tab_wins):
    first, stale = started(storage), new_tab(storage)
    stale.resume()
    play(first, ONE.solution()[2:])
    if stale_tab_wins:
        play(stale, ONE.solution()[2:])
    else:
        stale.deal_anew(TWO.deal)
    assert outcomes(storage) == [1]


def test_a_tab_catches_up_with_another(storage):
    first, second = started(storage), new_tab(storage)
    second.resume()
    play(first, ONE.solution()[2:3])
    assert second.catch_up()
    assert second.game.position == first.game.position
    assert not first.catch_up()


def test_two_tabs_that_bind_the_same_results_lose_and_double_nothing(storage):
    entries = past_games(VOLUME + 20)
    one, other = new_tab(storage).player.ledger, new_tab(storage).player.ledger
    for entry in entries[: VOLUME - 1]:
        one.record(*entry)
    before = dict(storage.items())
    one.record(*entries[VOLUME - 1])
    storage.update(before)  # as the other tab, which has not yet seen the removals, finds it
    for entry in entries[VOLUME:]:
        other.record(*entry)
    assert one.results() == [result for result, _ in entries]
    assert one.replays() == dict(entries)


def test_whatever_cannot_be_read_is_kept_aside_and_never_overwritten():
    storage = storage_with_past(VOLUME)
    started(storage).choose({"table": "blue"})
    damaged = [key for key in storage if not key.endswith("reserve") and ":replays:" not in key]
    storage.update({key: f"[junk {key}" for key in damaged})
    session = new_tab(storage)
    assert not session.resume()
    win(session)
    assert len(session.player.ledger.results()) == 1
    assert session.vault.found_unreadable
    assert {f"[junk {key}" for key in damaged} <= set(storage.values())


def test_with_no_room_to_copy_it_an_unreadable_save_stays_where_it_is(storage):
    new_tab(storage)
    storage[PREFIX + "p0:settings"] = "junk"
    storage.quota = storage.used + 20
    new_tab(storage).choose({"table": "blue"})
    assert storage[PREFIX + "p0:settings"] == "junk"


def test_a_newer_version_and_other_sites_are_left_alone(storage):
    theirs = {"gaps:v2:p0:game:1": "from the future", "another site": "its data"}
    storage.update(theirs)
    session = new_tab(storage)
    win(session)
    session.player.erase_records()
    assert session.vault.found_newer
    assert theirs.items() <= storage.items()
    assert "from the future" in export_text(session.vault, session.players)


def test_past_the_quota_results_are_still_kept_and_dropping_replays_keeps_every_total():
    storage = storage_with_past(4 * VOLUME)
    session = new_tab(storage)
    storage.quota = storage.used
    session.visit(ONE.deal)
    assert session.vault.cannot_save
    win(session)
    assert not session.vault.has_reserve
    before = summarise(new_tab(storage).player.ledger.results())
    assert before.played == 4 * VOLUME + 1
    session.player.ledger.drop_old_replays()
    ledger = new_tab(storage).player.ledger
    assert summarise(ledger.results()) == before
    assert len(ledger.replays()) == 2 * VOLUME + 1


def test_what_did_not_fit_is_saved_once_there_is_room(storage):
    storage.quota = 0
    session = new_tab(storage)
    win(session)
    assert len(session.player.ledger.results()) == 1
    storage.quota = 10**6
    session.deal_anew(TWO.deal)
    assert (outcomes(storage), session.vault.cannot_save) == ([1], False)


def test_twenty_thousand_games_fit_in_half_the_quota_at_two_bytes_a_character():
    assert 2 * storage_with_past(20_000).used <= 5 * 2**20 / 2


def test_each_player_has_their_own_game_settings_and_records(storage):
    session = started(storage)
    guest, game = session.player, session.game
    session.choose({"table": "blue"})
    ann = session.players.unsaved()
    session.players.rename(ann, "Ann")
    session.switch_to(ann)
    assert not session.resume()
    win(session)
    assert (session.settings["table"], new_tab(storage).player.name) == ("system", "Ann")
    session.switch_to(guest)
    assert session.resume()
    assert (session.game.id, session.settings["table"]) == (game.id, "blue")
    assert guest.ledger.results() == []


def test_storage_written_by_format_1_opens_whole():
    storage = MemoryStorage(json.loads((DATA / "storage-v1.json").read_text("utf-8")))
    session = new_tab(storage)
    exported = json.loads(export_text(session.vault, session.players))
    assert exported == json.loads((DATA / "export-v1.json").read_text("utf-8"))
    assert session.resume()
    assert not session.vault.found_unreadable


def test_a_save_that_waited_for_room_never_overwrites_another_tab_s_progress(storage):
    first, second = started(storage), new_tab(storage)
    second.resume()
    storage.quota = storage.used - 30
    play(first, ONE.solution()[2:5])
    assert first.vault.cannot_save
    storage.quota = 10**6
    play(second, ONE.solution()[2:8])
    first.player.shelf.save_clock(first.game)
    assert first.catch_up()
    assert first.game.moves == 8


def test_new_game_in_one_tab_leaves_another_tab_its_unstarted_deal(storage):
    tab = MemoryStorage()
    new_tab(storage, tab).visit(ONE.deal)
    second = new_tab(storage)
    second.resume()
    second.deal_anew(TWO.deal)
    reloaded = new_tab(storage, tab)
    assert reloaded.resume()
    assert reloaded.game.deal == ONE.deal


@pytest.mark.parametrize("moves", [0, 2, len(ONE.solution())])
def test_a_tab_puts_back_the_game_on_show_that_another_tidied_away(storage, moves):
    tab = MemoryStorage()
    first, second = new_tab(storage, tab), new_tab(storage)
    first.visit(ONE.deal)
    play(first, ONE.solution()[:moves])
    second.go_back(first.game.id)
    for line in [TWO.solution()[:1], []] * (LEFT_GAMES_KEPT + 2):
        second.deal_anew(TWO.deal)
        play(second, line)
    assert not first.player.shelf.holds(first.game.id)
    results = outcomes(storage)
    first.keep_on_shelf()
    reloaded = new_tab(storage, tab)
    assert reloaded.resume()
    assert reloaded.game.position == first.game.position
    assert outcomes(storage) == results


def test_a_tab_does_not_bring_back_a_player_that_another_deleted(storage):
    first, second = started(storage), new_tab(storage)
    second.players.rename(second.players.unsaved(), "Second")
    second.players.delete(second.players[first.player.id])
    first.keep_on_shelf()
    assert first.player.id not in second.players.ids()


def test_a_later_release_s_games_and_settings_are_left_as_they_are(storage):
    started(storage).choose({"table": "purple", "sparkles": "on"})
    storage.update({key: text.replace('"mini"', '"maxi"') for key, text in storage.items()})
    theirs = {key: text for key, text in storage.items() if "maxi" in text}
    session = new_tab(storage)
    win(session)
    session.choose({"timer": "off"})
    assert theirs and theirs.items() <= storage.items()
    assert (session.vault.found_newer, session.vault.found_unreadable) == (True, False)
    assert (session.settings["table"], session.player.chosen()["table"]) == ("system", "purple")
