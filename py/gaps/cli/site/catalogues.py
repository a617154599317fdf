"""The translations. `make words` brings each .po file into line with the source's sentences."""

from collections.abc import Iterable
from html import unescape
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from gaps.cli.site.marked_text import marked_sentences
from gaps.cli.site.sources import PACKAGE, ROOT
from gaps.text import language

LANGUAGES = tuple(code for code in language.LANGUAGES if code != "en")
LOCALES = PACKAGE / "text/locales"
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class UndatedCatalog(Catalog):
    """Without the dates and tool versions that would change a file whose words have not."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def extracted(root: Path = ROOT, package: Path = PACKAGE) -> Catalog:
    """Every sentence in the source, with its files and its notes for translators."""
    source = Catalog()
    for path in sorted(package.rglob("*.py")):
        calls = extract_from_file(
            "python",
            path,
            keywords={"phrase": (1,), "plural": (1, 2), "phrase_in": ((1, "c"), 2)},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for _, english, notes, context in calls:
            place = (path.relative_to(package).as_posix(), 0)
            source.add(english, locations=[place], auto_comments=notes, context=context)
    pages = {"index.html": root / "index.html"}
    pages |= {path.relative_to(package).as_posix(): path for path in package.glob("web/**/*.html")}
    for name, path in sorted(pages.items()):
        for english in marked_sentences(path.read_text("utf-8")):
            source.add(english, locations=[(name, 0)])
    return source


def read_catalogue(code: str) -> Catalog:
    """Empty if the language has no file yet. A file keeps its own rule for plurals."""
    catalogue = UndatedCatalog(code.replace("-", "_"), fuzzy=False)
    if _file(code).exists():
        written = read_po(BytesIO(_file(code).read_bytes()), abort_invalid=True)
        catalogue.mime_headers = [("Plural-Forms", written.plural_forms)]
        for message in written:
            if message.id:
                catalogue[message.id] = message
    return catalogue


def update(source: Catalog) -> None:
    LOCALES.mkdir(exist_ok=True)
    for code in LANGUAGES:
        catalogue = read_catalogue(code)
        catalogue.update(source, no_fuzzy_matching=True)
        catalogue.header_comment = "# Addiction Solitaire. Model-translated."
        with _file(code).open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def compiled() -> dict[str, bytes]:
    """Each language's .mo file, by name."""
    files = {}
    for code in _translated():
        file = BytesIO()
        write_mo(file, read_catalogue(code))
        files[f"{code}.mo"] = file.getvalue()
    return files


def translations(sentences: list[str]) -> dict[str, list[str]]:
    """These sentences of HTML as plain text, in each language. A missing one is empty."""
    table = {"en": sentences}
    for code in _translated():
        known = {m.id: str(m.string) for m in read_catalogue(code) if not (m.context or m.fuzzy)}
        table[code] = [known.get(sentence, "") for sentence in sentences]
    return {code: [unescape(text) for text in texts] for code, texts in table.items()}


def _file(code: str) -> Path:
    return LOCALES / f"{code}.po"


def _translated() -> list[str]:
    return [code for code in LANGUAGES if _file(code).exists()]


if __name__ == "__main__":
    update(extracted())
