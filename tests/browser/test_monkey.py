"""Random play in the real page. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run."""

import json
import os
import random

from gaps.app.cells import cell_views
from gaps.app.statistics import counted_results, summarise
from gaps.engine.notation import CARDS_BY_NAME
from gaps.engine.variants import VARIANTS
from tests.browser.harness import MISPLACED
from tests.support import MemoryStorage, names, new_tab

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "400"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
WINDOWS = [(320, 568), (390, 844), (844, 390), (820, 1180), (1100, 650)]
KEYS = [
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Enter",
    "Escape",
    "Escape",
    "Tab",
    "g",
    "u",
    "y",
    "h",
    "h",
    "r",
    "n",
    "p",
    "?",
]

# One reading, so that a timer in the page cannot change things between its parts.
LOOK = """misplaced => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const text = name => document.querySelector(`[data-testid=${name}]`)?.textContent;
  const scope = document.querySelector("dialog[open], #more:popover-open") ?? document;
  const spot = element => {
    const box = element.getBoundingClientRect();
    const at = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(...at)) ? at : null;
  };
  const controls = "button:enabled:not(#full-screen, #reload), [type=radio], [type=checkbox], summary";
  return {
    cards: cells.map(cell => cell.dataset.card),
    states: cells.map(cell => cell.dataset.state),
    spots: cells.map(cell => { const box = cell.getBoundingClientRect();
                               return [box.x + box.width / 2, box.y + box.height / 2]; }),
    hinted: cells.findIndex(cell => cell.dataset.hint === "card"),
    controls: [...scope.querySelectorAll(controls)].map(spot).filter(Boolean),
    covered: scope !== document,
    staged: document.documentElement.hasAttribute("data-stage"),
    moves: text("moves"), reshuffles: text("reshuffles"), played: text("played"), won: text("won"),
    filters: [...scope.querySelectorAll("select")].map(select => select.value),
    misplaced: (0, eval)(misplaced)(),
    stored: JSON.stringify({...localStorage, "gaps:v1:reserve": ""}),
    tab: {...sessionStorage},
  };
}"""


def check(seen):
    board = bytes(CARDS_BY_NAME[name] for name in seen["cards"])
    variant = next(v for v in VARIANTS.values() if 4 * v.width == len(board))
    assert sorted(board) == [0] * 4 + variant.deck
    assert seen["states"] == [view.state for view in cell_views(variant, board)]
    assert seen["misplaced"] == []

    session = new_tab(MemoryStorage(json.loads(seen["stored"])), MemoryStorage(seen["tab"]))
    if not seen["staged"]:
        assert session.resume()
        game = session.game
        saved = names(game.position.board), str(game.moves), str(game.position.reshuffles_left)
        assert (seen["cards"], seen["moves"], seen["reshuffles"]) == saved
        assert game.moves >= game.cursor + 2 * game.undos + game.hints
    if seen["played"]:
        summary = summarise(counted_results(session.player.ledger.results(), *seen["filters"]))
        assert (seen["played"], seen["won"]) == (str(summary.played), str(summary.won))
    assert not session.vault.found_unreadable


def act(table, seen, rng):
    page, roll = table.page, rng.random()
    movable = [
        spot for spot, s in zip(seen["spots"], seen["states"], strict=True) if s == "movable"
    ]
    if roll < 0.002:
        table.reload()
    elif roll < 0.012:
        page.set_viewport_size(dict(zip(("width", "height"), rng.choice(WINDOWS), strict=True)))
    elif roll < 0.17 or (seen["covered"] and roll < 0.4):
        page.keyboard.press(rng.choice(KEYS) if roll < 0.17 else "Escape")
    elif seen["covered"] or roll < 0.25 or (seen["staged"] and roll < 0.7):
        page.mouse.click(*rng.choice(seen["controls"] or seen["spots"]))
    elif seen["hinted"] >= 0:
        page.mouse.click(*seen["spots"][seen["hinted"]])
    elif roll < 0.35:
        page.mouse.click(*rng.choice(seen["spots"]), click_count=rng.choice([1, 1, 2]))
    elif roll < 0.45:
        page.mouse.move(*rng.choice(movable or seen["spots"]))
        page.mouse.down()
        page.mouse.move(*rng.choice(seen["spots"]), steps=2)
        page.mouse.up()
    elif movable:
        page.mouse.click(*rng.choice(movable))
    else:
        page.keyboard.press("r")


def test_a_monkey_breaks_nothing(device):
    rng = random.Random(SEED)
    tables = [device(viewport={"width": 1100, "height": 650}, reduced_motion="no-preference")]
    tables[0].open("?variant=mini")
    tables.append(device(beside=tables[0]).open())
    table = tables[0]
    seen = table.page.evaluate(LOOK, MISPLACED)
    for step in range(ACTIONS):
        if rng.random() < 0.01:
            table = rng.choice(tables)
            table.page.bring_to_front()  # which a headless page is not told of
            table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        else:
            act(table, seen, rng)
        seen = table.page.evaluate(LOOK, MISPLACED)
        try:
            check(seen)
        except AssertionError:  # news from the other tab may still be on its way
            table.page.wait_for_timeout(500)
            check(seen := table.page.evaluate(LOOK, MISPLACED))
        complaints = [complaint for each in tables for complaint in each.complaints]
        assert not complaints, f"action {step}: {' '.join(complaints)[-600:]}"
    players = new_tab(MemoryStorage(table.storage())).players.everyone()
    totals = summarise([result for player in players for result in player.ledger.results()])
    print(f"{ACTIONS} actions ended {totals.played} games, and won {totals.won}")
