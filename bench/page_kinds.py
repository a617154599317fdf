"""The searches in each kind of game, at full speed and with the CPU slowed fourfold."""

from functools import partial

from bench.probe import pressed, report, settled, timed
from gaps.cli.deal_files import numbered
from gaps.engine.notation import board_text
from gaps.engine.variants import VARIANTS
from tests.support import ends_won, random_line

KINDS = (
    "addiction",
    "montana",
    "paganini",
    "free-parking",
    "jungle",
    "spaces-and-aces",
    "double-montana",
    "paganini-ii",
)
SLOWDOWNS = {1: 5, 4: 1}  # and the games played at each
MOVES_TIMED = 4
LONGEST = 150  # random moves, for games that never stick


def time_kinds(table, rng):
    for name in KINDS:
        for slowdown, games in SLOWDOWNS.items():
            readings = [_game(table, VARIANTS[name], rng, slowdown) for _ in range(games)]
            for what in readings[0]:
                each = [reading for game in readings for reading in game[what]]
                report(f"{name}, {what}" + ", slowed" * (slowdown > 1), each)


def _game(table, variant, rng, slowdown):
    def slowed(measure):
        devtools = table.page.context.new_cdp_session(table.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        reading = measure()
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return reading

    deal, line = _loss(variant, rng)
    settled(table, deal)
    readings = {"first hint": [slowed(lambda: pressed(table, "Hint"))]}
    plays = (partial(table.play, [turn]) for turn in line[:MOVES_TIMED])
    readings["move"] = [slowed(partial(timed, table, play)) for play in plays]
    table.rush(line[MOVES_TIMED:])
    table.press("Restart")
    table.press("Statistics")
    review = table.dialog.get_by_role("button", name="Review").first
    readings["Review"] = [slowed(lambda: timed(table, review.click))]
    table.press("Done")
    table.press("Solve any board")
    table.dialog.locator("[name=variant]").select_option(variant.id)
    table.dialog.get_by_label("The board").fill(board_text(variant, deal.board))
    solve = table.dialog.locator(".primary")
    readings["Solve any board"] = [slowed(lambda: timed(table, solve.click))]
    return readings


def _loss(variant, rng):
    while True:
        deal = numbered(variant, rng.randint(1, variant.deals)).deal
        line = random_line(deal, rng.random(), LONGEST)
        if len(line) > MOVES_TIMED and not ends_won(deal, line):
            return deal, line
