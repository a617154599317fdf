"""Starting, failing to start, playing offline and updating."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import ROOT
from gaps.engine.variants import VARIANTS
from tests.browser.harness import HAS_SNAPSHOT
from tests.support import TWO_STARTS, names

RELEASE = "document.querySelector('meta[name=release]').content"
SHIFTS = """window.shift = 0; new PerformanceObserver(list => list.getEntries().forEach(e => shift += e.value))
  .observe({type: "layout-shift", buffered: true})"""
IMPORTS = "url => import(url).then(() => true, () => false)"
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }})"


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """A later release, built by the command from a changed copy of the source."""
    source, out = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "tests"), dirs_exist_ok=True)
    status = source / "py/gaps/web/status.py"
    status.write_text(status.read_text("utf-8") + "\nLATER = True\n", "utf-8")
    build = "from gaps.cli.main import main; main()"
    subprocess.run(
        [sys.executable, "-c", build, "build", "--out", out], cwd=source / "py", check=True
    )
    return out


def installed(device):
    table = device(service_workers="allow").open(TWO_STARTS)
    expect(table.page.locator("#toast")).to_have_text("Ready to play offline")
    return table


def until(table, script):
    for _ in range(150):
        if table.page.evaluate(script):
            return
        table.page.wait_for_timeout(200)
    pytest.fail(f"never true: {script}")


def test_a_first_visit_shows_progress_and_how_to_play_and_nothing_shifts(table):
    held = []
    table.page.route("**/*.wasm", lambda route: held.append(route))
    table.page.add_init_script(SHIFTS)
    table.page.goto(table.url, wait_until="commit")
    expect(table.page.get_by_role("heading", name="How to play")).to_be_visible()
    until(table, "progress.value > 0 && progress.value < 0.5")
    empty = table.page.locator("#table").bounding_box()
    table.page.unroute("**/*.wasm")
    table.wait()
    assert table.page.locator("#table").bounding_box() == empty
    assert table.page.evaluate("shift") < 0.002
    table.page.reload(wait_until="domcontentloaded")
    expect(table.page.locator("html")).not_to_have_attribute("data-phase", "first")


@pytest.mark.parametrize(
    "missing", [".wasm", "gaps.zip", "core.js", "python.js", "addiction-0.txt"]
)
def test_a_failed_download_says_so(table, host, missing):
    # For the whole of the first visit, or a module that is asked for again could start the game.
    host.refuses = lambda name: name.endswith(missing) and host.visits() == 1
    table.page.goto(table.url)
    expect(table.page.get_by_role("alert")).to_contain_text(
        "could not be downloaded", use_inner_text=True
    )
    with table.page.expect_navigation():
        table.button("Reload").click()
    assert len(table.wait().cells()) == 52
    table.complaints.clear()


def test_a_start_that_gets_over_a_failed_download_is_a_whole_one(table, host):
    held = []
    table.page.route("**/core.js", lambda route: held.append(route))
    host.refuses = lambda name: name.endswith("python.js")
    with table.page.expect_response("**/python.js") as refusal:
        table.page.goto(table.url, wait_until="commit")
    expect(table.page.get_by_role("alert")).to_be_visible()
    host.refuses = lambda name: False
    if not table.page.evaluate(IMPORTS, refusal.value.url):
        table.forgive_refusals()
        pytest.skip("this browser never asks again for a module that failed")
    table.page.unroute("**/core.js")
    expect(table.wait().page.locator("#trouble")).to_be_hidden()
    until(table, HAS_SNAPSHOT)
    table.forgive_refusals()


@pytest.mark.parametrize(
    ("script", "message"),
    [(BLOCKED, "blocking site data"), ("delete window.WebAssembly", "WebAssembly")],
)
def test_a_browser_that_cannot_run_it_is_told_what_to_do(table, script, message):
    table.page.add_init_script(script)
    table.page.goto(table.url)
    expect(table.page.get_by_text(message)).to_be_visible()


def test_no_javascript_and_opening_the_file_each_get_a_message(device, site):
    scriptless = device(java_script_enabled=False)
    scriptless.page.goto(scriptless.url)
    expect(scriptless.page.locator("noscript p")).to_be_visible()
    table = device()
    for folder in (site, ROOT):
        table.page.goto((folder / "index.html").as_uri())
        expect(table.page.get_by_text("cannot run from a file")).to_be_visible()
    table.complaints.clear()


def test_after_one_visit_everything_works_with_no_network(device, host):
    table = installed(device)
    requests = []
    table.page.context.on("request", lambda request: requests.append(request.url))
    until(table, HAS_SNAPSHOT)
    host.down = True
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    for variant in VARIANTS.values():
        deal = numbered(variant, variant.deals).deal
        assert table.open(deal).cells() == names(deal.board)
    table.open(TWO_STARTS).follow_hint()
    expect(table.value("moves")).to_have_text("2")
    assert any("/KS.svg" in url for url in requests)
    assert all(url.removeprefix("blob:").startswith(("data:", table.url[:22])) for url in requests)
    devtools = table.page.context.new_cdp_session(table.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []


def test_a_damaged_snapshot_does_not_stop_the_game(table):
    until(table.open(), HAS_SNAPSHOT)
    table.page.evaluate("""async () => {
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) await cache.put(request, new Response("junk"));
      }
    }""")
    assert len(table.reload().cells()) == 52
    table.complaints.clear()


def test_an_update_waits_for_the_player_survives_a_break_and_reuses_python(device, host, next_site):
    table = installed(device)
    table.click("6S")
    table.page.evaluate("caches.open('someone else’s')")
    old, board = table.page.evaluate(RELEASE), table.cells()
    host.down = True
    assert table.reload().cells() == board

    host.folder, host.down = Path(next_site), False
    host.refuses = lambda name: name.endswith("worker.py")
    host.served.clear()
    table.reload()
    until(
        table,
        "async () => (await caches.keys()).filter(name => name.includes(':app-')).length == 2",
    )
    until(table, "async () => !(await navigator.serviceWorker.ready).installing")
    assert table.reload().page.evaluate(RELEASE) == old

    host.refuses = lambda name: False
    until(table, "async () => !(await navigator.serviceWorker.ready).installing")
    table.reload()
    expect(table.message).to_contain_text("An update is ready")
    host.down = True
    table.follow_hint()
    board = table.cells()
    assert table.page.evaluate(RELEASE) == old
    with table.page.expect_navigation():
        table.offer("Update now")
    assert table.wait().page.evaluate(RELEASE) != old
    assert table.cells() == board
    table.follow_hint()
    assert not [name for name, _ in host.served if name.startswith(("python-", "deals-"))]
    until(
        table,
        "async () => (await caches.keys()).filter(name => name.includes(':app-')).length == 1",
    )
    assert "someone else’s" in table.page.evaluate("caches.keys()")
    table.complaints.clear()
