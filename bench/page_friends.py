"""The page's timings with years of friends' results and of games set aside."""

import json
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import expect

from bench.page_records import started
from bench.probe import SETTLE, pressed, report, returning, settled, timed
from gaps.cli.deal_files import numbered
from tests.fakes import LimitedStorage
from tests.long_lives import friends_results, games_set_aside
from tests.support import MINI, device_of

RESULTS, GAMES = 20_000, 2_000
ROUNDS = 3
TRACED = ["disabled-by-default-devtools.timeline", "blink.user_timing", "__metadata"]


def long_life():
    storage = LimitedStorage()
    device = device_of(storage)
    theirs = device.friends.links.entries(friends_results(RESULTS))
    size = sum(map(len, [*theirs, *theirs.values()]))
    print(f"  a friend’s result takes {size / RESULTS:.0f} characters")
    return storage | theirs | device.players["p0"].games.entries(games_set_aside(GAMES), ())


@contextmanager
def cpu_times(browser, table, name):
    """The main thread's, which other programs do not add to. A start counts from `playable`."""
    browser.start_tracing(page=table.page, categories=TRACED)
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    since = max([0, *(event["ts"] for event in events if event["name"] == "playable")])
    pages = {
        (e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"
    }
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in pages)
    times = sorted((e.get("tdur", 0) / 1000 for e in tasks if e["ts"] > since), reverse=True)
    print(f"  {name}: {sum(times):.0f} ms of CPU in all, and {times[0]:.0f} in the longest task")


def time_game(watch, table, number):
    """The readings of its moves, and of its last move as far as the result card."""
    *line, last = numbered(MINI, number).solution()
    settled(table, f"?variant=mini&deal={number}")
    with watch(table, "moves"):
        moves = [timed(table, partial(table.play, [turn])) for turn in line]
    with watch(table, "a win"):
        win = timed(table, partial(table.play, [last]), all="dialog[open]")
        table.page.wait_for_timeout(SETTLE)
    table.close_dialog()
    return moves, win


def time_long_life(browser, host):
    table, watch = returning(browser, host, long_life()), partial(cpu_times, browser)
    size = f"{RESULTS:,} + {GAMES:,}"
    starts = []
    for _ in range(ROUNDS):
        with watch(table, "a start"):
            starts.append(started(table))
            table.page.wait_for_timeout(2 * SETTLE)
    report(f"start, {size}", starts)
    games = [time_game(watch, table, number) for number in range(1, ROUNDS + 1)]
    report(f"a move, {size}", [move for moves, _ in games for move in moves])
    report(f"a win, to its card, {size}", [win for _, win in games])
    with watch(table, "Leaderboard"):
        report(f"Leaderboard, {size}", [pressed(table, "Leaderboard")])
    table.close_dialog()
    table.press("Your data")
    with watch(table, "Export"), table.page.expect_download() as download:
        report(f"Export, {size}", [pressed(table, "Export")])
    new = returning(browser, host, {})
    new.press("Your data")
    choose = partial(
        new.dialog.get_by_label("Import a file").set_input_files, download.value.path()
    )
    with watch(new, "import"):
        report(f"import, {size}", [timed(new, choose)])
    expect(new.dialog).to_contain_text(f"Imported {RESULTS:,} results of friends")
    for each in (table, new):
        assert not each.complaints, each.complaints
        each.page.context.close()
