"""Times an answer in the page, from the input's event to the change in the DOM that completes it."""

from statistics import median

from tests.browser.harness import DESKTOP, Table
from tests.browser.hosting import storage_state
from tests.browser.starting import CONTROLLED, SNAPSHOT_KEPT, until

FRAME = 1000 / 60
SETTLE = 1200  # ms, for the work that follows a start
# A task has a sign of progress if the last frame before it was drawn with the page busy.
PROBE = """
let began = 0, earliest = 0, frames = [], tasks = [], times = {}, watched = {}, drawing = 0;
const isBusy = () => Boolean(document.documentElement?.dataset.busy);
const keep = entries => tasks.push(...entries);
const longTasks = new PerformanceObserver(list => keep(list.getEntries()));
longTasks.observe({type: "longtask"});
const drawn = () => { frames.push([performance.now(), isBusy()]); drawing = requestAnimationFrame(drawn); };
const changes = new MutationObserver(() => {
  for (const [name, selector] of Object.entries(watched))
    if (began && document.querySelector(selector)) times[name] ??= performance.now() - began;
});
for (const kind of ["pointerup", "change", "paste"]) addEventListener(kind, () => { began ||= performance.now(); }, true);
window.probe = {
  arm(selectors, from = 0) {
    [began, earliest, frames, tasks, times, watched] = [from, from, [], [], {}, selectors];
    changes.observe(document, {subtree: true, childList: true, attributes: true});
    drawn();
  },
  async read() {
    do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    while (!("all" in times) && performance.now() - began < 120_000);
    keep(longTasks.takeRecords());
    cancelAnimationFrame(drawing);
    changes.disconnect();
    const longest = signed => Math.max(0, ...tasks
      .filter(task => task.startTime >= earliest && task.startTime + task.duration > began)
      .filter(task => Boolean(frames.findLast(([at]) => at < task.startTime)?.[1]) === signed)
      .map(task => task.duration));
    const gaps = frames.slice(1).map(([at], n) => at - frames[n][0]);
    return {...times, signed: longest(true), unsigned: longest(false), gaps};
  },
};
"""
AT_REST = "html:not([data-busy])"
HEADINGS = (
    f"{'':50} {'median':>10} {'slowest':>10} {'frames':>7}   longest task: with a sign, without"
)


def returning(browser, host, stored):
    """The tab of a player who has been here before."""
    context = browser.new_context(storage_state=storage_state(host, stored), **DESKTOP)
    context.set_default_timeout(120_000)
    table = Table(context.new_page(), host.url)
    table.page.add_init_script(f"{{{PROBE}}}")
    until(table.open(), CONTROLLED)
    until(table, SNAPSHOT_KEPT)
    return table


def settled(table, where=None):
    """After a reload, so that nothing is warm, or at an address."""
    (table.reload() if where is None else table.open(where)).page.wait_for_timeout(SETTLE)
    return table


def timed(table, action, **selectors):
    """`all` is when the page is at rest again. Each selector is timed to its first match too."""
    table.page.evaluate("selectors => probe.arm(selectors)", {"all": AT_REST} | selectors)
    action()
    return table.page.evaluate("probe.read()")


def pressed(table, name, **selectors):
    button = table.button(name)
    button.hover()
    return timed(table, button.click, **selectors)


def report(name, readings, key="all"):
    times = [reading[key] for reading in readings if key in reading]
    longest = (max(reading[kind] for reading in readings) for kind in ("signed", "unsigned"))
    signed, unsigned = (f"{task:.0f} ms" if task else "< 50 ms" for task in longest)
    print(
        f"{name:50} {median(times):7.1f} ms {max(times):7.1f} ms {median(times) / FRAME:7.2f}"
        f"   {signed:>25} {unsigned:>8}",
        flush=True,
    )


def report_frames(name, readings):
    gaps = [gap for reading in readings for gap in reading["gaps"]]
    late = sum(gap > 1.5 * FRAME for gap in gaps)
    print(f"  {name}: {late} of {len(gaps)} frames late, and the longest took {max(gaps):.0f} ms")
