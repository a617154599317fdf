"""Times each feature in the page, at its usual size and at ten times it: `python -m bench.page`.

Every figure runs from the input's event to the change in the DOM that answers it. The ratio is
to a frame at 60 Hz.
"""

import random
import sys
from itertools import takewhile
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from gaps.app.results import replay_of, result_of
from gaps.app.share import SharedWin, fragment_of
from gaps.cli.deal_files import numbered
from gaps.cli.site.build import build
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE
from tests.browser.harness import DESKTOP, HAS_SNAPSHOT, Table, launch
from tests.browser.hosting import hosting, storage_state
from tests.support import ADDICTION, MemoryStorage, losing_lines, new_tab, storage_with_past, win

FRAME = 1000 / 60
SIZES = [(2000, 200), (20_000, 2000)]  # games on record, and actions in the game
WATCH = """
window.handlers = []; window.longTasks = [];
for (const kind of ["pointerup", "click", "change", "hashchange"])
  addEventListener(kind, () => { window.began = performance.now(); }, true);
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
  .observe({type: "longtask"});
window.expecting = selector => {
  window.answer = new Promise(resolve => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    resolve(performance.now() - began);
    observer.disconnect();
  }).observe(document, {subtree: true, childList: true, attributes: true}));
};
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = blob => { window.saved = performance.now() - window.began; return createObjectURL(blob); };
"""
AFTER_HANDLERS = """kind => { window.handlers = []; window.onpointerup = window.onclick = null;
  window[`on${kind}`] = () => { handlers.push(performance.now() - began); }; }"""
FRAMES = """() => { window.gaps = []; let last;
  const tick = now => { if (last) gaps.push(now - last); last = now; window.frame = requestAnimationFrame(tick); };
  requestAnimationFrame(tick); }"""
MEMORY = """async () => {
  const {loadPyodide} = await import(`./${document.querySelector("meta[name=release]").content.split(" ")[1]}/python.js`);
  const pyodide = await loadPyodide();
  return [pyodide._module.HEAP8.length, pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())")];
}"""


def report(name, times):
    worst = quantiles(times, n=20)[-1] if len(times) >= 20 else max(times)
    kind = "p95" if len(times) >= 20 else "max"
    middle = median(times)
    print(
        f"{name:46} median {middle:7.1f} ms  {kind} {worst:7.1f} ms  {middle / FRAME:6.2f} frames"
    )


def timed(table, selector, action):
    table.page.evaluate("expecting", selector)
    action()
    return table.page.evaluate("answer")


def settled(browser, host, stored=None):
    """A returning player's tab."""
    context = browser.new_context(storage_state=storage_state(host, stored or {}), **DESKTOP)
    table = Table(context.new_page(), host.url)
    table.page.add_init_script(WATCH)
    table.open().page.wait_for_function("!document.getElementById('offline-note').hidden")
    while not table.page.evaluate(HAS_SNAPSHOT):
        table.page.wait_for_timeout(200)
    return table


def opened(table, deal):
    table.open(deal).page.wait_for_timeout(2000)
    return table


def handler_times(table, kind, action):
    table.page.evaluate(AFTER_HANDLERS, kind)
    action()
    return table.page.evaluate("handlers")


def paced(table):
    def click(which):
        table.click(which)
        table.page.wait_for_timeout(60)

    return click


def start_time(table):
    table.page.wait_for_timeout(1500)
    return table.reload().page.evaluate("performance.getEntriesByName('playable')[0].startTime")


def grow_history(table, actions):
    """By Undo and Redo: the rules let no game last for thousands of moves."""
    more = actions - int(table.value("moves").inner_text())
    table.page.evaluate("n => { for (; n > 0; n -= 2) { undo.click(); redo.click(); } }", more)


def time_play(table, rng, actions):
    entries = (numbered(ADDICTION, rng.randint(1, ADDICTION.deals)) for _ in range(40))
    entry = max(entries, key=lambda entry: len(entry.solution()))
    line = entry.solution()
    opened(table, entry.deal).play(line[:-41])
    grow_history(table, actions - 40)
    label = f"{actions:,} actions"
    report(
        f"move, {label}",
        handler_times(table, "pointerup", lambda: table.play(line[-41:-1], paced(table))),
    )
    undo = table.page.locator("#undo")
    report(
        f"Undo, {label}", handler_times(table, "click", lambda: [undo.click() for _ in range(40)])
    )
    report(f"reload, {label}", [start_time(table) for _ in range(3)])


def time_records(table, games, scratch):
    def panel(name, selector):
        times = []
        for _ in range(3):
            table.reload().page.wait_for_timeout(2000)
            times.append(timed(table, selector, lambda: table.press(name)))
        report(f"{name}, {games:,} games", times)
        table.close_dialog()

    report(f"start, {games:,} games", [start_time(table) for _ in range(3)])
    panel("Statistics", "[data-testid=played]")
    panel("Leaderboard", "#standings li")
    game = win(new_tab(MemoryStorage()), 4321, ADDICTION)
    link = fragment_of(SharedWin("Ann", result_of(game), replay_of(game)))
    table.reload().page.wait_for_timeout(2000)
    opening = timed(
        table, "#message bdi", lambda: table.page.evaluate("h => location.hash = h", link)
    )
    report(f"opening a link, {games:,} games", [opening])
    table.press("Your data")
    for name, file in [("History as CSV", "history.csv"), ("Export everything", "export.json")]:
        with table.page.expect_download() as download:
            table.press(name)
        download.value.save_as(scratch / file)
        report(f"{name}, {games:,} games", [table.page.evaluate("saved")])
    table.press("Reset my statistics")
    table.press("Reset")
    chooser = table.dialog.get_by_label("Import a file")
    expect(table.dialog).to_contain_text("are reset")
    taken = timed(
        table, "#outcome .formula", lambda: chooser.set_input_files(scratch / "export.json")
    )
    report(f"import, {games:,} games", [taken])
    table.close_dialog()


def time_help(table, rng, actions):
    on_line, off_line, reviews, reshuffles, deals, stalls, lengths = ([] for _ in range(7))
    for _ in range(6):
        entry = numbered(ADDICTION, rng.randint(1, ADDICTION.deals))
        opened(table, entry.deal).play(entry.solution()[:1])
        grow_history(table, actions)
        table.page.wait_for_timeout(500)
        table.page.evaluate("longTasks = []")
        on_line.append(timed(table, "[data-hint]", lambda: table.press("Hint")))
        reshuffles += handler_times(table, "click", lambda: table.press("Reshuffle"))
        off_line.append(timed(table, "[data-hint]", lambda: table.press("Hint")))
        for _ in range(8):
            table.follow_hint()
        stalls += table.page.evaluate("longTasks")
        table.press("Restart")
        loss = max(losing_lines(entry.deal, actions // 20), key=len)
        lengths.append(len(loss))
        table.play(loss)
        grow_history(table, actions)
        reviews.append(timed(table, '[data-do$="play_from"]', lambda: table.offer("Review")))
        table.press("Done")
        deals.append(timed(table, "#cards.dealt", lambda: table.offer("New Game")))
    label = f"{actions:,} actions"
    report(f"hint on the line, {label}", on_line)
    report(f"hint off the line, {label}", off_line)
    print(f"main-thread tasks over 50 ms while following searched hints: {stalls}")
    report(f"review of {min(lengths)} to {max(lengths)} moves, {label}", reviews)
    report(f"reshuffle, {label}", reshuffles)
    report(f"new game, {label}", deals)


def time_frames(table, rng, actions):
    entry = numbered(ADDICTION, rng.randint(1, ADDICTION.deals))
    first, *line = entry.solution()[:9]
    opened(table, entry.deal).play([first])
    grow_history(table, actions)
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    table.page.evaluate(FRAMES)
    for move in takewhile(lambda action: action != RESHUFFLE, line):
        table.drag(CARD_NAMES[move.card], 25, release=False)
        table.page.mouse.move(*table.centre(move.gap), steps=30)
        table.page.mouse.up()
        table.page.wait_for_timeout(300)
    gaps = table.page.evaluate("cancelAnimationFrame(frame), gaps")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    report(f"drag frames at quarter speed, {actions:,} actions", gaps)
    print(f"late frames: {sum(gap > 1.5 * FRAME for gap in gaps)} of {len(gaps)}")


def measure_memory(table):
    table.open()
    devtools = table.page.context.new_cdp_session(table.page)
    for game in range(1, 201):
        table.page.keyboard.press("n")
        table.page.keyboard.press("Enter")
        expect(table.dialog).to_have_count(0)
        for key in "gEgEgErgEgEu":
            table.page.keyboard.press("Enter" if key == "E" else key)
        if game in (20, 100, 200):
            devtools.send("HeapProfiler.collectGarbage")
            wasm, objects = table.page.evaluate(MEMORY)
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
            counters = devtools.send("Memory.getDOMCounters")
            print(
                f"after {game} games: Python {wasm / 1e6:.1f} MB ({objects:,} objects), "
                f"JavaScript {heap / 1e6:.1f} MB, {counters}"
            )


def main(parts):
    rng = random.Random()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch, "site"))
        with hosting(Path(scratch, "site")) as host:
            browser = launch(playwright)
            for games, actions in SIZES:
                table = settled(browser, host, storage_with_past(games, rng.random()))
                if "records" in parts:
                    time_records(table, games, Path(scratch))
                if "play" in parts:
                    time_play(table, rng, actions)
                if "help" in parts:
                    time_help(table, rng, actions)
                if "frames" in parts:
                    time_frames(table, rng, actions)
                table.page.context.close()
            if "memory" in parts:
                measure_memory(settled(browser, host))


if __name__ == "__main__":
    main(set(sys.argv[1:]) or {"play", "records", "help", "frames", "memory"})
