"""Runs inside Pyodide. Cuts the standard library to what is used, and compiles it and our code.

Each step runs in an interpreter of its own. archives.py starts them, and names their files.
"""

import __future__

import ast
import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

from gaps.cli.site.library_cuts import (
    CODECS,
    NEVER,
    NOT_AT_START,
    PYSCRIPT_NEEDS,
    REPLACED,
    UNINSPECTED,
    UNSEEN,
)
from gaps.cli.site.postponing import postpone_dataclasses, postpone_imports

WORK = Path("/scratch")
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)
SAME_LINE = 0xE7  # in a table of lines, this + n says that n instructions stay on their line

# Other names for modules that are built into the interpreter.
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}
# The library imports these if it can, and does without them if not.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")

# Never freed: the compiler keeps a bare pointer into unicodedata, for escapes that name a letter.
_unloaded: list[object] = []


def compile_library(at_start: set[str]) -> None:
    """All that might be needed. It runs on Pyodide's own library, which is source."""
    needed = _loaded_by([*_game_needs(), "encodings.cp437", "zipfile"], at_start)
    files = _library_files(needed) | REPLACED
    files["postponed.py"] = (WORK / "postponed.py").read_bytes()
    _write_zip("whole.zip", dict(_compiled(name, data) for name, data in files.items()))


def split_library(at_start: set[str]) -> None:
    """It runs on whole.zip, and so sees what is loaded once imports are postponed."""
    boot = _loaded_by(PYSCRIPT_NEEDS, at_start)
    rest = _loaded_by(_game_needs(), at_start)
    # A package's modules cannot be split between two archives.
    boot |= {name for name in rest if name.partition(".")[0] in boot}
    _write_zip("boot.zip", _library_files(boot))
    _write_zip("rest.zip", _library_files(rest - boot))


def compile_game(_: set[str]) -> None:
    paths = sorted(path for path in (WORK / "gaps").rglob("*") if path.is_file())
    files = dict(_compiled(path.relative_to(WORK).as_posix(), path.read_bytes()) for path in paths)
    # PyScript would compile and import its own package at every start. The game uses none of it.
    files.update([_compiled("pyscript.py", b"")])
    with ZipFile(WORK / "rest.zip") as rest, ZipFile(WORK / "boot.zip") as boot:
        files |= {name: rest.read(name) for name in rest.namelist()}
        modules = [_module_of(name) for name in [*boot.namelist(), *files] if name.endswith(".pyc")]
    _write_zip("gaps.zip", files | {"gaps/modules.txt": " ".join(modules).encode()})


def _game_needs() -> list[str]:
    named = (WORK / "imports.txt").read_text().split()
    later = [name for name in NOT_AT_START if not name.startswith(".")]
    return [*named, *later, *PYSCRIPT_NEEDS, *UNSEEN, *(f"encodings.{name}" for name in CODECS)]


def _loaded_by(names: Iterable[str], at_start: set[str]) -> set[str]:
    """All that a fresh interpreter holds once it has imported these."""
    for name in set(sys.modules) - at_start:
        _unloaded.append(sys.modules.pop(name))
    for name in sorted(names):
        import_module(name)
    return {name for name in sys.modules if name.partition(".")[0] not in OPTIONAL}


def _module_of(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _library_files(names: set[str]) -> dict[str, bytes]:
    """Without the modules that are built into the interpreter, which it never looks for."""
    names = {name for name in names - ALIASES if not FrozenImporter.find_spec(name)}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        return {p: library.read(p) for p in library.namelist() if _module_of(p) in names}


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    tree, is_ours = ast.parse(data), name.startswith(("gaps/", "postponed"))
    if is_ours or name.startswith(UNINSPECTED):
        _drop_signatures(tree)
    if name.startswith("gaps/"):
        postpone_dataclasses(tree)
        postpone_imports(tree, lambda source: source not in ("js", "__future__"))
    else:
        postpone_imports(tree, lambda source: source in NOT_AT_START or source in NEVER)
    # A record's annotations stay as text, or making it would import the type of each field.
    flags = __future__.annotations.compiler_flag if is_ours else 0
    code = compile(tree, name, "exec", flags, dont_inherit=True, optimize=2)
    code = code if is_ours else _on_one_line(code)
    return f"{name}c", UNCHECKED_HASH_HEADER + marshal.dumps(code)


def _on_one_line(code: CodeType) -> CodeType:
    """A traceback then names only the function's first line, and the download is a sixth less."""
    entries, rest = divmod(len(code.co_code) // 2, 8)
    lines = bytes([SAME_LINE + 8, 0] * entries + [SAME_LINE + rest, 0] * bool(rest))
    parts = (_on_one_line(part) if isinstance(part, CodeType) else part for part in code.co_consts)
    return code.replace(co_linetable=lines, co_consts=tuple(parts))


def _drop_signatures(tree: ast.Module) -> None:
    """A function's annotations compile to a second function, which only mypy would want."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def _write_zip(name: str, files: dict[str, bytes]) -> None:
    with ZipFile(WORK / name, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(ZipInfo(path), data)
