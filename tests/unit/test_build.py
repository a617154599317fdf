"""What the build writes, and what it leaves alone."""

import json
import re
import shutil
import subprocess
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo

from gaps.cli.commands.serve import files_in
from gaps.cli.deal_files import CATALOGUE
from gaps.cli.site import folders, index_page
from gaps.cli.site.catalogues import UndatedCatalog
from gaps.cli.site.notices import pyscript_packages
from gaps.cli.site.output import write_site
from gaps.cli.site.sources import ROOT, node_modules, source_text
from gaps.cli.site.substitution import BuildError, with_constant
from gaps.engine.errors import InputError

PARSE = """
const [acorn, scripts] = [require(process.argv[1]), JSON.parse(fs.readFileSync(0, "utf8"))];
for (const [text, ecmaVersion] of scripts)
  acorn.parse(text, {ecmaVersion, sourceType: ecmaVersion > 5 ? "module" : "script"});
"""
RUN_IN_PYODIDE = """
const [python, app, lock, code] = process.argv.slice(1);
import(url.pathToFileURL(`${python}/pyodide.mjs`)).then(async ({loadPyodide}) => {
  fs.writeFileSync("library.zip", zlib.gunzipSync(fs.readFileSync(`${python}/library.pack`)));
  const pyodide = await loadPyodide({lockFileURL: lock, stdLibURL: "library.zip"});
  pyodide.FS.writeFile("/gaps.zip", zlib.gunzipSync(fs.readFileSync(`${app}/gaps.pack`)));
  pyodide.FS.writeFile("/pl.mo", fs.readFileSync(0));
  pyodide.runPython(`import sys; sys.path.insert(0, "/gaps.zip")\\n${code}`);
});
"""
USES_THE_LIBRARY = """
import dataclasses, gettext, unicodedata
words = gettext.GNUTranslations(open("/pl.mo", "rb"))
print([words.ngettext("move", "moves", n) for n in (1, 3, 5)], words.pgettext("verb", "Deal"))

@dataclasses.dataclass(frozen=True, slots=True, order=True)
class Card:
    rank: int
    marks: list[str] = dataclasses.field(default_factory=list)

print(dataclasses.replace(Card(2), rank=3), dataclasses.asdict(Card(2)))
print(unicodedata.normalize("NFKC", "\\uff17"), unicodedata.category("\\u200b"))
"""


@pytest.fixture(scope="module")
def files(site):
    return files_in(site)


def test_a_build_replaces_an_earlier_one_and_leaves_all_else(files, tmp_path):
    def renamed(data):
        return re.sub(rb"\b(app|python)-[0-9a-f]{12}", rb"\1-000000000000", data)

    earlier = {renamed(path.encode()).decode(): data for path, data in files.items()}
    write_site(tmp_path, earlier | {"sw.js": renamed(files["sw.js"])})
    [old_app] = tmp_path.glob("app-*")
    theirs = ["CNAME", "cards-202512241830/aunt.jpg", f"{old_app.name}/notes.txt"]
    for path in theirs:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(b"theirs")
    for _ in range(2):
        write_site(tmp_path, files)
        assert files_in(tmp_path) == files | dict.fromkeys(theirs, b"theirs")
    assert len(list(tmp_path.glob("python-*"))) == 1


@pytest.mark.parametrize("over_a_build", [False, True])
@pytest.mark.parametrize(
    "name", ["sw.js", "index.html", "preview.png", "notices.txt", "manifest.webmanifest"]
)
def test_a_build_refuses_to_write_over_someones_file(files, tmp_path, name, over_a_build):
    if over_a_build:
        write_site(tmp_path, files)
    (tmp_path / name).write_bytes(b"theirs")
    before = files_in(tmp_path)
    with pytest.raises(InputError, match=f"{name} is in the way"):
        write_site(tmp_path, files)
    assert files_in(tmp_path) == before


def test_a_build_removes_nothing_outside_its_folder(files, tmp_path):
    out, theirs = tmp_path / "out", tmp_path / "theirs.txt"
    out.mkdir()
    theirs.write_bytes(b"theirs")
    listing = {"page": {}, "onlineOnly": {}, "folders": {"app": {"../theirs.txt": ""}}}
    (out / "sw.js").write_text(f"const RELEASE = {json.dumps(listing)};")
    write_site(out, files)
    (out / "index.html").unlink()
    (out / "index.html").symlink_to(theirs)
    with pytest.raises(InputError, match="in the way"):
        write_site(out, files)
    assert theirs.read_bytes() == b"theirs"


def test_the_shards_are_the_catalogue_and_each_ends_in_a_line_break():
    shards, count = folders.deals(), 0
    for path in CATALOGUE.glob("*.txt"):
        lines = path.read_bytes().splitlines()
        for shard, start in enumerate(range(0, len(lines), 100)):
            assert shards[f"{path.stem}-{shard}.txt"].split(b"\n") == [*lines[start:][:100], b""]
            count += 1
    assert count == len(shards)
    assert {"addiction-gentle-0.txt", "addiction-puzzles-13.txt"} <= shards.keys()


def test_a_series_that_is_short_fails_the_build(monkeypatch):
    monkeypatch.setattr(folders, "catalogue_lines", lambda *_: ["1 A"])
    with pytest.raises(BuildError, match="has 1 deals"):
        folders.deals()


@pytest.mark.parametrize(
    "needed", ['"py/main.py"', '"preview.png"', "script-src 'self'", "js/loading.js"]
)
def test_a_substitution_that_matches_nothing_fails_the_build(monkeypatch, needed):
    def changed(path):
        text = source_text(path)
        return text.replace(needed, "js/look.js") if path == "index.html" else text

    names = {"app": "app-1", "img": "img-1"}
    assert "app-1/python.js" in index_page.published_page(names, {}, {}, "")
    monkeypatch.setattr(index_page, "source_text", changed)
    with pytest.raises(BuildError, match="Nothing matches"):
        index_page.published_page(names, {}, {}, "")


def test_a_constant_cannot_end_its_script():
    written = with_constant("const WORDS = null;", "WORDS", ["<!--<script></SCRIPT>"])
    assert "<" not in written


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_pyodide_without_the_guard_for_ios_fails_the_build(tmp_path, name):
    for script in (node_modules() / "pyodide").glob("*.mjs"):
        shutil.copy(script, tmp_path)
    folders.require_ios_guard(tmp_path)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes().replace(b"iPad|iPhone|", b""))
    with pytest.raises(BuildError, match="guard for iOS"):
        folders.require_ios_guard(tmp_path)


def test_pyscript_and_pyodide_are_served_as_published_but_for_one_comment(site):
    served = [path for path in site.glob("python-*/*") if path.suffix != ".pack"]
    assert len(served) == 6
    for path in served:
        package = "pyodide" if path.name.startswith("pyodide") else "@pyscript/core/dist"
        comment = folders.COMPILE_AHEAD if path.name == "pyodide.asm.mjs" else b""
        assert path.read_bytes() == comment + (node_modules() / package / path.name).read_bytes()


def test_the_scripts_parse_in_old_browsers(files):
    """Those that tell of an old browser are ES5. Safari 16.4 has all of ES2022."""
    scripts = [(source_text(f"js/{name}.js"), 5) for name in ("words", "failure")]
    inline = index_page.inline_scripts(files["index.html"].decode())
    others = [data.decode() for path, data in files.items() if path.endswith((".js", ".mjs"))]
    scripts += [(text, 2022) for text in [*inline, *others]]
    command = ["node", "-e", PARSE, node_modules() / "acorn"]
    subprocess.run(command, input=json.dumps(scripts).encode(), check=True)


def test_the_notices_name_all_that_pyscript_bundles_and_give_the_licences(files):
    notices = files["notices.txt"].decode()
    [source_map] = (node_modules() / "@pyscript/core/dist").glob("core-*.js.map")
    sources = json.loads(source_map.read_bytes())["sources"]
    bundled = [path.rpartition("node_modules/")[2] for path in sources if "node_modules/" in path]
    packages = pyscript_packages()
    assert bundled
    assert all(path.startswith(tuple(f"{name}/" for name in packages)) for path in bundled)
    assert [name for name in packages[1:] if name not in source_text("NOTICES.md")] == []
    for words in [
        "Mozilla Public License Version 2.0",
        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
        "PSF LICENSE AGREEMENT",
        "Permission to use, copy, modify, and/or distribute",
        "Rich Felker",
        "Stefan Krah",
    ]:
        assert words in notices


def test_the_cut_library_has_gettext_dataclasses_and_unicodedata(files, tmp_path, polish):
    write_site(tmp_path, files)
    [python], [app] = tmp_path.glob("python-*"), tmp_path.glob("app-*")
    lock = node_modules() / "pyodide/pyodide-lock.json"
    command = ["node", "-e", RUN_IN_PYODIDE, python, app, lock, USES_THE_LIBRARY]
    done = subprocess.run(command, input=polish, cwd=tmp_path, capture_output=True)
    assert done.stdout.decode().splitlines() == [
        "['ruch', 'ruchy', 'ruchów'] Rozdaj",
        "Card(rank=3, marks=[]) {'rank': 2, 'marks': []}",
        "7 Cf",
    ], done.stderr[-1500:].decode()


@pytest.fixture
def polish():
    catalogue, file = UndatedCatalog("pl", fuzzy=False), BytesIO()
    catalogue.add(("move", "moves"), ("ruch", "ruchy", "ruchów"))
    catalogue.add("Deal", "Rozdaj", context="verb")
    write_mo(file, catalogue)
    return file.getvalue()


def test_make_uses_the_folders_of_windows_there():
    command = ["make", "--dry-run", "--always-make", "OS=Windows_NT", "test"]
    steps = subprocess.check_output(command, cwd=ROOT, text=True)
    assert ".venv/Scripts/pytest" in steps
    assert ".venv/bin" not in steps
    assert "touch" not in steps
