"""What a later release wrote is skipped singly and kept. A tab of format 2 is not harmed."""

import json

import pytest

from gaps.app import actions
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.store import keys, schema
from gaps.store.attempts import KeptResult
from gaps.store.player_state import PlayerState
from tests.headless import Phone
from tests.records import ONE, TWO, exchange, finish, pasted, played, read_export, started
from tests.support import DATA, MINI, past_games, refused

FORMAT_2 = json.loads((DATA / "storage-v2.json").read_bytes())


def with_one_row(**fields):
    phone, rows = Phone(), past_games(100)
    rows[40] = KeptResult(rows[40].result._replace(**fields), rows[40].replay)
    phone.storage.update(phone.device.players["p0"].log.bound(rows))
    return phone, rows[:40] + rows[41:]


@pytest.mark.parametrize(
    "fields", [{"variant": "maxi"}, {"series": "x"}, {"number": 20_000}, {"spares": 9}]
)
def test_a_row_of_a_later_release_hides_no_other_and_goes_along_with_an_export(fields):
    phone, rest = with_one_row(**fields)
    [volume] = (text for key, text in phone.storage.items() if ":results:" in key)
    tab = phone.open()
    assert "newer version" in tab.said and phone.device.players["p0"].log.rows() == rest
    other = exchange(tab, Phone().open()).reload().phone
    assert other.device.players["p0"].log.rows() == rest
    assert volume in other.storage.values() and volume in phone.storage.values()


def test_an_export_s_unknown_rows_and_games_are_kept_aside_until_a_release_knows_them(monkeypatch):
    there = finish(started(), 2, 3)
    data = there.export().replace(b'["mini","",3', b'["maxi","",3')
    here = Phone().open().import_file(data.replace(b'"variant":"mini"', b'"variant":"maxi"'))
    assert "Imported 1 result. Some saved data could not be read" in here.dialog
    monkeypatch.setitem(VARIANTS, "maxi", MINI)
    schema._last_number.cache_clear()
    try:
        player = here.reload().phone.device.players["p0"]
        assert [result.number for result in player.log.results()] == [2, 3]
        assert [game.moves for game in player.games.listing() if game.started] == [2]
    finally:
        schema._last_number.cache_clear()


def test_the_limit_on_reshuffles_comes_from_the_rules():
    phone, _ = with_one_row(reshuffles=5, spares=2, spares_used=2)
    assert len(read_export(phone.open().export()).players[0].rows) == 100
    phone, _ = with_one_row(reshuffles=5, spares=2, spares_used=1)
    with refused("Result 41 is damaged: its “reshuffles”"):
        read_export(phone.open().export())


def test_nothing_that_a_tab_of_format_2_reads_changes_its_shape():
    tab = Phone(FORMAT_2 | {keys.LAST_PLAYER: "p0"}).open()
    pasted(played(TWO).share("Bo"), finish(tab, 4)).do(actions.Choose("timer", "off"))
    tab.share("Ann")
    shared = {key: text for key, text in tab.phone.storage.items() if keys.format_of(key) < 3}
    changed = {key.split(":", 3)[-1] for key in shared if shared[key] != FORMAT_2.get(key)}
    kinds = {name.split(":")[0] for name in changed}
    assert kinds <= {"clock", "played", "settings", "name", "order", "reserve", "last-player"}
    assert shared.keys() >= {key for key in FORMAT_2 if ":game:" not in key and "clock" not in key}
    assert json.loads(shared["gaps:v1:p0:settings"])["daily-played"] == "739986"


def test_state_comes_out_of_the_old_settings_and_keeps_a_later_release_s_fields():
    old = {"table": "wine", "sender": "77", "challenge": "5", "lesson-offer": "off"}
    phone = Phone({"gaps:v1:p0:settings": json.dumps(old), "gaps:v3:p0:state": '{"later": [1]}'})
    player = phone.open().do(actions.Dismiss("challenge")).phone.device.players["p0"]
    assert player.chosen() == {"table": "wine"}
    assert player.state == PlayerState(sender=77, dismissed=("lesson-offer",))
    assert json.loads(phone.storage["gaps:v3:p0:state"])["later"] == [1]


def test_a_saved_game_keeps_its_house_rules_and_its_free_undo():
    deal, tab = ONE.deal.under(HouseRules(2, True)), Phone().open()
    tab.table._current.visit(deal)
    tab.table._current.game.free_undo_spent = True
    here = exchange(tab.do(actions.Reshuffle()), Phone().open())
    game = here.table._current.game
    assert (game.deal, game.free_undo_spent, game.position.reshuffles_left) == (deal, True, 3)
