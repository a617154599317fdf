"""A walk through every screen, in any language."""

import json

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from tests.support import DATA, MINI, losing_line

RECORDS = json.loads((DATA / "storage-v2.json").read_bytes())
PANELS = "new-game daily puzzles statistics rules settings pause any-board keys players"
DEAL = numbered(MINI, 3)


def choose(table, name):
    """By its `data-button`, on the bar, under More or in Settings."""
    if name == "keys":  # a phone has no button for them
        return table.keys("?")
    if name == "puzzles":
        choose(table, "new-game")
        return do(table, "ShowPuzzles")
    if name in ("players", "data"):
        choose(table, "settings")
    front = table.dialog if table.dialog.count() else table.page
    button = front.locator(f'[data-button="{name}"]:visible')
    if not button.count():
        table.page.locator("#more-button").click()
    button.first.click()
    return table.idle()


def do(table, action):
    """Presses the button that carries this action."""
    front = table.dialog if table.dialog.count() else table.page
    front.locator(f"""[data-do^='["{action}"']:visible""").first.click()
    table.idle()


def every_screen(table):
    """Yields the name of each while it is on show."""
    table.page.locator("#more-button").click()
    yield "more"
    table.page.keyboard.press("Escape")
    yield from _game(table)
    yield from _panels(table)


def _game(table):
    page = table.page
    choose(table, "new-game")
    do(table, "ShowGames")
    yield "more games"
    table.dialog.locator(".game", has_text=MINI.name).click()
    table.dialog.locator("[name=number]").fill(DEAL.deal.id.text)
    page.keyboard.press("Enter")
    expect(table.dialog).to_have_count(0)
    choose(table, "hint")
    yield "hint"
    table.rush(losing_line(DEAL.deal))
    expect(table.message).to_have_attribute("data-tone", "result")
    yield "result"
    do(table, "StartReview")
    page.locator("#review-pages .chosen").wait_for()
    yield "review"
    do(table, "TryIt")
    yield "trying"
    do(table, "Leave")
    do(table, "Leave")
    choose(table, "restart")
    table.rush(DEAL.solution())
    table.dialog.locator(".win summary").click()
    yield "win"
    do(table, "Share")
    expect(table.dialog.locator("textarea")).to_be_visible()
    yield "share"
    table.close_dialog()


def _panels(table):
    for name in PANELS.split():
        choose(table, name)
        expect(table.dialog).to_be_visible()
        for section in table.dialog.locator("details:not([open]) > summary").all()[::-1]:
            section.click()
        table.page.locator("#dialog-body").evaluate("body => body.scrollTop = body.scrollHeight")
        yield name
        table.close_dialog()
    choose(table, "leaderboard")
    for tab in ("today", "week", "best", "friends"):
        table.dialog.locator(f"[name=tab][value={tab}]").check()
        yield tab
    do(table, "ShowFriend")
    yield "friend"
    do(table, "ShowLeaderboard")
    do(table, "ShowPaste")
    table.dialog.locator("textarea").fill("#win=2.damaged")
    table.dialog.locator(".primary").click()
    expect(table.dialog.locator("#outcome li").first).to_be_visible()
    yield "paste"
    table.close_dialog()
    choose(table, "data")
    yield "data"
    table.dialog.locator("[type=file]").set_input_files(DATA / "export-v1.json")
    expect(table.dialog.locator("[name=players]").first).to_be_visible()
    yield "who is who"
