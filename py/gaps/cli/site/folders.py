"""The content of each of the site's folders."""

import json
import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

from gaps.cli.deal_files import catalogue_lines
from gaps.cli.site.archives import library_and_game
from gaps.cli.site.sources import ROOT, Files, node_modules, source_text
from gaps.cli.site.substitution import BuildError, replace, with_constant
from gaps.engine.catalogue import DEALS_PER_SHARD, FILE_SUFFIXES, file_stem, series_length
from gaps.engine.variants import VARIANTS

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads its error plugin even when that is switched off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
# Chromium then compiles the script as it arrives, and not on the page's own thread as it runs.
COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"
IOS_GUARD = b"/iPad|iPhone|iPod/.test(navigator.userAgent)"
SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
FIGURE = "-82.4 -130.4 164.8 260.8"
# The deck's own inks are glaring beside our suits.
INKS = {b'"red"': b'"#bd2630"', b'"#44F"': b'"#27457f"', b'"#FC4"': b'"#e9b949"'}


def python_and_app() -> tuple[Files, Files]:
    """The runtime, and our own code."""
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core"
    require_ios_guard(pyodide)
    library, game = library_and_game()
    python = _read([pyodide / name for name in PYODIDE_FILES]) | {"library.pack": library}
    python["pyodide.asm.mjs"] = COMPILE_AHEAD + python["pyodide.asm.mjs"]
    for pattern in PYSCRIPT_FILES:
        python |= _read(list((pyscript / "dist").glob(pattern)))
    return python, _read([ROOT / "js/snapshot-maker.js"]) | {"gaps.pack": game}


def interpreter_script(python_folder: str) -> bytes:
    lock = json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())
    script = replace(source_text("js/python.js"), "../python/", f"../{python_folder}/")
    return with_constant(script, "LOCK", lock | {"packages": {}}).encode()


def require_ios_guard(pyodide: Path) -> None:
    """iOS has a faulty wasm-gc. Pyodide must keep off it, in its loader and in its runtime."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        if IOS_GUARD not in (pyodide / name).read_bytes():
            raise BuildError(f"This Pyodide's {name} lacks the guard for iOS. Pin one that has it.")


def deals() -> Files:
    """Every shard ends in a line break, by which the page knows one that was cut short."""
    files = {}
    for variant, series in product(VARIANTS.values(), FILE_SUFFIXES):
        stem, length = file_stem(variant, series), series_length(variant, series)
        lines = catalogue_lines(variant, series) if length else []
        if len(lines) != length:
            raise BuildError(f"{stem}.txt has {len(lines)} deals, not {length}.")
        for shard, start in enumerate(range(0, len(lines), DEALS_PER_SHARD)):
            text = "".join(f"{line}\n" for line in lines[start : start + DEALS_PER_SHARD])
            files[f"{stem}-{shard}.txt"] = text.encode()
    return files


def court_figures() -> Files:
    """Each court card's figure in our inks, without the card's own border and indices."""
    ElementTree.register_namespace("", SVG)
    deck = node_modules() / "@heruka_urgyen/react-playing-cards/src/images/2color"
    files = {}
    for path in sorted(deck.glob("[JQK][CDHS].svg")):
        card = ElementTree.parse(path).getroot()
        figure = ElementTree.Element(f"{{{SVG}}}svg", viewBox=FIGURE)
        figure.extend(
            part
            for part in card
            if part.tag == f"{{{SVG}}}symbol"
            or re.fullmatch(r"#[CDHS][JQK]\d", part.get(f"{{{XLINK}}}href", ""))
        )
        drawing = ElementTree.tostring(figure)
        for theirs, ours in INKS.items():
            drawing = drawing.replace(theirs, ours)
        files[path.name] = drawing
    return files


def icons() -> Files:
    return _read(sorted((ROOT / "img").glob("icon*")))


def _read(paths: list[Path]) -> Files:
    return {path.name: path.read_bytes() for path in paths}
