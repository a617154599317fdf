"""The page's timings at the table. `actions` is the count of moves in the game."""

from functools import partial
from itertools import takewhile

from bench.probe import pressed, report, report_frames, settled, timed
from gaps.cli.deal_files import numbered
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE
from tests.support import ADDICTION, losing_lines

UNDO_AND_REDO = """count => {
  for (; count > 0; count -= 2) for (const name of ["undo", "redo"]) document.querySelector(`[data-button=${name}]`).click();
}"""
GAMES = 5


def fresh_entry(rng):
    return numbered(ADDICTION, rng.randint(1, ADDICTION.deals))


def grow_history(table, actions):
    """By Undo and Redo: the rules let no game last for thousands of moves."""
    table.page.evaluate(UNDO_AND_REDO, actions - int(table.value("moves").inner_text()))
    table.page.wait_for_timeout(500)


def time_moves(table, rng, actions):
    entry = max((fresh_entry(rng) for _ in range(40)), key=lambda entry: len(entry.solution()))
    line, moves = entry.solution(), []
    settled(table, entry.deal).rush(line[:-21])
    grow_history(table, actions)
    for action in line[-21:-1]:
        moves.append(timed(table, partial(table.play, [action])))
    report(f"move, {actions:,} actions", moves)
    report(f"Undo, {actions:,} actions", [pressed(table, "Undo") for _ in range(20)])


def time_drags(table, rng, actions):
    def drag(move):
        table.page.mouse.move(*table.centre(CARD_NAMES[move.card]))
        table.page.mouse.down()
        table.page.mouse.move(*table.centre(move.gap), steps=30)
        table.page.mouse.up()
        table.page.wait_for_timeout(300)

    entry = next(
        e for e in (fresh_entry(rng) for _ in range(99)) if RESHUFFLE not in e.solution()[:5]
    )
    first, *line = entry.solution()[:5]
    settled(table, entry.deal).play([first])
    grow_history(table, actions)
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    drags = [timed(table, partial(drag, move)) for move in line]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    report_frames(f"drags at quarter speed, {actions:,} actions", drags)


def time_help(table, rng, actions):
    """Each game is played at random: a hint after its first pass, and Review at its end."""
    hints, reviews, deals, lengths = [], [], [], []
    for _ in range(GAMES):
        deal = fresh_entry(rng).deal
        loss = max(losing_lines(deal, actions // 20), key=len)
        lengths.append(len(loss))
        first_pass = len(list(takewhile(lambda action: action != RESHUFFLE, loss))) + 1
        settled(table, deal).rush(loss[:first_pass])
        grow_history(table, actions)
        hints.append(pressed(table, "Hint"))
        table.rush(loss[first_pass:])
        table.page.wait_for_timeout(1000)
        reviews.append(pressed(table, "Review", first="#review:not([hidden]) polyline"))
        table.press("Done")
        table.press("New Game")
        deals.append(pressed(table, "Deal"))
    report(f"first hint off the plan, {actions:,} actions", hints)
    report(f"Review of {min(lengths)} to {max(lengths)} moves, first result", reviews, "first")
    report(f"Review of {min(lengths)} to {max(lengths)} moves, all", reviews)
    report_frames("during Review", reviews)
    report(f"New Game, {actions:,} actions", deals)
