"""The time to `playable`, beside an empty PyScript page as shipped: `python -m bench.start`."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from gaps.cli.site.build import build
from gaps.cli.site.sources import node_modules
from tests.browser.harness import DESKTOP, Table, launch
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
  return {playable, bytes: [...sizes.values()].reduce((sum, size) => sum + size),
          paint: paint ? paint.startTime - html.responseEnd : 0};
}"""
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}
SETTLE = 2500  # ms, for the work that follows a start


def write_empty_page(folder):
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(EMPTY_PAGE)


def visits(playwright, host, profile, later, slow=False):
    """A first visit in a new profile on disk, then later ones, each in a new tab."""
    context = launch(playwright, profile, **DESKTOP)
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


def report(name, key, ours, theirs, unit="ms", scale=1):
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
    report("later visits", "playable", *later.values())
    report("first visit", "playable", *first.values())
    report("first visit, 10 Mbit/s, CPU slowed fourfold", "playable", *slow.values())
    report("gzipped bytes before playable", "bytes", *first.values(), "MB", 1e6)
    for name, readings in (("first", first[ours]), ("later", later[ours])):
        paint = median(reading["paint"] for reading in readings)
        print(f"table painted, {name} visit: {paint:.0f} ms after the HTML arrived")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
