"""Nothing is lost, in a real browser's storage, tabs and files."""

import json
import re

import pytest
from playwright.sync_api import expect

from gaps.app import actions
from gaps.cli.deal_files import numbered
from tests.browser.harness import EMPTY_FILLER, FILL_STORAGE, PHONE, beginning, headless
from tests.headless import Phone
from tests.records import read_export
from tests.support import DATA, MINI, device_of, storage_with_past

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
PASS_A_MINUTE = """() => {
  const real = performance.now.bind(performance);
  performance.now = () => real() + 60_000;
}"""
ON_IOS = """navigator.standalone = {standalone};
  navigator.share = async ({{files: [file]}}) => {{
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared = [file.name, await file.text()];
  }};"""


def started(table, entry=ONE):
    table.open(entry.deal).rush(entry.solution()[:3])
    return table.cells()


def totals(table):
    table.press("Statistics")
    found = [int(table.value(name).inner_text()) for name in ("played", "won")]
    table.close_dialog()
    return found


def choose_file(table, data):
    file = {"name": "export.json", "mimeType": "application/json", "buffer": data}
    table.dialog.get_by_label("Import a file").set_input_files(file)
    table.idle()


def test_a_crash_keeps_the_game_the_settings_and_a_clock_that_ran_only_during_play(table, device):
    table.open(ONE.deal).page.evaluate(PASS_A_MINUTE)
    table.rush(ONE.solution()[:3])
    board = table.cells()
    table.page.evaluate(HIDE, True)
    table.page.evaluate(PASS_A_MINUTE)
    table.page.evaluate(HIDE, False)
    table.press("Pause")
    table.page.evaluate(PASS_A_MINUTE)
    table.close_dialog()
    table.page.evaluate(PASS_A_MINUTE)
    expect(table.value("time")).to_have_text(re.compile("^1:"))
    table.set(table="blue")
    table.press("Undo")

    revived = device(stored=table.storage()).open()
    expect(revived.value("time")).to_have_text(re.compile("^1:"))
    expect(revived.page.locator("html")).to_have_attribute("data-table", "blue")
    revived.press("Redo")
    assert (revived.cells(), revived.value("moves").inner_text()) == (board, "5")


def test_new_game_an_address_and_a_slow_deal_never_throw_a_game_away(table):
    board = started(table)
    table.keys("n", "Enter")
    table.offer("Go back")
    assert table.cells() == board
    table.open(TWO.deal).press("Go back")
    assert table.cells() == board

    held = []
    table.page.route("**/montana-*.txt", lambda route: held.append(route))
    table.press("New Game")
    table.press("More games")
    table.press("Montana")
    table.button("Deal").click()
    table.close_dialog()
    table.play(ONE.solution()[3:4])
    with table.page.expect_event("requestfinished"):
        held[0].continue_()
    assert totals(table) == [0, 0]
    expect(table.value("moves")).to_have_text("4")


def test_with_storage_full_the_game_plays_on_says_so_and_keeps_the_result(table):
    table.open(ONE.deal).page.evaluate(FILL_STORAGE)
    table.rush(ONE.solution()[:2])
    expect(table.message).to_contain_text("cannot save")
    board = table.cells()
    assert table.reload().cells() == board
    table.rush(ONE.solution()[2:])
    expect(table.won()).to_be_visible()
    table.page.evaluate(EMPTY_FILLER)
    assert totals(table.reload()) == [1, 1]
    expect(table.page.get_by_text("Not saving")).to_be_hidden()
    assert [result.won for result in Phone(table.storage()).results()] == [1]


def test_two_tabs_share_a_game_or_keep_two_and_a_player_deleted_in_one_leaves_both(table, device):
    started(table)
    other = device(beside=table).open()
    other.rush(ONE.solution()[3:5])
    expect(table.value("moves")).to_have_text("5")
    assert table.cells() == other.cells()
    board = started(other, TWO)
    table.rush(ONE.solution()[5:])
    expect(table.won()).to_be_visible()
    table.close_dialog()
    assert (totals(other), other.cells()) == ([1, 1], board)

    table.press("Players")
    table.dialog.get_by_label("Another player").fill("Bob")
    table.press("Add player")
    table.press("Reshuffle")
    table.page.evaluate("window.neverReloaded = true")
    for name in ("Players", "Delete", "Delete"):
        other.press(name)
    expect(table.message).to_contain_text("Now playing: Guest")
    table.press("Players")
    expect(table.dialog.get_by_role("listitem")).to_have_count(1)
    assert table.page.evaluate("window.neverReloaded")


def test_a_long_record_opens_with_the_right_totals_and_a_word_on_backups(device):
    storage = storage_with_past(2000)
    wins = sum(result.won for result in device_of(storage).players["p0"].log.results())
    table = device(stored=storage | {"gaps:v2:p0:game:1": "junk"}).open()
    expect(table.message).to_contain_text("kept aside")
    table.offer("Dismiss")
    expect(table.message).to_contain_text("three deals are ready")
    table.offer("Dismiss")
    expect(table.message).to_contain_text("only in this browser")
    assert totals(table) == [2000, wins]
    table.press("Statistics")
    expect(table.dialog.get_by_role("img", name="Your skill in your latest")).to_have_count(1)
    table.press("Show older games")
    expect(table.button("Show older games")).to_be_focused()
    table.press("Watch replay")
    expect(table.message).to_contain_text(re.compile(r"Move (?!1 )\d+ of"))


def test_export_reset_and_import_of_good_files_and_bad(device):
    table = device(stored=json.loads((DATA / "storage-v1.json").read_bytes()), locale="en-DK")
    table.open()
    table.press("Your data")
    with table.page.expect_download() as sheet:
        table.press("History as CSV")
    history = sheet.value.path().read_text("utf-8-sig")
    assert history.count("\n") == 105
    assert history.startswith("Player;Date;")  # Denmark writes decimals with a comma
    with table.page.expect_download() as backup:
        table.press("Export")
    table.press("Reset my statistics")
    table.press("Reset")
    for data, answer in [
        (b"{}", "Nothing was imported. That file is not an export"),
        (b"[" * 20_000 + b"]" * 20_000, "Nothing was imported. That file is nested"),
        (b'{"a":' * 20_000, "Nothing was imported. That file is nested"),
        (backup.value.path().read_bytes(), "Imported 1 result."),
        (backup.value.path().read_bytes(), "here already"),
    ]:
        choose_file(table, data)
        expect(table.dialog).to_contain_text(answer)


def test_an_import_asks_who_is_who_when_that_is_not_plain(table):
    name = actions.RenamePlayer("Ann")
    export = headless(lambda: Phone().open(TWO.deal).play(TWO.solution()).do(name).export())
    board = started(table)
    table.press("Your data")
    choose_file(table, export)
    expect(table.dialog).to_have_accessible_name("Who is who?")
    table.press("Cancel")
    choose_file(table, export)
    table.dialog.get_by_role("combobox", name="Ann").select_option("p0")
    table.press("Import")
    expect(table.dialog).to_contain_text("Imported 1 result")
    table.close_dialog()
    assert (totals(table), table.cells()) == ([1, 1], board)
    expect(table.page.get_by_role("button", name=beginning("Ann"))).to_be_visible()


@pytest.mark.parametrize("on_home_screen", [False, True], ids=["Safari", "Home Screen"])
def test_an_iphone_is_led_through_export_and_import(device, on_home_screen):
    table, downloads = device(**PHONE), []
    table.page.add_init_script(ON_IOS.format(standalone=json.dumps(on_home_screen)))
    table.page.on("download", lambda download: downloads.append(download))
    if not on_home_screen:
        table.open().press("Your data")
        expect(table.dialog).to_contain_text("Add to Home Screen")
        with table.page.expect_download():
            table.press("Export")
        assert table.page.evaluate("window.shared") is None
        return
    expect(table.open().message).to_contain_text("Played in Safari before?")
    table.offer("Your data")
    expect(table.dialog).to_contain_text("Records that you made in Safari are not here")
    table.page.evaluate("window.refusal = 'AbortError'")
    table.press("Export")
    table.page.evaluate("window.refusal = null")
    table.press("Export")
    name, text = table.page.evaluate("window.shared")
    assert name.endswith(".json") and read_export(text.encode()).players
    table.page.evaluate("window.refusal = 'NotAllowedError'")
    with table.page.expect_download():
        table.press("Export")
    assert len(downloads) == 1
