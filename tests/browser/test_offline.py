"""Playing with no network, and updating, on a host that behaves as Pages does."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaps.cli.commands import serve
from gaps.cli.commands.serve import (
    GAME_PATH,
    by_address,
    files_in,
    site_server,
)
from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import ROOT
from gaps.engine.variants import VARIANTS
from tests.browser.harness import QUIET, Table, chromium_path
from tests.browser.hosting import running
from tests.browser.starting import (
    CONTROLLED,
    NOT_INSTALLING,
    RELEASE,
    SNAPSHOT_KEPT,
    forget_http_cache,
    installed,
    until,
)
from tests.format_1 import build_with, format_1_site
from tests.support import FIRST_SIX, TWO_STARTS, names

APP_CACHES = "async () => (await caches.keys()).filter(name => name.includes(':app-')).length"
WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map(r => new URL(r.scope).pathname).join()"
FORMAT_1_STORAGE = json.loads((ROOT / "tests/data/storage-v1.json").read_text("utf-8"))


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A later release, built by the command from a changed copy of the source."""
    source, out = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests"), dirs_exist_ok=True)
    with (source / "py/gaps/__init__.py").open("a") as package:
        package.write("\nLATER = True\n")
    build_with(source, out)
    return out


def apps_kept(table, count):
    until(table, f"async () => await ({APP_CACHES})() === {count}")


def look_for_update(table):
    """As each visit does. Chromium delays a new worker that arrives while the old one fetches."""
    table.page.evaluate("navigator.serviceWorker.ready.then(worker => void worker.update())")


def offered_an_update(table):
    """The delay lasts until the old worker has been idle, which it never is under a debugger."""
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("ServiceWorker.enable")
    offer = table.page.get_by_role("button", name="Update now")
    look_for_update(table)
    for _ in range(60):
        was_waiting = table.page.evaluate(WAITING)
        table.page.wait_for_timeout(500)
        if offer.is_visible():
            return
        if was_waiting and table.page.evaluate(WAITING):
            devtools.send("ServiceWorker.stopAllWorkers")
    pytest.fail("no update was offered")


def take_update(table):
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Update now").click()
    return table.wait()


def test_after_one_visit_everything_works_with_no_network(device, host):
    host.compress = True
    host.edit = lambda name, body: (
        body + b"<!-- a host's line -->" if name == "index.html" else body
    )
    table = device(service_workers="allow")
    table.page.goto(table.url.rstrip("/") + "?variant=mini&deal=3")
    assert table.wait().cells() == names(numbered(VARIANTS["mini"], 3).deal.board)
    expect(table.page.locator("#offline-note")).not_to_have_attribute("hidden", "")
    requests = []
    table.page.context.on("request", lambda request: requests.append(request.url))
    until(table, SNAPSHOT_KEPT)
    host.down = True
    forget_http_cache(table)
    for variant in FIRST_SIX.values():
        deal = numbered(variant, variant.deals).deal
        assert table.open(deal).cells() == names(deal.board)
    table.open(TWO_STARTS).follow_hint()
    expect(table.value("moves")).to_have_text("2")
    assert any("/KS.svg" in url for url in requests)
    assert all(url.removeprefix("blob:").startswith(("data:", table.url[:22])) for url in requests)
    devtools = table.page.context.new_cdp_session(table.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []


def test_an_update_waits_for_the_player_survives_a_break_and_reuses_python(device, host, next_site):
    table = installed(device(service_workers="allow"))
    table.click("6S")
    table.page.evaluate("caches.open('someone else’s')")
    old = table.page.evaluate(RELEASE)

    host.folder = Path(next_site)
    host.refuses = lambda name: name.endswith("main.py")
    host.served.clear()
    apps_kept(table.reload(), 2)
    until(table, NOT_INSTALLING)
    assert table.reload().page.evaluate(RELEASE) == old

    host.refuses = lambda name: False
    until(table, NOT_INSTALLING)
    offered_an_update(table)
    host.down = True
    table.follow_hint()
    board = table.cells()
    assert table.page.evaluate(RELEASE) == old
    assert take_update(table).page.evaluate(RELEASE) != old
    assert table.cells() == board
    table.follow_hint()
    assert not [name for name, _ in host.served if name.startswith(("python-", "deals-"))]
    apps_kept(table, 1)
    assert "someone else’s" in table.page.evaluate("caches.keys()")
    table.complaints.clear()


@pytest.fixture
def on_disk(browser, host, tmp_path):
    """A private window does not free a deleted response's room while a page has read it."""
    options = {"executable_path": chromium_path(), "args": QUIET, "reduced_motion": "reduce"}
    context = browser.browser_type.launch_persistent_context(tmp_path, **options)
    yield Table(context.new_page(), host.url)
    context.close()


def test_the_snapshot_yields_to_offline_play_and_to_an_update(on_disk, host, next_site):
    table = on_disk
    devtools = table.page.context.new_cdp_session(table.page)
    origin = {"origin": table.url[: table.url.index("/", 8)]}

    def leave_room(room):
        until(table, SNAPSHOT_KEPT)
        used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + room})

    host.refuses = lambda name: name == "sw.js"
    table.open()
    leave_room(8_000_000)  # half of the site
    host.refuses = lambda name: False
    until(table.reload(), CONTROLLED)
    assert not table.page.evaluate(SNAPSHOT_KEPT)

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    table.reload()
    leave_room(50_000)
    old, host.folder = table.page.evaluate(RELEASE), Path(next_site)
    offered_an_update(table)
    host.down = True
    assert take_update(table).page.evaluate(RELEASE) != old


def test_an_update_from_format_1_keeps_the_game_and_the_records(device, host, site):
    def records():
        table.page.get_by_role("button", name="Statistics").click()
        figures = [table.value(name).inner_text() for name in ("played", "won")]
        table.page.keyboard.press("Escape")
        return figures

    host.folder = format_1_site()
    table = device(service_workers="allow", stored=FORMAT_1_STORAGE | {"gaps:v1:last-player": "p0"})
    table.page.goto(table.url + "?variant=mini&deal=9")
    until(table.wait(), CONTROLLED)
    until(table, SNAPSHOT_KEPT)
    table.page.get_by_role("button", name="Reshuffle").click()
    expect(table.value("moves")).to_have_text("1")
    old, board, before = table.page.evaluate(RELEASE), table.cells(), records()
    assert int(before[1]) > 10

    host.folder = site
    offered_an_update(table)
    host.down = True
    assert take_update(table).page.evaluate(RELEASE) != old
    assert table.cells() == board
    expect(table.value("moves")).to_have_text("1")
    assert records() == before
    apps_kept(table, 1)
    table.complaints.clear()


def test_serve_retires_its_old_root_worker_and_keeps_the_game(device, site, monkeypatch):
    table = device(service_workers="allow")
    served = {f"/{path}": data for path, data in files_in(format_1_site()).items()}
    with running(site_server(0, served)) as origin:
        monkeypatch.setattr(serve, "GAME_PATH", "/")
        monkeypatch.setattr(serve, "WAYS_IN", ())
        table.page.goto(origin + "/?variant=addiction&deal=7")
        until(table.wait(), CONTROLLED)
        until(table, SNAPSHOT_KEPT)
        table.page.get_by_role("button", name="Reshuffle").click()
        expect(table.value("moves")).to_have_text("1")
        board = table.cells()

        monkeypatch.undo()
        served.clear()
        served |= by_address(files_in(site))
        look_for_update(table)
        table.page.wait_for_url(f"{origin}{GAME_PATH}?variant=addiction&deal=7")
        assert table.wait().cells() == board
        until(table, f"async () => await ({SCOPES})() === '{GAME_PATH}'")
        assert not [name for name in table.page.evaluate("caches.keys()") if ":/:" in name]

        table.page.goto(origin + "/?variant=mini#fragment", wait_until="commit")
        assert table.page.url == f"{origin}{GAME_PATH}?variant=mini#fragment"
    table.complaints.clear()
