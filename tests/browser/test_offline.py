"""Playing with no network, and updating, on a host that behaves as Pages does."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import ROOT
from gaps.engine.variants import VARIANTS
from tests.browser.chromium import launch
from tests.browser.harness import Table
from tests.browser.starting import (
    CONTROLLED,
    NOT_INSTALLING,
    RELEASE,
    SNAPSHOT_KEPT,
    forget_http_cache,
    installed,
    until,
)
from tests.browser.updating import apps_kept, offered_an_update, take_update
from tests.released import build_with
from tests.support import TWO_STARTS, names

TEXTS = "paths => Promise.all(paths.map(async path => (await fetch(path)).text()))"


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A later release, built by the command from a changed copy of the source."""
    source, out = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests"), dirs_exist_ok=True)
    with (source / "py/gaps/__init__.py").open("a") as package:
        package.write("\nLATER = True\n")
    build_with(source, out)
    return out


def test_after_one_visit_everything_works_with_no_network(device, host, site):
    host.compress = True
    host.edit = lambda name, body: (
        body + b"<!-- a host's line -->" if name == "index.html" else body
    )
    table = device(service_workers="allow", snapshot=True)
    table.page.goto(table.url.rstrip("/") + "?variant=mini&deal=3")
    assert table.wait().cells() == names(numbered(VARIANTS["mini"], 3).deal.board)
    expect(table.page.locator("#offline-note")).not_to_have_attribute("hidden", "")
    requests = []
    table.page.context.on("request", lambda request: requests.append(request.url))
    until(table, SNAPSHOT_KEPT)
    host.down = True
    forget_http_cache(table)
    shards = [path.relative_to(site).as_posix() for path in site.glob("deals-*/*")]
    assert table.page.evaluate(TEXTS, shards) == [(site / path).read_text() for path in shards]
    for variant in (VARIANTS["addiction"], VARIANTS["paganini-ii"]):
        deal = numbered(variant, variant.deals).deal
        assert table.open(deal).cells() == names(deal.board)
    table.open(TWO_STARTS).follow_hint()
    expect(table.value("moves")).to_have_text("2")
    assert any("/KS.svg" in url for url in requests)
    assert all(url.removeprefix("blob:").startswith(("data:", table.url[:22])) for url in requests)


def test_it_can_be_installed_as_an_app(browser, host):
    with launch(browser.browser_type, whole=True) as whole:
        page = whole.new_page()
        host.refuses = lambda name: name.endswith(".wasm")  # Python has no part in it
        page.goto(host.url)
        report = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert [fault["errorId"] for fault in report["installabilityErrors"]] == ["in-incognito"]


def test_an_update_waits_for_the_player_survives_a_break_and_reuses_python(device, host, next_site):
    table = installed(device(service_workers="allow"))
    table.click("6S")
    table.page.evaluate("caches.open('someone else’s')")
    old = table.page.evaluate(RELEASE)

    host.folder = Path(next_site)
    host.refuses = lambda name: name.endswith("gaps.pack")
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
    context = launch(browser.browser_type, tmp_path, reduced_motion="reduce")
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
