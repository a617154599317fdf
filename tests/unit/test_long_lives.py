"""Friends' results and games set aside cost little, however many there are."""

import json

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.store import bundles, friend_results, saved_games
from gaps.store.links import fragment_of
from tests.headless import Phone
from tests.long_lives import friends_results, games_set_aside
from tests.records import exchange, friends_of
from tests.support import ADDICTION, storage_with_past

SHARED, SAVES = friends_results(1000), games_set_aside(110, turns=3)


@pytest.fixture
def phone():
    """Each under a key of its own, as format 2 left them, and then after one visit."""
    phone = Phone({f"gaps:v2:friend:{s.result.id}": json.dumps(fragment_of(s)) for s in SHARED})
    games = phone.device.players["p0"].games
    phone.storage.update(entry for game in SAVES for entry in games.entries([game], ()).items())
    phone.open().close()
    return phone


def test_friends_results_take_about_the_room_of_one_s_own(phone):
    theirs = sum(len(key) + len(text) for key, text in phone.storage.items() if "friend" in key)
    assert theirs < 1.15 * storage_with_past(len(SHARED)).used
    assert sorted(phone.device.friends.results().values()) == sorted(SHARED)
    assert len(phone.storage) < 40


def test_a_start_and_a_move_read_few_of_them(phone, monkeypatch):
    read = []
    for module in (bundles, saved_games, friend_results):
        name = "read_volume" if module is friend_results else "read_saved_game"
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, f=real, **k: read.append(f) or f(*a, **k))
    monkeypatch.setattr("gaps.app.table.Table.settle", lambda _: None)
    player = phone.device.players["p0"]
    phone.storage.update(
        [player.state_entry(player.state._replace(challenge=SHARED[5].result.id), player.state)]
    )
    tab = phone.open()
    assert "Friend" in tab.said
    assert tab.do(actions.Reshuffle()).moves == 4 and len(read) < 20


def test_a_game_set_aside_long_ago_goes_on_and_ends_once(phone):
    entry = numbered(ADDICTION, 7)
    tab = phone.open().do(actions.PlayDeal("addiction", "7"))
    assert (tab.moves, tab.view.heading.seconds) == (3, 60)
    won = tab.play(entry.solution()[3:]).view.game_id
    for _ in range(5):
        tab.do(actions.NewGame())
    waiting = {g.id for g in tab.reload().phone.device.players["p0"].games.listing() if g.started}
    assert waiting == {game.id for game in SAVES} - {won}


def test_they_all_move_to_another_device_and_a_friend_can_be_removed(phone):
    other = exchange(phone.open(), Phone().open())
    games = other.phone.device.players["p0"].games.listing()
    assert {game.id for game in games} == {game.id for game in SAVES}
    assert len(other.phone.storage) < 40
    before, gone = friends_of(other), other.phone.device.friends.everyone()[0]
    assert sum(before.values()) == len(SHARED)
    other.do(actions.RemoveFriend(gone.id, confirmed=True))
    assert friends_of(other) | {gone.name: len(gone.results)} == before != friends_of(other)
