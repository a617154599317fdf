"""The system's preferences, the keyboard, and axe-core."""

import pytest
from playwright.sync_api import expect

from gaps.app.settings import CHOICES
from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import node_modules
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE
from tests.browser.screens import RECORDS, every_screen
from tests.support import MINI, TWO_STARTS

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The felt's shading is taken away, as axe will not judge words that lie on a gradient.
FLAT = "body, .prize { background-image: none !important }"
AUDIT = """async ([runOnly, theme]) => {
  document.documentElement.dataset.table = theme;
  const front = document.querySelector("dialog[open], #more:not([hidden])") ?? document;
  const {violations} = await axe.run(front, {runOnly, resultTypes: ["violations"]});
  return violations.flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.html.slice(0, 120)}`));
}"""


def test_a_browsers_forced_dark_mode_changes_nothing(table):
    table.open(TWO_STARTS).set(table="green")
    board = table.page.locator("#table")
    light = board.screenshot()
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert board.screenshot() == light
    table.page.add_style_tag(content=":root { color-scheme: normal !important }")
    assert board.screenshot() != light


def test_the_defaults_follow_the_system(table):
    root = table.open(TWO_STARTS).page.locator("html")
    table.page.emulate_media(reduced_motion="no-preference")
    expect(root).to_have_attribute("data-speed", "normal")
    table.page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    expect(root).to_have_attribute("data-table", "dark")
    table.click("6S")
    assert table.page.evaluate("document.getAnimations().length") == 0
    table.page.emulate_media(contrast="more")
    expect(root).to_have_attribute("data-table", "contrast")


def test_settings_offers_exactly_the_choices_that_can_be_stored(table):
    table.open().press("Settings")
    for select in table.dialog.locator("select").all():
        values = select.evaluate("select => [...select.options].map(option => option.value)")
        assert tuple(values) == CHOICES[select.get_attribute("name")]


def focused(table):
    return int(table.page.evaluate("document.activeElement.dataset.cell"))


@pytest.mark.parametrize(
    ("size", "along", "across"),
    [
        ((1440, 900), ("Left", "Right"), ("Up", "Down")),
        ((390, 844), ("Up", "Down"), ("Left", "Right")),
    ],
)
def test_a_whole_game_is_won_by_keyboard_alone(device, size, along, across):
    entry = numbered(MINI, 6)
    table = device(viewport={"width": size[0], "height": size[1]}).open(entry.deal)
    press, heard = table.page.keyboard.press, table.page.locator("#announcer")
    while not table.page.locator(".cell:focus").count():
        press("Tab")

    def enter_on(cell):
        here = divmod(focused(table), MINI.width)
        for keys, start, end in zip((across, along), here, divmod(cell, MINI.width), strict=True):
            for _ in range(abs(end - start)):
                press(f"Arrow{keys[end > start]}")
        press("Enter")

    for action in entry.solution():
        if action == RESHUFFLE:
            press("r")
            expect(heard).to_contain_text("Reshuffled")
            continue
        enter_on(table.cells().index(CARD_NAMES[action.card]))
        if table.cells()[action.gap] == "--":
            enter_on(action.gap)
        expect(heard).to_contain_text("moved")
    expect(heard).to_contain_text("locked, 24 in all. Row finished. You won.")
    expect(table.dialog).to_contain_text("You won")


def test_one_tab_stop_one_key_for_the_gaps_and_shortcuts(table):
    table.open(TWO_STARTS)
    press, seen = table.page.keyboard.press, []
    for key in ("g", "g", "g", "g", "Shift+G"):
        press(key)
        seen.append(focused(table))
    assert seen == [0, 7, 25, 0, 25]
    assert table.cells("tabindex").count("0") == 1
    expect(table.cell(25)).to_have_accessible_name("gap after 5 of spades, takes 6 of spades")
    for key in ("Enter", "Control+z", "Control+y", "h"):
        press(key)
    expect(table.page.locator("[data-hint=card]")).to_be_focused()
    press("Enter")
    expect(table.value("moves")).to_have_text("5")
    table.set(letter_keys=False)
    press("u")
    expect(table.value("moves")).to_have_text("5")


def test_axe_finds_nothing_on_any_screen_in_any_theme(device):
    table = device(stored=RECORDS).open()
    page = table.page
    page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    page.add_style_tag(content=FLAT)
    faults = []
    for screen in every_screen(table):
        for theme in CHOICES["table"][1:]:
            rules = STANDARDS if theme == "green" else ["color-contrast"]
            faults += [(screen, theme, fault) for fault in page.evaluate(AUDIT, [rules, theme])]
        page.set_viewport_size({"width": 390, "height": 844})
        page.emulate_media(forced_colors="active")
        found = page.evaluate(AUDIT, [STANDARDS, "green"])
        faults += [(screen, "a phone in forced colours", fault) for fault in found]
        page.emulate_media(forced_colors="none")
        page.set_viewport_size({"width": 1440, "height": 900})
    assert faults == []
