"""Every released format opens whole. The samples are never made again."""

import json

import pytest

from gaps.app import actions
from gaps.app.records.statistics import summarise
from gaps.cli.deal_files import numbered
from gaps.engine.notation import line_text
from gaps.store import format1, format2
from gaps.store.attempts import Result
from gaps.store.key_value import aside_key
from gaps.store.links import read_fragment
from tests.headless import Phone
from tests.support import DATA, MINI, losing_line

STORED, EXPORTED = (
    {version: json.loads((DATA / f"{name}-v{version}.json").read_bytes()) for version in (1, 2)}
    for name in ("storage", "export")
)
GAME = "gaps:v1:p0:game:24640964102"
DAILY = numbered(MINI, 1)


def as_format_1(export):
    """All that format 1 knew, out of an export of today's."""
    names = [{"ended": "order"}.get(name, name) for name in (*format1.RESULT_COLUMNS, "replay")]
    places = [export["columns"].index(name) for name in names]
    game_fields = EXPORTED[1]["players"][0]["games"][0].keys()
    return [
        {
            "name": player["name"],
            "settings": player["settings"],
            "games": [{f: g[f] for f in game_fields} for g in player["games"] if not g["left"]],
            "results": sorted([row[place] for place in places] for row in player["results"]),
        }
        for player in export["players"]
    ]


def in_format_1(export):
    return [player | {"results": sorted(player["results"])} for player in export["players"]]


def exported(tab):
    return json.loads(tab.export())


def test_storage_of_format_1_opens_whole():
    export = exported(Phone(STORED[1]).open())
    assert as_format_1(export) == in_format_1(EXPORTED[1])
    assert [*map(read_fragment, export["friends"])] == [*map(read_fragment, EXPORTED[1]["friends"])]
    assert export["kept aside"] == {}


def test_an_export_of_format_1_moves_to_a_new_device_whole_and_only_once():
    tab, data = Phone().open(), json.dumps(EXPORTED[1]).encode()
    assert "Imported 104 results" in tab.import_file(data).dialog
    assert as_format_1(exported(tab)) == in_format_1(EXPORTED[1])
    assert "here already" in tab.import_file(data).dialog


def test_a_link_of_format_1_opens():
    tab = Phone().open().do(actions.OpenLink(EXPORTED[1]["friends"][0]))
    assert tab.said == "<b>Friend</b> won Mini · Deal 4 · Easy, reporting 0:00 and 27 moves."


def test_storage_and_an_export_of_format_2_open_whole():
    def without_what_is_local(export):
        for player in export["players"]:
            player["id"] = ""
            player["games"] = sorted((game | {"order": 0} for game in player["games"]), key=str)
        return export

    expected = without_what_is_local(json.loads(json.dumps(EXPORTED[2])))
    assert without_what_is_local(exported(Phone(STORED[2]).open())) == expected
    tab = Phone().open().import_file(json.dumps(EXPORTED[2]).encode())
    assert without_what_is_local(exported(tab)) == expected


def test_each_stored_column_is_the_field_of_its_name():
    result = Result._make(Result._fields)
    assert tuple(format2.result_values(result)) == format2.RESULT_COLUMNS
    assert format2.results_in({name: [name] for name in format2.RESULT_COLUMNS}) == [result]


@pytest.mark.parametrize("room", [0, 50, 400, 10**6])
def test_however_little_room_there_is_and_wherever_it_is_cut_off_format_1_stays_whole(room):
    phone = Phone(STORED[1])
    phone.storage.quota = phone.storage.used + room
    expected = Phone(STORED[1]).results()
    tab = phone.open()
    assert tab.do(actions.ShowStatistics("all")).view.panel.summary.won == 1
    assert STORED[1].items() <= phone.storage.items()
    assert phone.results() == expected


def test_what_a_tab_of_the_old_release_writes_later_is_picked_up():
    phone = Phone(STORED[1] | {"gaps:v1:last-player": "p0"})
    tab = phone.open()
    game = json.loads(STORED[1][GAME])
    assert tab.moves == game["moves"]
    phone.storage[GAME] = json.dumps(game | {"moves": 23, "cursor": 20})
    phone.storage["gaps:v1:p0:settings"] = json.dumps({"table": "wine"})
    win = [
        "mini",
        77,
        1,
        1799150000,
        739986,
        0,
        1,
        24,
        60,
        30,
        0,
        0,
        1,
        0,
        0,
        DAILY.packed_solution,
    ]
    phone.storage["gaps:v1:p0:result:77"] = json.dumps(win)
    tab.do(actions.StoredElsewhere())
    assert (tab.moves, tab.view.look["table"], phone.results()[-1].id) == (23, "wine", 77)


def test_a_game_that_format_1_left_over_and_uncounted_becomes_a_loss_on_its_own_day():
    deal = numbered(MINI, 3).deal
    line = losing_line(deal)
    record = json.loads(STORED[1][GAME]) | {
        "deal": {"variant": "mini", "number": 3, "seed": deal.seed},
        "line": line_text(deal, line),
        "cursor": len(line),
        "moves": len(line),
    }
    phone = Phone({GAME: json.dumps(record)})
    phone.open(DAILY.deal).reload()
    assert [(result.won, result.number, result.order) for result in phone.results()] == [
        (0, 3, int(record["touched"]))
    ]


def test_games_already_on_record_earn_their_stars_and_their_player_keeps_to_easy():
    tab = Phone(STORED[1] | {"gaps:v1:last-player": "p0"}).open()
    listed = tab.do(actions.ShowStatistics("mini")).view.panel.recent
    assert (
        next(tuple(each.stars) for each in listed if each.result.id == 147225391958) == (True,) * 3
    )
    assert tab.do(actions.NewGame()).deal_name.endswith("Easy")


ALL_ASIDE = {aside_key(key, text): text for key, text in STORED[1].items()}


def test_what_an_earlier_release_set_aside_wrongly_comes_back():
    junk = {aside_key("gaps:v1:p0:result:5", "junk"): "junk"}
    tab = Phone(ALL_ASIDE | junk).open().do(actions.SwitchPlayer("p0"))
    export = exported(tab)
    assert as_format_1(export) == in_format_1(EXPORTED[1])
    assert len(export["friends"]) == 1 and junk.items() <= export["kept aside"].items()


def test_what_an_export_carries_aside_is_tried_on_import():
    empty = {"name": "", "settings": {}, "games": [], "results": []}
    export = EXPORTED[1] | {"players": [empty], "friends": [], "kept aside": ALL_ASIDE}
    tab = Phone().open().import_file(json.dumps(export).encode())
    assert summarise(tab.phone.results()) == summarise(Phone(STORED[1]).results())
    assert as_format_1(exported(tab)) == in_format_1(EXPORTED[1])
