"""Review's pages and buttons, and Try it yourself. What the coach found is in coaching.py."""

from gaps.text.phrases import Asking, phrase, phrase_in, plural

REVIEW = phrase_in("title", "Review")
REVIEWING = phrase("Going through your game…")
MISTAKE = phrase("Mistake {number}")
PASS = phrase("Pass {number}")
LAST_WIN = phrase("The last point with a win")
WIN_WAS_HERE = phrase("This is the last point from which a win was found.")
YOU_PLAYED = phrase("Here you played {card}. Can you find something better?")
YOU_RESHUFFLED = phrase("Here you reshuffled. Can you find something better?")

TRY_IT = phrase("Try it yourself")
SHOW_ANSWER = phrase("Show the answer")
PLAY_FROM_HERE = phrase("Play from here")
# Translators: a button; the computer's moves are played on the table.
WATCH = phrase_in("button", "Watch")
# Translators: a button that opens a chapter of puzzles, such as “Follow a chain”.
PRACTISE = phrase("Puzzles: {chapter}")
ASK_PLAY_A_WIN_AGAIN = Asking(
    PLAY_FROM_HERE,
    phrase("Your win stands. This game is only practice, and will stay out of your records."),
    phrase("Play it for practice"),
)

# Translators: a title; what could have been locked in one pass.
WITHIN_REACH = phrase("Within reach")
ALL_REACHED = plural("That makes {count} card locked.", "That makes {count} cards locked.")

BACK_TO_REVIEW = phrase("Back to Review")
TRY_TO_LOCK = plural(
    "Find the better line. It locks {count} more card.",
    "Find the better line. It locks {count} more cards.",
)
TRY_TO_KEEP_THE_WIN = phrase("Lock another card, and keep a way to win.")
FOUND_IT = phrase("You found it!")
NOT_THAT_WAY = phrase("That is not it. Undo and try again.")
