"""What counts, when a player goes back into a game after seeing how it is won."""

import pytest

from gaps.app import actions
from gaps.engine.rules import HouseRules
from gaps.store.replays import hinted_turns
from tests.headless import Phone, lost
from tests.records import ONE, THREE, finish
from tests.support import THREE_ROWS, losing_line, mini


def counted(tab):
    return [result for result in tab.phone.results() if result.counts]


def watch_solution(tab):
    tab.do(actions.WatchSolution())
    return (tab.press("Watch it") if tab.dialog else tab).do(actions.Leave())


@pytest.mark.parametrize("then", [[], [actions.Redo()], [actions.NewGame()]], ids=str)
def test_a_loss_stands_when_the_player_undoes_after_watching_the_solution(then):
    tab = lost(THREE.deal)
    [loss] = counted(tab)
    board = watch_solution(tab).do(actions.Undo()).board
    assert "Back to the last reshuffle" in tab.offers
    assert tab.reload().board == board == tab.phone.open().board
    assert counted(tab.do(*then).wait()) == [loss]
    assert "unless you" not in tab.do(actions.ShowNewGame()).dialog


def test_a_game_that_was_left_stays_lost_if_it_is_won_after_watching_the_solution():
    line = THREE.solution()
    tab = Phone().open(THREE.deal).play(line[:2]).do(actions.Restart()).wait()
    [loss] = counted(tab)
    watch_solution(tab).do(actions.GoBack(loss.id)).play(line[2:]).wait()
    assert "You won" in tab.dialog and counted(tab) == [loss]


@pytest.mark.parametrize("games_since", [0, 5])
def test_playing_on_from_a_loss_whose_solution_was_seen_since_warns_and_is_practice(games_since):
    tab = lost(THREE.deal)
    [loss] = counted(tab)
    finish(tab, *range(4, 4 + games_since), won=False).do(actions.PlayDeal("mini", "3"))
    before = counted(watch_solution(tab))
    tab.do(actions.StartReview(loss.id), actions.Seek(0)).offer("Play from here")
    assert "Your loss stays in your records" in tab.dialog
    tab.press("Play it for practice").play(THREE.solution()).wait()
    assert "You won" in tab.dialog and counted(tab) == before


def test_a_finished_game_stays_lost_if_it_is_played_again_after_its_solution():
    tab = lost(THREE.deal)
    while tab.view.heading.locked < tab.view.heading.cards:
        tab.do(actions.OneMoreReshuffle()).follow_hint()
    before = counted(watch_solution(tab).wait())
    tab.do(actions.StartReview(), actions.Seek(0)).offer("Play from here")
    tab.press("Play it for practice").play(THREE.solution()).wait()
    assert "You won" in tab.dialog and counted(tab) == before


def test_watching_asks_about_the_game_that_is_at_stake_whatever_its_house_rules():
    replay = Phone().open(THREE.deal).play(THREE.solution())
    won, spared = replay.view.game_id, THREE.deal.under(HouseRules(0, True))
    tab = replay.phone.open(spared).play(losing_line(spared))
    assert "Your loss stays" in tab.do(actions.WatchReplay("p0", won)).dialog
    tab.phone.open(THREE.deal).play(THREE.solution()[:1])
    assert "out of your records" in tab.do(actions.Close(), actions.WatchSolution()).dialog


def test_review_of_a_win_asks_before_it_spoils_another_game_at_that_deal():
    tab = Phone().open(ONE.deal).play(ONE.solution()).wait()
    [win] = counted(tab)
    assert "out of your records" in tab.do(actions.Restart(), actions.StartReview(win.id)).dialog
    assert tab.press("Watch it").view.graph
    assert counted(tab.do(actions.Leave()).play(ONE.solution())) == [win]


def test_playing_on_from_a_win_is_practice_after_statistics_were_reset():
    line = ONE.solution()
    tab = Phone().open(ONE.deal).play(line).wait().do(actions.ResetRecords(confirmed=True))
    tab.do(actions.StartReview(), actions.Seek(2)).offer("Play from here")
    tab.press("Play it for practice").play(line[2:]).wait()
    assert "You won" in tab.dialog and counted(tab) == []


def test_playing_on_from_a_game_that_was_erased_meanwhile_leaves_the_table_s_game_alone():
    tab = lost(THREE.deal)
    [loss] = counted(tab)
    other = tab.do(actions.PlayDeal("mini", "1")).play(ONE.solution()[:3]).view.game_id
    board = tab.do(actions.StartReview(loss.id), actions.Seek(1)).board
    tab.do(actions.ResetRecords(confirmed=True), actions.Close())
    assert tab.offer("Play from here").board == board
    assert tab.phone.device.players["p0"].games.find(other).cursor == 3


def test_being_told_that_only_a_reshuffle_is_left_is_no_hint_for_skill():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S 4S 5S 7S -- 6S", 1)).follow_hint()
    kept = tab.do(actions.NewGame()).phone.device.players["p0"].log.rows()[0]
    assert (kept.result.turns, kept.result.hints, set(hinted_turns(kept.replay))) == (1, 0, set())


def test_taking_back_a_reshuffle_costs_nothing_after_an_earlier_undo_too():
    line = ONE.solution()
    tab = Phone().open(ONE.deal).play(line[:1]).do(actions.Undo())
    assert "costs nothing" in tab.do(actions.Reshuffle(), actions.Undo()).said
    [result] = tab.reload().play(line).phone.results()
    assert (result.moves, result.undos) == (len(line) + 2, 1)
