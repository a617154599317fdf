"""The cards that are on the table before Python, and how Python takes them over."""

import json

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.store import keys
from tests.browser.harness import FILL_FREE_ROOM, PHONE
from tests.browser.starting import HELD_PYTHON, until
from tests.support import MINI, TWO_STARTS, losing_line

# Each way that the cards are in a frame that could be painted, and all that happens to them.
WATCH = """window.frames_ = new Set(); window.shift = 0; window.dealt = 0;
(function look() {
  const cards = document.getElementById("cards");
  if (cards?.offsetParent) frames_.add(cards.children.length);
  requestAnimationFrame(look);
})();
addEventListener("animationstart", event => dealt += Boolean(event.target.closest("#cards")), true);
new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
  .observe({type: "layout-shift", buffered: true})"""
# Not screenshots: the same card, painted twice, may have other pixels at its edge.
LOOKS = """elements => elements.map(element => {
  const names = "content color background border box-shadow outline font fill opacity visibility".split(" ");
  const styles = ["", "::before", "::after"].map(part => getComputedStyle(element, part));
  return [
    JSON.stringify(element.getBoundingClientRect()),
    element.children.length || element.textContent,
    element.getAttribute("href"),
    ...styles.flatMap(style => names.map(name => style.getPropertyValue(name))),
  ];
})"""
A_DAY_LATER = "{ const now = Date.now; Date.now = () => now() + 25 * 3600 * 1000; }"
HIDE = "dispatchEvent(new Event('pagehide')), dispatchEvent(new Event('pageshow'))"


def held(table):
    table.page.add_init_script(HELD_PYTHON + WATCH)
    return table


def before_python(table, where=""):
    """The cards that are shown."""
    table.page.goto("about:blank")
    table.page.goto(table.url + where, wait_until="domcontentloaded")
    return table.cells()


def with_python(table):
    table.page.evaluate("letPythonStart()")
    return table.wait()


def looks(table):
    """The heading and the cards, but for the clock and the court figures."""
    parts = ":is(#game-name, #deal-name, .counters, #table)"
    return table.page.locator(f":is({parts}, {parts} *):not(#time, .court)").evaluate_all(LOOKS)


def takes_over_unseen(table):
    table.page.evaluate("window.first = document.querySelector('#cards > *')")
    picture = looks(table)
    assert looks(with_python(table)) == picture
    assert table.page.evaluate("[first.isConnected, dealt, [...frames_]]") == [True, 0, [48]]
    assert table.page.evaluate("shift") == 0


@pytest.mark.parametrize(
    ("options", "is_classic"),
    [({}, True), (PHONE | {"locale": "es"}, False)],
    ids=["desktop", "Spanish phone"],
)
def test_python_takes_over_a_first_and_a_later_picture_unseen(device, options, is_classic):
    table = held(device(reduced_motion="no-preference", **options))
    assert len(before_python(table, "?utm_source=mail")) == 52
    assert table.page.evaluate("cards.classList.contains('classic')") == is_classic
    line, cards = (
        table.page.locator(part).bounding_box() for part in ("#loading p:first-child", "#table")
    )
    assert line["y"] >= cards["y"] + cards["height"]
    takes_over_unseen(table)

    table.page.locator("#reshuffle").click()
    expect(table.value("moves")).to_have_text("1")
    board = table.cells()
    assert before_python(table) == board
    expect(table.value("moves")).to_have_text("1")
    expect(table.page.locator("#loading p:first-child")).to_be_hidden()
    takes_over_unseen(table)


def test_a_picture_is_shown_only_where_its_game_would_open(device):
    table = held(device())
    address = "?variant=addiction&deal=7"
    assert before_python(table, address) == []
    with_python(table).press("Reshuffle")
    seven = table.cells()
    until(table, f"localStorage['{keys.PICTURE}']?.includes('\"moves textContent\": \"1\"')")

    fresh = held(device(beside=table))
    assert before_python(fresh) == before_python(fresh, address) == seven
    assert before_python(fresh, "?variant=addiction&deal=8") == []
    assert before_python(fresh, "?VARIANT=mini") == []

    picture = table.storage()[keys.PICTURE]
    store = f"text => localStorage['{keys.PICTURE}'] = text"
    values = json.loads(picture)["values"]
    for change in [
        {"release": "page-0"},
        {"path": "/another/copy/"},
        {"language": "de"},
        {"values": values | {"aside innerHTML": "<py-script>1</py-script>"}},
        {"values": values | {"root innerHTML": "another site's"}},
        {"values": None},
    ]:
        fresh.page.evaluate(store, json.dumps(json.loads(picture) | change))
        assert before_python(fresh) == [], change

    # As after a crash, between a move and its picture.
    table.press("Undo")
    seven = table.cells()
    table.page.goto("about:blank")
    fresh.page.evaluate(store, picture)
    assert before_python(fresh) == []

    # Each tab keeps to its own game, and a new one takes the latest.
    before_python(fresh, "?variant=mini&deal=3")
    with_python(fresh).page.evaluate(HIDE)
    mini = fresh.cells()
    assert before_python(table, address) == seven
    assert table.misplaced_cards() == []
    assert before_python(held(device(beside=table))) == mini

    # A borrowed table is never pictured.
    fresh.press("Rules")
    fresh.press("Take the one-minute lesson")
    assert fresh.cells() != mini
    assert before_python(fresh) == mini


def test_a_game_that_is_over_is_not_shown_on_a_later_day(device):
    deal = numbered(MINI, 3).deal
    table = device().open(deal)
    table.rush(losing_line(deal))
    table.page.evaluate(HIDE)
    fresh = held(device(beside=table))
    assert before_python(fresh) == table.cells()
    fresh.page.add_init_script(A_DAY_LATER)
    assert before_python(fresh) == []


def test_a_new_tab_is_not_shown_the_last_players_game(device):
    table = device().open(TWO_STARTS)
    table.page.evaluate(HIDE)
    fresh = held(device(beside=table))
    assert before_python(fresh) == table.cells()
    table.page.evaluate(f"localStorage['{keys.LAST_PLAYER}'] = 'p1'")
    table.page.evaluate(HIDE)
    assert before_python(fresh) == []

    # And the picture gives up its room to a game.
    table.page.evaluate(FILL_FREE_ROOM)
    table.click("6S")
    expect(table.value("moves")).to_have_text("1")
    expect(table.page.locator("#not-saving")).to_be_hidden()
    table.page.evaluate(HIDE)
    assert keys.RESERVE in table.storage()


def movable_cards(table):
    cards = table.page.locator('[data-state="movable"]:not([data-card^="2"])').all()
    return [card.get_attribute("data-card") for card in cards]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["mouse", "finger"])
def test_the_latest_early_tap_stays_ringed_and_is_played(device, options):
    table = held(device(**options))
    board = before_python(table)
    first, latest = movable_cards(table)[:2]
    promise = table.page.get_by_text("will be played in a moment")
    expect(promise).to_be_hidden()
    for card in (first, latest):
        (table.tap if options else table.click)(card)
    table.drag(first, latest)  # which is no tap
    table.page.wait_for_timeout(1300)
    ringed = table.page.locator("[data-early]")
    expect(ringed).to_have_attribute("data-card", latest)
    assert ringed.evaluate("cell => getComputedStyle(cell, '::after').opacity") == "1"
    expect(promise).to_be_visible()

    expect(with_python(table).value("moves")).to_have_text("1")
    assert table.cells()[board.index(latest)] == "--"
    assert table.cells().index(first) == board.index(first)
    expect(ringed).to_have_count(0)
    expect(promise).to_be_hidden()


def test_a_press_that_python_interrupts_is_played_once(table):
    before_python(held(table))
    table.page.mouse.move(*table.centre(movable_cards(table)[0]))
    table.page.mouse.down()
    with_python(table).page.mouse.up()
    expect(table.value("moves")).to_have_text("1")
    table.press("Undo")
    expect(table.value("moves")).to_have_text("2")


def test_a_first_visit_by_a_link_shows_nothing_of_another_game(table):
    assert before_python(held(table), "?variant=mini&deal=3") == []
    expect(table.page.get_by_text("Getting ready")).to_be_visible()
    shown = table.page.locator("body").inner_text()
    assert [word for word in ("Addiction", "King", "48", "3") if word in shown] == []
    expect(with_python(table).page.get_by_role("heading", level=1)).to_have_text("Mini")
