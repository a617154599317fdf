"""Each message goes when what it is about does, and not before."""

from gaps.app import actions
from gaps.text.language import english
from tests.headless import Phone
from tests.support import TWO_STARTS


def test_what_is_said_of_a_gentle_deal_goes_with_that_deal():
    tab = Phone().open()
    assert "arranged to be kind" in english(tab.view.aside)
    tab.do(actions.DealChosen("addiction", "hard"))
    assert "Hard" in tab.deal_name
    assert tab.view.aside is None and "arranged" not in tab.said
    assert "arranged" not in tab.do(actions.ShowNewGame("mini", "gentle", "12")).dialog


def test_a_typed_boards_verdict_outlasts_a_wrong_tap_and_goes_with_a_move():
    tab = Phone().open(TWO_STARTS)
    verdict = tab.said
    tab.tap("3H")
    assert "is locked" in tab.said
    assert tab.said.endswith(verdict)
    assert tab.do(actions.ClearMarks()).said == verdict
    assert verdict not in tab.tap("6S").said
