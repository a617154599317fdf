"""The start beside an empty PyScript page as shipped: `python -m bench.start`.

Name the folders of other builds to time them in the same run.
"""

import shutil
import sys
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from gaps.cli.site.build import built_folder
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
SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1e6}
ROUNDS, LATER_VISITS = 3, 3
SETTLE = 2500  # ms, for the work that follows a start


def write_empty_page(folder):
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(EMPTY_PAGE)


def visits(playwright, host, later, slow=False):
    """A first visit in a new profile on disk, then later ones, each in a new tab."""
    with (
        TemporaryDirectory() as profile,
        launch(playwright.chromium, profile, whole=True, **DESKTOP) as context,
    ):
        context.set_default_timeout(120_000)
        return [visit(context, host, slow, prepares=later and not n) for n in range(1 + later)]


def visit(context, host, slow, prepares):
    with context.new_page() as page:
        page.wait_for_timeout(1000)
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        Table(page, host.url).open()
        page.wait_for_timeout(SETTLE)
        reading = page.evaluate(READINGS)
        if prepares and page.locator("#offline-note").count():
            page.wait_for_function("!document.getElementById('offline-note').hidden")
            page.wait_for_timeout(SETTLE)
        return reading


def report(name, readings, empty):
    """The empty page shows nothing sooner than it is ready, so both ratios are to that."""
    print(f"\n{name}\n\n| | Cards seen | Playable | Empty page | Ratios |\n|---|---|---|---|---|")
    for kind, visits_of_kind in readings.items():
        seen, playable = (middle(visits_of_kind, key) for key in ("seen", "playable"))
        baseline = middle(empty[kind], "playable")
        times = " | ".join(f"{time:,.0f} ms" for time in (seen, playable, baseline))
        print(f"| {kind} | {times} | {seen / baseline:.2f} and {playable / baseline:.2f} |")
    ours, theirs = (middle(each["First visit"], "bytes") / 1e6 for each in (readings, empty))
    print(f"\nA first visit downloads {ours:.2f} MB before it is playable,", end=" ")
    print(f"and the empty page {theirs:.2f} MB.")


def middle(readings, key):
    return median(reading[key] for reading in readings)


def main(*others):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, ExitStack() as stack:
        write_empty_page(Path(scratch))
        folders = {"the empty page": scratch, "this source": built_folder()} | {
            path: path for path in others
        }
        hosts = {name: stack.enter_context(hosting(path, True)) for name, path in folders.items()}
        readings = {name: defaultdict(list) for name in hosts}
        for host in hosts.values():
            host.precompress()
        for _, (name, host) in product(range(ROUNDS), hosts.items()):
            first, *later = visits(playwright, host, LATER_VISITS)
            readings[name]["First visit"].append(first)
            readings[name]["Later visit"] += later
        for name, host in hosts.items():
            readings[name]["First visit, throttled"] = visits(playwright, host, later=0, slow=True)
    empty = readings.pop("the empty page")
    for name in readings:
        report(name, readings[name], empty)


if __name__ == "__main__":
    main(*sys.argv[1:])
