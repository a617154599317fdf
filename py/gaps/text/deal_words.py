"""Deals: their names, and what is said as one follows another."""

from gaps.engine.catalogue import level_of, next_puzzle
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, DealId
from gaps.text.phrases import Day, Phrase, phrase, phrase_in

LEVELS = {
    # Translators: the easiest of four difficulties, below Easy.
    "gentle": phrase_in("difficulty", "Gentle"),
    "easy": phrase_in("difficulty", "Easy"),
    "medium": phrase_in("difficulty", "Medium"),
    "hard": phrase_in("difficulty", "Hard"),
}

OWN_BOARD_NAME = phrase("Your own board")
# Translators: a deal is one layout of the cards. {number} is such as 123 or g12.
DEAL_NAME = phrase("Deal {number} · {level}")
# Translators: such as "Puzzle · 5 Jan 2027".
DAILY_NAME = phrase("{kind} · {date}")
PUZZLE_NAME = phrase("Puzzle {number}")
FULL_NAME = phrase("{game} · {deal}")
GUEST = phrase("Guest")

NEW_GAME = phrase("New Game")
NEW_GAME_TITLE = phrase_in("title", "New Game")
PLAY = phrase_in("a deal", "Play")
NEXT_PUZZLE = phrase("Next puzzle")
DEALT = phrase("{deal}. The cards are on the table.")
ARRANGED = phrase("Gentle deals are arranged to be kind.")
PUZZLE_RULE = phrase("A puzzle has no reshuffle, and can be won.")
# Translators: {date} is such as 5 Jan 2027. Daily is the button.
ANOTHER_DAY = phrase("This one is from {date}. Daily has today’s.")
OWN_BOARD = phrase("A board of your own carries no promise of a win, and stays out of the records.")
ALREADY_WON = phrase("This board is already won: every row is in order.")
PLAYING_AS = phrase("Now playing: {name}.")
LEFT_BY_MISTAKE = phrase("Left your last game by mistake?")
OTHER_GAME_KEPT = phrase("Your other game is kept.")
GO_BACK = phrase("Go back to it")

NOT_DOWNLOADED = phrase("That deal could not be downloaded. Check your connection and try again.")
NOT_KEPT = phrase("That game is no longer kept.")
NO_MOVES = phrase("Every move of that game was taken back.")
ENDED_ELSEWHERE = phrase("Your last game has ended in another tab or on another device.")
MOVES_DROPPED = phrase("That game’s moves were dropped to free some space.")
BAD_ADDRESS = phrase("This address cannot be opened.")
LONG_ADDRESS = phrase("It is far too long.")
GIVEN_TWICE = phrase("It gives “{name}” twice.")
DEAL_AND_BOARD = phrase("It gives both a deal and a board.")
RESHUFFLES_WITHOUT_BOARD = phrase("It gives reshuffles, but no board.")
BAD_SPARES = phrase("The number of spare reshuffles must be from 0 to {most}.")
BAD_TWOS = phrase("“{name}” can only be “{value}”.")

DAILY_KINDS = {
    GENTLE: phrase("Gentle deal"),
    PUZZLE: phrase("Puzzle"),
    NUMBERED: phrase("Daily deal"),
}


def deal_name(deal: DealId, daily: int = 0) -> Phrase:
    if deal.is_typed:
        return OWN_BOARD_NAME
    if daily:
        return DAILY_NAME(kind=DAILY_KINDS[deal.source], date=Day(daily))
    if deal.source == PUZZLE:
        return PUZZLE_NAME(number=str(deal.number))
    return DEAL_NAME(number=deal.text, level=LEVELS[level_of(deal.source, deal.number)])


def full_name(deal: DealId, daily: int = 0) -> Phrase:
    return FULL_NAME(game=deal.variant, deal=deal_name(deal, daily))


def next_label(last: DealId) -> Phrase:
    return NEXT_PUZZLE if next_puzzle(last) else NEW_GAME


def player_name(name: str) -> Phrase | str:
    return name or GUEST
