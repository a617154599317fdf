"""Coming back to the table: on another day, as another player, or from another tab."""

from gaps.app import actions
from gaps.app.news import state_of_play
from gaps.cli.deal_files import numbered
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import UNRATED
from tests.fakes import DAY
from tests.headless import Phone, lost
from tests.records import ONE, THREE, TWO, link_in, played
from tests.support import random_line, storage_with_past


def test_the_picture_of_a_game_that_has_ended_is_for_that_day_alone():
    tab = lost(THREE.deal)
    assert tab.table.next_visit().last_day == tab.phone.calendar.today
    assert tab.do(actions.Undo()).table.next_visit().last_day is None


def test_a_player_who_takes_the_seat_on_a_new_day_is_greeted_at_a_new_deal():
    tab = lost(THREE.deal).do(actions.RenamePlayer("Ann"), actions.AddPlayer("Bo"))
    assert "ready" not in tab.do(actions.SwitchPlayer("p0"), actions.AddPlayer("Cy")).said
    tab.do(actions.Reshuffle()).phone.calendar.now += DAY
    tab.wait(2).do(actions.SwitchPlayer("p0"))
    assert "Ann" in tab.said and tab.said.endswith("Today’s three deals are ready.")
    assert (tab.moves, len(tab.offers)) == (0, 3)


def test_old_games_get_their_skill_after_an_import():
    export = Phone(storage_with_past(2)).open().export()
    tab = Phone().open().wait().import_file(export)
    assert [result.skill for result in tab.phone.results()] == [UNRATED] * 2
    skills = [result.skill for result in tab.wait().phone.results()]
    assert UNRATED not in skills and max(skills) > 0


def test_playing_one_friend_s_deal_leaves_another_s_challenge_waiting():
    ann, bo = played(ONE), played(TWO)
    tab = Phone().open()
    tab.do(*(actions.OpenLink(link_in(link)) for link in (ann.share("Ann"), bo.share("Bo"))))
    tab.do(actions.PlayDeal("mini", "1", rival=ann.view.game_id))
    assert tab.said.startswith("Bo") and tab.reload().offers == ["Take the challenge"]
    assert "Bo" not in tab.offer("Take the challenge").reload().said


def test_a_return_to_the_tab_keeps_the_game_that_it_holds_and_takes_on_the_other_s_time():
    tab = Phone().open(ONE.deal).play(ONE.solution()[:2]).do(actions.Seen(False))
    game, tab.frozen = tab.table._current.game, True
    tab.phone.open().wait(30).close()
    assert tab.do(actions.Seen(True)).view.heading.seconds == 30
    assert tab.table._current.game is game


def test_a_search_for_a_lock_is_given_up_when_the_board_changes(monkeypatch):
    deal, slices = numbered(VARIANTS["free-parking"], 1).deal, []
    tab = Phone().open(deal)

    def endless_search(*_):
        tab.table.do(actions.Drop(*random_line(deal, 0, 1)[0][:2]))
        for count in range(99):
            slices.append(count)
            yield

    monkeypatch.setattr(state_of_play, "can_lock_more", endless_search)
    assert (tab.wait(0.15).moves, slices) == (1, [0])
