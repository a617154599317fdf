"""The frame and the failure sheet are in the player's language before Python runs."""

import pytest
from playwright.sync_api import expect

from gaps.cli.site import catalogues
from gaps.cli.site.build import build
from tests.browser.harness import PLAYABLE
from tests.browser.hosting import hosting
from tests.browser.starting import CONTROLLED, forget_http_cache, start_downloads, until

WORDS = {
    "de": {"The game cannot start": "Das Spiel startet nicht", "Reload": "Neu laden"},
    "pt-BR": {"The game cannot start": "O jogo não inicia"},
}
# Every wording that the heading has when the browser could paint.
SEEN = """window.seen = new Set();
(function look() { seen.add(document.querySelector("#trouble h2")?.textContent); requestAnimationFrame(look); })()"""
ASKED_BEFORE_PLAYABLE = """performance.getEntriesByType("resource")
  .filter(file => file.name.endsWith(".mo") && file.startTime < performance.getEntriesByName("playable")[0].startTime)
  .map(file => file.name.split("/").pop())"""


@pytest.fixture(scope="module")
def german_site(tmp_path_factory):
    """With catalogues of its own."""

    locales, site = tmp_path_factory.mktemp("locales"), tmp_path_factory.mktemp("site")
    for code, words in WORDS.items():
        entries = [f'msgid "{english}"\nmsgstr "{text}"\n' for english, text in words.items()]
        (locales / f"{code}.po").write_text("\n".join(entries), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "LOCALES", locales)
        build(site)
    return site


@pytest.fixture
def host(german_site):
    with hosting(german_site) as host:
        yield host


def test_a_failure_is_told_in_the_players_language_and_follows_a_change(device, host):
    table = device(locale="de")
    host.refuses = lambda name: name != "index.html"
    table.page.add_init_script(SEEN)
    table.page.goto(table.url)
    sheet = table.page.get_by_role("alert")
    expect(sheet.get_by_role("button")).to_have_text("Neu laden")
    until(table, "seen.has('Das Spiel startet nicht')")
    assert not table.page.evaluate("seen.has('The game cannot start')")
    table.page.evaluate("document.documentElement.lang = 'pt-BR'")
    expect(sheet.get_by_role("heading")).to_have_text("O jogo não inicia")
    expect(sheet.get_by_role("button")).to_have_text("Reload")
    table.complaints.clear()


def test_one_language_comes_early_and_all_are_kept_for_offline(device, host, german_site):
    table = device(service_workers="allow", locale="de")
    table.page.goto(table.url)
    until(table, f"{PLAYABLE} && {CONTROLLED}")
    assert table.page.evaluate(ASKED_BEFORE_PLAYABLE) == ["de.mo"]
    host.down = True
    forget_http_cache(table)
    other = start_downloads(german_site)["words"]["pt-BR"]
    assert "O jogo" in table.page.evaluate("async path => (await fetch(path)).text()", other)
