"""The few doors into the browser that the rest of the page uses."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, to_js

from js import Object, clearTimeout, document, setTimeout

Element: TypeAlias = Any
Event: TypeAlias = Any

root: Element = document.documentElement
RELEASE, _, DEALS_FOLDER, WORDS_FOLDER = document.querySelector(
    "meta[name=release]"
).content.split()

_running: set[asyncio.Future[None]] = set()  # the event loop holds its tasks only weakly


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """For the page's lifetime, so bind each listener once."""
    target.addEventListener(kind, create_proxy(handler))


def set_attribute(element: Element, name: str, value: str) -> None:
    """An empty value removes it."""
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """It runs at once up to its first wait, inside the click that a share sheet insists on."""
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), eager_start=True)  # type: ignore[call-arg]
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


class Slot:
    """An element's property, written only when it changes: each write crosses into JavaScript."""

    def __init__(self, element_id: str, name: str = "textContent") -> None:
        self.element, self._name = by_id(element_id), name
        self._value: object = ...

    def set(self, value: object) -> None:
        if value != self._value:
            self._value = value
            self._write(value)

    def _write(self, value: object) -> None:
        setattr(self.element, self._name, value)


class Attribute(Slot):
    """An empty or false value removes it."""

    def _write(self, value: object) -> None:
        set_attribute(self.element, self._name, str(value or "").lower())
