"""The content of each of the site's folders."""

import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias
from xml.etree import ElementTree

from gaps.cli.deal_files import catalogue_lines
from gaps.cli.site.sources import PACKAGE, ROOT, node_modules, run_tool
from gaps.engine.catalogue import DEALS_PER_SHARD
from gaps.engine.variants import VARIANTS

Files: TypeAlias = dict[str, bytes]

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads these plugins even when they are switched off.
PYSCRIPT_FILES = (
    "core.js",
    "core-*.js",
    "deprecations-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-[egt]*-*.js",
)
SVG, XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
UPPER_FIGURE = "-82.4 -130.4 164.8 150"


def python_and_app() -> tuple[Files, Files]:
    """The runtime, and our own code."""
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core"
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        not_sent = shutil.ignore_patterns("cli", "top", "__pycache__")
        shutil.copytree(PACKAGE, work / "gaps", ignore=not_sent)
        shutil.copytree(pyscript / "src/stdlib/pyscript", work / "pyscript")
        run_tool("node", Path(__file__).with_name("bytecode.mjs"), pyodide, work, folder=work)
        python = _read([work / "python_stdlib.zip", *(pyodide / name for name in PYODIDE_FILES)])
        app = _read([work / "gaps.zip", ROOT / "py/main.py", ROOT / "py/worker.py"])
    for pattern in PYSCRIPT_FILES:
        python |= _read(list((pyscript / "dist").glob(pattern)))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    python["pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    return python, app


def deals() -> Files:
    files = {}
    for variant in VARIANTS.values():
        lines = catalogue_lines(variant)
        for shard, start in enumerate(range(0, len(lines), DEALS_PER_SHARD)):
            text = "\n".join(lines[start : start + DEALS_PER_SHARD])
            files[f"{variant.id}-{shard}.txt"] = text.encode()
    return files


def court_figures() -> Files:
    """The upper half of each court card's figure, without the card's own border and indices."""
    ElementTree.register_namespace("", SVG)
    deck = node_modules() / "@heruka_urgyen/react-playing-cards/src/images/2color"
    files = {}
    for path in sorted(deck.glob("[JQK][CDHS].svg")):
        card = ElementTree.parse(path).getroot()
        figure = ElementTree.Element(f"{{{SVG}}}svg", viewBox=UPPER_FIGURE)
        figure.extend(
            part
            for part in card
            if part.tag == f"{{{SVG}}}symbol"
            or re.fullmatch(r"#[CDHS][JQK]\d", part.get(f"{{{XLINK}}}href", ""))
        )
        files[path.name] = ElementTree.tostring(figure)
    return files


def icons() -> Files:
    return _read(sorted((ROOT / "img").glob("icon*")))


def _read(paths: list[Path]) -> Files:
    return {path.name: path.read_bytes() for path in paths}
