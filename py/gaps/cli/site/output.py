"""Writes the site into a folder, and touches nothing there that an earlier build did not write."""

import json
import re
from pathlib import Path

from gaps.cli.site.sources import Files, integrity
from gaps.engine.errors import InputError

LISTING = re.compile(r"^const RELEASE = (\{.*\});$", re.MULTILINE)
BUILT_PATH = re.compile(r"([a-z]+-[0-9a-f]{12}/)?\.?\w[\w.-]*")


def write_site(out: Path, files: Files) -> None:
    earlier = _earlier_build(out)
    for path, data in files.items():
        _check_free(out, path, data, earlier)
    _remove(out, earlier - files.keys())
    # sw.js lists the build. It comes last, so a build that is cut off can be run again.
    for path in sorted(files, key=lambda path: path == "sw.js"):
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(files[path])


def _earlier_build(out: Path) -> set[str]:
    """The files that the folder's sw.js lists, but for any at the top that someone has changed."""
    try:
        [text] = LISTING.findall((out / "sw.js").read_text("utf-8"))
        listing = json.loads(text)
        at_top = listing["page"] | listing["onlineOnly"]
        paths = {"sw.js", *(path for folder in listing["folders"].values() for path in folder)}
    except OSError, ValueError, LookupError, TypeError, AttributeError:
        return set()
    held = {
        path for path in [*paths, *at_top] if BUILT_PATH.fullmatch(path) and _is_file(out, path)
    }
    return {p for p in held if p in paths or integrity((out / p).read_bytes()) == at_top[p]}


def _is_file(out: Path, path: str) -> bool:
    """A link leads to something of someone else's."""
    return (out / path).is_file() and (out / path).resolve() == out.resolve() / path


def _check_free(out: Path, path: str, data: bytes, earlier: set[str]) -> None:
    file = out / path
    if path in earlier or (_is_file(out, path) and file.read_bytes() == data):
        return
    if file.exists() or file.is_symlink():
        obstacle = file
    elif file.parent != out and (file.parent.is_file() or file.parent.is_symlink()):
        obstacle = file.parent
    else:
        return
    raise InputError(
        f"{obstacle} is in the way: it is not a build's file, or has been changed since."
        " Move it, or choose another folder."
    )


def _remove(out: Path, paths: set[str]) -> None:
    for path in paths:
        (out / path).unlink()
    for folder in {(out / path).parent for path in paths}:
        if not any(folder.iterdir()):
            folder.rmdir()
