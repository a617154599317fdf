"""Where the site's ingredients are: our own files, and the pinned npm packages."""

import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from gaps.engine.errors import InputError

type Files = dict[str, bytes]

PACKAGE = Path(__file__).parents[2]
# A wheel carries the top-level files inside the package. A checkout has them where they are.
ROOT = PACKAGE / "top" if (PACKAGE / "top").is_dir() else PACKAGE.parents[1]


def source_text(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def digest(parts: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def source_digest() -> str:
    paths = {*PACKAGE.rglob("*"), *ROOT.glob("[!.]*"), *ROOT.glob("py/*")}
    paths.update(path for folder in ("css", "img", "js") for path in ROOT.glob(f"{folder}/*"))
    return digest(
        path.read_bytes() for path in sorted(paths) if path.is_file() and path.suffix != ".pyc"
    )


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the user's cache, made once. It appears whole or not at all."""
    folder = user_cache_path("gaps", ensure_exists=True) / name
    if not folder.is_dir():
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.is_dir():  # another build may have got there first
                draft.rename(folder)
    return folder


def run_tool(name: str, *arguments: str | Path, folder: Path) -> None:
    tool = shutil.which(name)
    if tool is None:
        raise InputError(f"Building the site needs Node.js, and {name} is not on PATH.")
    done = subprocess.run([tool, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise InputError(f"{name} failed:\n{done.stderr[-2000:]}")


def node_modules() -> Path:
    lists = [ROOT / "package.json", ROOT / "package-lock.json"]

    def install(folder: Path) -> None:
        print("Fetching PyScript and Pyodide (only this once)…", file=sys.stderr)
        for path in lists:
            shutil.copy(path, folder)
        run_tool("npm", "ci", "--ignore-scripts", "--legacy-peer-deps", folder=folder)

    return cached(f"npm-{digest(path.read_bytes() for path in lists)}", install) / "node_modules"
