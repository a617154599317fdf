"""Hints, the solution, the review and boards from elsewhere."""

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.deals import typed_deal
from gaps.engine.notation import board_text
from gaps.engine.position import positions_along
from tests.support import ADDICTION, MINI, ONE_PASS_CASES, TWO_STARTS, losing_line, names

WINNABLE = typed_deal(ADDICTION, ONE_PASS_CASES[0][0], 0)
LOST = typed_deal(ADDICTION, ONE_PASS_CASES[4][0], 0)
OPEN_ENDED = typed_deal(ADDICTION, numbered(ADDICTION, 3).deal.board, 3)


def win_by_hints(table):
    while {"movable", "idle"} & set(table.cells("data-state")):
        table.follow_hint()
    expect(table.dialog).to_contain_text("You won")


def test_hints_alone_win_a_numbered_deal_and_each_costs_one_move(table):
    entry = numbered(MINI, 6)
    table.open(entry.deal)
    for _ in range(2):
        table.press("Hint")
        expect(table.value("moves")).to_have_text("1")
    assert sorted(table.marked("data-hint").values()) == ["card", "gap"]
    win_by_hints(table)


def test_off_the_line_the_worker_finds_a_win(table):
    win_by_hints(table.open(WINNABLE))


def test_an_answer_for_a_position_that_was_left_is_dropped(table):
    held = []
    table.page.route("**/worker.py", lambda route: held.append(route))
    table.open(OPEN_ENDED).page.keyboard.press("h")
    expect(table.message).to_contain_text("Thinking")
    table.page.keyboard.press("r")
    table.page.unroute("**/worker.py")
    table.page.wait_for_timeout(3000)
    expect(table.page.locator("[data-hint]")).to_have_count(0)
    expect(table.value("moves")).to_have_text("1")


def test_a_dead_worker_is_replaced_and_an_idle_one_is_left_alone(table):
    table.page.add_init_script("""
      window.calls = 0;
      for (const kind of [Worker, MessagePort]) {
        const post = kind.prototype.postMessage;
        kind.prototype.postMessage = function (...args) { calls++; post.apply(this, args); };
      }""")
    table.open(WINNABLE).follow_hint()
    (worker,) = (worker for worker in table.page.workers if worker.url.startswith("blob:"))
    worker.evaluate("setTimeout(close)")
    table.press("More")
    table.press("Solve any board")
    table.dialog.get_by_label("The board").fill(board_text(LOST.board))
    table.dialog.get_by_label("Reshuffles left").select_option("0")
    table.press("Play this board")
    table.press("Hint")
    expect(table.message).to_contain_text("cannot be won from here")
    table.page.wait_for_timeout(500)
    calls = table.page.evaluate("calls")
    table.page.wait_for_timeout(1500)
    assert table.page.evaluate("calls") == calls > 0


def test_a_worker_whose_download_failed_is_replaced(table, host):
    host.refuses = lambda name: name.endswith("worker.py")
    with table.page.expect_response("**/worker.py"):
        table.open(TWO_STARTS)
    host.refuses = lambda name: False
    table.follow_hint()
    expect(table.value("moves")).to_have_text("2")
    table.forgive_refusals()


def test_when_the_last_pass_is_lost_hint_goes_back_to_a_win(table):
    deal = numbered(MINI, 3).deal
    table.open(deal).play(losing_line(deal)[:-1])
    table.press("Hint")
    table.offer("Go back to a win")
    expect(table.message).not_to_contain_text("cannot be won")
    expect(table.page.locator("[data-hint]").first).to_be_visible()
    win_by_hints(table)


def test_review_shows_the_slip_and_plays_on_from_there(table):
    deal = numbered(MINI, 3).deal
    table.open(deal).play(losing_line(deal))
    table.offer("Review")
    expect(table.message).to_contain_text("leads to a win")
    slip = table.cells()
    table.press("Step")
    table.offer("Show the slip")
    table.offer("Play from here")
    assert table.cells() == slip
    win_by_hints(table)


def test_watching_the_solution_leaves_the_game_as_it_was_but_out_of_the_records(table):
    entry = numbered(MINI, 1)
    line = entry.solution()
    table.open(entry.deal).play(line[:2])
    board = table.cells()
    table.press("Watch the solution")
    table.press("Pause")
    table.page.get_by_label("Move", exact=True).fill("3")
    table.press("Step")
    assert table.cells() == names(positions_along(entry.deal, line)[4].board)
    table.page.get_by_label("Speed").select_option("Fast")
    table.page.locator("#play").click()
    expect(table.message).to_contain_text("Won, after")
    table.press("Done")
    assert table.cells() == board
    expect(table.value("moves")).to_have_text("2")
    table.play(line[2:])
    expect(table.dialog).to_contain_text("you watched a solution")
    table.close_dialog()
    table.press("Statistics")
    expect(table.value("played")).to_have_text("0")
    expect(table.dialog).to_contain_text("solution watched")


def test_a_board_is_tapped_together_and_told_its_faults(table):
    table.open("?variant=mini&deal=1").press("Solve any board")
    for name in names(TWO_STARTS.board):
        table.dialog.locator(f'[value="{name}"]').click()
    table.press("Take back")
    table.press("Play this board")
    expect(table.dialog).to_contain_text("Row 4 has 6 places")
    table.press("6 of spades")
    table.press("Play this board")
    expect(table.message).to_contain_text("no promise of a win")
    assert table.reload().cells() == names(TWO_STARTS.board)


def test_the_solution_of_a_typed_board_is_searched_for(table):
    table.open(WINNABLE).press("Watch the solution")
    expect(table.page.get_by_role("heading", name="Solution")).to_be_visible()
    table.open(LOST).press("Watch the solution")
    expect(table.message).to_contain_text("found no win")


def test_a_new_search_takes_the_worker_from_a_hint_that_is_still_thinking(table):
    table.open(OPEN_ENDED).press("Hint")
    table.press("Watch the solution")
    expect(table.page.get_by_role("heading", name="Solution")).to_be_visible()
