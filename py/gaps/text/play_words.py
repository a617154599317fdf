"""The player's own game: how it stands, and what has just happened."""

from gaps.text.phrases import Asking, Phrase, passage, phrase, plural

# Translators: a newcomer's first words, in two lines on a phone. The slots are such as 2 and K.
GOAL_ACROSS = phrase(
    "Fill each row with one suit, from {lowest} to {highest}. Tap a gold card to move it."
)
GOAL_DOWN = phrase(
    "Fill each column with one suit, {lowest} down to {highest}. Tap a gold card to move it."
)
# Translators: very short, on the Reshuffle button: how many of the reshuffles left are spares.
SPARES_LEFT = plural("{count} spare", "{count} spare")

RESHUFFLED = plural("Reshuffled. {count} reshuffle left.", "Reshuffled. {count} reshuffles left.")
RESHUFFLED_LAST = phrase("Reshuffled. No reshuffles are left.")
CARDS_LOCKED = plural(
    "{count} card locked, {total} in all.", "{count} cards locked, {total} in all."
)
ROW_FINISHED = phrase("Row finished.")
UNDONE = phrase("Undone.")
FREE_UNDO = phrase("This once, taking back a reshuffle costs nothing.")
REDONE = phrase("Redone.")
WENT_BACK = plural("Went back {count} move.", "Went back {count} moves.")
YOU_WON = phrase("You won!")
IS_OVER = phrase("The game is over.")
ENDINGS: dict[str, Phrase] = {"won": YOU_WON, "over": IS_OVER}

STUCK = plural(
    "No moves left. Reshuffle to go on: you have {count} reshuffle.",
    "No moves left. Reshuffle to go on: you have {count} reshuffles.",
)
SPENT = plural(
    "Nothing more can be locked. Reshuffle to go on: you have {count} reshuffle.",
    "Nothing more can be locked. Reshuffle to go on: you have {count} reshuffles.",
)
ONLY_WHEN_STUCK = phrase("Here you can reshuffle only when no move is left.")
NO_RESHUFFLES = phrase("No reshuffles are left.")
ASK_RESHUFFLE = Asking(
    phrase("Reshuffle now?"),
    phrase("You can still move a card. Reshuffle all the same?"),
    phrase("Yes, reshuffle"),
)
EVERY_WAY_WINS = phrase("Every way from here wins.")
EVERY_WAY_FINISHES = phrase("Every way from here completes the rows.")
FINISH = phrase("Finish the game")

ONE_MORE = phrase("One more reshuffle")
# Translators: a button; the computer looks back through the game for mistakes.
REVIEW = phrase("Review")
RESTART = phrase("Restart")

THINKING = phrase("Thinking…")
NO_HINT = phrase("No hint: the game is over.")
BACK_TO_A_WIN = phrase("Go back to a win")
# Translators: a pass is the play between two reshuffles.
WIN_SLIPPED = phrase("This pass had a win, but none was found from here.")
THAT_MOVE_LOSES = phrase("That move loses.")
TAKE_IT_BACK = phrase("Take it back")
# Translators: said after an Undo, beside one of the next two buttons.
FURTHER_BACK = phrase("Going further back?")
BACK_TO_RESHUFFLE = phrase("Back to the last reshuffle")
BACK_TO_START = phrase("Back to the start")
LOOKING_BACK = phrase("Looking for where a win slipped away…")
NO_WAY_BACK = phrase("The computer found no win from any point of this game that it tried.")

JUDGING = phrase("Looking at this board…")
# Translators: a pass is the play between two reshuffles.
PASS_WINS = plural("This pass wins in {count} move.", "This pass wins in {count} moves.")
PASS_CANNOT_WIN = phrase("This pass cannot win.")
PASS_UNDECIDED = phrase("No win was found in this pass, but none is ruled out.")
BEST_BEFORE_RESHUFFLE = plural(
    "The best line found has {count} card locked before you reshuffle.",
    "The best line found has {count} cards locked before you reshuffle.",
)
BEST_AT_THE_END = plural(
    "The best line found ends with {count} card locked.",
    "The best line found ends with {count} cards locked.",
)
SHOW_ME = phrase("Show me")
ENTER_REAL_BOARD = phrase("Enter your real board")
RESHUFFLES_DIFFER = phrase("Your own cards will have fallen another way.")


def verdict(of_pass: str, moves: int, locked: int, reshuffles_left: int) -> Phrase:
    if of_pass == "win":
        return PASS_WINS(count=moves)
    best = BEST_BEFORE_RESHUFFLE if reshuffles_left else BEST_AT_THE_END
    return passage(
        PASS_CANNOT_WIN if of_pass == "impossible" else PASS_UNDECIDED, best(count=locked)
    )
