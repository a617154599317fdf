"""Imports all that needs no browser. js/python.js then takes a snapshot of the interpreter."""

import gc
import html
import sys
from importlib import import_module
from zipfile import ZipFile

__all__ = ["html"]  # PyScript imports it at every start

WITHOUT_A_BROWSER = (
    *(f"gaps/{layer}/" for layer in ("engine", "solver", "coach", "store", "text", "app")),
    "gaps/web/panels/",
    *(f"gaps/web/view/{part}_markup" for part in ("board", "bar", "graph")),
)

with ZipFile(sys.path[0]) as archive:
    for path in archive.namelist():
        if path.endswith(".pyc") and path.startswith(WITHOUT_A_BROWSER):
            import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))

gc.collect()
gc.freeze()  # none of it is ever garbage, so no later collection need look at it
