"""The page's timings with years of friends' results and of games set aside."""

from functools import partial

from playwright.sync_api import expect

from bench.page_records import started
from bench.probe import pressed, report, returning, settled, timed
from gaps.cli.deal_files import numbered
from tests.fakes import LimitedStorage
from tests.long_lives import friends_results, games_set_aside
from tests.support import MINI, device_of

RESULTS, GAMES = 20_000, 2_000
ROUNDS = 3


def long_life():
    storage = LimitedStorage()
    device = device_of(storage)
    theirs = device.friends.links.entries(friends_results(RESULTS))
    size = sum(map(len, [*theirs, *theirs.values()]))
    print(f"  a friend’s result takes {size / RESULTS:.0f} characters")
    return storage | theirs | device.players["p0"].games.entries(games_set_aside(GAMES), ())


def time_game(table, number):
    """The readings of its moves, and of its last move as far as the result card."""
    *line, last = numbered(MINI, number).solution()
    settled(table, f"?variant=mini&deal={number}")
    moves = [timed(table, partial(table.play, [turn])) for turn in line]
    win = timed(table, partial(table.play, [last]), all="dialog[open]")
    table.close_dialog()
    return moves, win


def time_long_life(browser, host):
    table = returning(browser, host, long_life())
    size = f"{RESULTS:,} + {GAMES:,}"
    report(f"start, {size}", [started(table) for _ in range(ROUNDS)])
    games = [time_game(table, number) for number in range(1, ROUNDS + 1)]
    report(f"a move, {size}", [move for moves, _ in games for move in moves])
    report(f"a win, to its card, {size}", [win for _, win in games])
    report(f"Leaderboard, {size}", [pressed(table, "Leaderboard")])
    table.close_dialog()
    table.press("Your data")
    with table.page.expect_download() as download:
        report(f"Export, {size}", [pressed(table, "Export")])
    new = returning(browser, host, {})
    new.press("Your data")
    chooser = new.dialog.get_by_label("Import a file")
    report(f"import, {size}", [timed(new, partial(chooser.set_input_files, download.value.path()))])
    expect(new.dialog).to_contain_text(f"Imported {RESULTS:,} results of friends")
    for each in (table, new):
        assert not each.complaints, each.complaints
        each.page.context.close()
