"""The few doors into the browser that the rest of the page uses."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, NamedTuple

from pyodide.ffi import create_proxy, to_js

from js import Object, clearTimeout, document, setTimeout

type Element = Any
type Event = Any

root: Element = document.documentElement
_running: set[asyncio.Future[None]] = set()  # the event loop holds its tasks only weakly


class Release(NamedTuple):
    name: str
    app_folder: str
    deals_folder: str
    words_folder: str


@cache
def release() -> Release:
    return Release(*document.querySelector("meta[name=release]").content.split())


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """For the page's lifetime, so bind each listener once."""
    target.addEventListener(kind, create_proxy(handler))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """It runs at once up to its first wait, inside the click that a share sheet insists on."""
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), eager_start=True)
    _running.add(task)
    task.add_done_callback(_running.discard)


def is_turned() -> bool:
    """Whether the rows run down the screen."""
    return bool(root.getAttribute("data-layout") == "columns")


class Timer:
    """Calls back once after each `start`. Starting again replaces the earlier wait."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = create_proxy(callback)
        self._handle = 0

    def start(self, milliseconds: float) -> None:
        self.stop()
        self._handle = setTimeout(self._callback, milliseconds)

    def stop(self) -> None:
        if self._handle:
            clearTimeout(self._handle)
            self._handle = 0
