"""The table, under a real mouse and real fingers."""

import re

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.deals import GENTLE
from gaps.engine.position import RESHUFFLE, positions_along
from tests.browser.harness import PLAYABLE, beginning
from tests.support import (
    ADDICTION,
    FIRST_SIX,
    MINI,
    THREE_ROWS,
    TWO_STARTS,
    losing_line,
    mini,
    names,
)

BUTTONS = "New Game,Restart,Undo,Redo,Hint,Reshuffle,Settings,Rules,Statistics,Leaderboard"
COUNT_NOTES = """window.notes = 0;
  AudioBufferSourceNode.prototype.start = () => notes++;
  window.buzzes = [];
  navigator.vibrate = pattern => buzzes.push(pattern)"""
COUNT_DEALT = """() => {
  document.getAnimations().forEach(animation => animation.finish());
  window.dealt = 0;
  addEventListener("animationstart", event => dealt += event.animationName == "deal");
}"""
# As in Safari 16.4, where any selector that names it is an error.
NO_POPOVER = """
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
  for (const name of ["matches", "closest", "querySelector", "querySelectorAll"]) {
    const real = Element.prototype[name];
    Element.prototype[name] = function (selector) { return real.call(this, selector.replace(":popover-open", ":unknown")); };
  }"""


def test_a_first_visit_is_ready_to_play_and_offers_the_lesson(device):
    table = device(viewport={"width": 1280, "height": 720})
    board = table.open().cells()
    assert board == names(numbered(ADDICTION, 1, GENTLE).deal.board)
    assert table.page.get_by_role("grid").get_by_role("gridcell").count() == 52
    assert (table.dialog.count(), table.page.evaluate(PLAYABLE)) == (0, 1)
    for name in BUTTONS.split(","):
        expect(table.page.get_by_role("button", name=beginning(name))).to_be_in_viewport()
    values = [table.value(name).inner_text() for name in ("moves", "time", "reshuffles", "locked")]
    assert values == ["0", "0:00", "3", str(table.cells("data-state").count("locked"))]
    expect(table.page.locator("html")).to_have_attribute("lang", "en")

    table.offer("lesson")
    for card in ("6H", "5C", "2D"):
        table.click(card)
    table.press("Reshuffle")
    table.click("6S")
    table.click("7S")
    table.offer("Start playing")
    assert table.cells() == board
    table.press("Rules")
    table.press("Take the one-minute lesson")
    table.press("Skip the lesson")
    assert (table.cells(), table.misplaced_cards()) == (board, [])


def test_a_whole_game_is_won_by_mouse_and_counted_once(table):
    entry = numbered(ADDICTION, 1)
    table.open(entry.deal).play(entry.solution())
    expect(table.won()).to_contain_text("Your first Easy win")
    expect(table.value("moves")).to_have_text(str(len(entry.solution())))
    table.close_dialog()
    assert set(table.reload().cells("data-state")) == {"locked", "blocked"}
    table.press("Statistics")
    assert [table.value(name).inner_text() for name in ("played", "won")] == ["1", "1"]


def test_each_game_is_dealt_on_a_phone_and_played_by_touch(phone):
    phone.open()
    for variant in list(FIRST_SIX.values())[1:]:
        entry = numbered(variant, 4)
        phone.press("New Game")
        phone.press("More games")
        phone.dialog.get_by_role("button", name=beginning(variant.name)).first.click()
        phone.dialog.get_by_label("Deal number").fill("4")
        phone.press("Deal")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(variant.name)
        phone.play(entry.solution()[:4], phone.tap)
        assert phone.misplaced_cards() == []
        phone.rush(entry.solution()[4:])
        expect(phone.won()).to_be_visible()
        phone.close_dialog()


def test_a_lost_game_stays_in_sight_and_one_more_reshuffle_finishes_it(table):
    deal = numbered(MINI, 3).deal
    table.open(deal).rush(losing_line(deal))
    expect(table.message).to_contain_text(f"Game over: {table.value('locked').inner_text()} of 24")
    assert table.dialog.count() == 0
    table.press("One more reshuffle")
    board = table.cells()
    assert table.reload().cells() == board
    for _ in range(100):
        if table.value("locked").inner_text() == "24":
            break
        if "movable" in table.cells("data-state"):
            table.follow_hint()
        else:
            table.press("One more reshuffle")
    expect(table.message).to_contain_text("Finished, with")
    table.press("Restart")
    assert table.cells() == names(deal.board)
    table.press("Statistics")
    assert [table.value(name).inner_text() for name in ("played", "won")] == ["1", "0"]


def test_a_mouse_is_told_why_nothing_moves_and_sees_what_it_points_at(table):
    table.open(TWO_STARTS).cell("6S").hover()
    expect(table.cell("6S")).to_have_attribute("data-step", "1 \N{EM SPACE}")
    expect(table.cell("5S")).to_have_attribute("data-mark", "before")
    table.click(12)
    expect(table.message).to_contain_text("Blocked")
    table.click(7)
    assert table.marked() == {7: "chosen", 5: "wanted", 20: "wanted"}
    expect(table.value("moves")).to_have_text("0")
    table.keys("Escape")
    table.click("2C")
    table.click(0)
    assert table.cells("data-state")[:6] == ["locked"] * 5 + ["open"]


def test_a_drag_lights_its_gap_takes_a_near_drop_and_glides_back_from_a_wrong_one(table):
    table.open(TWO_STARTS).set(speed="normal")
    table.drag("6S", 3)
    assert (table.cells(), table.misplaced_cards()) == (names(TWO_STARTS.board), [])
    (x, y), (next_x, _) = table.centre(25), table.centre(26)
    table.drag("6S", (x - 0.6 * (next_x - x), y - 30), release=False)
    expect(table.cell(25)).to_have_attribute("data-mark", "over")
    table.page.mouse.up()
    devtools = table.page.context.new_cdp_session(table.page)
    for kind, cell in [("mousePressed", 20), ("mouseMoved", 7), ("mouseReleased", 7)]:
        x, y = table.centre(cell)
        pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    assert (table.cells()[25], table.cells()[7], table.misplaced_cards()) == ("6S", "2D", [])


def test_a_finger_studies_a_card_drags_without_scrolling_and_survives_a_turn(phone):
    def touch(kind, *cells):
        points = [dict(zip("xy", phone.centre(cell), strict=True)) for cell in cells]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    devtools = phone.page.context.new_cdp_session(phone.open(TWO_STARTS).page)
    touch("touchStart", 27)
    expect(phone.message).to_contain_text("ends in a lock")
    touch("touchCancel")

    for step in [("touchStart", 27), ("touchMove", 26), ("touchMove", 25), ("touchEnd",)]:
        touch(*step)
    expect(phone.cell(25)).to_have_attribute("data-card", "6S")
    assert phone.page.evaluate("[scrollY, getSelection().toString()]") == [0, ""]
    expect(phone.cell(25)).to_have_css("touch-action", "pinch-zoom")

    board = phone.cells()
    touch("touchStart", 5)
    touch("touchMove", 3)
    expect(phone.page.locator(".held")).to_have_count(1)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(phone.page.locator(".held")).to_have_count(0)
    touch("touchEnd")
    assert (phone.cells(), phone.misplaced_cards()) == (board, [])


def test_with_no_popover_or_audio_more_works_and_the_tap_that_closes_it_plays_no_card(phone):
    phone.page.add_init_script(NO_POPOVER + "delete window.AudioContext")
    phone.open(TWO_STARTS).set(sounds=True)
    more = phone.page.get_by_role("button", name=beginning("More"))
    more.tap()
    expect(more).to_have_attribute("aria-expanded", "true")
    phone.tap(5)
    expect(more).to_have_attribute("aria-expanded", "false")
    assert "chosen" not in phone.marked().values()
    phone.tap("6S")
    expect(phone.value("moves")).to_have_text("1")
    assert phone.cells()[25] == "6S"


def test_a_double_click_acts_once_and_never_falls_through_a_dialog(table):
    table.open(mini(THREE_ROWS + "2S 3S -- 5S 4S 7S 6S", 2)).set(gap_click="pull")
    table.cell("4S").dblclick()
    expect(table.value("moves")).to_have_text("1")
    table.page.wait_for_timeout(500)  # or a third click there is part of the same
    table.click(25)
    expect(table.value("moves")).to_have_text("2")
    table.open("?deal=1").button("Reshuffle").dblclick()
    expect(table.value("reshuffles")).to_have_text("2")
    table.press("Pause")
    table.button("Resume").dblclick()
    expect(table.dialog).to_have_count(0)
    expect(table.message).not_to_contain_text(re.compile("[♣♦♥♠]|Blocked"))
    expect(table.value("moves")).to_have_text("1")

    table.press("Solve any board")
    table.press("2 of clubs")
    table.button("3 of clubs").hover()
    table.page.mouse.down(click_count=2)  # as a phone reports quick taps on two neighbours
    table.page.mouse.up(click_count=2)
    expect(table.dialog.get_by_label("The board")).to_have_value("2C 3C")


def test_a_burst_of_input_during_slow_animation_is_all_taken_and_drawn_right(table):
    entry = numbered(ADDICTION, 2)
    line = entry.solution()[:15]
    table.open(entry.deal).set(speed="slow")
    table.play(line)
    table.keys(*"uuuuuyyr")
    assert table.page.evaluate("document.getAnimations().length") > 0
    assert table.cells() == names(positions_along(entry.deal, [*line[:12], RESHUFFLE])[-1].board)
    assert table.misplaced_cards() == []


def test_a_reshuffle_is_pointed_at_asked_about_and_heard(table):
    table.page.add_init_script(COUNT_NOTES)
    table.open(mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S", 1))
    table.press("Hint")
    expect(table.button("Reshuffle")).to_have_attribute("data-hint", "reshuffle")
    table.open(TWO_STARTS).click("6S")
    assert table.page.evaluate("notes") == 0
    table.set(ask_reshuffle=True)
    table.press("Sounds")
    expect(table.button("Sounds")).to_have_attribute("aria-pressed", "true")
    assert table.page.evaluate("[notes, buzzes.length]") == [1, 1]
    table.press("Reshuffle")
    expect(table.value("reshuffles")).to_have_text("2")
    table.press("Yes, reshuffle")
    expect(table.value("reshuffles")).to_have_text("1")
    assert table.page.evaluate("notes") > 10


def test_new_game_shows_a_number_s_own_difficulty_and_deals_afresh(table):
    table.open("?variant=mini&deal=1").set(speed="normal")
    table.page.evaluate(COUNT_DEALT)
    table.click(table.cells("data-state").index("open"))
    table.press("New Game")
    number, easy = table.dialog.get_by_label("Deal number"), table.dialog.get_by_label("Easy")
    easy.check()
    number.fill("9999")
    table.press("Deal")
    expect(table.dialog.get_by_role("alert")).to_contain_text("1 to 2,000")
    number.clear()
    number.press_sequentially("#12")
    expect(table.dialog).to_contain_text("its own difficulty: Deal 12 · Hard")
    table.keys("Enter")
    table.page.wait_for_function("dealt == 24")
    assert table.cells() == names(numbered(MINI, 12).deal.board)
    assert not {"chosen", "wanted"} & set(table.marked().values())
    assert table.cells("tabindex") == ["0"] + ["-1"] * 27

    table.press("New Game")
    easy.check()
    table.press("Deal")
    table.page.wait_for_function("dealt == 48")
    expect(table.page.get_by_text(re.compile(r"^Deal \d+ · Easy"))).to_be_visible()
    assert table.misplaced_cards() == []


def test_an_address_opens_its_deal_whatever_a_chat_has_added_to_it(table):
    tails = {"&deal=12.": "", "&deal=12)": "", "&amp;deal=12": "", "&deal=g12&utm_id=7": GENTLE}
    for tail, series in tails.items():
        board = numbered(MINI, 12, series).deal.board
        assert table.open(f"?variant=mini{tail}").cells() == names(board)
        assert "cannot be opened" not in table.message.inner_text()
    table.open("?variant=<img src=x>y")
    expect(table.message).to_contain_text("no game called “<img src=x>y”")


def test_a_key_skips_the_celebration(table):
    table.open(mini(THREE_ROWS + "2S 3S 4S -- 5S 6S 7S")).set(speed="slow")
    # The celebration's own timer never fires, so only a skip can open the dialog.
    table.page.evaluate("""() => {
      const real = setTimeout;
      window.setTimeout = (callback, delay) => delay > 2000 ? 0 : real(callback, delay);
    }""")
    table.click("5S")
    table.offer("Finish the game")
    expect(table.page.locator("#confetti svg")).not_to_have_count(0)
    assert table.dialog.count() == 0
    table.keys("Shift")
    expect(table.won()).to_be_visible()
    expect(table.page.locator("#confetti svg")).to_have_count(0)
