"""An iPad, a browser that allows no storage, and one that clears it between visits."""

import json
import re

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.text.weeks import first_weekday_in
from tests.browser.chromium import NO_SNAPSHOT, USUAL, launch
from tests.browser.harness import PLAYABLE, Table
from tests.browser.hosting import hosting
from tests.browser.starting import (
    CONTROLLED,
    READ_AN_ARCHIVE,
    SNAPSHOT_KEPT,
    forget_http_cache,
    installed,
    until,
)
from tests.support import MINI

ONE = numbered(MINI, 1)
IPAD_AGENT = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Safari/605.1.15"
# Its page and its workers say that they are on a Mac. Only the page knows of a touch screen.
AS_A_MAC = 'Object.defineProperty(navigator, "platform", {value: "MacIntel"});'
WITH_TOUCH = 'Object.defineProperty(navigator, "maxTouchPoints", {value: 5});'
# Pyodide compiles two small modules that use wasm-gc, unless it knows that it is on iOS.
NO_WASM_GC = """{
  const crash = () => { throw new Error("iPadOS crashes here"); };
  WebAssembly.compile = async () => crash();
}"""
WEEK_STARTS = """() => {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], names = new Intl.DisplayNames("en", {type: "region", fallback: "none"});
  const locales = letters.flatMap(a => letters.map(b => new Intl.Locale(`und-${a}${b}`))).filter(each => names.of(each.region));
  return Object.fromEntries(locales.map(each => [each.region, each.getWeekInfo().firstDay - 1]));
}"""
REFUSALS = {
    "cookies blocked": {"default_content_setting_values": {"cookies": 2}},
    "another site's frame": {"cookie_controls_mode": 1, "block_third_party_cookies": True},
}


def test_an_ipad_s_worker_keeps_off_wasm_gc_and_its_snapshot_wakes(device, host):
    prelude = (AS_A_MAC + NO_WASM_GC).encode()
    host.edit = lambda name, body: prelude + body if name.endswith("maker.js") else body
    table = device(snapshot=True, user_agent=IPAD_AGENT, has_touch=True)
    table.page.add_init_script(AS_A_MAC + WITH_TOUCH + NO_WASM_GC)
    until(table.open(ONE.deal), SNAPSHOT_KEPT)
    assert table.page.evaluate(READ_AN_ARCHIVE)
    assert not table.reload().page.evaluate(READ_AN_ARCHIVE)
    table.play(ONE.solution(), table.tap)
    expect(table.won()).to_be_visible()


@pytest.mark.parametrize("refusal", REFUSALS)
def test_with_no_storage_it_plays_and_says_that_nothing_is_saved(browser, host, tmp_path, refusal):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": REFUSALS[refusal]}))
    address = host.url + "?variant=mini&deal=1"
    (tmp_path / "index.html").write_text(f'<iframe src="{address}" width=1200 height=800></iframe>')
    options = USUAL | {"service_workers": "allow"}
    with (
        hosting(tmp_path) as other,
        launch(browser.browser_type, tmp_path, whole=True, **options) as context,
    ):
        table = Table(context.new_page(), host.url)
        table.page.goto(
            other.url.replace("127.0.0.1", "localhost") if "frame" in refusal else address
        )
        game = table.page.frames[-1]
        game.wait_for_function(PLAYABLE)
        expect(game.locator("#message")).to_contain_text("nothing can be saved")
        expect(game.get_by_text("Not saving")).to_be_visible()
        Table(game, host.url).rush(ONE.solution())
        expect(game.get_by_role("dialog", name="You won")).to_be_visible()
        game.wait_for_timeout(500)  # for what follows a start
        # The other site has no icon, and a frame may not take the focus by itself.
        assert [text for text in table.complaints if not re.search("404|autofocus", text)] == []


def test_it_starts_whatever_the_browser_has_cleared_since_the_last_visit(device, host):
    table = installed(device(service_workers="allow", snapshot=True))
    devtools = table.page.context.new_cdp_session(table.page)

    def visit_after_clearing(kinds):
        nonlocal table
        table.page.goto("about:blank")
        origin = host.url[: host.url.index("/", 8)]
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        forget_http_cache(table)
        table = device(beside=table).open()

    table.click("6S")
    board = table.cells()
    until(table, SNAPSHOT_KEPT)
    table.page.context.add_init_script(NO_SNAPSHOT)
    visit_after_clearing("cache_storage,indexeddb")
    assert table.cells() == board
    expect(table.page.locator("#offline-note")).not_to_have_attribute("hidden", "")

    host.down = True
    visit_after_clearing("local_storage")
    assert len(table.cells()) == 52

    host.down = False
    visit_after_clearing("all")
    table.follow_hint()
    expect(table.value("moves")).to_have_text("2")
    until(table, CONTROLLED)
    for each in device.tables:
        each.complaints.clear()  # the host was down


def test_each_region_s_week_begins_where_the_browser_says(table):
    theirs = table.page.evaluate(WEEK_STARTS)
    assert len(theirs) > 200
    assert {region: first_weekday_in(region) for region in theirs} == theirs
