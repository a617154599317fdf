"""Starts the service worker, and says when the game works offline or has an update."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from gaps.app.actions import AnyAction, KeptOffline
from gaps.web.dom import Event, js_object, listen, release
from js import navigator


async def keep_offline(do: Callable[[AnyAction], None]) -> None:
    if not getattr(navigator, "serviceWorker", None):  # plain http, or private browsing
        return
    workers = navigator.serviceWorker

    def ask(_: Event = None) -> None:
        if workers.controller:
            workers.controller.postMessage(release().name)

    listen(workers, "message", lambda event: do(KeptOffline(newer=event.data != release().name)))
    listen(workers, "controllerchange", ask)
    workers.startMessages()
    ask()
    with suppress(JsException):  # no connection just now; the next visit tries again
        registration = await workers.register("sw.js", js_object(updateViaCache="none"))
        if registration:
            await registration.update()
