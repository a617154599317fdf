"""The daily deals, links, pasted chats and the standings."""

import pytest

from gaps.app import actions
from gaps.app.records.daily_record import daily_streak, medal_of, month_of
from gaps.cli.deal_files import numbered
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import NUMBERED, PUZZLE
from gaps.engine.packing import pack
from gaps.store.links import fragment_of, read_fragment
from gaps.store.pasted_links import LONGEST_CHAT
from gaps.text.language import english
from tests.fakes import DAY, HOUR, NOON
from tests.headless import Phone
from tests.records import ONE, THREE, TODAY, best, entry_of, link_in, pasted, played
from tests.support import ADDICTION, MINI, losing_line, refused, storage_with_past


def altered(**fields):
    shared = read_fragment(link_in(played().share("Ann")))
    return fragment_of(shared._replace(result=shared.result._replace(**fields)))


def test_a_message_reads_well_with_no_link_opened():
    *lines, link = played(THREE).share("Ann").splitlines()
    assert lines == [
        "Mini · Deal 3 · Hard",
        "🟩🟨🟨🟨🟧🟧",
        "🟩🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟩🟩",
        "Won in 1:00 and 34 moves ★★★",
    ]
    assert link.startswith("https://example.org/solitaire/#win=3.") and len(link) < 200


def test_a_loss_can_be_shared_from_the_history_and_challenged():
    tab = played(THREE, won=False).do(actions.NewGame(), actions.RenamePlayer("Ann"))
    message = tab.do(actions.ShowStatistics()).press("Share").browser.sent[-1]
    locked = tab.phone.results()[0].locked
    assert f"Locked {locked} of 24 in 1:00" in message and message.count("⬜") == 24 - locked
    said = Phone().open().do(actions.OpenLink(link_in(message))).said
    assert said == f"Ann played Mini · Deal 3 · Hard, and locked {locked} of 24."


def test_a_challenge_survives_reloads_and_ends_with_who_won_and_a_way_to_answer():
    sender = played(seconds=100)
    tab = Phone().open().do(actions.OpenLink(link_in(sender.share("Ann")))).reload()
    tab.offer("Take the challenge").play(ONE.solution()[:1]).wait(20).reload()
    assert english(tab.view.aside).startswith("To beat: Ann, with a win in 1:40 and")
    assert "You beat Ann by 625 points" in tab.play(ONE.solution()[1:]).wait().dialog
    assert "Share your answer" in tab.dialog
    answer = tab.share("Bo")
    assert best(pasted(answer, sender)) == [(1, "Bo", 20), (2, "Ann", 100)]
    assert sender.do(actions.OpenLink(link_in(answer))).said.endswith("Bo beat you by 625 points.")


@pytest.mark.parametrize("name", ["李小龍", "<b>&amp;", "=1+1", "مريم", "🂡" * 40])
def test_a_name_travels_as_text(name):
    tab = pasted(played().share(name))
    assert best(tab, variant="mini") == [(1, name, 60)]
    assert "<b>&amp;" not in tab.markup


def test_any_cut_or_changed_letter_in_a_link_is_noticed():
    link = link_in(played().share("Ann"))
    for place in range(5, len(link)):
        other = "7" if link[place] != "7" else "8"
        for damaged in (link[:place], link[:place] + other + link[place + 1 :]):
            with refused("cut short or altered"):
                read_fragment(damaged)
    with refused("too long"):
        read_fragment(link + "x" * 5000)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"moves": 3}, "counts in this link do not match"),
        ({"won": 0, "locked": 20}, "do not lead to its result"),
        ({"number": 2}, "do not lead to its result"),
        ({"day": TODAY + 30}, "dated in the future"),
        ({"daily": TODAY}, "claims to be a daily deal that it is not"),
    ],
)
def test_a_well_formed_link_must_still_be_true(fields, message):
    tab = Phone().open().do(actions.OpenLink(altered(**fields)))
    assert message in tab.said
    assert tab.phone.device.friends.results() == {}


def test_a_line_that_stops_short_is_no_win():
    shared = read_fragment(altered())._replace(packed=pack(ONE.deal, ONE.solution()[:-1]))
    assert "do not lead" in Phone().open().do(actions.OpenLink(fragment_of(shared))).said


def test_a_friend_who_is_already_in_tomorrow_does_not_top_today():
    tab = pasted(altered(day=TODAY + 1))
    assert (best(tab, variant="mini", period="today"), len(best(tab, variant="mini"))) == ([], 1)


def test_wins_by_the_same_moves_are_each_kept_and_unnamed_friends_are_told_apart():
    ann = Phone()
    messages = [played(seconds=seconds, phone=ann).share("Ann") for seconds in (90, 30)]
    tab = pasted(" ".join([*messages, played(seconds=50).share(), played(seconds=70).share()]))
    assert [row[1:] for row in best(tab, variant="mini")] == [
        ("Ann", 30),
        ("", 50),
        ("", 70),
        ("Ann", 90),
    ]
    assert [friend.name for friend in tab.view.panel.friends] == ["Ann", "", ""]


def test_a_chat_is_pasted_whole_and_only_its_results_are_kept():
    tab = played()
    own, ann, bo = tab.share("Me"), played().share("Ann"), played(THREE, won=False).share("Bo")
    chat = f"""[05/01/2027, 09:12:44] Ann: secret {ann}.
        > {ann[:-20]}…
        09:13 - Bo: ({bo}), and <{own}>!
        {ann.replace("#win=", "%23win%3D")}[09:15] {altered(moves=3)} {played().share()[:-9]}"""
    assert pasted(chat, tab).dialog.partition("Add the results ")[2] == (
        "Added 2 results. Ann · 1 result See results Bo · 1 result See results "
        "1 result was known already. "
        "Refused 1 link. This link was cut short or altered. Ask your friend to send it again. "
        "Refused 1 link. The counts in this link do not match its moves."
    )
    assert "Added 0 results. 3 results were known" in pasted(chat, tab).dialog
    assert not any("secret" in text for text in tab.phone.storage.values())
    assert "no link" in pasted("hello", tab).dialog
    assert "over 5,000,000 characters" in pasted("x" * (LONGEST_CHAT + 1), tab).problem


def test_adding_nothing_leaves_the_last_report_on_show():
    assert "Added 1 result" in pasted(altered()).do(actions.AddLinks("")).dialog


def test_an_exported_chat_of_a_megabyte_shows_its_progress():
    shared = read_fragment(altered())
    links = (
        fragment_of(shared._replace(result=shared.result._replace(id=n))) for n in range(1, 501)
    )
    tab, seen = Phone().open(), []
    tab.table._show = lambda view: seen.append(view.panel)
    pasted("".join(f"{'chatter ' * 250}{link}\n" for link in links), tab)
    assert len({panel.checked for panel in seen}) > 20 and seen[-1].added[0].results == 500


def test_each_person_s_best_is_always_on_the_leaderboard():
    tab = Phone(storage_with_past(200)).open()
    slow = played(numbered(ADDICTION, 1), seconds=3000).share("Ann")
    places = best(pasted(slow, tab), variant="addiction")
    assert [name for _, name, _ in places] == [""] * 20 + ["Ann"]
    assert places[-1][0] > 100


def test_a_friend_is_renamed_joined_and_removed_and_their_next_link_follows():
    def friends():
        return {f.name: len(f.results) for f in tab.phone.device.friends.everyone()}

    mum = Phone()
    tab = pasted(played(phone=mum).share() + " " + played().share("Margaret"))
    [_, unnamed] = tab.phone.device.friends.everyone()
    pasted(played(THREE, phone=mum).share(), tab.do(actions.RenameFriend(unnamed.id, "Mum")))
    assert friends() == {"Margaret": 1, "Mum": 2}
    assert len(Phone().open().import_file(tab.export()).phone.device.friends.everyone()) == 2
    tab.do(actions.ShowFriend(unnamed.id)).press("Remove").press("Remove")
    assert friends() == {"Margaret": 1}


def test_a_daily_streak_waits_for_today_but_not_for_yesterday():
    assert [daily_streak({5, 7, 8, 9}, today) for today in (9, 10, 11)] == [3, 3, 0]


def test_a_month_earns_its_medal_by_the_days_won():
    month = month_of(TODAY)
    medals = [medal_of(set(month[:days]), month) for days in (9, 10, 20, 30, 31)]
    assert medals == ["", "bronze", "silver", "silver", "gold"]


@pytest.mark.parametrize("route", ["Play again", "a challenge", "the leaderboard"])
def test_a_daily_deal_counts_as_its_day_s_however_it_is_reached(route):
    entry = entry_of(MINI, NUMBERED, TODAY)
    ann = played(entry, won=route != "Play again")
    tab = ann if route == "Play again" else Phone().open()
    tab.phone.calendar.now += DAY
    if route == "Play again":
        tab.do(actions.ShowStatistics()).press("Play again")
    elif route == "a challenge":
        tab.do(actions.OpenLink(link_in(ann.share()))).offer("Take the challenge")
    else:
        pasted(ann.share(), tab).do(actions.ShowLeaderboard("best", "mini")).press("Play deal")
    assert "Days in a row: 1." in tab.play(entry.solution()).wait().dialog
    assert tab.phone.results()[-1].daily == TODAY


def test_an_open_calendar_turns_over_at_midnight_and_so_does_the_mark_on_the_button():
    tab = Phone(now=NOON + 12 * HOUR - 10).open()
    assert tab.view.bar.daily_waits
    tab.do(actions.ShowDaily()).press("Play the puzzle").follow_hint().do(actions.ShowDaily())
    assert (tab.view.panel.day, tab.view.bar.daily_waits) == (TODAY, False)
    assert (tab.wait(12).view.panel.day, tab.view.bar.daily_waits) == (TODAY + 1, True)


def test_a_daily_deal_that_is_left_overnight_gives_its_date():
    tab = Phone().open().do(actions.ShowDaily()).press("Play the puzzle")
    assert "is from" not in english(tab.view.aside)
    tab.phone.calendar.now += DAY
    assert english(tab.wait().view.aside).startswith("This one is from")


def test_midnight_does_not_drop_a_deal_that_is_on_its_way():
    tab = Phone(now=NOON + 12 * HOUR - 10).open().do(actions.ShowDaily())
    tab.network.is_open.clear()
    tab.press("Play the puzzle").wait(12).release_downloads()
    puzzle = entry_of(ADDICTION, PUZZLE, TODAY).deal
    assert (tab.view.panel, tab.board) == (None, puzzle.board)


def test_four_people_in_two_time_zones_share_a_week():
    monday_evening = NOON + 6 * DAY + 8 * HOUR
    zones = {"Ann": 0, "Bo": 0, "Cy": 13, "Di": 13}
    tabs = {name: Phone(now=monday_evening, hours_ahead=h).open() for name, h in zones.items()}
    wins = dict.fromkeys(zones, 0)
    for day in range(6):
        chat = []
        for place, (name, tab) in enumerate(tabs.items()):
            for kind, label in enumerate(["Play the Gentle", "Play the puzzle", "Play today"]):
                if (day + place + kind) % 4:
                    entry = entry_of(ADDICTION, DAILY_SERIES[kind], tab.phone.calendar.today)
                    won = name != "Bo" or kind != 2
                    tab.do(actions.ShowDaily()).press(label)
                    tab.play(entry.solution() if won else losing_line(entry.deal))
                    chat.append(tab.share(name))
                    wins[name] += won
        for tab in tabs.values():
            assert not pasted("\n".join(chat), tab).view.panel.refused
            tab.phone.calendar.now += DAY * (day < 5)
    for tab in tabs.values():
        rows = tab.do(actions.ShowLeaderboard("week")).view.panel.week_rows
        assert {row.person.name: row.total for row in rows} == wins
        assert tab.do(actions.ShowDaily()).view.panel.streak == 6
    rows = tabs["Di"].do(actions.ShowLeaderboard("today")).view.panel.day_rows
    assert {row.person.name: any(row.results) for row in rows} == {
        n: h > 0 for n, h in zones.items()
    }
