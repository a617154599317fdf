"""Puts the site together."""

import json
import shutil
import time
from pathlib import Path

from gaps.cli.site import catalogues, folders
from gaps.cli.site.first_picture import first_picture
from gaps.cli.site.index_page import published_page, with_folders
from gaps.cli.site.notices import published_notices
from gaps.cli.site.output import write_site
from gaps.cli.site.sources import ROOT, Files, cached, digest, integrity, source_digest, source_text
from gaps.cli.site.substitution import replace, with_constant

FIRST_DEALS = "addiction-gentle-0.txt"  # what a new player is dealt from
FOLDERS_TOLD_TO_PYTHON = ("app", "deals", "words")
SCRIPTS = (".js", ".mjs")
SECONDS_IN_USE = 1800  # for which a server or a run of the tests may still be reading a build


def build(out: Path, url: str = "") -> None:
    write_site(out, site_files(url))


def built_folder() -> Path:
    """Built once for each state of the source, in the user's cache. Unused builds are deleted."""
    site = cached(f"site-{source_digest()}", build)
    site.touch()
    for other in site.parent.glob("site-*"):
        if time.time() - other.stat().st_mtime > SECONDS_IN_USE:
            shutil.rmtree(other, ignore_errors=True)
    return site


def site_files(url: str = "") -> Files:
    contents = _folder_contents()
    names = {kind: f"{kind}-{_digest(files)}" for kind, files in contents.items()}
    by_folder = {
        names[kind]: {f"{names[kind]}/{name}": data for name, data in files.items()}
        for kind, files in contents.items()
    }
    files = {path: data for folder in by_folder.values() for path, data in folder.items()}

    picture = first_picture(contents["deals"], contents["words"])
    index = published_page(names, _start_downloads(names, files), picture, url)
    page = {
        "index.html": index.encode(),
        "manifest.webmanifest": with_folders(source_text("manifest.webmanifest"), names).encode(),
        "notices.txt": published_notices().encode(),
    }
    service_worker = source_text("js/soundness.js") + "\n" + source_text("js/sw.js")
    identity = [*page.values(), service_worker.encode(), " ".join(by_folder).encode()]
    release = f"page-{digest(identity)}"
    about = " ".join([release, *(names[kind] for kind in FOLDERS_TOLD_TO_PYTHON)])
    index = replace(index, 'name="release" content=""', f'name="release" content="{about}"')
    page["index.html"] = index.encode()
    online_only = {"preview.png": (ROOT / "img/preview.png").read_bytes(), ".nojekyll": b""}
    listing = {
        "name": release,
        "page": _integrities(page),
        "folders": {name: _integrities(folder) for name, folder in by_folder.items()},
        "onlineOnly": _integrities(online_only),
    }
    page["sw.js"] = with_constant(service_worker, "RELEASE", listing).encode()
    return files | online_only | page


def _folder_contents() -> dict[str, Files]:
    python, app = folders.python_and_app()
    app["python.js"] = folders.interpreter_script(f"python-{_digest(python)}")
    return {
        "python": python,
        "app": app,
        "words": catalogues.compiled(),
        "deals": folders.deals(),
        "cards": folders.court_figures(),
        "img": folders.icons(),
    }


def _start_downloads(names: dict[str, str], files: Files) -> dict[str, object]:
    """What js/loading.js knows as RELEASE."""
    python, app = names["python"], names["app"]
    wasm, archives = f"{python}/pyodide.asm.wasm", [f"{python}/library.pack", f"{app}/gaps.pack"]
    scripts = [path for path in files if path.startswith(python) and path.endswith(SCRIPTS)]
    modules = [*scripts, f"{app}/python.js"]
    words = {Path(path).stem: path for path in files if path.startswith(names["words"])}
    first_deals = f"{names['deals']}/{FIRST_DEALS}"
    return {
        "files": {
            path: {"size": len(files[path]), "hash": integrity(files[path])}
            for path in [wasm, *archives, *modules, *words.values(), first_deals]
        },
        "app": app,
        "wasm": wasm,
        "archives": archives,
        "modules": modules,
        "python": f"{app}/python.js",
        "pyscript": f"{python}/core.js",
        "words": words,
        "firstDeals": first_deals,
    }


def _digest(files: Files) -> str:
    return digest([json.dumps(sorted(files)).encode(), *(files[name] for name in sorted(files))])


def _integrities(files: Files) -> dict[str, str]:
    return {path: integrity(data) for path, data in files.items()}
