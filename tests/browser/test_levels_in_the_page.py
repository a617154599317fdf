"""New Game, the result card, Daily and Statistics, where only a browser can tell."""

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from tests.browser.harness import PHONE
from tests.support import ADDICTION, MINI, losing_line

IS_ON_TOP = """element => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [y + 2, y + height - 2].every(at => element.contains(document.elementFromPoint(x + width / 2, at)));
}"""


def sized(device, width, height):
    return device(**PHONE | {"viewport": {"width": width, "height": height}})


def test_new_game_fits_a_phone_on_its_side_and_keeps_still_as_a_number_is_typed(device):
    table = sized(device, 667, 375).open()
    table.press("New Game")
    expect(table.dialog.get_by_role("radio", name="For me")).to_be_checked()
    fields = table.dialog.locator("input:not([type=hidden], [name=twos]), select").all()
    assert all(field.evaluate(IS_ON_TOP) for field in fields)
    before = table.dialog.bounding_box()
    table.dialog.get_by_label("Deal number").press_sequentially("12")
    expect(table.dialog).to_contain_text("Deal 12 · Hard")
    assert table.dialog.bounding_box() == before

    table.dialog.get_by_label("Spare reshuffles").select_option("2")
    table.press("More games")
    table.dialog.get_by_label("Find a game").press_sequentially("line up")
    table.press("Pretzel")
    table.keys("Enter")
    expect(table.page.get_by_role("heading", name="Pretzel")).to_be_visible()
    expect(table.value("reshuffles")).to_have_text("2")


def test_on_a_small_phone_the_result_card_leaves_undo_in_view_and_skill_follows(device):
    deal = numbered(ADDICTION, 3).deal
    table = sized(device, 375, 553).open(deal)
    table.rush(losing_line(deal))
    expect(table.message).to_contain_text("rows finished")
    buttons = [table.page.locator("#undo"), *table.message.get_by_role("button").all()]
    assert all(button.evaluate(IS_ON_TOP) for button in buttons)
    table.press("Statistics")
    expect(table.value("skill")).not_to_have_text("–")
    assert 0 <= int(table.value("skill").inner_text()) <= 100


def test_choosing_the_game_in_daily_keeps_the_day_that_was_picked(table):
    entry = numbered(MINI, 1)
    table.open(entry.deal).rush(entry.solution()[:1])
    table.open("?deal=1").press("Reshuffle")
    table.press("Daily")
    table.press("Earlier month")
    table.dialog.locator(".calendar button").first.click()
    table.idle()
    picked = table.dialog.locator("#day h3").inner_text()
    table.dialog.get_by_label("Game for the daily deal").select_option("Mini")
    expect(table.dialog.locator("#day")).to_contain_text("Mini")
    expect(table.dialog.locator("#day h3")).to_have_text(picked)
    assert table.dialog.locator("[name=variant] option").all_inner_texts() == ["Addiction", "Mini"]
