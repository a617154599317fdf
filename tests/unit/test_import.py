"""Import is a merge."""

import csv
import io
import json

import pytest

from gaps.app import actions
from gaps.cli.deal_files import numbered
from gaps.engine.rules import HouseRules
from gaps.store.exports import LARGEST_EXPORT
from tests.headless import Phone
from tests.records import ONE, TWO, exchange, read_export, started
from tests.support import DATA, MINI, losing_line, refused, storage_with_past

EXPORT = (DATA / "export-v1.json").read_bytes()


def test_a_loss_arrives_after_a_game_did_and_so_does_its_withdrawal():
    first, second = started(), Phone().open(TWO.deal)
    game = first.view.game_id
    exchange(first, second).do(actions.GoBack(game))
    exchange(first.do(actions.Restart()), second)
    assert [result.id for result in second.phone.results()] == [game] != [second.view.game_id]
    assert exchange(first.do(actions.GoBack(game)), second).phone.results() == []


def test_an_old_export_does_not_bring_back_a_loss_that_was_withdrawn():
    tab = started().do(actions.Restart())
    old = tab.export()
    assert "here already" in tab.offer("Go back").import_file(old).dialog
    assert tab.phone.results() == []


def test_a_game_won_elsewhere_leaves_the_table_in_every_tab():
    there, here = started(), Phone().open(TWO.deal)
    game = there.view.game_id
    other = exchange(there, here).do(actions.GoBack(game)).phone.open()
    exchange(there.play(ONE.solution()[2:]), here)
    assert game not in (here.view.game_id, other.view.game_id, other.reload().view.game_id)
    assert here.phone.results() == there.phone.results()


def test_a_left_game_s_loss_can_be_withdrawn_after_export_reset_and_import():
    tab = started()
    game, data = tab.view.game_id, tab.do(actions.Restart()).export()
    assert len(tab.do(actions.ResetRecords(True)).import_file(data).phone.results()) == 1
    assert tab.do(actions.GoBack(game)).phone.results() == []


@pytest.mark.parametrize(
    ("here", "there"), [("", "Ann"), ("", ""), ("Annie", "Ann"), ("Sam", "sam")]
)
@pytest.mark.parametrize("choice", ["", "p0"])
def test_when_it_is_not_plain_who_is_who_the_player_chooses(here, there, choice):
    tab = started(here)
    before = dict(tab.phone.storage.items())
    assert tab.import_file(started(there, TWO).export()).dialog.startswith("Who is who?")
    assert before.keys() >= {key for key in tab.phone.storage if ":clock:" not in key}
    names = [
        player.name for player in tab.do(actions.ImportAs(choice)).phone.device.players.everyone()
    ]
    assert names == ([here or there] if choice else [here, there.replace("sam", "sam 2")])


def test_a_game_in_common_is_plain():
    tab = Phone(storage_with_past(30)).open()
    data = tab.export()
    assert "here already" in tab.do(actions.RenamePlayer("Bo")).import_file(data).dialog


def test_two_players_who_are_one_person_can_be_joined():
    tab = Phone().open(ONE.deal).play(ONE.solution()).do(actions.AddPlayer("Ann"))
    tab.do(actions.PlayDeal("mini", "2")).play(TWO.solution())
    tab.do(actions.ShowPlayers()).press("Join with me").press("Join")
    [ann] = tab.phone.device.players.everyone()
    assert (ann.name, [result.number for result in ann.log.results()]) == ("Ann", [1, 2])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_an_export_saved_again_by_an_editor_still_imports(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_export(text.encode(encoding)) == read_export(EXPORT)


def with_moves(value):
    record = json.loads(EXPORT)
    record["players"][0]["results"][4][record["columns"].index("moves")] = value
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (EXPORT[:-200], "not whole JSON"),
        (EXPORT.decode().encode("utf-16"), "not UTF-8"),
        (b"[" * 20_000 + b"]" * 20_000, "nested more than 20 deep"),
        (b'{"a":' * 20_000, "nested more than 20 deep"),
        (b'["' + b"[" * 99 + b'"]', "not an export"),
        (json.dumps(json.loads(EXPORT) | {"version": 4}).encode(), "newer version"),
        (json.dumps(json.loads(EXPORT) | {"version": "1"}).encode(), "have been changed"),
        (with_moves(-1), "Result 5 is damaged: its “moves”"),
        (EXPORT.replace(b'["mini"', b'["Mini "', 1), "is damaged: its “variant”"),
        (with_moves("9"), "Result 5 is damaged"),
        (b" " * (LARGEST_EXPORT * 2**20 + 1), "over 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_says_why(data, message):
    with refused(message):
        read_export(data)


def test_an_import_that_does_not_fit_changes_nothing():
    tab = Phone().open(ONE.deal)
    storage = tab.phone.storage
    storage.quota, before = storage.used + 4000, dict(storage.items())
    assert tab.import_file(EXPORT).problem.startswith("Nothing was imported. There is no room")
    assert storage == before


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=SUM(A1)", "'=SUM(A1)"), ("@x", "'@x"), ("a;=1", "a;'=1"), ('Zoë, "Z"', 'Zoë, "Z"')],
)
def test_names_stay_text_in_a_spreadsheet(name, cell):
    tab = started(name).play(ONE.solution()[2:]).do(actions.Export(spreadsheet=True))
    (row,) = csv.DictReader(io.StringIO(tab.browser.files[-1].removeprefix("\ufeff")))
    assert (row["Player"], row["Result"], row["Moves"]) == (cell, "won", str(tab.moves))


def test_a_new_loss_does_not_take_the_place_of_one_that_was_withdrawn_elsewhere():
    here, there = started(), Phone().open(TWO.deal)
    game = here.view.game_id
    exchange(exchange(here.do(actions.Restart()), there).do(actions.GoBack(game)), here)
    here.do(actions.PlayDeal("mini", "2")).play(TWO.solution())
    here.do(actions.GoBack(game), actions.NewGame())
    assert [result.won for result in here.phone.results()] == [1, 0]


def test_one_more_reshuffle_leaves_an_imported_loss_in_its_place():
    deal = numbered(MINI, 3).deal
    there = Phone().open(deal).play(losing_line(deal))
    game = there.view.game_id
    here = exchange(there.do(actions.PlayDeal("mini", "2")).play(TWO.solution()), Phone().open())
    here.do(actions.GoBack(game), actions.OneMoreReshuffle())
    assert [(result.won, result.extras) for result in here.phone.results()] == [(0, 1), (1, 0)]


def test_replays_that_were_dropped_stay_dropped_and_leave_room_for_a_new_game():
    there = Phone(storage_with_past(400)).open(ONE.deal)
    here = Phone(there.phone.storage.items()).open().do(actions.DropReplays(True))
    rows, storage = here.phone.device.players["p0"].log.rows(), here.phone.storage
    storage.quota = storage.used + 3000
    assert "Imported 1 result." in here.import_file(there.play(ONE.solution()).export()).dialog
    assert [kept for kept in here.phone.device.players["p0"].log.rows() if kept not in rows] == [
        there.phone.device.players["p0"].log.row(there.view.game_id)
    ]


def test_what_is_set_aside_follows_its_player_through_an_import_and_a_join():
    def owners():
        return [key.split(":")[5] for key in bob.phone.storage if key.startswith("gaps:aside")]

    ann, bob = started("Ann"), started("Bob", TWO)
    ann.phone.storage["gaps:aside:1:gaps:v2:p0:result:5"] = "junk"
    bob.import_file(ann.export()).do(actions.ImportAs(""))
    [_, anns_id] = bob.phone.device.players.ids()
    assert owners() == [anns_id]
    bob.do(actions.JoinPlayer(anns_id, confirmed=True))
    assert owners() == ["p0"]


@pytest.mark.parametrize(("has_decimal_comma", "separator"), [(False, ","), (True, ";")])
def test_the_csv_has_the_region_s_separator_and_house_rules_and_skill(has_decimal_comma, separator):
    tab = Phone().open().do(actions.RenamePlayer("a,=1"), actions.Close())
    tab.browser.decimal_comma = has_decimal_comma
    tab.table._current.visit(ONE.deal.under(HouseRules(2, True)))
    tab.do(*[actions.Reshuffle()] * 3, actions.Restart())
    tab.table._seat.player.log.rate(tab.phone.results()[0], 57)
    text = tab.do(actions.Export(spreadsheet=True)).browser.files[-1].removeprefix("\ufeff")
    (row,) = csv.DictReader(io.StringIO(text), delimiter=separator)
    wanted = (
        "Player",
        "Spare reshuffles dealt",
        "Spare reshuffles used",
        "2s may change rows",
        "Skill",
    )
    assert [row[heading] for heading in wanted] == ["a,'=1", "2", "1", "yes", "57"]
