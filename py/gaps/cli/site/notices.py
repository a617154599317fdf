"""notices.txt: what the site includes of other people's work, with every licence's text."""

import json
from pathlib import Path

from gaps.cli.site.sources import ROOT, node_modules, source_text
from gaps.cli.site.substitution import BuildError

LICENCES = Path(__file__).with_name("licences")
RULE = "=" * 80


def published_notices() -> str:
    holders: dict[str, list[str]] = {}
    for package in pyscript_packages():
        holders.setdefault(_licence_of(package), []).append(package)
    texts = {", ".join(packages): text for text, packages in holders.items()}
    texts |= {path.stem: path.read_text("utf-8") for path in sorted(LICENCES.glob("pyodide/*"))}
    sections = [f"{RULE}\n{title}\n{RULE}\n\n{text.strip()}\n" for title, text in texts.items()]
    return "\n".join([source_text("LICENSE"), source_text("NOTICES.md"), *sections])


def pyscript_packages() -> list[str]:
    """PyScript, and all that it depends on and so may have bundled."""
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    packages = ["@pyscript/core"]
    for package in packages:
        needs = locked[f"node_modules/{package}"].get("dependencies", {})
        packages.extend(name for name in needs if name not in packages)
    return packages


def _licence_of(package: str) -> str:
    folder = node_modules() / package
    for path in sorted(folder.glob("LICENSE*")):
        return path.read_text("utf-8")
    about = json.loads((folder / "package.json").read_bytes())
    standard = LICENCES / f"{about['license']}.txt"
    if not standard.exists():
        raise BuildError(f"{package} comes with no text of its licence, {about['license']}")
    return f"Copyright (c) {about['author']}\n\n{standard.read_text('utf-8')}"
