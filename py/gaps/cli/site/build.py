"""Puts the site together, and writes it."""

import json
import re
import shutil
from pathlib import Path

from gaps.cli.site import folders
from gaps.cli.site.folders import Files
from gaps.cli.site.page import integrity, published_page, source_text, with_folders, with_release
from gaps.cli.site.sources import ROOT, digest
from gaps.engine.errors import InputError
from gaps.engine.variants import DEFAULT_VARIANT

BUILT_FOLDER = re.compile(r"(python|app|deals|cards|img)-[0-9a-f]{12}")
RELEASE_TAG = 'name="release" content=""'
SCRIPTS = (".js", ".mjs")


def site_files(url: str = "") -> Files:
    python, app = folders.python_and_app()
    runtime = f"../python-{_digest(python)}/"
    app["python.js"] = source_text("js/python.js").replace("../python/", runtime).encode()
    contents = {
        "python": python,
        "app": app,
        "deals": folders.deals(),
        "cards": folders.court_figures(),
        "img": folders.icons(),
    }
    names = {kind: f"{kind}-{_digest(files)}" for kind, files in contents.items()}
    by_folder = {
        names[kind]: {f"{names[kind]}/{name}": data for name, data in files.items()}
        for kind, files in contents.items()
    }
    files = {path: data for folder in by_folder.values() for path, data in folder.items()}

    at_start = [*by_folder[names["python"]], *by_folder[names["app"]]]
    at_start.remove(f"{names['app']}/worker.py")
    downloads = {
        "sizes": {path: len(files[path]) for path in at_start if not path.endswith(SCRIPTS)},
        "modules": [path for path in at_start if path.endswith(SCRIPTS)],
        "python": f"{names['app']}/python.js",
        "pyscript": f"{names['python']}/core.js",
        "firstDeals": f"{names['deals']}/{DEFAULT_VARIANT.id}-0.txt",
    }
    page = {
        "index.html": published_page(names, downloads, url).encode(),
        "manifest.webmanifest": with_folders(source_text("manifest.webmanifest"), names).encode(),
        "notices.txt": (source_text("LICENSE") + "\n" + source_text("NOTICES.md")).encode(),
    }
    service_worker = source_text("js/sw.js")
    release = f"page-{digest([*page.values(), service_worker.encode()])}"
    about = " ".join([release, names["app"], names["deals"]])
    page["index.html"] = page["index.html"].replace(
        RELEASE_TAG.encode(), f'name="release" content="{about}"'.encode()
    )
    offline = {
        "name": release,
        "page": _integrities(page),
        "folders": {name: _integrities(folder) for name, folder in by_folder.items()},
    }
    return (
        files
        | page
        | {
            "sw.js": with_release(service_worker, offline).encode(),
            "preview.png": (ROOT / "img/preview.png").read_bytes(),
            ".nojekyll": b"",
        }
    )


def build(out: Path, url: str = "") -> None:
    """Replaces an earlier build in `out`, and leaves any other file there alone."""
    index = out / "index.html"
    if index.exists() and b'name="release" content="page-' not in index.read_bytes():
        raise InputError(f"{out} has an index.html that is not a build. Choose another folder.")
    out.mkdir(parents=True, exist_ok=True)
    files = site_files(url)
    for folder in out.iterdir():
        if BUILT_FOLDER.fullmatch(folder.name):
            shutil.rmtree(folder)
    for path, data in files.items():
        (out / path).parent.mkdir(exist_ok=True)
        (out / path).write_bytes(data)


def _digest(files: Files) -> str:
    return digest([json.dumps(sorted(files)).encode(), *(files[name] for name in sorted(files))])


def _integrities(files: Files) -> dict[str, str]:
    return {path: integrity(data) for path, data in files.items()}
