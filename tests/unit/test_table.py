"""A game at the table, from its deal to game over and One more reshuffle."""

from gaps.app import actions
from gaps.cli.deal_files import numbered
from tests.headless import Phone, lost, outcomes
from tests.support import (
    MINI,
    THREE_ROWS,
    losing_line,
    mini,
)

ONE, THREE = numbered(MINI, 1), numbered(MINI, 3)


def test_a_deal_that_arrives_after_the_player_has_played_on_is_dropped():
    tab = Phone().open(ONE.deal)
    tab.network.is_open.clear()
    tab.do(actions.ShowNewGame(), actions.DealChosen("montana", "easy"), actions.Close())
    tab.play(ONE.solution()[:1]).release_downloads()
    assert (tab.view.heading.title, tab.moves) == ("Mini", 1)


def test_half_a_shard_or_a_sign_in_page_is_never_taken_for_deals():
    tab = Phone().open(ONE.deal)
    for spoilt in (lambda text: text[: text.index("\n", 900) + 1], lambda text: "<html>\n" * 100):
        tab.network.spoil = lambda text, afresh, spoilt=spoilt: spoilt(text)
        assert "could not be downloaded" in tab.do(actions.PlayDeal("gaps", "2")).said
    tab.network.spoil = lambda text, afresh: text if afresh else text[:-9]
    assert tab.do(actions.PlayDeal("gaps", "2")).deal_name == "Deal 2 · Medium"


def test_a_shared_device_says_whose_game_it_opens_until_a_card_moves():
    assert "Now playing" not in Phone().open(ONE.deal).play(ONE.solution()[:1]).reload().said
    tab = Phone().open().do(actions.RenamePlayer("Ann"), actions.AddPlayer("Bo"))
    tab = tab.do(actions.Reshuffle()).reload()
    assert tab.said == "Now playing: Bo."
    assert "Now playing" not in tab.do(actions.Reshuffle()).said


def test_the_clock_runs_only_while_a_game_is_being_played():
    def ticks():
        before = tab.view.heading.seconds
        return tab.wait(3.5).view.heading.seconds > before

    line = losing_line(THREE.deal)
    tab = Phone().open(THREE.deal)
    assert not ticks()
    tab.play(line[:1])
    assert ticks()
    for away, back in [
        (actions.Pause(), actions.Close()),
        (actions.Seen(False), actions.Seen(True)),
        (actions.StartLesson(), actions.Leave()),
    ]:
        tab.do(away)
        assert not ticks()
        tab.do(back)
        assert ticks()
    tab.play(line[1:])
    assert not ticks()
    tab.do(actions.Undo())
    assert ticks()


def test_a_game_that_is_over_is_a_loss_at_once_wherever_the_player_goes_next():
    tab = lost(THREE.deal)
    assert tab.said == f"Game over: {tab.view.heading.locked} of 24 locked 1 row finished."
    assert outcomes(tab) == [(0, 0)]
    assert outcomes(tab.do(actions.Undo())) == []
    assert outcomes(tab.do(actions.Redo(), actions.PlayDeal("mini", "9"))) == [(0, 0)]


def test_one_more_reshuffle_finishes_a_game_that_stays_a_loss():
    tab = lost(THREE.deal)
    [loss] = tab.phone.results()
    for _ in range(200):
        if tab.view.heading.locked < 24:
            tab.offer("One more") if "Game over" in tab.said else tab.follow_hint()
            board = tab.board
            assert tab.reload().board == board
            assert [result.won for result in tab.phone.results()] == [0]
    [result] = Phone().open(ONE.deal).import_file(tab.export()).phone.results()
    assert (result.finished, result.locked, result.order) == (1, loss.locked, loss.order)
    assert tab.wait(5).said.startswith("Finished, with") and tab.view.panel is None
    assert "Finished" in tab.do(actions.ShowStatistics()).dialog
    assert tab.press("Watch replay").wait(200).said.startswith("Finished, after")


def test_undoing_one_more_reshuffle_makes_an_ordinary_game_that_is_aided():
    tab = lost(THREE.deal).offer("One more")
    extra = tab.board
    assert tab.do(actions.Undo()).said.startswith("Game over")
    assert tab.offer("One more").board == extra
    tab.do(*[actions.Undo()] * (len(losing_line(THREE.deal)) + 1))
    assert outcomes(tab) == []
    [result] = tab.play(THREE.solution()).phone.results()
    assert (result.won, result.extras, result.unaided) == (1, 0, False)


def test_the_bar_s_reshuffle_never_takes_the_extra_one():
    tab = lost(THREE.deal)
    assert tab.do(actions.Reshuffle()).moves == len(losing_line(THREE.deal))


def test_forced_moves_are_finished_on_request():
    tab = Phone().open(mini(THREE_ROWS + "2S 3S -- 4S 5S 6S 7S")).tap("4S").wait()
    assert tab.offer("Finish the game").wait().dialog.startswith("You won!")


def test_a_loss_stays_one_after_its_solution_is_watched_and_one_more_reshuffle_taken():
    tab = (
        lost(THREE.deal)
        .do(actions.WatchSolution(confirmed=True), actions.Leave())
        .offer("One more")
    )
    assert [result.counts for result in tab.phone.results()] == [True]


def test_a_passing_remark_leaves_the_result_card_its_buttons():
    tab = lost(THREE.deal).do(actions.AddPlayer("Ann"), actions.SwitchPlayer("p0"))
    assert "Now playing" in tab.said and "One more reshuffle" in tab.offers
