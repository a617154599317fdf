"""index.html as it is published: one request paints the table and starts every download."""

import json
import re
import tomllib
from base64 import b64encode
from hashlib import sha256
from html import escape

from gaps.cli.site.sources import ROOT

RELEASE_SLOT = re.compile(r"const RELEASE = null;.*")


def integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def source_text(path: str) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def with_release(script: str, release: object) -> str:
    return RELEASE_SLOT.sub(lambda _: f"const RELEASE = {json.dumps(release)};", script)


def with_folders(text: str, names: dict[str, str]) -> str:
    """Points each path that starts with a plain folder name at that folder's full name."""
    return re.sub(rf"""(?<=["(])({"|".join(names)})/""", lambda m: f"{names[m[1]]}/", text)


def published_page(names: dict[str, str], downloads: object, url: str) -> str:
    config = with_folders(json.dumps(tomllib.loads(source_text("pyscript.toml"))), names)
    scripts = []

    def script(found: re.Match[str]) -> str:
        scripts.append(with_release(source_text(found[1]), downloads))
        return f"<script>{scripts[-1]}</script>"

    page = source_text("index.html")
    page = re.sub(r"<!-- include (\S+) -->", lambda m: source_text(m[1]), page)
    page = re.sub(
        r'<link rel="stylesheet" href="(\S+)">',
        lambda m: f"<style>{source_text(m[1])}</style>",
        page,
    )
    page = with_folders(page.replace('"py/main.py"', '"app/main.py"'), names)
    page = re.sub(r'<script src="(\S+)"></script>', script, page)
    hashes = " ".join(f"'{integrity(text.encode())}'" for text in scripts)
    page = page.replace("script-src 'self'", f"script-src 'self' {hashes}")
    page = page.replace('"pyscript.toml"', f'"{escape(config)}"')
    site = url.rstrip("/") + "/" if url else ""
    return page.replace('"preview.png"', f'"{escape(site)}preview.png"')
