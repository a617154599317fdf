"""The keyboard and the focus. One key does one thing, the one that the player is looking at."""

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.notation import CARD_NAMES
from gaps.engine.position import RESHUFFLE
from tests.browser.harness import EMPTY_FILLER, FILL_STORAGE
from tests.support import ADDICTION, MINI, THREE_ROWS, TWO_STARTS, losing_line, mini

FOCUS_IS_KEPT = (
    "document.activeElement !== document.body && document.activeElement.checkVisibility()"
)
# Both within one frame, before the dialog has said that it closed.
CLOSE_AND_PRESS_R = """() => {
  document.querySelector("dialog").close();
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "r", code: "KeyR", bubbles: true}));
}"""


@pytest.mark.parametrize(
    ("size", "along", "across"),
    [
        ((1440, 900), ("Left", "Right"), ("Up", "Down")),
        ((390, 844), ("Up", "Down"), ("Left", "Right")),
    ],
    ids=["rows", "columns"],
)
def test_a_whole_game_is_won_by_keyboard_alone(device, size, along, across):
    entry = numbered(MINI, 6)
    table = device(viewport={"width": size[0], "height": size[1]}).open(entry.deal)
    heard = table.page.locator("#announcer")
    for _ in range(20):
        if table.focused_cell() < 0:
            table.keys("Tab")

    def enter_on(cell):
        here = divmod(table.focused_cell(), MINI.width)
        for keys, start, end in zip((across, along), here, divmod(cell, MINI.width), strict=True):
            table.keys(*[f"Arrow{keys[end > start]}"] * abs(end - start))
        table.keys("Enter")

    for action in entry.solution():
        if action == RESHUFFLE:
            table.keys("r")
            expect(heard).to_contain_text("Reshuffled")
            continue
        enter_on(table.cells().index(CARD_NAMES[action.card]))
        if table.cells()[action.gap] == "--":
            enter_on(action.gap)
        expect(heard).to_contain_text("moved")
    expect(heard).to_contain_text("locked, 24 in all. Row finished. You won")
    expect(table.won()).to_be_visible()


def test_one_tab_stop_one_key_for_the_gaps_and_shortcuts_on_any_layout(table):
    def type_as(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            devtools.send("Input.dispatchKeyEvent", event)

    devtools, seen = table.page.context.new_cdp_session(table.open(TWO_STARTS).page), []
    for key in ("g", "g", "g", "g", "Shift+G"):
        table.keys(key)
        seen.append(table.focused_cell())
    assert seen == [0, 7, 25, 0, 25]
    assert table.cells("tabindex").count("0") == 1
    expect(table.cell(25)).to_have_accessible_name("gap after 5 of spades, takes 6 of spades")
    table.keys("Enter", "Control+z", "Control+y")
    assert table.cells()[25] == "6S"

    type_as("\N{CYRILLIC SMALL LETTER GHE}", "KeyU")
    assert table.cells()[25] == "--"
    type_as("y", "KeyZ")  # on a German keyboard
    assert table.cells()[25] == "6S"
    type_as("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", modifiers=2)
    assert table.cells()[25] == "--"
    table.set(letter_keys=False)
    table.keys("y")
    assert table.cells()[25] == "--"


def test_after_a_click_on_a_button_an_arrow_or_h_gives_enter_to_the_board(table):
    table.open(numbered(ADDICTION, 8).deal).press("Reshuffle")
    table.keys("ArrowRight", "Enter")
    assert table.focused_cell() >= 0
    expect(table.value("reshuffles")).to_have_text("2")

    table.press("Reshuffle")
    table.keys("h")
    expect(table.page.locator("[data-hint=card]")).to_be_focused()
    card = table.page.locator("[data-hint=card]").get_attribute("data-card")
    gap = table.cells("data-hint").index("gap")
    table.keys("Enter")
    assert (table.cells()[gap], table.value("reshuffles").inner_text()) == (card, "1")


def test_dialogs_are_scrolled_and_closed_by_keys_and_give_the_focus_back(table):
    table.open(TWO_STARTS).keys("p")
    expect(table.dialog).to_have_accessible_name("Paused")
    table.keys("p")
    expect(table.dialog).to_have_count(0)

    table.press("Rules")
    end = table.dialog.get_by_role("link", name="Licence")
    expect(end).not_to_be_in_viewport()
    table.keys("End")
    expect(end).to_be_in_viewport()
    table.close_dialog()
    expect(table.button("Rules")).to_be_focused()

    table.press("Settings")
    table.page.evaluate(CLOSE_AND_PRESS_R)
    expect(table.value("reshuffles")).to_have_text("1")

    more = table.button("More")
    more.press("Enter")
    table.keys("Tab", "Escape")
    expect(more).to_have_attribute("aria-expanded", "false")
    expect(more).to_be_focused()


def test_the_focus_is_never_lost_at_game_over_or_after_an_offer(table):
    def take(name, then=None):
        table.page.get_by_role("button", name=name).first.press("Enter")
        table.idle()
        if then:
            then()
        assert table.page.evaluate(FOCUS_IS_KEPT), name

    def end_the_game():
        table.cell(CARD_NAMES[line[-1].card]).press("Enter")
        expect(table.message).to_contain_text("Game over")
        assert table.focused_cell() >= 0

    deal = numbered(MINI, 3).deal
    line = losing_line(deal)
    table.open(deal)
    take("Take the one-minute lesson")
    take("Skip the lesson")
    table.rush(line[:-1])
    end_the_game()
    take("Share", table.close_dialog)
    take("One more reshuffle")
    take("Undo")
    for name in ("Review", "Try it yourself", "Back to Review", "Next finding", "Done"):
        take(name)
    take("Restart")
    table.rush(line[:3])
    take("Restart")
    take("Go back")
    table.keys("n", "Enter")
    take("Dismiss")

    table.page.evaluate(FILL_STORAGE)
    table.keys("r")
    table.message.get_by_role("button", name="Your data").press("Enter")
    table.page.evaluate(EMPTY_FILLER)
    expect(table.message).not_to_contain_text("Your data")
    table.close_dialog()
    assert table.page.evaluate(FOCUS_IS_KEPT)


@pytest.mark.parametrize("speed", ["none", "normal"])
def test_a_key_that_is_held_through_a_win_leaves_its_dialog_open(table, speed):
    table.open(mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S")).set(speed=speed)
    table.cell("7S").focus()
    for _ in range(3):
        table.page.keyboard.down("Enter")
    expect(table.won()).to_be_visible()
    for _ in range(3):
        table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    table.idle()
    assert table.won().is_visible()
    table.keys("Enter")
    expect(table.value("moves")).to_have_text("0")
    assert table.focused_cell() >= 0
