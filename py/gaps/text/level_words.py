"""Levels: what each would deal, and what is said when For me moves."""

from gaps.text.deal_words import LEVELS
from gaps.text.phrases import Phrase, passage, phrase, phrase_in, plural

# Translators: a difficulty that adapts to the player. Keep it as short as Easy or Medium.
FOR_ME = phrase_in("difficulty", "For me")
FOLLOWS_YOU = phrase("It follows your wins and losses.")
CLASSIC = phrase("The classic game: a true shuffle, which the computer has won.")
SHUFFLED = phrase("A true shuffle, which the computer has won.")
OWN_DIFFICULTY = phrase("This number has its own difficulty: {deal}.")
# Translators: {level} is Gentle, Easy, Medium or Hard. A spare is on top of the game's own.
WITH_SPARES = plural(
    "Now: {level}, with {count} spare reshuffle.", "Now: {level}, with {count} spare reshuffles."
)
WITHOUT_SPARES = phrase("Now: {level}, with no spare reshuffles.")
STEP_UP = phrase("A step up!")
STEP_DOWN = phrase("A little easier this time.")
# Translators: a choice in a list, beside 1 to 5. The page then picks the number of spares.
AUTOMATIC = phrase_in("spare reshuffles", "Automatic")


def now_on(level: str, spares: int) -> Phrase:
    return (WITH_SPARES if spares else WITHOUT_SPARES)(level=LEVELS[level], count=spares)


def moved_to(level: str, spares: int, is_up: bool) -> Phrase:
    return passage(STEP_UP if is_up else STEP_DOWN, now_on(level, spares))
