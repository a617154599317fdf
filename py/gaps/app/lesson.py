"""The one-minute lesson: a Mini board with one move open at each step."""

from gaps.engine.deals import Deal
from gaps.engine.reader import read_board
from gaps.engine.variants import VARIANTS

BOARD = """
2H 3H 4H 5H -- 7H 2D
2C 3C 4C 6H 6C 7C --
5C 3D 4D 5D 6D 7D --
2S 3S 4S 5S 7S -- 6S
"""
SEED = 0  # its reshuffle leaves two moves to play

STEPS = (
    "Put each suit in order, from 2 up. The gap behind 5♥ takes the next heart, so tap 6♥.",
    "Green cards are in order, and locked. That move left a gap behind 4♣: find 5♣ and tap it.",
    "A gap at the very start takes any 2, and begins a run. Tap 2♦.",
    "Nothing follows the top card (7 here, King in the full game), so you are stuck. Reshuffle.",
    "Locked cards stayed, and the rest were dealt again. Now finish the spades.",
    "One more card.",
    "All four suits are in order: that is a win. You know the game!",
)


def lesson_deal() -> Deal:
    variant = VARIANTS["mini"]._replace(only_when_stuck=True)
    return Deal(variant, read_board(variant, BOARD), 1, SEED)
