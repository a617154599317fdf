"""Replays, Review and the lesson."""

from gaps.text.phrases import Asking, Phrase, phrase, phrase_in, plural

SOLUTION = phrase("Solution")
REPLAY = phrase("Replay")
FRIENDS_REPLAY = phrase("Friend’s replay")
LOOKING_FOR_A_WIN = phrase("Looking for a win…")
NO_SOLUTION = phrase("The computer found no win from this board’s start.")
ASK_WATCH = Asking(
    phrase("Watch a win of this deal?"),
    phrase("You can still play your game afterwards, but it will stay out of your records."),
    phrase("Watch it"),
)
NEXT_MOVE = phrase("Move {move} of {of}: {card}.")
NEXT_RESHUFFLE = phrase("Move {move} of {of}: a reshuffle.")
ENDED = plural("It ended here, after {count} move.", "It ended here, after {count} moves.")
ENDINGS: dict[str, Phrase] = {
    "won": plural("Won, after {count} move.", "Won, after {count} moves."),
    "finished": plural("Finished, after {count} move.", "Finished, after {count} moves."),
}

REVIEW = phrase_in("title", "Review")
REVIEWING = phrase("Going through your game…")
TRY_IT = phrase("Try it yourself")
PLAY_FROM_HERE = phrase("Play from here")
BACK_TO_REVIEW = phrase("Back to Review")
TRY_TO_LOCK = plural(
    "Find the better line. It locks {count} more card.",
    "Find the better line. It locks {count} more cards.",
)
TRY_TO_FIND = plural(
    "Find the better line. It takes {count} move.", "Find the better line. It takes {count} moves."
)
FOUND_IT = phrase("You found it!")
NOT_THAT_WAY = phrase("That is not it. Undo and try again, or go back to see the line.")

LESSON = phrase("Lesson")
TAKE_LESSON = phrase("Take the one-minute lesson")
DONE = phrase("Done")
SKIP_LESSON = phrase("Skip the lesson")
START_PLAYING = phrase("Start playing")
LESSON_STEPS = (
    phrase("Put each suit in order, from 2 up. The gap after {before} takes {card}, so tap that."),
    phrase("Green cards are in order, and locked. Now there is a gap after {before}: tap {card}."),
    phrase("A gap at the very start takes any 2, and begins a run. Tap {card}."),
    phrase(
        "Nothing follows the top card (7 here, King in the full game). You are stuck: reshuffle."
    ),
    phrase("Locked cards stayed, and the rest were dealt again. Now finish the spades."),
    phrase("One more card."),
    phrase("All four suits are in order: that is a win. You know the game!"),
)
