"""index.html as it is published: one request paints the table and starts every download."""

import json
import re
import tomllib
from html import escape

from gaps.cli.site.catalogues import translations
from gaps.cli.site.marked_text import with_marks
from gaps.cli.site.sources import integrity, source_text
from gaps.cli.site.substitution import replace, substitute, with_constant
from gaps.store.keys import READ_BY_SCRIPTS
from gaps.text.language import LANGUAGES

STYLE_SHEET = r'<link rel="stylesheet" href="(\S+)">'
SCRIPT = r'<script src="(\S+)"></script>'
PYTHON = r' src="(py/main.py)"([^>]*)>'


def with_folders(text: str, names: dict[str, str]) -> str:
    """Points each path that starts with a plain folder name at that folder's full name."""
    return substitute(text, rf"""(?<=["(])({"|".join(names)})/""", lambda m: f"{names[m[1]]}/")


def published_page(names: dict[str, str], downloads: object, picture: object, url: str) -> str:
    page = source_text("index.html")
    page = substitute(page, r"<!-- include (\S+) -->", lambda m: source_text(m[1]))
    page, sentences = with_marks(page)
    page = substitute(
        page, STYLE_SHEET, lambda m: f"<style>{_without_comments(source_text(m[1]))}</style>"
    )
    page = with_folders(page, names)
    page = substitute(page, PYTHON, lambda m: f"{m[2]}>\n{source_text(m[1])}")
    config = with_folders(json.dumps(tomllib.loads(source_text("pyscript.toml"))), names)
    page = replace(page, '"pyscript.toml"', f'"{escape(config)}"')
    page = replace(page, "<!-- config -->", escape(config))
    site = url.rstrip("/") + "/" if url else ""
    page = replace(page, '"preview.png"', f'"{escape(site)}preview.png"')
    constants = {
        "FIRST": picture,
        "KEYS": READ_BY_SCRIPTS,
        "LANGUAGES": list(LANGUAGES),
        "RELEASE": downloads,
        "WORDS": translations(sentences),
    }
    return _with_scripts(page, constants)


def inline_scripts(page: str) -> list[str]:
    return re.findall(r"<script>(.*?)</script>", page, re.DOTALL)


def _without_comments(source: str) -> str:
    """Only those that start a line, which cannot be part of anything else."""
    return re.sub(r"(?ms)^ *(?://[^\n]*|/\*.*?\*/)\n?", "", source)


def _with_scripts(page: str, constants: dict[str, object]) -> str:
    page = substitute(
        page, SCRIPT, lambda m: f"<script>{_without_comments(source_text(m[1]))}</script>"
    )
    for name, value in constants.items():
        page = with_constant(page, name, value)
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in inline_scripts(page))
    return replace(page, "script-src 'self'", f"script-src 'self' {hashes}")
