"""Hints, Review, the solution, puzzles and boards from elsewhere."""

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.coach.mistakes import review
from gaps.engine.deals import PUZZLE, typed_deal
from gaps.engine.notation import board_text
from gaps.engine.position import positions_along
from gaps.solver.slices import last_of
from tests.browser.harness import PHONE
from tests.browser.screens import choose
from tests.support import ADDICTION, MINI, ONE_PASS_CASES, TWO_STARTS, losing_line, names

WINNABLE = typed_deal(ADDICTION, ONE_PASS_CASES[0][0], 0)
# Presses Back in the first frame that shows Review's progress, and notes what came of it.
STEP_BACK_MEANWHILE = """() => {
  const look = () => {
    if (!document.querySelector("#review progress")) return requestAnimationFrame(look);
    const moves = document.querySelector("[data-testid=moves]"), before = moves.textContent;
    [...document.querySelectorAll("button")].find(button => button.textContent.trim() === "Back").click();
    window.meanwhile = [before - moves.textContent, document.documentElement.dataset.busy];
  };
  look();
}"""
# The controls that are off the screen or that overlap another.
REVIEW_FAULTS = """() => {
  const controls = [...document.querySelectorAll(":is(#review, #offers, #mode-bar) :is(button, input)")]
    .filter(control => control.checkVisibility());
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  return controls.filter(control => {
    const box = control.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth || box.bottom > innerHeight
      || controls.some(other => other !== control && meet(box, other.getBoundingClientRect()));
  }).map(control => control.outerHTML);
}"""


def lost_by_a_mistake():
    for deal in (numbered(ADDICTION, number).deal for number in range(1, 20)):
        if mistakes := last_of(review(deal, losing_line(deal))).mistakes:
            return deal, mistakes[0]
    raise AssertionError("Review named no mistake")


def test_hints_win_off_the_plan_and_a_goal_is_paid_for_once(table):
    deal = numbered(MINI, 3).deal
    line = losing_line(deal)[:-1]
    table.open(deal).rush(line)
    for _ in range(2):
        table.press("Hint")
        expect(table.value("moves")).to_have_text(str(len(line) + 1))
    assert sorted(table.marked("data-hint").values()) == ["card", "gap"]
    table.offer("Go back to a win")
    expect(table.message).not_to_contain_text("cannot be won")
    table.win_by_hints()


def test_review_takes_input_as_it_runs_and_leads_back_into_play(table):
    deal, mistake = lost_by_a_mistake()
    table.open(deal).rush(losing_line(deal))
    table.page.evaluate(STEP_BACK_MEANWHILE)
    table.offer("Review")
    assert table.page.evaluate("window.meanwhile") == [1, "true"]
    expect(table.page.get_by_role("figure")).to_contain_text("chance to win")

    table.button("Mistake 1").press("Enter")
    expect(table.page.get_by_role("button", pressed=True)).to_be_focused()
    before, marks = table.cells(), table.marked()
    assert "slip" in marks.values()
    table.offer("Try it yourself")
    assert (table.cells(), set(table.marked().values()) & {"slip", "advice"}) == (before, set())
    table.rush(mistake.better)
    expect(table.message).to_contain_text("You found it")
    assert table.cells() != before
    table.offer("Back to Review")
    table.offer("Play from here")
    expect(table.page.get_by_role("figure")).to_have_count(0)
    assert (table.cells(), table.misplaced_cards()) == (before, [])
    assert set(table.marked("data-hint")) == {mistake.better[0].source, mistake.better[0].gap}


def test_on_a_small_phone_review_is_all_in_view_and_its_graph_takes_taps(device):
    table = device(**PHONE | {"viewport": {"width": 360, "height": 640}})
    deal, _ = lost_by_a_mistake()
    line, page = losing_line(deal), table.page
    table.open(deal).rush(line)
    table.offer("Review")
    table.offer("Show the answer")
    for _ in range(page.locator("#review-pages i").count()):
        page.get_by_role("button", name="Next finding").click()
        assert page.evaluate(REVIEW_FAULTS) == []

    graph = page.locator(".chances").bounding_box()
    page.touchscreen.tap(graph["x"] + graph["width"] / 2, graph["y"] + graph["height"] - 3)
    assert abs(int(table.value("moves").inner_text()) - len(line) / 2) <= 1
    page.get_by_role("slider").fill("3")
    assert table.cells() == names(positions_along(deal, line)[3].board)


def test_the_solution_is_watched_after_a_question_and_leaves_the_game_as_it_was(table):
    entry = numbered(MINI, 1)
    line = entry.solution()
    table.open(entry.deal).rush(line[:2])
    board = table.cells()
    table.press("Watch the solution")
    table.press("Watch it")
    table.page.get_by_role("slider").fill("3")
    table.press("Step")
    assert table.cells() == names(positions_along(entry.deal, line)[4].board)
    table.page.get_by_role("slider").fill(str(len(line) - 3))
    table.page.get_by_label("Speed").select_option("Fast")
    table.page.get_by_role("button", name="Play", exact=True).click()
    expect(table.message).to_contain_text("Won, after")
    table.press("Done")
    assert table.cells() == board
    table.rush(line[2:])
    expect(table.won()).to_contain_text("already seen this deal won")


def test_any_board_is_pasted_or_tapped_together_told_its_faults_and_judged(table):
    table.open().press("Solve any board")
    text = table.dialog.get_by_label("The board")
    text.fill(board_text(WINNABLE.variant, WINNABLE.board).lower())
    table.dialog.get_by_label("Reshuffles left").select_option("0")
    table.press("Play this board")
    expect(table.message).to_contain_text("This pass wins in")
    table.offer("Show me")
    assert sorted(table.marked("data-hint").values()) == ["card", "gap"]

    table.press("Solve any board")
    table.press("Clear")
    table.dialog.locator("[name=variant]").select_option("mini")
    text.press_sequentially("-- 3c")
    expect(text).to_have_value("-- 3c")
    text.fill(board_text(TWO_STARTS.variant, TWO_STARTS.board).removesuffix(" -- 7S 6S"))
    for name in ("Add a gap", "7 of spades", "6 of spades", "Take back", "Play this board"):
        table.press(name)
    expect(table.dialog.get_by_role("alert")).to_contain_text("Row 4 has 6 places")
    table.press("6 of spades")
    table.press("Play this board")
    assert table.reload().cells() == names(TWO_STARTS.board)


def test_on_a_phone_the_board_being_tapped_in_stays_in_view(device):
    table = device(**PHONE | {"viewport": {"width": 360, "height": 640}})
    table.open().press("Solve any board")
    for name in ("2 of clubs", "King of spades"):
        table.press(name)
        expect(table.page.locator("#entered")).to_be_in_viewport(ratio=0.95)
    table.reload().press("Solve any board")
    expect(table.dialog.get_by_label("The board")).to_have_value("2C KS")


def test_a_puzzle_is_chosen_on_the_map_earns_its_stars_and_leads_to_the_next(phone):
    second, third = (numbered(ADDICTION, number, PUZZLE) for number in (2, 3))
    choose(phone.open(), "puzzles")
    phone.dialog.get_by_role("button", name="2", exact=True).click()
    phone.idle()
    assert phone.cells() == names(second.deal.board)
    phone.play(second.solution(), phone.tap)
    expect(phone.won().get_by_role("img", name="Stars: 3 of 3")).to_be_visible()
    phone.press("Next")
    assert phone.cells() == names(third.deal.board)
    choose(phone, "puzzles")
    expect(phone.dialog.get_by_role("button", name="2 Stars: 3 of 3", exact=True)).to_be_visible()
    chapter = phone.dialog.get_by_role("button", expanded=False).last
    chapter.click()
    expect(phone.dialog.get_by_role("button", name="600")).to_be_attached()
    expect(phone.dialog.get_by_role("button", expanded=True)).to_be_focused()
    assert phone.open("?variant=addiction&deal=p3").cells() == names(third.deal.board)
