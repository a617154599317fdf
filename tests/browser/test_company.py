"""The daily deals by a real calendar, and results on their way between friends."""

from datetime import UTC, date, datetime, timedelta

from playwright.sync_api import expect

from gaps.cli.deal_files import numbered
from gaps.engine.daily import daily_deal
from gaps.engine.deals import NUMBERED, PUZZLE
from tests.support import ADDICTION, MINI, losing_line, names

ONE, TWO = numbered(MINI, 1), numbered(MINI, 2)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHARE_SHEET = """navigator.share = async data => {
  window.sheets = (window.sheets ?? 0) + 1;
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = data;
}"""
ODD_LOCALE = """for (const [name, value] of [["language", "en-US@posix"], ["languages", ["en-US@posix"]]])
  Object.defineProperty(navigator, name, {value})"""


def entry_of(series, day):
    return numbered(ADDICTION, daily_deal(ADDICTION, series, day.toordinal()).number, series)


def share(table, name):
    """From the win dialog. Returns the message."""
    expect(table.won()).to_be_visible()
    table.press("Share")
    for field in table.dialog.get_by_label("name").all():
        field.fill(name)
        table.press("Share")
    return table.dialog.locator("textarea").input_value()


def test_the_share_sheet_is_taken_cancelled_or_refused(device):
    table = device(**CLIPBOARD)
    table.page.add_init_script(SHARE_SHEET)
    table.open(ONE.deal).rush(ONE.solution())
    table.page.evaluate("window.refusal = 'AbortError'; navigator.clipboard.writeText('mine')")
    message = share(table, "Ann")
    assert table.page.evaluate("navigator.clipboard.readText()") == "mine"
    assert "Shared" not in table.dialog.inner_text()

    table.page.evaluate("window.refusal = null")
    table.button("Share").dblclick()
    expect(table.dialog).to_contain_text("Shared.")
    assert table.page.evaluate("sheets") == 2
    # Some apps keep only the text, and others would add a `url` to it a second time.
    assert table.page.evaluate("shared") == {"text": message}
    assert message.splitlines()[-1].startswith(table.url + "#win=")

    table.page.evaluate("window.refusal = 'NotAllowedError'")
    table.press("Share")
    expect(table.dialog).to_contain_text("Copied.")
    assert table.page.evaluate("navigator.clipboard.readText()") == message


def test_a_loss_is_copied_by_hand_and_becomes_a_challenge_that_is_answered(device):
    name, sender, friend = "<i>李</i> =1", device(), device(**CLIPBOARD)
    sender.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    sender.open(TWO.deal).rush(losing_line(TWO.deal))
    sender.press("Share")
    sender.dialog.get_by_label("name").fill(name)
    sender.keys("Enter")
    expect(sender.dialog).to_contain_text("Copy this")
    link = sender.dialog.locator("textarea").input_value().splitlines()[-1]

    friend.page.goto(link[:-9])
    expect(friend.message).to_contain_text("cut short")
    friend.page.goto(link + ").")
    expect(friend.message).to_contain_text(f"{name} played Mini · Deal 2")
    assert friend.dialog.count() == 0
    friend.reload().offer("Take the challenge")
    expect(friend.reload().page.get_by_text("To beat")).to_contain_text(name)
    friend.rush(TWO.solution())
    expect(friend.won()).to_contain_text(f"You beat {name} by")
    answer = share(friend, "Bo")

    friend.close_dialog()
    friend.press("Leaderboard")
    friend.press("Paste")
    friend.page.evaluate("chat => navigator.clipboard.writeText(chat)", "hello\n" * 170_000 + link)
    friend.keys("ControlOrMeta+v")
    expect(friend.dialog).to_contain_text("1 result was known already")
    friend.press("Add")
    assert "1 result was known already" in friend.dialog.inner_text()

    sender.close_dialog()
    sender.press("Leaderboard")
    sender.press("Paste")
    sender.dialog.locator("textarea").fill(f"[10:02] Me: {link}\n[10:09] Bo: {answer}!\n> {answer}")
    sender.press("Add")
    expect(sender.dialog).to_contain_text("Added 1 result")
    expect(sender.dialog.locator("textarea")).to_have_value("")
    sender.press("Leaderboard")
    sender.dialog.get_by_label("Best scores").check()
    expect(sender.dialog.get_by_role("listitem").filter(has_text="Bo")).to_contain_text(
        "as reported"
    )


def test_daily_follows_the_local_date_and_turns_over_at_midnight(table):
    table.page.add_init_script(ODD_LOCALE)
    devtools = table.page.context.new_cdp_session(table.open().page)
    for zone, utc, day in [
        ("America/New_York", "2027-03-14T04:59Z", date(2027, 3, 13)),  # summer time begins
        ("America/New_York", "2027-03-15T04:01Z", date(2027, 3, 15)),
        ("Pacific/Auckland", "2027-01-04T12:00Z", date(2027, 1, 5)),
        ("Pacific/Honolulu", "2027-01-04T12:00Z", date(2027, 1, 4)),
    ]:
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        table.set_date(datetime.fromisoformat(utc))
        table.press("Daily")
        table.press("Play today")
        assert table.cells() == names(entry_of(NUMBERED, day).deal.board)

    table.set_date(datetime.fromisoformat("2027-01-31T23:50-10:00"))
    table.press("Daily")
    today = table.dialog.locator("[aria-current=date]")
    expect(today).to_have_text("31")
    table.set_date(datetime.fromisoformat("2027-01-31T23:59:59-10:00"))
    expect(today).to_have_text("1")
    table.press("Earlier month")
    table.press("Sunday, January 31")
    table.press("Play the puzzle")
    table.rush(entry_of(PUZZLE, date(2027, 1, 31)).solution())
    table.won().get_by_role("button", name="Daily").click()
    table.press("Earlier month")
    expect(table.button("Sunday, January 31")).to_have_accessible_name(
        "Sunday, January 31, 2027: 1 won, 0 lost"
    )


def test_four_people_in_two_time_zones_share_a_week(device):
    monday_evening = datetime(2027, 1, 11, 20, tzinfo=UTC)  # Tuesday morning in Auckland
    zones = {"Europe/London": 0, "Pacific/Auckland": 1}
    people = [
        (name, days_ahead, device(timezone_id=zone, locale="en-GB").open())
        for (zone, days_ahead), pair in zip(zones.items(), ["Ann Bo", "Cy Di"], strict=True)
        for name in pair.split()
    ]
    chat, wins = [], {}
    for day, players in enumerate([(0, 2), (1,), (3,), (0,), (2,), (0, 3)]):
        moment = monday_evening + timedelta(days=day)
        for name, days_ahead, table in (people[n] for n in players):
            table.set_date(moment)
            table.press("Daily")
            table.press("Play the puzzle")
            table.rush(entry_of(PUZZLE, moment.date() + timedelta(days_ahead)).solution())
            chat.append(f"{moment:%d/%m/%Y, %H:%M} - {name}: {share(table, name)}")
            wins[name] = wins.get(name, 0) + 1
            table.close_dialog()

    for name, _, table in people:
        table.set_date(moment)
        table.press("Leaderboard")
        table.press("Paste")
        table.dialog.locator("textarea").fill("\n".join(chat))
        table.press("Add")
        expect(table.dialog).to_contain_text(f"Added {len(chat) - wins[name]} results")
        table.press("Leaderboard")
        table.dialog.get_by_label("This week").first.check()
        table.idle()
        rows = table.dialog.locator("tbody tr").all()
        shown = {row.locator("th").inner_text(): row.locator("b").inner_text() for row in rows}
        assert shown == {person: str(count) for person, count in wins.items()}
