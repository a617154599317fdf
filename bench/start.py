"""The start beside an empty PyScript page as shipped, and New Game: `python -m bench.start`."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from gaps.cli.site.build import build
from gaps.cli.site.sources import node_modules
from tests.browser.chromium import launch
from tests.browser.harness import DESKTOP, Table
from tests.browser.hosting import hosting

EMPTY_PAGE = """<!doctype html><title>Empty</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
import js; js.performance.mark("playable")
</script>"""
READINGS = """() => {
  const playable = performance.getEntriesByName("playable")[0].startTime;
  const [html] = performance.getEntriesByType("navigation");
  const early = performance.getEntriesByType("resource").filter(file => file.startTime < playable);
  const sizes = new Map([html, ...early].map(file => [file.name, file.encodedBodySize]));
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  // The page paints nothing until it has put back its picture, or found that it has none.
  const seen = document.documentElement.dataset.picture === "shown" ? paint.startTime : playable;
  return {playable, seen, bytes: [...sizes.values()].reduce((sum, size) => sum + size)};
}"""
# From a click to the new cards in the DOM, and to the end of the frame that draws them.
DEALING = """() => { window.deals = []; let clicked;
  addEventListener("click", event => clicked = event.timeStamp, true);
  new MutationObserver(() => {
    const dom = performance.now() - clicked, {port1, port2} = new MessageChannel();
    port1.onmessage = () => deals.push({dom, frame: performance.now() - clicked});
    requestAnimationFrame(() => port2.postMessage(0));
  }).observe(board, {childList: true}); }"""
FRAME = 1000 / 60
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}
THROTTLED = "first visit, throttled"  # that line, and the CPU slowed fourfold
SETTLE = 2500  # ms, for the work that follows a start


def write_empty_page(folder):
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(EMPTY_PAGE)


def visits(playwright, host, profile, later, slow=False):
    """A first visit in a new profile on disk, then later ones, each in a new tab."""
    context = launch(playwright.chromium, profile, whole=True, **DESKTOP)
    context.set_default_timeout(120_000)
    readings = []
    for visit in range(1 + later):
        page = context.new_page()
        page.wait_for_timeout(1000)
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        Table(page, host.url).open()
        page.wait_for_timeout(SETTLE)
        readings.append(page.evaluate(READINGS))
        if later and not visit and page.locator("#offline-note").count():
            page.wait_for_function("!document.getElementById('offline-note').hidden")
            page.wait_for_timeout(SETTLE)
        page.close()
    context.close()
    return readings


def new_games(playwright, host):
    """From the dialog's Deal, and from the New Game under a game that is over."""
    table = Table(launch(playwright.chromium, whole=True).new_page(**DESKTOP), host.url).open()
    table.page.wait_for_timeout(2 * SETTLE)
    table.page.evaluate(DEALING)

    def timed(press):
        table.page.wait_for_timeout(1000)
        press()
        table.page.wait_for_timeout(1000)
        return table.page.evaluate("deals.at(-1)")

    by_dialog, by_result = [], []
    for _ in range(7):
        table.press("New Game")
        by_dialog.append(timed(table.dialog.locator("button.primary").click))
        lose(table)
        by_result.append(timed(lambda: table.offer("New Game")))
    return {"Deal": by_dialog, "the result card": by_result}


def lose(table):
    while table.value("reshuffles").inner_text() != "0":
        table.press("Reshuffle")
    for _ in range(200):
        states = table.cells("data-state")
        if "open" not in states:
            return
        table.cell(states.index("open")).press("Enter")
        if table.cells("data-state") == states:  # a choice of 2s
            table.page.keyboard.press("Enter")


def report(name, key, ours, theirs, unit="ms", scale=1):
    """The empty page shows nothing sooner than it is ready, so that is when it is seen."""
    a, b = (median(reading[key] for reading in side) / scale for side in (ours, theirs))
    digits = 0 if scale == 1 else 2
    print(f"{name:44} {a:8.{digits}f} {unit}  empty page {b:8.{digits}f} {unit}  ratio {a / b:.2f}")


def main(rounds=3):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        work = Path(scratch)
        build(work / "ours")
        write_empty_page(work / "empty")
        with hosting(work / "ours", True) as ours, hosting(work / "empty", True) as empty:
            first, later, slow = ({ours: [], empty: []} for _ in range(3))
            for host in (ours, empty):
                host.precompress()
            for turn in range(rounds):
                for side, host in enumerate((ours, empty)):
                    readings = visits(playwright, host, work / f"profile-{turn}-{side}", later=3)
                    first[host] += readings[:1]
                    later[host] += readings[1:]
            for side, host in enumerate((ours, empty)):
                slow[host] += visits(playwright, host, work / f"slow-{side}", later=0, slow=True)
            deals = new_games(playwright, ours)
    for name, readings in [("later visit", later), ("first visit", first), (THROTTLED, slow)]:
        report(f"cards seen, {name}", "seen", *readings.values())
        report(f"playable, {name}", "playable", *readings.values())
    report("gzipped bytes before playable", "bytes", *first.values(), "MB", 1e6)
    for name, readings in deals.items():
        dom, frame = (median(reading[key] for reading in readings) for key in ("dom", "frame"))
        print(
            f"New Game from {name}: {dom:.0f} ms ({dom / FRAME:.1f} frames) to the DOM,"
            f" {frame:.0f} ms ({frame / FRAME:.1f} frames) to the end of its frame"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
