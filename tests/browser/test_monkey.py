"""Random play in the real page. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run."""

import json
import os
import random
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count, cycle
from typing import get_args

import pytest

from gaps.app import actions
from gaps.app.board.cell_views import cell_views
from gaps.app.panels.contents import Panel
from gaps.app.settings import CHOICES
from gaps.cli.deal_files import numbered
from gaps.engine.notation import CARDS_BY_NAME, board_text
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.rules import MOST_SPARES, HouseRules
from gaps.engine.variants import VARIANTS
from gaps.store.saved_games import line_of
from tests.browser.harness import EMPTY_FILLER, FILL_STORAGE, MISPLACED, headless
from tests.browser.screens import PANELS, choose, do
from tests.headless import Phone
from tests.support import DATA, MINI, TWO_STARTS, losing_line

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "300"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))
ACTIONS_A_GAME = 15
DEEPEST = 4  # a celebration or a dialog, over Try it yourself, over Review
WINDOWS = [(320, 568), (390, 844), (844, 390), (820, 1180), (1100, 650)]
ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
KEYS = [*ARROWS, "Enter", "Escape", "Tab", "Backspace", *"guyhhrnp?"]
ON_BUTTONS = [*PANELS.split(), "leaderboard", "data"]
EVERY_DIALOG = {kind.__name__.removesuffix("Panel").lower() for kind in get_args(Panel)} - {"note"}
EVERY_DIALOG |= {"pause", "keys"}
EVERY_RULE = [one.under(HouseRules(0, twos)) for one in VARIANTS.values() for twos in (False, True)]
ERASING = re.compile("(ResetRecords|DeletePlayer)!")

# One reading, so that a timer in the page cannot change things between its parts.
LOOK = f"""() => {{
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const more = document.querySelector("#more-button[aria-expanded=true]") && document.getElementById("more");
  const scope = document.querySelector("dialog[open]") ?? more ?? document;
  window.controls = [...scope.querySelectorAll(":is(button, input, select, textarea):enabled, summary")]
    .filter(control => control.checkVisibility() && !control.matches("[data-button=full-screen], [readonly]"));
  const purpose = ({{dataset, form, name, id, tagName}}) => {{
    const binding = dataset.do ?? (name || id ? "" : form?.dataset.submit);
    return binding ? JSON.parse(binding)[0] + (binding.includes('"confirmed":true') ? "!" : "") : dataset.button || name || id || tagName;
  }};
  return JSON.stringify({{
    cards: cells.map(cell => cell.dataset.card),
    states: cells.map(cell => cell.dataset.state),
    spots: cells.map(cell => cell.getBoundingClientRect()).map(box => [box.x + box.width / 2, box.y + box.height / 2]),
    hinted: cells.findIndex(cell => cell.dataset.hint === "card"),
    controls: controls.map(purpose),
    dialog: document.documentElement.dataset.dialog ?? "",
    covered: scope !== document,
    otherMode: document.documentElement.hasAttribute("data-other-mode"),
    saving: document.getElementById("not-saving").hidden,
    counts: ["moves", "reshuffles"].map(name => Number(document.querySelector(`[data-testid=${{name}}]`).textContent)),
    words: document.querySelector("dialog").textContent + document.getElementById("message").textContent,
    misplaced: ({MISPLACED})(),
    stored: Object.keys(localStorage).filter(key => /^gaps:(?!v1:reserve)/.test(key)).map(key => [key, localStorage[key]]),
    tab: sessionStorage["gaps:v1:tab"],
  }});
}}"""
# Works a control that takes a value, and says where to click any other.
WORK = """([place, share, text]) => {
  const control = controls[place];
  control.scrollIntoView({block: "center"});
  if (control.type === "file") {
    const chosen = new DataTransfer();
    chosen.items.add(new File([text], "export.json"));
    control.files = chosen.files;
  } else if (control.options) control.selectedIndex = Math.floor(share * control.options.length);
  else if (control.type === "range") control.value = share * control.max;
  else if (control.matches("textarea, [type=text]")) control.value = text;
  else {
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, {bubbles: true}));
}"""


def with_a_past():
    """A Mini win, and a loss that is still on the table."""
    won, lost = numbered(MINI, 1), numbered(MINI, 3).deal
    phone = Phone()
    phone.open(won.deal).do(actions.Choose("variant", "mini")).play(won.solution()).close()
    phone.open(lost).play(losing_line(lost))
    return phone.storage


def from_two_friends():
    """One's link and another's export, so that an import never makes the link one's own."""
    cy, other = (Phone().open(f"?variant=mini&deal={number}").win_by_hints() for number in (5, 6))
    return cy.share("Cy"), other.export().decode()


class Monkey:
    def __init__(self, tables, rng):
        self.tables, self.table, self.rng = tables, tables[0], rng
        self.used, self.wins = Counter(), set()
        message, export = headless(from_two_friends)
        self.fragment = message[message.index("#") :]
        self.texts = {
            "INPUT": [export, export[:-9]],
            "board": [board_text(TWO_STARTS.variant, TWO_STARTS.board), "2H 2H"],
            "text": [message, message[:-9]],
            "number": ["12", "g3", "p2", "0"],
        }
        self.games, self.levels = cycle(VARIANTS.values()), cycle(CHOICES["difficulty"])
        deeper = [self.import_strangers, self.win, self.share, self.paste, self.friend, self.reset]
        self.routes = cycle([*deeper, *(partial(self.choose, name) for name in ON_BUTTONS)])
        self.played, self.levels_dealt, self.dialogs_seen = set(), set(), set()
        self.look()

    def move_on(self):
        """Deals the next game at the next level, under any house rules, and opens a dialog."""
        table, game = self.table, next(self.games)
        table.idle()  # an import opens its report when it ends
        table.page.evaluate(EMPTY_FILLER)
        table.set_date(datetime.now(UTC))  # or a friend's link may be from the future
        table.keys(*["Escape"] * DEEPEST)
        self.click(table.page.locator("#new-game"))
        self.click(table.page.locator("#more-games"))
        self.look()
        self.click(table.page.locator(".game").get_by_text(game.name, exact=True))
        level = table.dialog.locator(f"[name=level][value={next(self.levels)}]:enabled")
        if level.count():  # not every game has Gentle deals
            self.click(level)
            self.levels_dealt.add(level.input_value())
        table.dialog.locator("[name=spares]").select_option(index=self.rng.randrange(MOST_SPARES))
        twos = table.dialog.locator("[name=twos]")
        if twos.count() and self.rng.random() < 0.5:
            self.click(twos)
        self.click(table.dialog.locator(".pinned .primary"))  # in whatever language it has chosen
        self.look()
        self.check()
        next(self.routes)()

    def click(self, control):
        """With no pointer, which would wait for the dialog to stand still."""
        control.dispatch_event("click")
        self.table.idle()

    def choose(self, name):
        choose(self.table, name)

    def import_strangers(self):
        """The first route, as the page asks who is who only while they could be someone here."""
        self.choose("data")
        self.table.dialog.locator("[type=file]").set_input_files(DATA / "export-v1.json")
        self.table.idle()

    def win(self):
        entries = (numbered(MINI, self.rng.randint(10, 999)) for _ in count())
        # A reshuffle would stop at a question, if that setting has been turned on.
        entry = next(entry for entry in entries if RESHUFFLE not in entry.solution())
        self.table.open(entry.deal).rush(entry.solution())
        self.table.keys("Shift")  # any key cuts the celebration short
        self.table.dialog.locator(".win").wait_for()

    def share(self):
        self.win()
        do(self.table, "Share")

    def paste(self):
        self.choose("leaderboard")
        do(self.table, "ShowPaste")

    def friend(self):
        self.paste()
        self.table.dialog.locator("textarea").fill(self.texts["text"][0])
        self.table.dialog.locator(".primary").click()
        self.table.idle()
        self.table.close_dialog()
        self.choose("leaderboard")
        self.table.dialog.locator("[name=tab][value=friends]").check()
        do(self.table, "ShowFriend")

    def reset(self):
        self.choose("data")
        do(self.table, "ResetRecords")

    def look(self):
        self.seen = json.loads(self.table.page.evaluate(LOOK))
        self.dialogs_seen.add(self.seen["dialog"])

    def act(self):
        seen, rng, roll = self.seen, self.rng, self.rng.random()
        if roll < 0.03:
            self.disturb(self.table.page, rng.random())
        elif roll < 0.12:
            self.table.keys(rng.choice(KEYS))
        elif seen["covered"] and roll < 0.22:
            self.table.keys("Escape")
        elif seen["covered"] or roll < (0.7 if seen["otherMode"] else 0.3):
            self.work_a_control()
        else:
            self.play(self.table.page.mouse, rng.random())

    def disturb(self, page, roll):
        rng = self.rng
        if roll < 0.07:
            self.table.reload()
        elif roll < 0.3:
            self.table = rng.choice(self.tables)
            self.table.page.bring_to_front()  # which a headless page is not told of
            self.table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        elif roll < 0.5:
            page.set_viewport_size(dict(zip(("width", "height"), rng.choice(WINDOWS), strict=True)))
        elif roll < 0.7:
            self.table.set_date(datetime.now(UTC) + timedelta(rng.choice([-900, -1, 0, 1, 900])))
        elif roll < 0.9:
            page.evaluate(FILL_STORAGE if roll < 0.75 else EMPTY_FILLER)
        else:
            page.evaluate("fragment => location.hash = fragment", self.fragment)

    def work_a_control(self):
        """Those that it has used least are the likeliest, so that it soon gets everywhere."""
        controls, rng = self.seen["controls"], self.rng
        alike = Counter(controls)
        weights = [1 / alike[purpose] / (1 + self.used[purpose]) ** 2 for purpose in controls]
        [place] = rng.choices(range(len(controls)), weights)
        self.used[controls[place]] += 1
        print(controls[place], end=" ")  # the trail, for a failure's report
        text = rng.choice(self.texts.get(controls[place], ["Ann", "Bo", "<b>", ""]))
        if spot := self.table.page.evaluate(WORK, [place, rng.random(), text]):
            self.table.page.mouse.click(*spot)

    def play(self, mouse, roll):
        spots, rng = self.seen["spots"], self.rng
        movable = [spots[n] for n, state in enumerate(self.seen["states"]) if state == "movable"]
        if self.seen["hinted"] >= 0:
            mouse.click(*spots[self.seen["hinted"]])
        elif roll < 0.12:
            mouse.click(*rng.choice(spots), click_count=rng.choice([1, 1, 2]))
        elif roll < 0.2:
            mouse.move(*rng.choice(movable or spots))
            mouse.down()
            mouse.move(*rng.choice(spots), steps=2)
            mouse.up()
        elif movable:
            mouse.click(*rng.choice(movable))
        elif self.seen["counts"][1]:
            self.table.keys("r")
        else:
            self.work_a_control()

    def check(self):
        seen, device = self.seen, Phone(self.seen["stored"]).device
        board = bytes(CARDS_BY_NAME[name] for name in seen["cards"])
        cards, states = sorted(filter(None, board)), seen["states"]
        assert any(
            states == [view.state for view in cell_views(variant, board)]
            for variant in EVERY_RULE
            if cards == sorted(variant.deck)
        )
        assert seen["misplaced"] == []
        assert not re.search(r"\{\w*\}|\[\[", seen["words"])

        results = [result for one in device.players.everyone() for result in one.log.results()]
        assert len({result.id for result in results}) == len(results)
        wins = {result.id for result in results if result.won}
        assert wins >= self.wins
        self.wins = set() if any(map(ERASING.match, seen["controls"])) else wins
        player, _, attempt = seen["tab"].partition(" ")
        game = device.players[player].games.find(int(attempt))
        if game and seen["saving"] and not seen["otherMode"]:
            position = positions_along(game.deal, line_of(game))[game.cursor]
            assert (board, seen["counts"]) == (
                position.board,
                [game.moves, position.reshuffles_left],
            )
            assert states == [view.state for view in cell_views(game.deal.variant, board)]
            self.played.add(game.deal.variant.id)
        assert not device.store.found_unreadable


@pytest.mark.timeout(200 + ACTIONS)
def test_a_monkey_breaks_nothing(device):
    window = {"width": 1100, "height": 650}
    first = device(
        stored=headless(with_a_past), viewport=window, reduced_motion="no-preference"
    ).open()
    tables = [first, device(beside=first).open()]
    monkey = Monkey(tables, random.Random(SEED))
    for step in range(ACTIONS):
        monkey.act() if step % ACTIONS_A_GAME else monkey.move_on()
        monkey.look()
        try:
            monkey.check()
        except AssertionError:  # news from the other tab may still be on its way
            monkey.table.page.wait_for_timeout(1200)
            monkey.look()
            monkey.check()
        complaints = [complaint for table in tables for complaint in table.complaints]
        assert not complaints, f"action {step}: {' '.join(complaints)[-900:]}"
    print(f"\n{ACTIONS} actions used {len(monkey.used)} kinds of control")
    assert monkey.played == set(VARIANTS)
    assert monkey.levels_dealt == set(CHOICES["difficulty"])
    assert monkey.dialogs_seen >= EVERY_DIALOG
    assert len(monkey.used) >= 25
