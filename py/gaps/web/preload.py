"""Imports the whole game with no browser, so that js/python.js can take a snapshot of it.

A snapshot cannot hold the browser's objects. Modules get stand-ins for those that they import
from `js`, and `connect` swaps in the real ones when the snapshot wakes.
"""

import gc
import sys
from functools import reduce
from importlib import import_module
from typing import Any

from postponed import catching_up


class StandIn:
    def __init__(self, *path: str) -> None:
        self.path_from_js = path

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(*self.path_from_js, name)


_stand_ins: list[tuple[dict[str, Any], str, tuple[str, ...]]] = []


def import_all() -> None:
    """The library's modules too, so that a start from the snapshot needs neither archive."""
    archive: Any = __spec__.loader
    sys.modules["js"] = StandIn()  # type: ignore[assignment]
    listed = archive.get_data("gaps/modules.txt").decode().split()
    modules = [import_module(name) for name in listed]
    list(catching_up())
    for names in map(vars, modules):
        for name, value in names.items():
            if type(value) is StandIn:
                _stand_ins.append((names, name, value.path_from_js))
    del sys.modules["js"]
    sys.path.clear()
    gc.collect()
    gc.freeze()  # none of it is ever garbage, so no later collection need look at it


def connect() -> None:
    js = import_module("js")
    for names, name, path in _stand_ins:
        names[name] = reduce(getattr, path, js)
