"""Slides, slow presses, near misses and slips, and the keys and buttons that people reach for."""

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.position import RESHUFFLE
from tests.support import ADDICTION, MINI, TWO_STARTS

SIX_OF_SPADES, ITS_GAP = 27, 25  # in TWO_STARTS


def finger(phone):
    """Each touch says when it happened, in seconds, so that a busy machine changes nothing."""
    devtools = phone.page.context.new_cdp_session(phone.page)
    now = phone.page.evaluate("Date.now() / 1000")

    def touch(kind, at, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + at}
        devtools.send("Input.dispatchTouchEvent", event)

    return touch


def test_a_tap_that_slides_is_slow_or_just_misses_moves_the_gold_card(phone):
    def moved_it():
        expect(phone.cell(ITS_GAP)).to_have_attribute("data-card", "6S")
        phone.keys("Backspace")
        expect(phone.cell(ITS_GAP)).to_have_attribute("data-card", "--")

    touch = finger(phone.open(TWO_STARTS))
    x, y = phone.centre(SIX_OF_SPADES)
    touch("Start", 0, (x - 14, y))
    touch("Move", 0.1, (x + 14, y))
    touch("End", 0.2)
    moved_it()

    touch("Start", 1, (x, y))
    expect(phone.message).to_contain_text("ends in a lock")
    touch("End", 2.1)
    moved_it()

    touch("Start", 3, (x, phone.cell(SIX_OF_SPADES).bounding_box()["y"] - 6))
    touch("End", 3.1)
    moved_it()

    touch("Start", 4, (x, y))
    expect(phone.message).to_contain_text("ends in a lock")
    touch("End", 7)
    assert phone.marked() == {24: "before", 26: "after"}


def test_firefox_s_assistive_click_plays_a_card_and_each_undo_is_spoken(table):
    heard = table.open(TWO_STARTS).page.locator("#announcer")
    table.cell("6S").dispatch_event("click", {"detail": 1})
    assert table.cells()[ITS_GAP] == "6S"
    expect(heard).to_contain_text("6 of spades moved")
    table.keys("u")
    expect(heard).to_contain_text("Undone. 6 of spades went back")
    table.set(ask_reshuffle=True)
    table.press("Reshuffle")
    spoke_in_the_same_task = table.button("Yes, reshuffle").evaluate(
        "button => (button.click(), announcer.textContent.includes('Reshuffled'))"
    )
    assert not spoke_in_the_same_task
    expect(heard).to_contain_text("Reshuffled")


def test_the_same_words_twice_running_change_the_live_region(table):
    heard = table.open(numbered(ADDICTION, 8).deal).page.locator("#announcer")
    table.keys("r", "r", "u")
    first = heard.text_content()
    table.keys("u")
    assert first != heard.text_content()
    assert first.strip() == heard.text_content().strip() != ""


def test_enter_after_a_click_plays_the_hint_and_never_spends_a_reshuffle(table):
    table.open(numbered(ADDICTION, 8).deal).press("Reshuffle")
    table.keys("Enter", "Space")
    assert [table.value(name).inner_text() for name in ("reshuffles", "moves")] == ["2", "1"]
    table.press("Hint")
    card = table.page.locator("[data-hint=card]").get_attribute("data-card")
    gap = table.cells("data-hint").index("gap")
    table.keys("Enter")
    assert table.cells()[gap] == card


def test_undo_repeats_while_it_is_held(table):
    entry = numbered(ADDICTION, 2)
    line = entry.solution()[:4]
    assert RESHUFFLE not in line
    table.open(entry.deal).rush(line)
    table.button("Undo").hover()
    table.page.mouse.down()
    expect(table.button("Undo")).to_have_attribute("aria-disabled", "true")
    table.page.mouse.up()
    expect(table.value("moves")).to_have_text("8")


def test_back_closes_what_is_on_top_keeps_the_address_and_then_leaves_in_one_press(table):
    page = table.page
    page.goto("data:text/html,elsewhere")
    table.open("?variant=mini&deal=1").press("Rules")
    page.go_back()
    expect(table.dialog).to_have_count(0)
    table.press("Rules")
    table.press("Take the one-minute lesson")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text(MINI.name)

    table.press("Restart")
    table.keys("n", "Enter")
    expect(table.dialog).to_have_count(0)
    address = page.url
    assert "deal=1" not in address
    table.press("Settings")
    page.go_back()
    expect(table.dialog).to_have_count(0)
    assert page.url == address

    table.press("Settings")
    table.close_dialog()
    page.evaluate("history.back()")
    page.wait_for_url("data:*/html,elsewhere")


def test_pause_hides_the_cards_by_itself_and_through_a_reload(table):
    table.open(TWO_STARTS).click("6S")
    table.press("Pause")
    expect(table.page.locator("#cards")).to_be_hidden()
    expect(table.reload().dialog).to_have_accessible_name("Paused")
    table.press("Resume")
    expect(table.page.locator("#cards")).to_be_visible()
