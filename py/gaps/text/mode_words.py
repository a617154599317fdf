"""Replays and the lesson."""

from gaps.text.phrases import Asking, Phrase, phrase, plural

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
LOSS_STAYS = phrase(
    "Your loss stays in your records. If you go back into that game, a win will not count."
)
ASK_WATCH_AFTER_LOSS = Asking(ASK_WATCH.title, LOSS_STAYS, ASK_WATCH.yes)
STOPS_AT_RESHUFFLE = phrase(
    "Now reshuffle. It stops here, as nobody knows how your cards will fall."
)
NEXT_MOVE = phrase("Move {move} of {of}: {card}.")
NEXT_RESHUFFLE = phrase("Move {move} of {of}: a reshuffle.")
ENDED = plural("It ended here, after {count} move.", "It ended here, after {count} moves.")
ENDINGS: dict[str, Phrase] = {
    "won": plural("Won, after {count} move.", "Won, after {count} moves."),
    "finished": plural("Finished, after {count} move.", "Finished, after {count} moves."),
}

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
