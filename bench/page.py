"""Times each feature in the page, at its usual size and at ten times it: `python -m bench.page`.

Name any of PARTS to run only those. The ratio is to a frame at 60 Hz.
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench import page_friends, page_kinds, page_play, page_records
from bench.probe import HEADINGS, returning
from gaps.cli.site.build import build
from tests.browser.chromium import launch
from tests.browser.hosting import hosting

PARTS = (
    "panels",
    "files",
    "moves",
    "drags",
    "help",
    "kinds",
    "chat",
    "friends",
    "format-1",
    "memory",
)
UNSIZED = {"kinds", "friends", "format-1", "memory"}
# Games on record, actions in the game, and a chat's links and characters.
SIZES = [(2000, 200, 50, 100_000), (20_000, 2000, 500, 1_000_000)]
MEMORY = """async () => {
  const {loadPyodide} = await import(`./${document.querySelector("meta[name=release]").content.split(" ")[1]}/python.js`);
  const pyodide = await loadPyodide();
  return [pyodide._module.HEAP8.length, pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())")];
}"""


def report_memory(table, when):
    devtools = table.page.context.new_cdp_session(table.page)
    wasm, objects = table.page.evaluate(MEMORY)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    counters = devtools.send("Memory.getDOMCounters")
    print(
        f"  memory {when}: Python {wasm / 1e6:.1f} MB ({objects:,} objects), JavaScript "
        f"{heap / 1e6:.1f} MB, {counters['nodes']:,} nodes, {counters['jsEventListeners']} listeners"
    )


def measure_memory(table):
    table.page.emulate_media(reduced_motion="reduce")
    report_memory(table.reload(), "when playable")
    for game in range(1, 101):
        table.keys("n", "Enter")
        table.idle()
        table.keys("g", "Enter", "r", "g", "Enter", "u")
        if game in (10, 100):
            report_memory(table, f"after {game} games")


def measure(browser, host, parts):
    rng = random.Random()
    print(HEADINGS)
    for games, actions, links, characters in SIZES if set(parts) - UNSIZED else ():
        table = returning(browser, host, page_records.long_record(games, rng))
        if "panels" in parts:
            page_records.time_panels(table, f"{games:,} games")
        if "files" in parts:
            page_records.time_files(table, games)
        if "moves" in parts:
            page_play.time_moves(table, rng, actions)
        if "drags" in parts:
            page_play.time_drags(table, rng, actions)
        if "help" in parts:
            page_play.time_help(table, rng, actions)
            report_memory(table, f"after a hint and Review, {games:,} games")
        if "chat" in parts:
            page_records.time_chat(table, rng, links, characters)
        assert not table.complaints, table.complaints
        table.page.context.close()
    if "kinds" in parts:
        page_kinds.time_kinds(returning(browser, host, {}), rng)
    if "friends" in parts:
        page_friends.time_long_life(browser, host)
    if "format-1" in parts:
        page_records.time_format_1(browser, host, rng, SIZES[-1][0])
    if "memory" in parts:
        measure_memory(returning(browser, host, {}))


def main(parts):
    with TemporaryDirectory() as site, sync_playwright() as playwright:
        build(Path(site))
        with hosting(site) as host:
            measure(launch(playwright.chromium, whole=True), host, parts)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
