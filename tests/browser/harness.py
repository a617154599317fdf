"""A player's hands."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from gaps.app.games.address import address_of
from gaps.engine.position import RESHUFFLE
from gaps.store import keys

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CELLS = "[...document.querySelectorAll('[role=gridcell]')]"
PLAYABLE = "performance.getEntriesByName('playable').length"


def headless(play):
    """Runs play at the headless table, whose event loop cannot share Playwright's thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(play).result()


def rush_steps(line):
    return [None if move == RESHUFFLE else (move.source, move.gap) for move in line]


def beginning(name):
    return re.compile(f"^{re.escape(name)}")


class Table:
    """One tab, driven through the page's public names by real input."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.complaints = []
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", self._logged)
        self.message = page.locator("#message")
        self.dialog = page.get_by_role("dialog")

    def _logged(self, entry):
        if entry.type in ("error", "warning") and "blocked by Playwright" not in entry.text:
            self.complaints.append(entry.text)

    def forgive_refusals(self):
        self.complaints = [text for text in self.complaints if "404" not in text]

    def open(self, where=""):
        """An address's tail, or a deal."""
        self.page.goto(self.url + (where if isinstance(where, str) else address_of(where)))
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self.page.wait_for_function(PLAYABLE)
        return self

    def cell(self, which):
        """By card name, or by place in reading order."""
        if isinstance(which, int):
            return self.page.locator("[role=gridcell]").nth(which)
        return self.page.locator(f'[role=gridcell][data-card="{which}"]')

    def cells(self, attribute="data-card"):
        script = "(cells, name) => cells.map(cell => cell.getAttribute(name))"
        return self.page.locator("[role=gridcell]").evaluate_all(script, attribute)

    def marked(self, attribute="data-mark"):
        return {cell: mark for cell, mark in enumerate(self.cells(attribute)) if mark}

    def value(self, name):
        return self.page.get_by_test_id(name)

    def button(self, name):
        """By the start of its name: in the dialog if one is open, or on the bar, or under More."""
        if self.dialog.count():
            return self.dialog.get_by_role("button", name=beginning(name)).first
        if name in ("Players", "Your data"):
            self.press("Settings")
            return self.button(name)
        button = self.page.get_by_role("button", name=beginning(name)).last
        if not button.count():
            self.page.get_by_role("button", name=beginning("More")).click()
        return button

    def press(self, name):
        self.button(name).click()
        self.idle()

    def idle(self):
        self.page.wait_for_function("!document.documentElement.dataset.busy")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def focused_cell(self):
        """Its place in reading order, or -1."""
        return self.page.evaluate(f"{CELLS}.indexOf(document.activeElement)")

    def won(self):
        return self.page.get_by_role("dialog", name=beginning("You won"))

    def set_date(self, moment):
        """Until the next reload. Only the calendar moves: timers run as before."""
        self.page.evaluate(SET_DATE, moment.timestamp() * 1000)

    def offer(self, name):
        self.message.get_by_role("button", name=name).click()
        self.idle()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        self.page.wait_for_function("!document.querySelector('dialog > *')")

    def set(self, **settings):
        self.press("Settings")
        for name, value in settings.items():
            control = self.dialog.locator(f'[name="{name.replace("_", "-")}"]')
            for section in self.dialog.locator("details:not([open]) > summary").all()[::-1]:
                section.click()
            if isinstance(value, bool):
                control.set_checked(value)
            elif control.count() > 1:
                control.and_(self.page.locator(f"[value={value}]")).check()
            else:
                control.select_option(value)
        self.close_dialog()

    def centre(self, which):
        return tuple(self.page.evaluate(CENTRE, which))

    def click(self, which):
        self.page.mouse.click(*self.centre(which))

    def tap(self, which):
        self.page.touchscreen.tap(*self.centre(which))

    def drag(self, card, to, release=True):
        self.page.mouse.move(*self.centre(card))
        self.page.mouse.down()
        self.page.mouse.move(*(to if isinstance(to, tuple) else self.centre(to)), steps=3)
        if release:
            self.page.mouse.up()

    def play(self, line, hand=None):
        hand = hand or self.click
        for move in line:
            if move == RESHUFFLE:
                self.page.locator("#reshuffle").click()
                continue
            hand(move.source)
            if self.cells()[move.gap] == "--":
                hand(move.gap)

    def rush(self, line):
        """Plays it in one go, by clicks with no pointer, such as a screen reader makes."""
        self.page.evaluate(RUSH, rush_steps(line))

    def follow_hint(self):
        self.page.locator("[data-button=hint]").click()
        hinted = self.page.locator('[data-hint]:not([data-card="--"])')
        hinted.click()

    def win_by_hints(self):
        for _ in range(200):
            if not {"movable", "idle"} & set(self.cells("data-state")):
                break
            self.follow_hint()
        expect(self.won()).to_be_visible()

    def misplaced_cards(self):
        """Once all has come to rest: the cells whose card is not drawn right over them."""
        return self.page.evaluate(MISPLACED)

    def storage(self):
        return self.page.evaluate("({...localStorage})")


HAS_SNAPSHOT = """async () => {
  const [, app] = document.querySelector("meta[name=release]").content.split(" ");
  return Boolean(await caches.match(`${app}/snapshot`));
}"""

SET_DATE = """moment => {
  const then = performance.now();
  Date.now = () => Math.floor(moment + performance.now() - then);
}"""

FILL_FREE_ROOM = """() => {
  for (let size = 2 ** 22, n = localStorage.length; size >= 1; )
    try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
}"""
# The picture's room too, or the game would free it.
FILL_STORAGE = f"() => (localStorage.removeItem('{keys.PICTURE}'), ({FILL_FREE_ROOM})())"
EMPTY_FILLER = """() => {
  for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
}"""

RUSH = """steps => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  for (const step of steps) {
    if (!step) { document.querySelector("[data-button=reshuffle]").click(); continue; }
    const [source, gap] = step;
    cells[source].click();
    if (cells[gap].dataset.card === "--") cells[gap].click();
  }
}"""

CENTRE = """which => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const box = (cells[which] ?? cells.find(c => c.dataset.card === which)).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""

MISPLACED = """() => {
  for (const animation of document.getAnimations())
    if (animation.effect.target.closest("#cards")) animation.finish();
  const drawn = [...document.querySelectorAll("#cards .card")].map(card => {
    const [, rank, suit] = card.querySelector(".face").classList;
    return {name: rank + suit, card, box: card.getBoundingClientRect()};
  });
  return [...document.querySelectorAll('[role=gridcell]:not([data-card="--"])')].filter(cell => {
    const {x, y} = cell.getBoundingClientRect();
    return !drawn.some(({name, card, box}) =>
      name === cell.dataset.card && Math.hypot(x - box.x, y - box.y) <= 1.5 && card.classList.contains(cell.dataset.state));
  }).map(cell => cell.dataset.card);
}"""
