"""The page's timings that grow with the record. `games` is the count of finished games."""

import json
import subprocess
import sys
from datetime import date
from functools import partial

from playwright.sync_api import expect

from bench.probe import SETTLE, pressed, report, returning, settled, timed
from gaps.cli.deal_files import numbered
from gaps.engine.catalogue import LADDER
from gaps.engine.daily import daily_deal
from gaps.engine.deals import NUMBERED, PUZZLE
from gaps.engine.packing import pack
from gaps.engine.position import RESHUFFLE
from gaps.store.attempts import KeptResult
from gaps.store.links import SharedResult, fragment_of
from tests.fakes import LimitedStorage
from tests.released import released_site
from tests.support import ADDICTION, device_of, past_games

PANELS = ("Statistics", "Leaderboard", "Daily", "Puzzles")
FROM_PLAYABLE = """() => new Promise(done => new PerformanceObserver(list => {
  const [playable] = list.getEntriesByName("playable");
  if (playable) done(playable.startTime);
}).observe({type: "mark", buffered: true})).then(from => { probe.arm({all: "*"}, from + 1); return from; })"""
TOUCH = "document.body.toggleAttribute('data-timed')"  # ends a timing that changes no markup
WRITE_FORMAT_1 = """import json, sys; from tests.support import storage_with_past
print(json.dumps(storage_with_past(int(sys.argv[1]), sys.argv[2])))"""


def long_record(games, rng):
    """One game in ten is a puzzle, and one in ten a daily deal."""
    storage, rows = LimitedStorage(), past_games(games, rng.random())
    for place in range(0, games, 10):
        number = place // 10 % LADDER[PUZZLE] + 1
        rows[place] = KeptResult(rows[place].result._replace(series=PUZZLE, number=number), "")
        day = rows[place + 1].result.day
        daily = rows[place + 1].result._replace(
            daily=day, number=daily_deal(ADDICTION, NUMBERED, day).number
        )
        rows[place + 1] = KeptResult(daily, "")
    player = device_of(storage).players["p0"]
    return storage | player.log.bound(rows) | player.played_entries(r.deal_id for r, _ in rows)


def friends_link(rng, template):
    entry = numbered(ADDICTION, rng.randint(1, ADDICTION.deals))
    line = entry.solution()
    result = template._replace(
        id=rng.getrandbits(40),
        number=entry.deal.number,
        moves=len(line),
        reshuffles=line.count(RESHUFFLE),
    )
    return fragment_of(SharedResult(f"Friend {rng.randint(1, 8)}", result, pack(entry.deal, line)))


def started(table):
    """The time to `playable`, and the tasks in the seconds after it."""
    table.page.reload(wait_until="commit")
    table.page.wait_for_function("window.probe")
    playable = table.page.evaluate(FROM_PLAYABLE)
    table.page.wait_for_timeout(SETTLE)
    table.page.evaluate(TOUCH)
    return table.page.evaluate("probe.read()") | {"all": playable}


def time_panels(table, games, names=PANELS):
    starts, openings = [], {name: [] for name in names}
    for turn in range(len(PANELS)):
        starts.append(started(table))
        for name in (
            names[turn:] + names[:turn]
        ):  # each in turn is the first, and finds nothing warm
            openings[name].append(pressed(table, name))
            table.close_dialog()
    report(f"start, {games}", starts)
    for name, readings in openings.items():
        report(f"{name}, {games}", readings)


def time_files(table, games):
    settled(table).press("Your data")
    for name in ("History as CSV", "Export"):
        with table.page.expect_download() as download:
            report(f"{name}, {games:,} games", [pressed(table, name)])
    table.press("Reset my statistics")
    table.press("Reset")
    choose = partial(
        table.dialog.get_by_label("Import a file").set_input_files, download.value.path()
    )
    report(f"import, {games:,} games", [timed(table, choose)])
    expect(table.dialog).to_contain_text("Imported")
    table.close_dialog()


def time_chat(table, rng, links, characters):
    unaided = {"undos": 0, "hints": 0, "day": date.today().toordinal()}
    template = next(r for r, _ in past_games(20) if r.won)._replace(**unaided)
    lines = [f"[10:02] {table.url}{friends_link(rng, template)} " for _ in range(links)]
    chat = "".join((line + "and so on\n" * 200)[: characters // links] for line in lines)
    settled(table).press("Leaderboard")
    table.press("Paste")
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.page.evaluate("text => navigator.clipboard.writeText(text)", chat)
    size = f"{characters / 1e6:g} MB and {links:,} links"
    report(f"a chat of {size}", [timed(table, partial(table.keys, "ControlOrMeta+v"))])
    expect(table.dialog).to_contain_text(f"Added {links:,} results")
    report(f"Leaderboard, {links:,} friends’ results", [pressed(table, "Leaderboard")])
    table.close_dialog()


def time_format_1(browser, host, rng, games):
    """That release's own code writes the record."""
    command = [sys.executable, "-c", WRITE_FORMAT_1, str(games), str(rng.random())]
    source = released_site(1).parent / "source"
    stored = subprocess.check_output(command, cwd=source, env={"PYTHONPATH": str(source / "py")})
    table = returning(browser, host, json.loads(stored))
    time_panels(table, f"{games:,} games in format 1", ("Statistics",))
    table.page.context.close()
