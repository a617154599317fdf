"""What the tests of starting and of offline play share. It knows nothing of the table's looks."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PLAYABLE
from tests.support import TWO_STARTS

RELEASE = "document.querySelector('meta[name=release]').content"
CONTROLLED = "Boolean(navigator.serviceWorker.controller)"
NOT_INSTALLING = "async () => !(await navigator.serviceWorker.ready).installing"
SNAPSHOT_KEPT = f"""async () => {{
  const app = {RELEASE}.split(" ")[1];
  const name = (await caches.keys()).find(name => name.endsWith(app));
  return name && (await (await caches.open(name)).keys(`${{app}}/snapshot`)).length;
}}"""
# A start that wakes from a snapshot reads neither.
READ_AN_ARCHIVE = "performance.getEntries().some(file => file.name.endsWith('.pack'))"
TROUBLE = "document.querySelector('#trouble:not([hidden])')?.innerText ?? ''"
RUN_PYTHON = """async code => {
  const app = document.querySelector("meta[name=release]").content.split(" ")[1];
  const pyodide = await (await import(`./${app}/python.js`)).loadPyodide();
  return pyodide.runPythonAsync(code);
}"""
# Python waits for `letPythonStart`, in each page that is told to hold it.
HELD_PYTHON = """{
  const real = WebAssembly.compileStreaming;
  const leave = new Promise(resolve => window.letPythonStart = resolve);
  WebAssembly.compileStreaming = (...parts) => leave.then(() => real(...parts));
}"""


def start_downloads(site):
    """The list that the build gives js/loading.js."""
    page = (site / "index.html").read_text("utf-8")
    return json.loads(re.search(r"const RELEASE = (.*);", page)[1])


def until(table, script):
    for _ in range(600):
        if answer := table.page.evaluate(script):
            return answer
        table.page.wait_for_timeout(50)
    return pytest.fail(f"never true: {script}")


def installed(table):
    """Once it can play offline."""
    until(table.open(TWO_STARTS), CONTROLLED)
    return table


def forget_http_cache(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def outcome(table):
    """What the player is told, or else "playable"."""
    return until(table, f"{PLAYABLE} ? 'playable' : {TROUBLE}")


def recovers(table):
    """Presses Reload once, and has a game."""
    with table.page.expect_navigation(wait_until="commit"):
        table.page.get_by_role("alert").get_by_role("button", name="Reload").click()
    assert table.wait().cells()
    expect(table.page.locator("#trouble")).to_be_hidden()
    table.complaints.clear()
