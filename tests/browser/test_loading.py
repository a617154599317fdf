"""A good start, and browsers that cannot make one."""

import pytest
from playwright.sync_api import expect

from gaps.cli.site.sources import ROOT
from tests.browser.starting import READ_AN_ARCHIVE, RUN_PYTHON, SNAPSHOT_KEPT, until
from tests.support import TWO_STARTS

SHIFTS = """window.shift = 0; new PerformanceObserver(list => list.getEntries().forEach(e => shift += e.value))
  .observe({type: "layout-shift", buffered: true})"""
NO_HAS = "CSS.supports = (...test) => !test.join().includes(':has')"
NO_LOOKBEHIND = """RegExp = new Proxy(RegExp, {construct(real, parts) {
  if (String(parts[0]).startsWith("(?<=")) throw new SyntaxError("invalid group");
  return new real(...parts);
}})"""
NO_WORKERS = """Worker = class { constructor() { throw new DOMException("no", "SecurityError"); } };
navigator.serviceWorker.register = async () => { throw new DOMException("no", "SecurityError"); };"""
SLOW_WORKERS = """Worker = class extends EventTarget { postMessage() {} terminate() {} };
navigator.serviceWorker.register = caches.match = caches.open = () => new Promise(() => {});"""
# Newer than Safari 16.4, and easily used unawares.
OLDEST_BROWSER = """delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
delete URL.canParse; delete AbortSignal.any; delete Array.fromAsync; delete ArrayBuffer.prototype.transfer;
delete Set.prototype.union; delete Uint8Array.fromBase64; delete StorageManager.prototype.estimate;
delete window.requestIdleCallback; delete WebAssembly.Suspending; delete WebAssembly.promising;
delete Element.prototype.checkVisibility; delete Document.prototype.startViewTransition;"""
NOT_FOR_A_START = (
    "gaps.solver.beam",
    "gaps.coach.plans",
    "gaps.web.panels.sheets",
    "html.entities",
)
NOTE_MODULES = f"""const mark = performance.mark.bind(performance);
performance.mark = name => (window.modulesAtStart = ({RUN_PYTHON})("import sys; ' '.join(sys.modules)"), mark(name))"""
NATIVE = (
    "[fetch, WebAssembly.instantiateStreaming].map(each => `${each}`.includes('[native code]'))"
)
FAILING_TASK = """
import asyncio, gc
async def fail(): 1 / 0
asyncio.ensure_future(fail())
await asyncio.sleep(0.05)
gc.collect()
"""
SETTLE = "dispatchEvent(new Event('gaps:settled'))"


def test_a_first_visit_shows_progress_and_how_to_play_and_nothing_shifts(table, host):
    host.fault = lambda name: "stalled" if name.endswith(".wasm") else None
    table.page.add_init_script(SHIFTS)
    table.page.goto(table.url, wait_until="commit")
    expect(table.page.get_by_text("Put each suit in order")).to_be_visible()
    until(table, "progress.value > 0.4 && progress.value < 0.7")
    empty = table.page.locator("#table").bounding_box()
    host.share = 1
    table.wait()
    assert table.page.locator("#table").bounding_box() == empty
    assert table.page.evaluate("shift") < 0.002
    served = [name for name, _ in host.served if name.startswith(("python-", "app-"))]
    assert served.count(next(name for name in served if name.endswith("asm.mjs"))) == 1
    table.page.reload(wait_until="domcontentloaded")
    expect(table.page.locator("html")).not_to_have_attribute("data-phase", "first")


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "WebAssembly"),
        (NO_HAS, "too old"),
        (NO_LOOKBEHIND, "Safari 16.4"),
    ],
    ids=["no wasm", "Firefox 120", "Safari 16.3"],
)
def test_a_browser_that_cannot_run_it_is_told_what_to_do(table, host, script, message):
    table.page.add_init_script(script)
    table.page.goto(table.url)
    expect(table.page.get_by_role("alert")).to_contain_text(message, use_inner_text=True)
    assert not [name for name, _ in host.served if name.startswith("python-")]


def test_no_javascript_and_opening_the_file_each_get_a_message(device, site):
    scriptless = device(java_script_enabled=False)
    scriptless.page.goto(scriptless.url)
    expect(scriptless.page.locator("noscript p")).to_be_visible()
    table = device()
    for folder in (site, ROOT):
        table.page.goto((folder / "index.html").as_uri())
        expect(table.page.get_by_text("cannot run from a file")).to_be_visible()
    table.complaints.clear()


@pytest.mark.parametrize(
    "script",
    [NO_WORKERS, SLOW_WORKERS, OLDEST_BROWSER],
    ids=["workers refused", "workers silent", "oldest"],
)
def test_it_plays_in_a_browser_that_lacks_things(device, script):
    table = device(service_workers="allow", snapshot=True)
    table.page.add_init_script(script)
    table.open(TWO_STARTS).page.evaluate(SETTLE)
    table.click("6S")
    expect(table.value("moves")).to_have_text("1")
    expect(table.page.locator("#trouble")).to_be_hidden()


def test_python_has_no_stacks_of_its_own_for_chromium_s_heap_profiler_to_crash_on(table):
    can_switch = "import pyodide.ffi; pyodide.ffi.can_run_sync()"
    assert table.open().page.evaluate(RUN_PYTHON, can_switch) is False


def test_a_first_visit_imports_no_search_and_no_dialog_until_it_is_playable(table):
    table.page.add_init_script(NOTE_MODULES)
    at_start = table.open().page.evaluate("modulesAtStart").split()
    assert "gaps.app.table" in at_start
    assert [name for name in at_start if name.startswith(NOT_FOR_A_START)] == []
    caught_up = (
        "import postponed, sys; not postponed._waiting and 'gaps.coach.plans' in sys.modules"
    )
    until(table, f"({RUN_PYTHON})({caught_up!r})")
    assert table.page.evaluate(NATIVE) == [True, True]
    assert table.page.evaluate(RUN_PYTHON, "import gc; gc.isenabled()")


def test_an_error_in_a_task_is_logged_with_its_traceback(table):
    table.open().page.evaluate(RUN_PYTHON, FAILING_TASK)
    log = "".join(table.complaints)
    assert "in fail" in log and "ZeroDivisionError" in log
    table.complaints.clear()


def test_a_later_visit_wakes_with_the_whole_game_imported_and_reads_no_archive(device):
    table = device(snapshot=True)
    until(table.open(TWO_STARTS), SNAPSHOT_KEPT)
    modules = table.reload().page.evaluate(RUN_PYTHON, "import sys; ' '.join(sys.modules)").split()
    assert {"gaps.web.preload", "gaps.web.input.pointer", "gaps.coach.plans", "csv"} <= set(modules)
    assert not table.page.evaluate(READ_AN_ARCHIVE)
    table.follow_hint()
    table.press("Statistics")
    expect(table.value("played")).to_be_visible()
