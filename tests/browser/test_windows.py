"""Every size of window and of text: nothing overlaps or is cut off, and the cards stay large."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.deals import PUZZLE, seeded_deal, typed_deal
from gaps.engine.variants import VARIANTS
from tests.browser.chromium import Devices, launch
from tests.browser.harness import PHONE
from tests.browser.measuring import faults, measure
from tests.browser.screens import RECORDS, choose, every_screen
from tests.support import TWO_STARTS, losing_line, random_line, storage_with_past

LEAST_SIDES = {
    (320, 568): 24,
    (390, 844): 40,
    (844, 390): 40,
    (820, 1180): 52,
    (1366, 650): 75,
    (1920, 1080): 115,
    (683, 325): 24,  # 1366×650 at 200% zoom
}
UPRIGHT = ((320, 568), (390, 844), (820, 1180))
TINY = ((188, 400), (260, 480), (427, 240), (360, 225))  # a phone or a small laptop, zoomed
NAMED = "New Game,Restart,Undo,Redo,Hint,Reshuffle,Settings,Rules,Statistics,Leaderboard"


def files_named(table):
    return re.findall(r"\w+\.(?:md|py|txt)\b", table.page.locator("#dialog").text_content())


def fits_every_window(table):
    for size, least in LEAST_SIDES.items():
        seen = measure(table, size)
        assert seen["side"] >= least, size
        assert (seen["faults"], seen["scrolls"]) == ([], False), size
        assert seen["turned"] == (size in UPRIGHT), size
        assert table.misplaced_cards() == []
    assert faults(table, *TINY) == []
    measure(table, (844, 390))


@pytest.mark.parametrize("variant", ["addiction", "blue-moon", "mini"])
def test_the_board_and_its_controls_fit_every_window(table, variant):
    deal = numbered(VARIANTS[variant], 3).deal
    fits_every_window(table.open(deal))
    table.rush(losing_line(deal))
    expect(table.message).to_contain_text("Game over")
    fits_every_window(table)
    choose(table, "solution")
    if table.dialog.count():
        table.press("Watch it")
    table.page.locator("#play").click()
    fits_every_window(table)


def test_the_cards_stay_put_as_messages_come_and_go(table):
    def places():
        seen = (measure(table, size) for size in [*LEAST_SIDES, (360, 640)])
        return [(each["side"], each["corner"]) for each in seen]

    table.open()
    expect(table.message).to_contain_text("Tap a gold card")
    at_first = places()
    table.press("Hint")
    expect(table.message).to_have_attribute("data-tone", "hint")
    assert places() == at_first
    table.follow_hint()
    assert places() == at_first


@pytest.mark.parametrize("locale", ["en", "de", "ru"])
def test_no_screen_overlaps_or_is_cut_off_in_a_small_window(device, locale):
    table = device(stored=RECORDS, locale=locale).open()
    sizes = (*TINY, (360, 640)) if locale == "en" else ((360, 640),)
    found = {screen: faults(table, *sizes) + files_named(table) for screen in every_screen(table)}
    assert {screen: each for screen, each in found.items() if each} == {}


def test_no_screen_overlaps_or_is_cut_off_with_a_least_font_size(browser, host):
    with launch(browser.browser_type, flags=["--blink-settings=minimumFontSize=24"]) as large:
        device = Devices(large, host)
        newcomer = device(**PHONE).open()
        expect(newcomer.message).to_have_css("font-size", "24px")
        expect(newcomer.message).to_contain_text("Tap a gold card")
        assert measure(newcomer)["faults"] == []
        table = device(stored=RECORDS, **PHONE).open()
        found = {screen: measure(table)["faults"] for screen in every_screen(table)}
    assert {screen: each for screen, each in found.items() if each} == {}


def test_the_bar_holds_its_buttons_where_each_layout_is_tightest(table):
    table.open(TWO_STARTS)
    assert faults(table, *product((305, 481, 577, 736, 961, 1280), (390, 481))) == []
    for name in NAMED.split(","):
        expect(table.page.locator("#controls > button", has_text=name)).to_be_in_viewport(ratio=1)


def test_a_finger_scrolls_a_page_that_is_too_tall_unless_it_holds_a_card_that_can_move(phone):
    phone.open("?deal=1")
    idle, movable = (phone.page.locator(f"[data-state={s}]").first for s in ("idle", "movable"))
    expect(idle).to_have_css("touch-action", "pinch-zoom")
    for size in ((260, 400), (360, 180)):
        assert measure(phone, size)["scrolls"]
        expect(idle).to_have_css("touch-action", "manipulation")
        expect(movable).to_have_css("touch-action", "pinch-zoom")


def test_review_can_be_left_on_a_short_phone(phone):
    deal = numbered(VARIANTS["addiction"], 82, PUZZLE).deal
    phone.open(deal).rush(losing_line(deal))
    phone.press("Review")
    expect(phone.message).to_contain_text("Try it yourself")
    for size in ((360, 740), (390, 664), (360, 640)):
        measure(phone, size)
        expect(phone.button("Done")).to_be_in_viewport(ratio=0.9)


def test_small_cards_are_large_print_and_settings_override_design_and_turn(phone):
    courts = phone.open("?deal=1").page.locator(".court:visible")
    expect(courts).to_have_count(0)
    measure(phone, (1440, 900))
    expect(courts).to_have_count(12)
    phone.set(design="large", layout="columns", timer=False, wants=True)
    expect(courts).to_have_count(0)
    expect(phone.value("time")).to_be_hidden()
    expect(phone.value("moves")).to_be_hidden()
    expect(phone.page.locator("[data-state=open] svg").first).to_be_visible()
    assert measure(phone)["turned"]


def test_statistics_folds_away_the_buttons_of_all_but_the_latest_game(device):
    table = device(stored=dict(storage_with_past(3))).open()
    table.press("Statistics")
    buttons = table.dialog.get_by_role("button", name="Play again")
    expect(buttons).to_have_count(1)
    table.dialog.locator("summary").last.click()
    expect(buttons).to_have_count(2)


def test_an_upright_tablet_is_mostly_cards_with_their_court_figures(table):
    measure(table.open("?deal=1"), (820, 1180))
    box = table.page.get_by_role("grid").bounding_box()
    assert box["width"] * box["height"] > 0.65 * 820 * 1180
    expect(table.page.locator(".court:visible")).to_have_count(12)


def test_eight_rows_fit_and_either_copy_of_a_card_is_drawn_where_it_lies(table):
    variant = VARIANTS["double-blue-moon"]
    deal = typed_deal(variant, seeded_deal(variant, 1).board, 2)
    table.open(deal).play(random_line(deal, 0, 8))
    table.keys(*"uuru")
    for size in ((1440, 900), (1366, 650), (820, 1180), (1180, 820), (390, 844), (375, 553)):
        seen = measure(table, size)
        assert seen["side"] >= 30 and seen["faults"] == [], size
        assert not seen["scrolls"] or size == (375, 553)
        assert table.misplaced_cards() == []
        expect(table.button("Undo")).to_be_in_viewport(ratio=1)


def test_a_phone_has_a_short_more_and_sees_the_result_and_undo_together(phone):
    deal = numbered(VARIANTS["addiction"], 3).deal
    phone.open(deal)
    expect(phone.message.get_by_text("each column")).to_be_visible()
    expect(phone.message.get_by_text("each row")).to_be_hidden()
    phone.press("More")
    assert phone.page.locator("#more button:visible").count() <= 8
    phone.keys("Escape")
    phone.rush(losing_line(deal))
    expect(phone.message).to_have_attribute("data-tone", "result")
    assert not measure(phone, (375, 553))["scrolls"]


def test_new_game_keeps_still_and_its_fields_in_sight_on_a_phone_on_its_side(phone):
    measure(phone.open(), (844, 390))
    phone.press("New Game")
    number = phone.dialog.get_by_label("Deal number")
    number.click()  # which fails if a button lies over it
    before = number.bounding_box()
    number.press_sequentially("17")
    phone.idle()
    assert number.bounding_box() == before


def test_a_zoomed_phone_is_told_that_the_game_is_getting_ready(device, host):
    host.fault = lambda name: "stalled" if name.endswith(".wasm") else None
    table = device(viewport={"width": 188, "height": 400})
    table.page.goto(table.url, wait_until="domcontentloaded")
    expect(table.page.get_by_text("Getting ready…")).to_be_in_viewport(ratio=1)
    host.share = 1
    table.wait()
