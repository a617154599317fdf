"""Nothing is lost, in the real page."""

import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from gaps.app.dealer import daily_number
from gaps.app.shelf import LEFT_GAMES_KEPT
from gaps.app.statistics import summarise
from gaps.cli.deal_files import numbered
from tests.support import ADDICTION, DATA, MINI, TWO_STARTS, new_tab, storage_with_past

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; )
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
}"""


def started(table, entry=ONE):
    table.open(entry.deal).play(entry.solution()[:3])
    return table.cells()


def test_a_crash_resumes_the_game_its_history_its_clock_and_the_settings(table, device):
    board = started(table)
    table.set(table="blue")
    table.press("Undo")
    expect(table.value("time")).not_to_have_text(re.compile("0:0[01]"))
    revived = device(stored=table.storage()).open()
    assert revived.value("time").inner_text() >= "0:02"
    expect(revived.value("moves")).to_have_text("4")
    expect(revived.page.locator("html")).to_have_attribute("data-table", "blue")
    revived.press("Redo")
    assert revived.cells() == board


def test_the_clock_waits_for_the_first_move_and_stops_while_the_player_is_away(table):
    def stands_still():
        before = table.value("time").inner_text()
        table.page.wait_for_timeout(1300)
        return table.value("time").inner_text() == before

    table.open(TWO_STARTS)
    assert stands_still()
    table.click("6S")
    assert not stands_still()
    for button in ("Pause", "Rules"):
        table.press(button)
        assert stands_still()
        table.close_dialog()
    table.page.evaluate(HIDE, True)
    assert stands_still()
    table.page.evaluate(HIDE, False)
    assert not stands_still()


def test_new_game_an_address_and_a_bad_address_never_throw_a_game_away(table):
    board = started(table)
    table.press("New Game")
    table.page.keyboard.press("Enter")
    table.offer("Go back")
    assert table.cells() == board
    table.open(TWO.deal).offer("Go back")
    assert table.cells() == board
    table.open("?variant=<img src=x>")
    expect(table.message).to_contain_text("no game called “<img src=x>”")
    assert table.cells() == board
    table.press("Statistics")
    expect(table.value("played")).to_have_text("0")


def test_unreadable_and_newer_saves_are_kept_and_the_player_is_told(table, device):
    started(table)
    junk = {key: f"junk {key}" for key in table.storage() if "reserve" not in key}
    damaged = device(stored=junk).open()
    expect(damaged.message).to_contain_text("kept aside")
    assert {text for key, text in junk.items() if ":game:" in key} < set(damaged.storage().values())
    newer = device(stored={"gaps:v2:game": "later"}).open()
    expect(newer.message).to_contain_text("newer version")
    assert newer.storage()["gaps:v2:game"] == "later"


def test_with_storage_full_the_game_plays_on_says_so_and_keeps_the_result(table):
    table.open(ONE.deal).page.evaluate(FILL_STORAGE)
    table.play(ONE.solution()[:2])
    expect(table.message).to_contain_text("cannot save")
    table.play(ONE.solution()[2:])
    expect(table.dialog).to_contain_text("You won")
    table.reload().press("Statistics")
    expect(table.value("won")).to_have_text("1")


def test_two_tabs_share_one_game_or_keep_two_and_count_each_once(table, device):
    started(table)
    other = device(beside=table).open()
    other.play(ONE.solution()[3:5])
    expect(table.value("moves")).to_have_text("5")
    assert table.cells() == other.cells()
    board = started(other, TWO)
    table.play(ONE.solution()[5:])
    expect(table.dialog).to_contain_text("You won")
    assert other.reload().cells() == board
    other.play(TWO.solution()[3:])
    expect(other.dialog).to_contain_text("You won")
    table.close_dialog()
    table.press("Statistics")
    expect(table.value("played")).to_have_text("2")


def test_a_reload_keeps_the_cards_however_many_games_another_tab_has_dealt(table, device):
    board = table.open().cells()
    other = device(beside=table).open(TWO.deal)
    for _ in range(LEFT_GAMES_KEPT + 1):
        other.press("New Game")
        other.page.keyboard.press("Enter")
        expect(other.dialog).to_have_count(0)
    assert table.reload().cells() == board


def test_a_long_record_opens_with_the_right_totals_and_a_word_on_backups(device):
    storage = storage_with_past(2000)
    summary = summarise(new_tab(storage).player.ledger.results())
    table = device(stored=storage).open()
    expect(table.message).to_contain_text("only in this browser")
    table.press("Statistics")
    expect(table.value("played")).to_have_text("2000")
    expect(table.value("won")).to_have_text(str(summary.won))
    expect(table.dialog.get_by_role("figure")).to_have_count(3)
    table.press("Watch replay")
    expect(table.message).to_contain_text(re.compile(r"Move (?!1 )\d+ of"))


def test_export_reset_and_import(device, tmp_path):
    table = device(stored=json.loads((DATA / "storage-v1.json").read_bytes())).open()
    table.press("Your data")
    with table.page.expect_download() as sheet:
        table.press("History as CSV")
    assert sheet.value.path().read_text("utf-8-sig").count("\n") == 105
    table.press("Reset my statistics")
    with table.page.expect_download() as backup:
        table.press("Export first")
    table.press("Reset")
    chooser = table.dialog.get_by_label("Import a file")
    (tmp_path / "bad.json").write_text("{}")
    chooser.set_input_files(tmp_path / "bad.json")
    expect(table.dialog).to_contain_text("Nothing was imported. That file is not an export")
    chooser.set_input_files(backup.value.path())
    expect(table.dialog).to_contain_text("Imported: 1 finished game.")
    chooser.set_input_files(backup.value.path())
    expect(table.dialog).to_contain_text("here already")


def test_a_win_goes_to_a_friend_by_link_once_as_text_and_keeps_their_game(device):
    name = "<i>李</i> =1"
    sender = device(permissions=["clipboard-read", "clipboard-write"])
    sender.open(TWO.deal).play(TWO.solution())
    sender.dialog.get_by_label("Your name").fill(name)
    sender.press("Share")
    expect(sender.dialog).to_contain_text("Copied")
    text, link = sender.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert text.startswith("I won Mini deal 2 in ")

    friend = device()
    board = started(friend)
    friend.page.goto(link[:-9])
    expect(friend.message).to_contain_text("cut short")
    for _ in range(2):
        friend.page.goto(link)
        expect(friend.message).to_contain_text(f"{name} won Mini deal 2")
    assert friend.cells() == board
    friend.offer("Take the challenge")
    expect(friend.page.locator("#deal-name")).to_contain_text("Deal 2")
    friend.play(TWO.solution())
    expect(friend.dialog).to_contain_text("You won")
    friend.press("Watch their replay")
    friend.press("Done")
    friend.press("Leaderboard")
    friend.dialog.get_by_label("Best scores").select_option("deal")
    expect(friend.dialog).to_contain_text("The computer’s par")
    expect(friend.dialog.get_by_role("listitem")).to_have_count(2)
    expect(friend.dialog.get_by_role("listitem").filter(has_text=name)).to_contain_text(
        "as reported"
    )


def test_share_uses_the_device_s_own_sheet_where_there_is_one(table):
    table.page.add_init_script("navigator.share = async data => { window.shared = data; }")
    table.open(ONE.deal).play(ONE.solution())
    expect(table.dialog).to_contain_text("You won")
    table.press("Share")
    table.page.wait_for_function("window.shared")
    assert table.page.evaluate("shared.url").startswith(table.url + "#win=")


def test_players_each_have_their_own_game(table):
    board = started(table)
    table.press("Players")
    table.dialog.get_by_label("Another player").fill("Ann")
    table.press("Add player")
    expect(table.value("moves")).to_have_text("0")
    table.reload().press("Ann")
    table.press("Switch")
    expect(table.value("moves")).to_have_text("3")
    assert table.cells() == board


@pytest.mark.parametrize(
    "moments",
    [
        [("Europe/London", "2027-01-04T23:59", 4), ("Europe/London", "2027-01-05T00:01", 5)],
        [
            ("America/New_York", "2027-03-14T04:59", 13),
            ("America/New_York", "2027-03-15T04:01", 15),
        ],
        [("Pacific/Auckland", "2027-01-04T12:00", 5), ("Pacific/Honolulu", "2027-01-04T12:00", 4)],
    ],
    ids=["midnight", "daylight saving", "a change of time zone"],
)
def test_the_daily_deal_follows_the_local_date_without_a_reload(table, moments):
    table.open()
    devtools = table.page.context.new_cdp_session(table.page)
    for zone, utc, day in moments:
        instant = datetime.fromisoformat(utc).replace(tzinfo=UTC)
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        table.page.evaluate("ms => { Date.now = () => ms; }", instant.timestamp() * 1000)
        table.press("Daily")
        table.press("Play today’s deal")
        number = daily_number(ADDICTION, date(instant.year, instant.month, day))
        expect(table.page.locator("#deal-name")).to_contain_text(f"Daily deal {number} ")


def test_a_past_daily_deal_is_played_and_marked_on_the_calendar(table):
    table.open(ONE.deal).press("Daily")
    table.press("Earlier month")
    day = table.dialog.locator(".calendar button").first
    entry = numbered(MINI, daily_number(MINI, date.fromordinal(int(day.get_attribute("value")))))
    day.click()
    expect(table.dialog).to_have_count(0)
    table.play(entry.solution())
    expect(table.dialog).to_contain_text("Your streak")
    table.press("Calendar")
    table.press("Earlier month")
    expect(day).to_have_class("won")


def test_a_deal_that_arrives_after_the_player_has_played_on_is_dropped(table):
    started(table)
    held = []
    table.page.route("**/montana-0.txt", lambda route: held.append(route))
    table.press("New Game")
    table.dialog.get_by_label("Montana Two").check()
    table.dialog.get_by_role("button", name="Deal", exact=True).click()
    table.close_dialog()
    table.play(ONE.solution()[3:4])
    held[0].continue_()
    table.idle()
    expect(table.value("moves")).to_have_text("4")


def test_a_player_deleted_in_another_tab_stays_deleted(table, device):
    table.open().press("Players")
    table.dialog.get_by_label("Another player").fill("Bob")
    table.press("Add player")
    table.press("Reshuffle")
    other = device(beside=table).open()
    other.press("Bob")
    other.press("Switch")
    other.press("Players")
    other.press("Delete")
    other.press("Delete")
    expect(table.page.locator("#player")).to_have_text("Players")
    table.wait().press("Players")
    expect(table.dialog.get_by_role("listitem")).to_have_count(1)
