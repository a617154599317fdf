"""Standings are fair: who is who, who had help, and who comes first."""

import html
import json
import quopri
import textwrap

import pytest

from gaps.app import actions
from gaps.app.friends import intake
from gaps.cli.deal_files import numbered
from gaps.engine.daily import DAILY_SERIES
from gaps.engine.deals import NUMBERED
from gaps.engine.position import RESHUFFLE, after, legal_turns
from gaps.engine.rules import HouseRules
from gaps.engine.variants import VARIANTS
from gaps.store.links import fragment_of, read_fragment
from gaps.store.pasted_links import fragments_in
from gaps.store.replays import hinted_turns
from tests.fakes import DAY
from tests.headless import Phone
from tests.records import (
    ONE,
    THREE,
    TODAY,
    TWO,
    best,
    entry_of,
    exchange,
    finish,
    friends_of,
    link_in,
    pasted,
    played,
)
from tests.support import ADDICTION, MINI, ends_won, random_line

DAILY = entry_of(MINI, NUMBERED, TODAY)


def today(tab):
    return tab.do(actions.ShowLeaderboard("today", "mini"))


def won_with(deal, reshuffles, seconds, name):
    """The message of a win that took so many reshuffles, of all that spares allow."""
    deal = deal.under(HouseRules(spares=5))
    lines = (random_line(deal, seed) for seed in range(5000))
    line = next(n for n in lines if n.count(RESHUFFLE) == reshuffles and ends_won(deal, n))
    tab = Phone().open()
    tab.table._current.visit(deal)
    return tab.play(line[:1]).wait(seconds).play(line[1:]).share(name)


def watched_daily():
    return Phone().open(DAILY.deal).do(actions.WatchSolution(confirmed=True), actions.Leave())


def test_a_solution_that_is_played_back_is_not_unaided():
    tab = watched_daily().play(DAILY.solution()[:1]).do(actions.Restart()).play(DAILY.solution())
    win = tab.phone.results()[-1]
    assert (win.won, win.counts, win.unaided) == (1, True, False)
    assert "had seen a solution" in today(tab).dialog
    assert "★☆★ (had seen a solution, not a first attempt)" in (message := tab.share("Ann"))
    assert "had seen a solution" in today(pasted(message)).dialog


def test_having_seen_a_solution_travels_with_an_export_and_leaves_earlier_stars():
    here = played(DAILY).do(actions.RenamePlayer("Ann"))
    here.import_file(watched_daily().do(actions.RenamePlayer("Ann")).export())
    finish(here.do(actions.Close()), DAILY.deal.number)
    assert [result.unaided for result in here.phone.results()] == [True, False]
    assert "★★★" in here.share()


@pytest.mark.parametrize("whose", ["p0", ""])
def test_another_s_win_is_a_solution_and_one_s_own_is_not(whose):
    friend, tab = played(), played()
    attempt = (tab if whose else friend).view.game_id
    pasted(friend.share("Ann"), tab).do(actions.WatchReplay(whose, attempt), actions.Leave())
    assert finish(tab, 1).phone.results()[-1].unaided == bool(whose)


def test_a_win_by_hints_is_marked_today_and_its_turns_are_kept():
    tab = Phone().open(DAILY.deal).play(DAILY.solution()[:2]).reload().win_by_hints()
    [(win, replay)] = tab.phone.device.players["p0"].log.rows()
    assert "used Hint" in today(tab).dialog
    assert win.mostly_hinted and win.hinted == win.turns - 2
    assert hinted_turns(replay) == set(range(2, win.turns))


def test_on_the_daily_deal_the_fewest_reshuffles_come_first_and_lead_the_message():
    slow, quick = won_with(DAILY.deal, 2, 900, "Slow"), won_with(DAILY.deal, 4, 9, "Quick")
    assert quick.startswith("4 reshuffles · Mini · ") and "(used 2 spare reshuffles)" in quick
    tab = today(pasted(f"{quick} {slow}"))
    assert [row.person.name for row in tab.view.panel.day_rows] == ["Slow", "Quick", ""]
    assert "Slow – – 2 reshuffles 15:00" in tab.dialog


def test_today_and_the_verdict_put_an_unaided_win_ahead_of_a_faster_one_with_help():
    ann = played(DAILY, 100).do(actions.RenamePlayer("Ann"))
    bo = Phone().open(DAILY.deal).do(actions.Hint()).play(DAILY.solution())
    verdict = bo.do(actions.OpenLink(link_in(ann.share()))).said
    assert verdict.endswith("Ann beat you, by winning unaided.")
    verdict = ann.do(actions.OpenLink(link_in(bo.share("Bo")))).said
    assert verdict.endswith("(used Hint) You beat Bo, by winning unaided.")
    assert "(used Hint)" in ann.do(actions.ShowWin()).dialog
    ann.do(actions.Restart(), actions.Hint()).play(DAILY.solution())
    rows = today(ann).view.panel.day_rows
    assert [(row.person.name, row.results[-1].seconds) for row in rows] == [("Ann", 100), ("Bo", 0)]
    places = best(ann, variant="mini", period="deal", number=str(DAILY.deal.number))
    assert places[0] == (1, "Ann", 100)


def test_a_second_try_at_the_daily_deal_says_so():
    tab = played(DAILY, won=False).do(actions.Restart()).play(DAILY.solution())
    assert "(not a first attempt)" in (message := tab.share("Ann"))
    assert "not a first attempt" in today(tab).dialog
    assert "not a first attempt" in today(pasted(message)).dialog


def test_a_kept_link_that_falsely_claims_the_daily_deal_is_not_today_s():
    shared = read_fragment(link_in(played().share("Ann")))
    link = fragment_of(shared._replace(result=shared.result._replace(daily=TODAY)))
    tab = today(Phone({f"gaps:v1:friend:{shared.result.id}": json.dumps(link)}).open())
    assert [any(row.results) for row in tab.view.panel.day_rows] == [False, False]
    assert friends_of(tab) == {"Ann": 1}


@pytest.mark.parametrize("had_won", [False, True])
def test_a_solution_that_was_watched_in_format_2_has_been_seen(had_won):
    phone = played().phone if had_won else Phone()
    tab = phone.open(ONE.deal).do(actions.Restart()).play(ONE.solution()[:1])
    tab.do(actions.WatchSolution(confirmed=True), actions.Leave(), actions.Restart())
    stored = {key: text for key, text in phone.storage.items() if ":seen:" not in key}
    assert played(phone=Phone(stored)).phone.results()[-1].unaided == had_won


def test_removing_a_friend_leaves_another_s_challenge():
    tab = pasted(played(TWO).share("Bo")).do(actions.Close())
    [bo] = tab.phone.device.friends.everyone()
    tab.do(actions.OpenLink(link_in(played().share("Ann"))), actions.RemoveFriend(bo.id, True))
    assert tab.do(actions.Close()).said.startswith("Ann won")


def test_a_win_comes_after_every_win_that_used_fewer_spares():
    wins = [("Two", 4, 9), ("None", 2, 900), ("One", 3, 300)]
    tab = pasted(" ".join(won_with(TWO.deal, used, time, name) for name, used, time in wins))
    assert [name for _, name, _ in best(tab, variant="mini")] == ["None", "One", "Two"]
    said = played(TWO, 3000).do(actions.OpenLink(link_in(won_with(TWO.deal, 3, 1, "Bo")))).said
    assert said.endswith("You beat Bo, with fewer reshuffles.")


def test_a_link_cannot_hide_its_spares():
    shared = read_fragment(link_in(won_with(TWO.deal, 4, 9, "Ann")))
    hidden = shared._replace(result=shared.result._replace(spares_used=0))
    assert friends_of(pasted(fragment_of(hidden))) == {}


def test_a_player_with_no_friends_has_the_simulated_players_beside_them():
    tab = today(played(DAILY))
    assert "A careful player simulated" in tab.dialog and "The computer simulated" in tab.dialog
    assert all(all(each) for each in tab.view.panel.simulated)
    computer = tab.view.panel.simulated[DAILY_SERIES.index(NUMBERED)].computer
    assert (computer.outcome.won, computer.moves) == (True, DAILY.par)
    assert today(Phone().open()).view.panel.simulated == tab.view.panel.simulated


def test_the_filter_lists_only_games_that_someone_has_played():
    tab = pasted(played().share("Ann")).do(actions.ShowLeaderboard())
    assert [game.id for game in tab.view.panel.games] == ["addiction", "mini"]


def test_the_week_view_counts_each_day_s_wins():
    tab = played(DAILY)
    tab.phone.calendar.now += DAY
    played(entry_of(MINI, NUMBERED, TODAY + 1), won=False, phone=tab.phone)
    [row] = tab.do(actions.ShowLeaderboard("week", "mini")).view.panel.week_rows
    assert row.wins == (None, 1, 0, None, None, None, None)
    assert "Guest – 1 0 – – – – 1" in tab.dialog


def test_the_one_deal_view_has_that_deal_alone_and_its_par():
    tab = pasted(f"{played(TWO, 30).share('Ann')} {played(ONE, 20).share('Bo')}", played(TWO, 50))
    assert best(tab, variant="mini", period="deal", number="2") == [(1, "Ann", 30), (2, "", 50)]
    assert f"par for deal 2 is {TWO.par} moves" in tab.dialog


def test_two_friends_who_sign_alike_stay_two_until_they_are_joined_and_can_be_parted():
    one = Phone()
    links = [played(phone=one).share("Ben"), played(TWO, phone=one).share()]
    tab = pasted(" ".join([*links, played(THREE, 500).share("ben")]))
    assert friends_of(tab) == {"Ben": 2, "ben (2)": 1}
    first, second = tab.phone.device.friends.everyone()
    assert "Join these two friends?" in tab.do(actions.JoinFriend(second.id, first.id)).dialog
    assert len(friends_of(tab)) == 2
    assert friends_of(tab.press("Join")) == {"Ben": 3} == friends_of(exchange(tab, Phone().open()))
    tab.do(actions.ShowFriend(first.id)).press("Undo the join")
    assert friends_of(tab) == {"Ben": 2, "ben (2)": 1}


def test_friends_whom_format_2_merged_are_parted_and_those_joined_by_hand_are_not():
    signed = [read_fragment(link_in(played().share(n))) for n in ("Ben", "Ben", "Margaret", "")]
    stored = {f"gaps:v2:friend:{s.result.id}": json.dumps(fragment_of(s)) for s in signed}
    names = {"=ben": "Benny", "=margaret": "Mum", f"#{signed[3].sender}": "Mum"}
    tab = Phone(stored | {"gaps:v2:friend-names": json.dumps(names)}).open()
    assert friends_of(tab) == {"Benny": 1, "Benny (2)": 1, "Mum": 2}


@pytest.mark.parametrize("same_game", [True, False])
def test_a_later_named_link_names_an_earlier_one(same_game):
    friend = played()
    attempt, tab = friend.view.game_id, pasted(friend.share())
    pasted((friend if same_game else finish(friend, 2)).share("Ann"), tab)
    assert friends_of(tab) == {"Ann": 2 - same_game}
    assert tab.phone.device.friends.find(attempt).name == "Ann"


@pytest.mark.parametrize("where", ["here", "after a reset", "on another device"])
def test_one_s_own_link_never_makes_one_a_friend(where):
    tab = played()
    link = link_in(tab.share("Ann"))
    if where == "after a reset":
        tab.do(actions.NewGame(), actions.ResetRecords(True), actions.Close())
    if where == "on another device":
        synced = exchange(tab, Phone().open())
        link, tab = finish(tab, 2).share(), synced
    assert "That link holds your own result." in tab.do(actions.OpenLink(link_in(link))).said
    assert "known already" in pasted(link, tab).dialog
    assert friends_of(tab) == {}


def test_one_s_own_link_stops_being_a_challenge_once_one_s_records_are_imported():
    own = played()
    tab = Phone().open().do(actions.OpenLink(link_in(own.share("Ann"))))
    assert "Ann won" in tab.said
    assert "Ann won" not in exchange(own, tab).said + tab.reload().said
    assert friends_of(tab) == {}


def test_a_challenge_names_a_joined_friend_as_the_player_does():
    link = link_in(played().share("Ben"))
    tab = pasted(f"{link} {played(TWO).share('Benjamin')}")
    ben, benjamin = tab.phone.device.friends.everyone()
    tab.do(actions.RenameFriend(benjamin.id, "Dad"), actions.JoinFriend(ben.id, benjamin.id, True))
    assert tab.do(actions.Close(), actions.OpenLink(link)).said.startswith("Dad won")


def test_a_housemate_can_take_the_challenge():
    tab = played(seconds=100)
    link = link_in(tab.share("Ann"))
    tab.do(actions.AddPlayer("Bo"), actions.OpenLink(link)).offer("Take the challenge")
    assert "You beat Ann" in tab.play(ONE.solution()).wait().dialog
    assert [name for _, name, _ in best(tab, variant="mini")] == ["Bo", "Ann"]


def test_forget_friends_asks_and_then_takes_their_results_names_and_challenge():
    tab = played().do(actions.NewGame(), actions.OpenLink(link_in(played(TWO).share("Ann"))))
    [ann] = tab.phone.device.friends.everyone()
    tab.do(actions.RenameFriend(ann.id, "Mum"), actions.ShowData()).press("Forget friends")
    assert friends_of(tab) == {"Mum": 1}
    assert "are forgotten" in tab.press("Forget").dialog
    assert not [key for key in tab.phone.storage if "friend" in key]
    assert "Mum" not in tab.reload().said and len(tab.phone.results()) == 1


def test_after_one_more_reshuffle_a_message_agrees_with_its_squares():
    deal, tab = THREE.deal, played(THREE, won=False)
    counted = tab.phone.results()[0].locked
    while tab.view.heading.locked == counted:
        position = tab.do(actions.OneMoreReshuffle()).table._current.game.position
        while turns := legal_turns(deal.variant, position):
            tab.play(turns[:1])
            position = after(deal, position, turns[0])
    message, locked = tab.share("Ann"), tab.view.heading.locked
    assert f"Locked {locked} of 24 with extra" in message and message.count("⬜") == 24 - locked


def test_a_message_has_the_stars_that_the_deal_has_earned():
    tab = played().do(actions.Restart(), actions.Hint()).play(ONE.solution())
    assert "★★★ (used Hint, not a first attempt)" in tab.share("Ann")


def test_the_name_is_asked_for_at_every_share_until_there_is_one():
    tab = played()
    for _ in range(2):
        sent = len(tab.browser.sent)
        assert "Your name" in tab.do(actions.Share(tab.view.game_id)).dialog
        assert len(tab.browser.sent) == sent
        assert len(tab.do(tab.view.panel.again, actions.Close()).browser.sent) == sent + 1
    tab.share("Ann")
    assert "Your name" not in tab.do(actions.Share(tab.view.game_id)).dialog


def test_one_message_shares_the_whole_day():
    phone = Phone()
    for series in DAILY_SERIES:
        tab = played(entry_of(ADDICTION, series, TODAY), phone=phone)
    message = tab.do(actions.ShareDay(TODAY, "Ann")).browser.sent[-1]
    assert (message.count("Won in 1:00"), message.count("https://")) == (3, 1)
    assert " reshuffles · Addiction · Daily deal" in message.splitlines()[1]
    opened = Phone().open().do(actions.OpenLink(link_in(message)))
    assert friends_of(opened) == friends_of(pasted(f"({message}).")) == {"Ann": 3}


@pytest.mark.parametrize("variant", [v for v in VARIANTS.values() if v.deals], ids=lambda v: v.id)
def test_every_game_s_win_can_be_shared(variant):
    message = played(numbered(variant, 1), seconds=1).share("Ann")
    assert len(message.splitlines()) == variant.rows + 3 and "⬜" not in message
    assert friends_of(pasted(message)) == {"Ann": 1}


def test_each_result_that_paste_added_can_be_found():
    friend = played(THREE, won=False)
    tab = pasted(friend.share("Ann")).press("See results")
    assert "Mini · Deal 3 · Hard" in tab.dialog and "of 24 locked" in tab.dialog
    assert tab.press("Play deal").board == THREE.deal.board


def wrapped(text, width, start=""):
    return "\r\n".join(start + line for line in textwrap.wrap(text, width, break_on_hyphens=False))


def test_a_link_is_read_however_mail_has_written_it():
    link = played().share("Zoë").splitlines()[-1]
    mails = [
        wrapped(f"See {link}", width, start) for width in range(20, 90) for start in ("", "> ")
    ]
    mails += [quopri.encodestring(f"{'x' * n} {link}".encode()).decode() for n in range(76)]
    mails += [
        link.replace("#", "&#35;").replace("=", "&equals;"),
        html.escape(f'<a href="{link}">'),
        link.replace("_", "\\_"),
    ]
    mails += [link[:-50] + gap + link[-50:] for gap in (" ", "\r", "\n\xa0", "<br>\n")]
    for mail in mails:
        assert fragments_in(f"{mail}\nBest wishes\n") == [link_in(link)], mail
    assert friends_of(pasted(mails[0])) == {"Zoë": 1}


def test_paste_keeps_its_text_when_it_says_to_try_again():
    message, tab = played().share("Ann"), Phone().open()
    tab.network.spoil = lambda text, afresh: ""
    assert "try again" in pasted(message, tab).dialog and tab.view.panel.text == message
    tab.network.spoil = lambda text, afresh: text
    assert "Added 1 result" in tab.do(actions.AddLinks(message)).dialog
    assert tab.view.panel.text == ""


def test_known_links_are_not_replayed(monkeypatch):
    message = played().share("Ann")
    tab = pasted(message)
    monkeypatch.setattr(intake, "verify", None)
    assert "1 result was known" in pasted(message, tab).dialog
