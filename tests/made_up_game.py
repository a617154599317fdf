"""Plays a game that is in no table. Its record must be there before the rest is imported.

So this runs in an interpreter of its own: `unit/test_made_up_game.py` starts it.
"""

from gaps.app import actions
from gaps.cli import deal_files
from gaps.cli.training.generate import extend
from gaps.engine.deals import NUMBERED
from gaps.engine.variants import VARIANTS
from tests import fakes
from tests.headless import Phone
from tests.support import random_line


def play(folder):
    game = VARIANTS["made-up"]
    deal_files.CATALOGUE = fakes.CATALOGUE = folder
    extend(game, NUMBERED, folder / "made-up.txt", game.deals)
    deal = deal_files.numbered(game, 2).deal

    tab = Phone().open("?variant=made-up&deal=2").play(random_line(deal, seed=1, length=6))
    board = tab.board
    assert tab.reload().board == board != deal.board
    assert "Made Up" in tab.do(actions.ShowRules()).dialog

    tab.do(actions.Close(), actions.Restart()).win_by_hints().wait(5)
    assert tab.dialog.startswith("You won")
    assert [result.won for result in tab.reload().phone.results()] == [0, 1]

    loss, win = tab.phone.results()
    assert tab.do(actions.StartReview(loss.id)).view.graph.progress == 1
    assert "Made Up" in tab.do(actions.Leave(), actions.ShowStatistics()).dialog
    assert "Made Up" in tab.do(actions.ShowNewGame(game.id)).dialog

    tab.do(actions.Close(), actions.Share(win.id, "Ann"))
    friend = Phone().open("?variant=made-up").do(actions.OpenLink(tab.browser.sent[-1]))
    assert "Ann" in friend.said
    assert friend.offer("Take").board == deal.board
    assert (
        Phone().open("?variant=made-up").import_file(tab.export()).phone.results()
        == tab.phone.results()
    )
