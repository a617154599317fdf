"""Every screen size, the keyboard, and axe-core."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from gaps.app.settings import CHOICES
from gaps.cli.deal_files import numbered
from gaps.cli.site.sources import node_modules
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE
from gaps.engine.variants import VARIANTS
from tests.browser.harness import PHONE
from tests.support import DATA, MINI, TWO_STARTS, losing_line

LEAST_SIDES = {
    (320, 568): 24,
    (390, 844): 40,
    (844, 390): 40,
    (820, 1180): 52,
    (1366, 650): 75,
    (1920, 1080): 115,
    (683, 325): 24,  # 1366×650 at 200% zoom
}
LAYOUT = """() => {
  const boxes = selector => [...document.querySelectorAll(selector)]
    .filter(element => element.checkVisibility()).map(element => element.getBoundingClientRect());
  const cells = boxes("[role=gridcell]"), controls = boxes("nav > button, header button, dd, #offers *");
  const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return {
    side: Math.min(...cells.flatMap(box => [box.width, box.height])),
    outside: [...cells, ...controls].filter(box =>
      box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5).length,
    covered: boxes("#message-text, #offers, nav").filter(a => cells.some(b => overlap(a, b))).length,
    turned: cells[1].top > cells[0].top,
  };
}"""
SPILLED = """bar => [...bar.querySelectorAll(":scope > button")]
  .filter(button => button.offsetLeft < 0 || button.scrollWidth > button.clientWidth + 1)
  .map(button => button.textContent)"""
AUDIT = """async () => {
  document.getAnimations().forEach(animation => animation.effect.getTiming().iterations < 9 && animation.finish());
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
  return violations.flatMap(fault => fault.nodes.map(node => `${fault.id}: ${node.html.slice(0, 120)}`));
}"""
PANELS = "New Game,Daily,Statistics,Leaderboard,Rules,Settings,Pause,Solve any,Your data,Keyboard"


def fits_every_window(table):
    for (width, height), least in LEAST_SIDES.items():
        table.page.set_viewport_size({"width": width, "height": height})
        turned = height > width
        expect(table.page.locator("html")).to_have_attribute(
            "data-layout", "columns" if turned else "rows"
        )
        layout = table.page.evaluate(LAYOUT)
        assert layout.pop("side") >= least, (width, height)
        assert layout == {"outside": 0, "covered": 0, "turned": turned}, (width, height)
        assert table.misplaced_cards() == []


@pytest.mark.parametrize("variant", ["addiction", "blue-moon", "mini"])
def test_the_board_and_its_controls_fit_every_window(table, variant):
    deal = numbered(VARIANTS[variant], 3).deal
    fits_every_window(table.open(deal))
    table.play(losing_line(deal))
    expect(table.message).to_contain_text("Game over")
    fits_every_window(table)
    table.press("Watch the solution")
    table.page.locator("#play").click()
    fits_every_window(table)


@pytest.mark.parametrize("font", ["DejaVu Sans", "Liberation Sans"])
def test_the_bar_holds_its_words_where_each_layout_is_tightest(table, font):
    table.open(TWO_STARTS).page.add_style_tag(content=f'body {{ font-family: "{font}" }}')
    for width, height in product((577, 704, 961, 1409), (390, 481, 900)):
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.locator("#controls").evaluate(SPILLED) == [], (width, height)


def test_no_dialog_scrolls_sideways_on_the_smallest_phone(device):
    stored = json.loads((DATA / "storage-v1.json").read_bytes())
    table = device(stored=stored, viewport={"width": 320, "height": 568}).open()
    for name in [*PANELS.split(","), "Players"]:
        table.press(name)
        body = table.page.locator("#dialog-body")
        assert body.evaluate("body => body.scrollWidth - body.clientWidth") == 0, name
        table.close_dialog()


def test_small_cards_are_large_print_and_settings_override_design_and_turn(phone):
    phone.open("?deal=1")
    expect(phone.page.locator(".court")).to_have_count(0)
    phone.press("Rules")
    expect(phone.dialog.get_by_text("column", exact=True).first).to_be_visible()
    phone.page.set_viewport_size({"width": 1440, "height": 900})
    expect(phone.dialog.get_by_text("row", exact=True).first).to_be_visible()
    expect(phone.page.locator(".court")).to_have_count(12)
    phone.close_dialog()
    phone.set(design="large", layout="columns", timer=False, wants=True)
    expect(phone.page.locator(".court")).to_have_count(0)
    expect(phone.value("time")).to_be_hidden()
    expect(phone.page.locator("[data-state=open] svg").first).to_be_visible()
    assert phone.page.evaluate(LAYOUT)["turned"]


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


@pytest.mark.parametrize("theme", [*CHOICES["table"][1:], "forced colours", "phone"])
def test_axe_finds_nothing_on_any_screen(device, theme):
    options = {"forced colours": {"forced_colors": "active"}, "phone": PHONE}.get(theme, {})
    table = device(stored=json.loads((DATA / "storage-v1.json").read_bytes()), **options)
    entry = numbered(MINI, 4)
    table.open(entry.deal).page.evaluate(
        (node_modules() / "axe-core/axe.min.js").read_text("utf-8")
    )
    table.press("Zoë" if theme != "phone" else "Players")
    faults = table.page.evaluate(AUDIT)
    table.press("Switch")
    expect(table.dialog).to_have_count(0)
    table.set(table=theme if theme in CHOICES["table"] else "green")
    table.press("New Game")
    table.dialog.get_by_label("Mini").check()
    table.dialog.get_by_label("Deal number").fill("4")
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_have_count(0)
    table.press("Hint")
    faults += table.page.evaluate(AUDIT)
    for name in PANELS.split(","):
        table.press(name)
        expect(table.dialog).to_be_visible()
        faults += table.page.evaluate(AUDIT)
        table.close_dialog()
    table.play(entry.solution())
    expect(table.dialog).to_contain_text("You won")
    faults += table.page.evaluate(AUDIT)
    table.press("Watch their replay")
    table.page.locator("#play").click()
    faults += table.page.evaluate(AUDIT)
    assert sorted(set(faults)) == []
