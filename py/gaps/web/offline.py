"""Starts the service worker, and says when the game works offline or has an update."""

from contextlib import suppress

from pyodide.ffi import JsException

from gaps.web.dom import RELEASE, Event, by_id, js_object, listen
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from js import navigator

UPDATE = Message(
    "An update is ready. It keeps your game.", (Offer("Update now", "controls.reload"),)
)


async def go_offline(page: Page) -> None:
    if not getattr(navigator, "serviceWorker", None):  # plain http, or private browsing
        return
    workers = navigator.serviceWorker
    first_visit = not workers.controller

    def ask(_: Event = None) -> None:
        if workers.controller:
            workers.controller.postMessage(RELEASE)

    def told(event: Event) -> None:
        if event.data != RELEASE:
            page.messages.notice("update", UPDATE)
            return
        page.messages.withdraw("update")
        by_id("offline-note").hidden = False
        if first_visit:
            page.messages.toast("Ready to play offline")

    listen(workers, "message", told)
    listen(workers, "controllerchange", ask)
    workers.startMessages()
    ask()
    with suppress(JsException):  # no connection just now; the next visit tries again
        registration = await workers.register("sw.js", js_object(updateViaCache="none"))
        if registration:
            await registration.update()
