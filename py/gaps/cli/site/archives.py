"""The page's Python code, in two archives of bytecode.

The library's holds what Pyodide and PyScript need to start, so it changes only when they do.
The game's holds our package, and the rest of the library that it uses.
"""

import ast
import gzip
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from gaps.cli.site.sources import PACKAGE, ROOT, cached, digest, node_modules, run_tool

HERE = Path(__file__).parent
POSTPONED = ROOT / "py/postponed.py"
STEPS = ("bytecode.mjs", "bytecode.py", "library_cuts.py", "postponing.py")
RECIPE = [POSTPONED, ROOT / "package-lock.json", *(HERE / name for name in STEPS)]
NOT_SENT = shutil.ignore_patterns("cli", "top", "locales", "__pycache__")


def library_and_game() -> tuple[bytes, bytes]:
    """Each is a zip that is gzipped as a whole, which is a fifth smaller than file by file."""
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(PACKAGE, work / "gaps", ignore=NOT_SENT)
        shutil.copytree(_library(_imports_of(work / "gaps")), work, dirs_exist_ok=True)
        _run_step("compile_game", work, work / "whole.zip")
        return _gzipped(work / "boot.zip"), _gzipped(work / "gaps.zip")


def _library(imports: str) -> Path:
    def make(work: Path) -> None:
        (work / "imports.txt").write_text(imports)
        shutil.copy(POSTPONED, work)
        _run_step("compile_library", work)
        _run_step("split_library", work, work / "whole.zip")

    recipe = [path.read_bytes() for path in RECIPE]
    return cached(f"library-{digest([imports.encode(), *recipe])}", make)


def _imports_of(folder: Path) -> str:
    """The library modules that are named anywhere in the folder's code."""
    names = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    library = {*sys.stdlib_module_names, "pyodide"}
    return " ".join(sorted(name for name in names if name.partition(".")[0] in library))


def _run_step(step: str, work: Path, *library: Path) -> None:
    pyodide = node_modules() / "pyodide"
    run_tool("node", HERE / "bytecode.mjs", pyodide, work, step, *library, folder=work)


def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), mtime=0)
