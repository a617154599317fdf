"""Every released format opens whole. The samples are never made again."""

import json

import pytest

from gaps.app import actions
from gaps.app.records.statistics import summarise
from gaps.cli.deal_files import numbered
from gaps.engine.notation import line_text
from gaps.store import schema
from gaps.store.attempts import Result
from gaps.store.format2 import settings_in
from gaps.store.key_value import aside_key
from gaps.store.links import read_fragment
from tests.headless import Phone
from tests.support import DATA, MINI, losing_line

STORED, EXPORTED = (
    {version: json.loads((DATA / f"{name}-v{version}.json").read_bytes()) for version in (1, 2, 3)}
    for name in ("storage", "export")
)
GAME = "gaps:v1:p0:game:24640964102"
DAILY = numbered(MINI, 1)


def as_much_as(new, old):
    """All that an older format knew of a record."""
    return {name: as_much_as(new[name], old[name]) for name in old} if type(old) is dict else new


def as_format(version, export):
    """All that that format knew, out of an export of today's."""
    names = [{"ended": "order"}.get(name, name) for name in EXPORTED[version]["columns"]]
    places = [export["columns"].index(name) for name in names]
    players = []
    for player, old in zip(export["players"], EXPORTED[version]["players"], strict=True):
        games = {game["id"]: game for game in player["games"]}
        assert games.keys() >= {game["id"] for game in old["games"]}
        players.append(
            {
                "name": player["name"],
                "settings": player["settings"],
                "games": [as_much_as(games[game["id"]], game) for game in old["games"]],
                "results": sorted([row[place] for place in places] for row in player["results"]),
            }
        )
    return without_what_is_local(players)


def in_format(version):
    players = json.loads(json.dumps(EXPORTED[version]["players"]))
    for player in players:
        for name in ("id", "state", "seen"):
            player.pop(name, None)
        player.update(results=sorted(player["results"]), settings=settings_in(player["settings"]))
    return without_what_is_local(players)


def without_what_is_local(players):
    for player in players:
        for game in player["games"]:
            game.pop("order", None)
    return players


def links_in(export):
    return sorted(map(read_fragment, export["friends"]))


def exported(tab):
    return json.loads(tab.export())


def test_storage_of_format_1_opens_whole():
    export = exported(Phone(STORED[1]).open())
    assert as_format(1, export) == in_format(1)
    assert [*map(read_fragment, export["friends"])] == [*map(read_fragment, EXPORTED[1]["friends"])]
    assert export["kept aside"] == {}


def test_an_export_of_format_1_moves_to_a_new_device_whole_and_only_once():
    tab, data = Phone().open(), json.dumps(EXPORTED[1]).encode()
    assert "Imported 104 results" in tab.import_file(data).dialog
    assert as_format(1, exported(tab)) == in_format(1)
    assert "here already" in tab.import_file(data).dialog


def test_a_link_of_format_1_opens():
    tab = Phone().open().do(actions.OpenLink(EXPORTED[1]["friends"][0]))
    assert tab.said == "<b>Friend</b> won Mini · Deal 4 · Easy, reporting 0:00 and 27 moves."


@pytest.mark.parametrize("route", ["storage", "export"])
def test_format_2_opens_whole(route):
    tab = Phone(STORED[2] if route == "storage" else ()).open()
    if route == "export":
        tab.import_file(json.dumps(EXPORTED[2]).encode())
    state = tab.phone.device.players["p0"].state
    export = exported(tab)
    assert (as_format(2, export), links_in(export)) == (in_format(2), links_in(EXPORTED[2]))
    assert state.daily_played == 739986
    assert export["players"][1]["state"]["dismissed"] == ["backup-offer"]
    assert [friend.name for friend in tab.phone.device.friends.everyone()] == ["Mum", ""]


@pytest.mark.parametrize("route", ["storage", "export"])
def test_format_3_opens_whole(route):
    tab = Phone(STORED[3] if route == "storage" else ()).open()
    if route == "export":
        tab.import_file(json.dumps(EXPORTED[3]).encode())
    first = tab.phone.device.players["p0"].state
    export, sample = exported(tab), EXPORTED[3]
    assert (as_format(3, export), links_in(export)) == (in_format(3), links_in(sample))
    assert (export["friend labels"], export["kept aside"]) == (sample["friend labels"], {})
    assert [each["seen"] for each in export["players"]] == [{"mini:": "4"}, {}]
    state = sample["players"][0]["state"]
    assert (first.sender, list(first.dismissed)) == (state["sender"], state["dismissed"])


def test_each_stored_column_is_the_field_of_its_name():
    result = Result._make(Result._fields)
    assert tuple(schema.result_values(result)) == schema.RESULT_COLUMNS
    assert schema.results_in({name: [name] for name in schema.RESULT_COLUMNS}) == [result]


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
    assert as_format(1, export) == in_format(1)
    assert len(export["friends"]) == 1 and junk.items() <= export["kept aside"].items()


def test_what_an_export_carries_aside_is_tried_on_import():
    empty = {"name": "", "settings": {}, "games": [], "results": []}
    export = EXPORTED[1] | {"players": [empty], "friends": [], "kept aside": ALL_ASIDE}
    tab = Phone().open().import_file(json.dumps(export).encode())
    assert summarise(tab.phone.results()) == summarise(Phone(STORED[1]).results())
    assert as_format(1, exported(tab)) == in_format(1)
