"""The table, under a real mouse and real fingers."""

import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from gaps.app.game import Game
from gaps.cli.deal_files import numbered
from gaps.engine.position import RESHUFFLE, positions_along
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, MINI, THREE_ROWS, TWO_STARTS, losing_line, mini, names

BUTTONS = "New Game,Restart,Undo,Redo,Hint,Reshuffle,Settings,Rules,Statistics,Leaderboard"
WON = {"name": re.compile("^You won")}


def test_a_first_visit_is_ready_to_play_with_nothing_in_the_way(table):
    table.open()
    assert len(table.cells()) == 52
    expect(table.dialog).to_have_count(0)
    expect(table.page.locator("#deal-name")).to_contain_text("Easy")
    for name in BUTTONS.split(","):
        expect(table.page.get_by_role("button", name=re.compile(f"^{name}"))).to_be_in_viewport()
    assert table.page.evaluate("performance.getEntriesByName('playable').length") == 1


def test_a_whole_game_is_won_by_mouse_and_counted_once(device):
    table = device(reduced_motion="no-preference")
    entry = numbered(ADDICTION, 1)
    table.open(entry.deal).play(entry.solution())
    expect(table.page.get_by_role("dialog", **WON)).to_contain_text("Your first win")
    expect(table.value("moves")).to_have_text(str(len(entry.solution())))
    table.close_dialog()
    table.reload()
    assert set(table.cells("data-state")) == {"locked", "blocked"}
    table.press("Statistics")
    expect(table.value("played")).to_have_text("1")
    expect(table.value("won")).to_have_text("1")


@pytest.mark.parametrize("variant", list(VARIANTS.values())[1:], ids=list(VARIANTS)[1:])
def test_each_other_game_is_won_by_touch(phone, variant):
    entry = numbered(variant, 4)
    phone.open(entry.deal).play(entry.solution(), phone.tap)
    expect(phone.page.get_by_role("dialog", **WON)).to_be_visible()
    phone.press("New Game")
    expect(phone.value("moves")).to_have_text("0")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(variant.name)


def test_a_lost_game_stays_in_sight_and_offers_ways_on(table):
    deal = numbered(MINI, 3).deal
    line = losing_line(deal)
    table.open(deal).play(line)
    expect(table.message).to_contain_text("Game over")
    expect(table.dialog).to_have_count(0)
    table.page.locator("#hint").click()
    expect(table.value("moves")).to_have_text(str(len(line)))
    table.offer("Undo")
    expect(table.message).not_to_contain_text("Game over")
    table.press("Redo")
    table.offer("Restart")
    assert table.cells() == names(deal.board)
    table.press("Statistics")
    expect(table.value("played")).to_have_text("1")
    expect(table.value("won")).to_have_text("0")


def test_taps_that_move_nothing_explain_themselves(table):
    table.open(TWO_STARTS)
    table.click(25)
    assert table.marked() == {25: "chosen", 27: "wanted"}
    table.click(12)
    expect(table.message).to_contain_text("Blocked: no card follows a 7")
    table.click("7C")
    assert table.marked() == {4: "wanted"}
    table.click(7)
    assert table.marked() == {7: "chosen", 5: "wanted", 20: "wanted"}
    expect(table.value("moves")).to_have_text("0")
    table.page.keyboard.press("Escape")
    table.click("2C")
    table.click(0)
    assert table.cells("data-state")[:6] == ["locked"] * 5 + ["open"]


def test_a_drag_lights_its_gap_takes_a_near_drop_and_glides_back_from_a_wrong_one(table):
    table.open(TWO_STARTS).set(speed="normal")
    table.drag("6S", 3)
    assert (table.cells(), table.misplaced_cards()) == (names(TWO_STARTS.board), [])
    (x, y), (next_x, _) = table.centre(25), table.centre(26)
    table.drag("6S", (x - 0.6 * (next_x - x), y - 30), release=False)
    assert table.marked() == {25: "over"}
    table.page.mouse.up()
    table.drag("2D", 7)
    assert (table.cells()[25], table.cells()[7], table.misplaced_cards()) == ("6S", "2D", [])


def touch(table, devtools, kind, *cells):
    points = [dict(zip("xy", table.centre(cell), strict=True)) for cell in cells]
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_finger_drags_without_scrolling_and_turning_the_phone_loses_nothing(phone):
    phone.open(TWO_STARTS)
    devtools = phone.page.context.new_cdp_session(phone.page)
    for step in [("touchStart", 27), ("touchMove", 26), ("touchMove", 25), ("touchEnd",)]:
        touch(phone, devtools, *step)
    expect(phone.cell(25)).to_have_attribute("data-card", "6S")
    assert phone.page.evaluate("[scrollY, getSelection().toString()]") == [0, ""]
    expect(phone.page.get_by_role("grid")).to_have_css("touch-action", "pinch-zoom")
    board = phone.cells()
    touch(phone, devtools, "touchStart", 5)
    touch(phone, devtools, "touchMove", 3)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(phone.page.locator(".held")).to_have_count(0)
    touch(phone, devtools, "touchEnd")
    assert (phone.cells(), phone.misplaced_cards()) == (board, [])


def test_a_pen_drags_too(table):
    table.open(TWO_STARTS)
    devtools = table.page.context.new_cdp_session(table.page)
    for kind, cell in [("mousePressed", 27), ("mouseMoved", 25), ("mouseReleased", 25)]:
        x, y = table.centre(cell)
        pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **pen})
    expect(table.cell(25)).to_have_attribute("data-card", "6S")


def test_a_long_press_previews_the_chain_and_moves_nothing(phone):
    phone.open(TWO_STARTS)
    devtools = phone.page.context.new_cdp_session(phone.page)
    touch(phone, devtools, "touchStart", 27)
    expect(phone.message).to_contain_text("ends in a lock")
    touch(phone, devtools, "touchEnd")
    assert phone.marked() == {24: "before", 26: "after"}
    expect(phone.value("moves")).to_have_text("0")


def test_hovering_shows_neighbours_and_the_chain_unless_that_is_turned_off(table):
    table.open(TWO_STARTS).cell("6S").hover()
    expect(table.cell("6S")).to_have_attribute("data-step", "1 ✓")
    table.set(chain=False)
    table.cell("6S").hover()
    expect(table.cell("5S")).to_have_attribute("data-mark", "before")
    assert table.marked("data-step") == {}


def test_a_double_click_acts_once(table):
    table.open(mini(THREE_ROWS + "2S 3S -- 5S 4S 7S 6S", 2)).set(gap_click="pull")
    table.cell("4S").dblclick()
    expect(table.value("moves")).to_have_text("1")
    table.click("3C")
    table.click(25)
    assert table.cells()[25] == "6S"
    table.open(TWO_STARTS).button("Reshuffle").dblclick()
    expect(table.value("reshuffles")).to_have_text("1")


def test_a_burst_of_input_during_slow_animation_is_all_taken_and_drawn_right(table):
    entry = numbered(ADDICTION, 2)
    line = entry.solution()[:25]
    table.open(entry.deal).set(speed="slow")
    table.play(line)
    for key in "uuuuuyy":
        table.page.keyboard.press(key)
    assert table.page.evaluate("document.getAnimations().length") > 0
    assert table.cells() == names(positions_along(entry.deal, line)[22].board)
    assert table.misplaced_cards() == []


def test_a_reshuffle_gives_the_engine_s_board_after_undo_and_after_a_reload(table):
    deal = numbered(ADDICTION, 3).deal
    expected = names(positions_along(deal, [RESHUFFLE])[-1].board)
    table.open(deal).press("Reshuffle")
    assert table.cells() == expected
    table.press("Undo")
    table.reload().press("Redo")
    assert table.cells() == expected


def test_stuck_points_at_reshuffle_and_a_reshuffle_can_win(table):
    almost_won = (THREE_ROWS + "2S 3S 4S 5S 6S -- 7S").split("/")
    deals = (mini("/".join(rows), 1) for rows in permutations(almost_won))
    stuck = mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S", 1)
    table.open(stuck)
    expect(table.message).to_contain_text("No moves left")
    expect(table.button("Reshuffle")).to_have_class(re.compile("nudge"))
    table.page.locator("#hint").click()
    expect(table.button("Reshuffle")).to_have_attribute("data-hint", "reshuffle")
    expect(table.value("moves")).to_have_text("0")
    table.open(next(deal for deal in deals if Game(deal, [RESHUFFLE]).ends_won)).press("Reshuffle")
    expect(table.page.get_by_role("dialog", **WON)).to_contain_text("stays out of the records")


def test_montana_explains_why_it_will_not_reshuffle_and_a_setting_asks_first(table):
    table.open("?variant=montana&deal=1").button("Reshuffle").click(force=True)
    expect(table.message).to_contain_text("only when no move is left")
    table.open(TWO_STARTS).set(ask_reshuffle=True)
    table.press("Reshuffle")
    expect(table.value("reshuffles")).to_have_text("2")
    table.press("Yes, reshuffle")
    expect(table.value("reshuffles")).to_have_text("1")


def test_forced_moves_are_finished_on_request(table):
    table.open(mini(THREE_ROWS + "2S 3S 4S -- 5S 6S 7S")).offer("Finish the game")
    expect(table.page.get_by_role("dialog", **WON)).to_be_visible()
    expect(table.value("moves")).to_have_text("3")


def test_new_game_remembers_its_choices_and_takes_a_number(table):
    table.open().press("New Game")
    table.dialog.get_by_label("Mini").check()
    table.dialog.get_by_label("Hard").check()
    table.dialog.get_by_label("Deal number").fill("9999")
    table.dialog.get_by_role("button", name="Deal", exact=True).click()
    expect(table.dialog).to_contain_text("numbered 1 to 2,000")
    table.dialog.get_by_label("Deal number").fill("#12")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#deal-name")).to_have_text("Deal 12 · Hard")
    table.reload().press("New Game")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#deal-name")).to_have_text(re.compile(r"Deal (?!12 )\d+ · Hard"))
    assert len(table.cells()) == 28


def test_each_new_game_is_dealt_afresh_with_nothing_left_of_the_last(table):
    table.open("?variant=mini&deal=1").set(speed="normal")
    table.page.evaluate("""() => {
      document.getAnimations().forEach(animation => animation.finish());
      window.dealt = 0;
      addEventListener("animationstart", event => dealt += event.animationName == "deal");
    }""")
    for number in (2, 3):  # the second follows a deal in which nothing moved
        table.click(table.cells("data-state").index("open"))
        table.press("New Game")
        table.dialog.get_by_label("Deal number").fill(str(number))
        table.page.keyboard.press("Enter")
        table.page.wait_for_function("cards => dealt == cards", arg=24 * (number - 1))
        assert table.cells() == names(numbered(MINI, number).deal.board)
        assert not {"chosen", "wanted"} & set(table.marked().values())
        assert table.cells("tabindex") == ["0"] + ["-1"] * 27
        assert table.misplaced_cards() == []


def test_the_lesson_is_offered_played_and_found_again_under_rules(table):
    board = table.open().cells()
    table.offer("lesson")
    for card in ("6H", "5C", "2D"):
        table.click(card)
    table.press("Reshuffle")
    table.click("6S")
    table.click("7S")
    table.offer("Start playing")
    assert table.cells() == board
    table.reload()
    expect(table.message).not_to_contain_text("lesson")
    table.press("Rules")
    table.press("lesson")
    table.press("Skip the lesson")
    assert table.cells() == board


def test_sounds_are_off_at_first_and_play_once_turned_on(table):
    table.page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    table.open(TWO_STARTS).click("6S")
    assert table.page.evaluate("notes") == 0
    table.set(sounds=True)
    table.press("Undo")
    assert table.page.evaluate("notes") > 0


def test_a_double_click_that_closes_a_dialog_does_not_reach_the_cards(table):
    table.open("?deal=1").press("Pause")
    table.button("Resume").dblclick()
    expect(table.dialog).to_have_count(0)
    expect(table.message).not_to_contain_text(re.compile("[♣♦♥♠]|Blocked"))
    expect(table.value("moves")).to_have_text("0")


def test_the_celebration_can_be_skipped(table):
    table.open(mini(THREE_ROWS + "2S 3S 4S 5S 6S -- 7S")).set(speed="slow")
    # The celebration's own timer never fires, so only a skip can open the dialog.
    table.page.evaluate("""() => {
      window.onpointerup = () => { for (let id = setTimeout(() => {}); id; id--) clearTimeout(id); };
    }""")
    table.click("7S")
    expect(table.page.locator("#confetti svg")).not_to_have_count(0)
    table.page.wait_for_timeout(2000)
    expect(table.dialog).to_have_count(0)
    table.page.keyboard.press("Shift")
    expect(table.page.get_by_role("dialog", **WON)).to_be_visible()
    expect(table.page.locator("#confetti svg")).to_have_count(0)
