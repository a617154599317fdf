"""Each game's Rules are built from its record."""

from dataclasses import replace

import pytest

from gaps.app.board import examples
from gaps.app.panels.contents import RulesPanel
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.variants import VARIANTS
from gaps.web.panels.rules_sheet import rules
from tests.headless import PEN, text_of

MADE_UP = Variant(
    "odd", "Odd", (3, 5, 7, 9), 4, gaps="row ends", opening="empty column", fits="any suit", decks=2
)


def page(variant):
    """Without the closing note on what books say."""
    return text_of(rules(PEN, RulesPanel(variant)).frame).partition("Books disagree")[0]


def test_no_two_games_have_the_same_rules_and_none_names_another():
    pages = {variant.id: page(variant) for variant in VARIANTS.values()}
    assert len(set(pages.values())) == len(VARIANTS)
    assert not [
        one.name for one in VARIANTS.values() for text in pages.values() if one.name in text
    ]


def test_a_made_up_game_has_true_rules():
    for words in (
        "from 3 to 9",
        "in play: 3, 5, 7 and 9",
        "each suit has 2 rows",
        "each row starts with a gap",
        "in any suit",
        "takes any 3",
        "has 4 reshuffles",
        "at any time",
        "lies at its end",
        "nothing more can be locked",
    ):
        assert words in page(MADE_UP)
    assert "only when no card can move" in page(replace(MADE_UP, only_when_stuck=True))


def test_the_house_rules_in_force_are_stated():
    loosened = page(VARIANTS["mini"].under(HouseRules(2, starters_move=True)))
    assert "has 2 spare reshuffles" in loosened and "each 2 may also move" in loosened
    assert "Here it stays" in page(VARIANTS["mini"])


@pytest.mark.parametrize("variant", [*VARIANTS.values(), MADE_UP], ids=lambda variant: variant.id)
def test_pictures_hold_only_the_game_s_cards_and_gold_ones_that_fit(variant):
    for example in (examples.moving, examples.free_start, examples.fixed_start, examples.run):
        views = example(variant)
        cards = [view.card for view in views if view.card]
        assert set(cards) <= set(variant.deck) and len(set(cards)) == len(cards)
        wanted = {card for view in views for card in view.wants}
        assert {view.card for view in views if view.state == "movable"} == wanted & set(cards)
