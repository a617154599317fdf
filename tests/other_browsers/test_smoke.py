"""The main paths in Firefox and WebKit, which Playwright cannot drive as Debian builds them.

Needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
"""

import json
import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from gaps.app.games.address import address_of
from gaps.cli.deal_files import numbered
from tests.browser.harness import CENTRE, HAS_SNAPSHOT, MISPLACED, PLAYABLE, RUSH, rush_steps
from tests.browser.hosting import hosting
from tests.browser.starting import READ_AN_ARCHIVE
from tests.support import MINI, TWO_STARTS, losing_line

CARDS = "[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.dataset.card)"
AT_REST = "!document.documentElement.dataset.busy"
NOTE_ERRORS = """(window.errors = [], console.error = (...words) => errors.push(words.join(" ")),
  window.onerror = text => { errors.push(text); }, null)"""
FIND_BUTTON = """name => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")]
  .find(button => button.offsetParent && (button.ariaLabel ?? button.textContent).trim().startsWith(name))"""
SPOT = """button => {
  button.scrollIntoView({block: "nearest"});
  const box = button.getBoundingClientRect();
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""
PANELS = "New Game,Daily,Puzzles,Statistics,Leaderboard,Rules,Solve any board,Settings>Your data"


class Firefox:
    def __init__(self, stack):
        program = Path(shutil.which("firefox-esr") or shutil.which("firefox")).resolve()
        self.driver = Marionette(bin=str(program), headless=True, gecko_log=os.devnull)
        stack.callback(self.driver.cleanup)
        self.driver.start_session()
        self.driver.set_window_rect(width=1280, height=800)
        self.go = self.driver.navigate

    def run(self, script):
        return self.driver.execute_script(f"return {script}", sandbox=None)

    def stroke(self, start, end):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*start).pointer_down().pointer_move(*end, duration=100)
        mouse.pointer_up().perform()


class WebKit:
    def __init__(self, stack):
        screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE
        )
        stack.enter_context(screen)
        stack.callback(screen.terminate)
        display = f":{int(screen.stdout.readline())}"
        service = Service(shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        self.driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        self.go = self.driver.get

    def run(self, script):
        return self.driver.execute_script(f"return {script}")

    def stroke(self, start, end):
        actions = ActionBuilder(self.driver, duration=100)
        mouse = actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()


def until(browser, script):
    deadline = time.monotonic() + 60
    while not browser.run(script):
        assert time.monotonic() < deadline, (script, browser.run("document.body.innerText"))
        time.sleep(0.1)


def press(browser, start, end=None):
    spots = (browser.run(f"({CENTRE})({cell!r})") for cell in (start, end or start))
    browser.stroke(*([round(x), round(y)] for x, y in spots))


def click(browser, name):
    """On a button, with a pause so that it is never half of a double click."""
    find = f"({FIND_BUTTON})({name!r})"
    if not browser.run(f"Boolean({find})"):
        click_on(browser, f"({FIND_BUTTON})('More')")
    click_on(browser, find)
    until(browser, AT_REST)


def click_on(browser, button):
    time.sleep(0.6)
    spot = browser.run(f"({SPOT})({button})")
    browser.stroke(spot, spot)


def shows(browser, text):
    until(browser, f"document.body.innerText.includes({text!r})")


def rush(browser, line):
    browser.run(f"({RUSH})({json.dumps(rush_steps(line))})")


@pytest.fixture(scope="module")
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(params=[Firefox, WebKit])
def browser(request):
    with ExitStack() as stack:
        yield request.param(stack)


def test_start_click_drag_hint_and_resume(browser, host):
    browser.go(host.url + address_of(TWO_STARTS))
    until(browser, PLAYABLE)
    press(browser, "6S")
    until(browser, f"{CARDS}[25] == '6S'")
    press(browser, "2D", 7)
    until(browser, f"{CARDS}[7] == '2D'")
    click(browser, "Hint")
    until(browser, "document.querySelectorAll('[data-hint]').length")
    assert browser.run(f"({MISPLACED})()") == []

    board = browser.run(CARDS)
    until(browser, f"({HAS_SNAPSHOT})()")
    browser.go(host.url)
    until(browser, PLAYABLE)
    assert browser.run(CARDS) == board
    assert browser.run("document.getElementById('moves').textContent") == "3"
    assert not browser.run(READ_AN_ARCHIVE), "it could not wake from its snapshot"
    click(browser, "Hint")
    until(browser, "document.querySelectorAll('[data-hint]').length")


def test_every_dialog_a_loss_review_and_a_win(browser, host):
    entry = numbered(MINI, 3)
    browser.go(host.url + address_of(entry.deal))
    until(browser, PLAYABLE)
    browser.run(NOTE_ERRORS)
    for way in PANELS.split(","):
        for name in way.split(">"):
            click(browser, name)
            until(browser, "document.querySelector('dialog[open] h2')?.innerText")
        click(browser, "Close")
    rush(browser, losing_line(entry.deal))
    click(browser, "Review")
    shows(browser, "chance to win")
    click(browser, "Done")
    click(browser, "Restart")
    rush(browser, entry.solution())
    until(browser, "document.querySelector('dialog[open]')?.innerText.includes('You won')")
    click(browser, "Share")
    until(browser, "document.querySelector('dialog textarea')?.value.includes('#win=')")
    assert browser.run("errors") == []
