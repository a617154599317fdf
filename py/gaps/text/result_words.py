"""The result card: its headline, the one thing worth knowing, and the way on."""

from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE
from gaps.text.phrases import phrase, plural

GAME_OVER = phrase("Game over: {locked} of {cards} locked")
FINISHED = plural(
    "Finished, with {count} extra reshuffle", "Finished, with {count} extra reshuffles"
)
FINISHED_IS_A_LOSS = phrase("Well played to the end. It does not count as a win.")
WATCHED_WIN = phrase("You had already seen this deal won, so this win stays out of your records.")
OWN_BOARD_WIN = phrase("This game stays out of the records, as the board is your own.")

FIRST_WINS = {
    "gentle": phrase("Your first Gentle win!"),
    "easy": phrase("Your first Easy win!"),
    "medium": phrase("Your first Medium win!"),
    "hard": phrase("Your first Hard win!"),
}
FIRST_WITHOUT_SPARES = phrase("Your first win at this level without a spare reshuffle!")
BEST_SCORE = phrase("Your best score at this level!")
BEST_TIME = phrase("Your best time at this level!")
FEWEST_MOVES = phrase("Your fewest moves at this level!")
BESTS = phrase("Your earlier bests at this level: score {score}, time {time}, moves {moves}.")
WINS_IN_A_ROW = phrase("Wins in a row: {count}.")
RESHUFFLES_UNUSED = plural("You had {count} reshuffle left.", "You had {count} reshuffles left.")

# Translators: the "careful player" is a program that plays about as well as a person.
CAREFUL_WINS = phrase("A simulated careful player wins this deal about 1 time in {count}.")
CAREFUL_NEVER_WINS = phrase("A simulated careful player hardly ever wins this deal.")
GAMES_SKILL = phrase("Skill in this one game: {skill}. A simulated careful player averages 50.")

NOTHING_TO_LOCK = phrase("Nothing more can be locked.")
CLOSEST_LOSS = phrase("That is your closest loss yet.")
ROWS_FINISHED = plural("{count} row finished.", "{count} rows finished.")
BETTER_THAN = phrase("That is closer than {share} of your other losses.")
CAN_BE_WON = phrase("This deal can be won. Review shows how it went.")

ALL_THREE_WON = phrase("All three of the day’s deals won!")
ALL_THREE_PLAYED = phrase("You have played all three of the day’s deals.")
SHARE_THE_DAY = phrase("Share the day")
PLAY_DAILY = {
    GENTLE: phrase("Play the Gentle deal"),
    PUZZLE: phrase("Play the puzzle"),
    NUMBERED: phrase("Play today’s deal"),
}
PLAY_THAT_DAYS = phrase("Play this day’s deal")
NEW_DAY = phrase("Today’s three deals are ready.")
# Translators: the days in a row on which a daily deal was won.
DAYS_IN_A_ROW = phrase("Days in a row: {count}.")
# Translators: a short button, beside "Gentle deal" and "Puzzle".
TODAYS_DEAL = phrase("Today’s deal")
