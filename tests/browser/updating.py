"""Taking an update, as a player does."""

import pytest

from tests.browser.starting import until

APP_CACHES = "async () => (await caches.keys()).filter(name => name.includes(':app-')).length"
WAITING = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"


def apps_kept(table, count):
    until(table, f"async () => await ({APP_CACHES})() === {count}")


def look_for_update(table):
    """As each visit does. Chromium delays a new worker that arrives while the old one fetches."""
    table.page.evaluate("navigator.serviceWorker.ready.then(worker => void worker.update())")


def offered_an_update(table):
    """The delay lasts until the old worker has been idle, which it never is under a debugger."""
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("ServiceWorker.enable")
    offer = table.page.get_by_role("button", name="Update now")
    look_for_update(table)
    for _ in range(60):
        was_waiting = table.page.evaluate(WAITING)
        table.page.wait_for_timeout(500)
        if offer.is_visible():
            return
        if was_waiting and table.page.evaluate(WAITING):
            devtools.send("ServiceWorker.stopAllWorkers")
    pytest.fail("no update was offered")


def take_update(table):
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Update now").click()
    return table.wait()
