"""Every start file against every fault: a message and a button, and a next try that works."""

import pytest
from playwright.sync_api import expect

from tests.browser.starting import (
    SNAPSHOT_KEPT,
    TROUBLE,
    forget_http_cache,
    installed,
    outcome,
    recovers,
    start_downloads,
    until,
)

FAULTS = ["missing", "sign-in page", "half", "cut off", "stalled", "wrong type"]
TYPED = (".js", ".mjs", ".wasm")  # no other file's media type matters

# Timers of a second or more wait for `passSecond`. Playwright's clock would hide performance marks.
HELD_CLOCK = """{
  const realTimeout = setTimeout;
  let held = [], now = 0, lastByte = 0;
  window.setTimeout = (run, ms, ...rest) => ms >= 1000 ? -held.push({run, at: now + ms / 1000}) : realTimeout(run, ms, ...rest);
  new MutationObserver(() => lastByte = now).observe(document, {subtree: true, attributeFilter: ["value"]});
  window.passSecond = () => {
    const due = held.filter(timer => timer.at <= now + 1);
    held = held.filter(timer => timer.at > now + 1);
    now++;
    for (const timer of due) timer.run();
    return now - lastByte;
  };
}"""
# Spares the time that Python and the picture take, where the page must speak without it.
NO_PYTHON = """
if (location.search === "?deal=no-python") WebAssembly.compileStreaming = () => new Promise(() => {});
"""
PHASE = "document.documentElement.dataset.phase"
FINISHED = "performance.getEntriesByType('resource').map(file => file.name)"
DAMAGE = """async ([ending, how]) => {
  let damaged = 0;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (!new RegExp(`(${ending})$`).test(request.url)) continue;
      const good = await cache.match(request), bytes = new Uint8Array(await good.arrayBuffer());
      const body = {half: () => bytes.slice(0, bytes.length / 2), zeros: () => bytes.fill(0), type: () => bytes}[how]();
      await cache.put(request, new Response(body, how === "type" ? {} : good));
      damaged++;
    }
  }
  return damaged;
}"""
SIZE_ON_RELOAD = "async path => (await (await fetch(path, {cache: 'reload'})).text()).length"


@pytest.fixture
def start_files(site):
    listed = start_downloads(site)
    return [listed["wasm"], *listed["archives"], *listed["modules"], listed["firstDeals"]]


def first_visit(table, python=True):
    if table.page.url.startswith(table.url):
        table.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        forget_http_cache(table)
    table.page.goto("about:blank")
    table.page.goto(
        table.url + ("" if python else "?deal=no-python"), wait_until="domcontentloaded"
    )


def others(paths, held_up):
    """Those that come while one does not. The game's archive waits for the wasm."""
    waiting = (held_up, "gaps.pack") if held_up.endswith(".wasm") else held_up
    return [path for path in paths if not path.endswith(waiting)]


def arrived(table, paths):
    until(table, f"{paths}.every(path => {FINISHED}.some(name => name.endsWith(path)))")


def wait_out(table):
    """Lets the page's seconds pass until it speaks. Returns how many came after the last byte."""
    for _ in range(60):
        silence = table.page.evaluate("passSecond()")
        if table.page.evaluate(TROUBLE):
            return silence
    return pytest.fail(f"the page never spoke, and is {table.page.evaluate(PHASE)}")


@pytest.mark.parametrize("fault", FAULTS)
def test_each_start_file_with_each_fault(table, host, start_files, fault):
    table.page.add_init_script(HELD_CLOCK + NO_PYTHON)
    for path in start_files:
        if fault == "wrong type" and not path.endswith(TYPED):
            continue
        host.fault = {path: fault}.get
        is_shard = path.endswith(".txt")  # which Python judges
        first_visit(table, python=is_shard and fault != "stalled")
        if fault == "stalled":
            arrived(table, others(start_files, path))
            assert 10 <= wait_out(table) <= 15, path
        said = outcome(table)
        if said == "playable" and is_shard and fault == "half":  # its deal was in that half
            continue
        assert ("cannot start" if fault == "half" else "could not be downloaded") in said, path
        expect(table.page.get_by_role("button", name="Reload")).to_be_visible()

    # A start costs seconds, so the fault is mended once, with a bad copy of every file cached.
    host.fault = dict.fromkeys(start_files, fault).get
    first_visit(table)
    if fault == "stalled":
        until(table, "progress.value > 0")
        wait_out(table)
    elif fault in ("sign-in page", "half", "wrong type"):
        arrived(table, others(start_files, ".wasm"))
    assert "could not be downloaded" in outcome(table)
    host.fault = {}.get
    recovers(table)


def test_data_of_the_wrong_media_type_does_no_harm(table, host):
    host.fault = lambda name: None if name.endswith((".html", *TYPED)) else "wrong type"
    assert len(table.open().cells()) == 52


def test_a_second_try_keeps_the_good_files_of_the_first(table, host, start_files):
    host.refuses = lambda name: name.endswith("gaps.pack")
    first_visit(table)
    arrived(table, others(start_files, "gaps.pack"))
    host.refuses = lambda name: False
    host.served.clear()
    recovers(table)
    assert not [name for name, _ in host.served if name.endswith(("library.pack", "asm.mjs"))]


@pytest.mark.parametrize("slow", ["pyodide.asm.wasm", "pyodide.asm.mjs"])
def test_a_slow_line_is_no_failure_and_a_dead_one_may_come_back(table, host, start_files, slow):
    table.page.add_init_script(HELD_CLOCK)
    host.share = 0
    host.fault = lambda name: "stalled" if name.endswith(slow) else None
    first_visit(table)
    arrived(table, others(start_files, slow))
    for tenths in range(1, 8):
        before = table.page.evaluate(
            "for (let n = 0; n < 8; n++) passSecond(); progress.getAttribute('value')"
        )
        assert not table.page.evaluate(TROUBLE)
        host.share = tenths / 10
        until(table, f"progress.getAttribute('value') > {before}")
    wait_out(table)
    host.share = 0.9
    expect(table.page.locator("#trouble")).to_be_hidden()
    host.share = 1
    assert len(table.wait().cells()) == 52


def spoilt_wasm(name, body):
    return body[:8] + bytes(len(body) - 8) if name.endswith(".wasm") else body


def unimportable(name, body):
    return body.replace(b"from gaps.web.", b"from gaps.wbe.") if name == "index.html" else body


@pytest.mark.parametrize("edit", [spoilt_wasm, unimportable])
def test_a_compile_error_or_an_import_error_is_told_at_once(table, host, edit):
    table.page.add_init_script(HELD_CLOCK)
    host.edit = edit
    first_visit(table)
    assert "Something went wrong" in outcome(table)
    host.edit = lambda name, body: body
    recovers(table)


def test_a_start_that_hangs_after_its_downloads_is_told_too(table, start_files):
    table.page.add_init_script(HELD_CLOCK + NO_PYTHON)
    first_visit(table, python=False)
    arrived(table, start_files)
    assert wait_out(table) <= 15
    expect(table.page.get_by_role("alert")).to_contain_text(
        "Something went wrong", use_inner_text=True
    )


def test_damaged_files_in_our_caches_are_fetched_again(device, host, site):
    table = installed(device(service_workers="allow"))
    board = table.cells()
    for ending, how in [("html|pack", "half"), ("wasm", "zeros"), ("js", "type")]:
        assert table.page.evaluate(DAMAGE, [ending, how])
    table.page.reload()
    assert "cannot start" in outcome(table)
    recovers(table)
    assert table.cells() == board

    # Python asks for a reload of a shard that it finds cut short, as the HTTP cache now has it.
    shard = start_downloads(site)["firstDeals"]
    size = (site / shard).stat().st_size
    assert table.page.evaluate(DAMAGE, [shard, "half"]) == 1
    host.fault = {shard: "half"}.get
    assert table.page.evaluate(SIZE_ON_RELOAD, shard) == size // 2
    host.fault = {}.get
    assert table.page.evaluate(SIZE_ON_RELOAD, shard) == size
    until(table, f"async () => (await (await caches.match('{shard}'))?.text())?.length === {size}")

    host.down = True
    forget_http_cache(table)
    assert table.reload().cells() == board
    table.complaints.clear()


def test_a_damaged_snapshot_is_replaced(device):
    table = device(snapshot=True).open()
    for how in ("half", "zeros"):
        until(table, SNAPSHOT_KEPT)
        assert table.page.evaluate(DAMAGE, ["/snapshot", how]) == 1
        table.page.reload()
        if outcome(table) != "playable":
            recovers(table)
    until(table, SNAPSHOT_KEPT)
    table.complaints.clear()
    assert len(table.reload().cells()) == 52
