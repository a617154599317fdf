"""Runs inside Pyodide. Cuts the standard library to what is used, and compiles it and our code.

python_stdlib.zip holds what Pyodide and PyScript need, so it changes only when they do.
gaps.zip holds our package and the further library modules that it imports.
"""

import ast
import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

WORK = Path("/scratch")
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)

# Imported by name at run time, where no scan of the source can see them.
RUNTIME_LAZY = ["pyodide.code", "pyodide.ffi", "pyodide.webloop", "traceback", "_colorize"]
PYSCRIPT_NEEDS = ["asyncio", "json", "os", "pathlib"]
# Nothing reads the annotations of their functions.
UNINSPECTED = ("gaps/", "pyodide/", "_pyodide/_base", "_pyodide/_importhook")
# Other names for modules that are built into the interpreter.
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}
# The library imports these if it can, and does without them if not.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
CODECS = [
    "ascii",
    "cp437",
    "latin_1",
    "utf_8_sig",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
    "utf_32_be",
    "utf_32_le",
]
GETTEXT_LAZY = ["struct", "re", "warnings"]
OUR_LAZY = [*GETTEXT_LAZY, *(f"encodings.{codec}" for codec in CODECS)]

# Never freed: the compiler keeps a bare pointer into unicodedata, for escapes that name a letter.
_unloaded: list[object] = []


def imports_of(folder: Path) -> set[str]:
    """The library modules named anywhere in the folder's code, inside functions too."""
    names = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return {n for n in names if n.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}}


def loaded_by(names: Iterable[str], at_start: set[str]) -> set[str]:
    """All that a fresh interpreter holds once it has imported these."""
    for name in set(sys.modules) - at_start:
        _unloaded.append(sys.modules.pop(name))
    for name in sorted(names):
        import_module(name)
    return {name for name in sys.modules if name.partition(".")[0] not in OPTIONAL}


def library_sources(names: set[str]) -> dict[str, bytes]:
    """Without the modules that are built into the interpreter, which it never looks for."""
    names = {name for name in names - ALIASES if not FrozenImporter.find_spec(name)}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return {
            path: library.read(path)
            for path in library.namelist()
            if path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in names
        }


def without_signatures(source: bytes) -> ast.Module:
    """A function's annotations compile to a second function, which only mypy would want."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def write_zip(path: Path, files: dict[str, bytes], compression: int) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                source = without_signatures(data) if name.startswith(UNINSPECTED) else data
                code = compile(source, name, "exec", dont_inherit=True, optimize=2)
                name, data = f"{name}c", UNCHECKED_HASH_HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, compression, 9)


def main(at_start: set[str]) -> None:
    runtime = loaded_by([*PYSCRIPT_NEEDS, *RUNTIME_LAZY], at_start)
    ours = loaded_by([*imports_of(WORK / "gaps"), *OUR_LAZY], at_start)
    # A package's modules cannot be split between two archives.
    runtime |= {name for name in ours if name.partition(".")[0] in runtime}
    package = {
        path.relative_to(WORK).as_posix(): path.read_bytes()
        for path in (WORK / "gaps").rglob("*")
        if path.is_file()
    }
    write_zip(WORK / "python_stdlib.zip", library_sources(runtime), ZIP_DEFLATED)
    write_zip(WORK / "gaps.zip", library_sources(ours - runtime) | package, ZIP_STORED)
