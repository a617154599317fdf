"""What Hint and Review say."""

from gaps.coach.goals import Goal
from gaps.coach.last_pass import LosingMove
from gaps.coach.mistakes import Mistake, PassReport, Review
from gaps.coach.odds import CLEAR_GAIN
from gaps.coach.plans import Advice
from gaps.coach.reach import Reach
from gaps.text.phrases import CardSign, Phrase, passage, phrase, plural

NOTICEABLE = 0.05  # a change in the chance to win
LEAST_NOTICEABLE = 0.01  # if it halves or doubles a small chance

LOCK_NOW = phrase("Lock {card} now.")
LOCK_TO_WIN = phrase("Lock {card} to win the game.")
LOCK_IN = plural("Lock {card} in {count} move.", "Lock {card} in {count} moves.")
LOCKS_MORE = plural("That locks {count} card at once.", "That locks {count} cards at once.")
# Translators: the blocker lies in the place where the card of the sentence before will be locked.
MAKE_WAY = phrase("{blocker} must make way for it.")
# Translators: this and the next are the first step of a long series of moves.
MAKE_ROOM = phrase("First get {moved} out of the way of {card}.")
BRING_NEAR = phrase("First bring {moved} to where {card} can follow it.")
# Translators: the follower is one rank higher, and would move next to the card where it lies now.
WAITS = phrase("{card} could lock now, but first let {follower} use the place after it.")
WAITS_ITS_TURN = phrase("{card} could lock now, but other moves come first.")
PREPARES = phrase("The first move prepares a later lock.")
LEFT_LOOSE = phrase("{card} could lock, but the win that was found leaves it loose.")
# Translators: the hint has looked at how the next reshuffle will fall, which the player cannot do.
FORESEEN = phrase("Only a look at the coming reshuffle shows that this wins.")
RESHUFFLE_STUCK = phrase("No moves are left, so reshuffle.")
RESHUFFLE_NOW = phrase("Reshuffle now.")
RESHUFFLE_NO_LOCK = phrase("No card is close to locking, so reshuffle.")
RUN_OUT = plural(
    "Use up the moves, so that you may reshuffle. It takes {count} move.",
    "Use up the moves, so that you may reshuffle. It takes {count} moves.",
)
PLAY_OUT = plural(
    "No more locks were found. The game ends in {count} move.",
    "No more locks were found. The game ends in {count} moves.",
)
NO_MORE_LOCKS = phrase("No more locks were found.")

CAN_BE_WON = phrase("The game can be won from here.")
CANNOT_BE_WON = phrase("The game cannot be won from here.")
NO_WIN_FOUND = phrase("No win was found from here.")

CAUSES = {
    "reshuffled": phrase("You reshuffled too soon."),
    "wrong row": phrase("{played} had a better place to start its run."),
    "wrong place": phrase("{played} had a better place to go."),
    # Translators: with two decks there are two of each card.
    "wrong copy": phrase("The other {played} needed that gap."),
    "left too soon": phrase("{played} moved before {card} could use the place after it."),
    "took the gap": phrase("{played} took a gap that {card} needed."),
}
BETTER_WINS = phrase("Another line wins from here.")
BETTER_LOCKS_IT_TOO = phrase("Another line locks {card} too, and leaves a better board.")
BETTER_LOCKS_ONE = plural(
    "You could have locked {card} in {count} move.",
    "You could have locked {card} in {count} moves.",
)
BETTER_LOCKS_MORE = plural(
    "A short line would have locked {count} card, ending with {card}.",
    "A short line would have locked {count} cards, ending with {card}.",
)

WINNABLE_UNTIL = phrase("Winnable until move {number}.")
WINNABLE_UNPROVED = phrase("Winnable until move {number}. No win was found after that.")
# Translators: both numbers count cards.
WITHIN_REACH = phrase("You locked {locked}. {possible} were possible.")
HABITS = {
    "chain": phrase("Follow each chain to its end before you give up on it."),
    "two": phrase("Think before you choose a row for a run."),
    "king": phrase("Look for a blocked gap that can be freed."),
    "wait": phrase("Before you lock a card, see if it is needed where it is."),
    "order": phrase("Before a move, see which other moves it rules out."),
}

# By whether the chance fell, stayed or rose.
LUCK = (
    phrase("The cards fell badly."),
    phrase("The cards fell about as well as usual."),
    phrase("The cards fell well."),
)
PLAY = (
    phrase("Your play lowered your chance."),
    phrase("Your play kept your chance about the same."),
    phrase("Your play raised your chance."),
)

WON_CLEANLY = phrase("You won, and no clear mistake was found.")
WON_ANYWAY = plural(
    "You won, though {count} move could have been better.",
    "You won, though {count} moves could have been better.",
)
MISTAKES_FOUND = plural(
    "{count} move cost you a better chance.", "{count} moves cost you a better chance."
)
UNLUCKY = phrase("You played well, and the reshuffles were unkind.")
NO_MISTAKE = phrase("No clear mistake was found.")
STILL_LOOKING = phrase("Looking for better moves…")


def goal_words(goal: Goal) -> Phrase:
    aim, why = _aim(goal), _reason(goal)
    return passage(aim, why) if why else aim


def _aim(goal: Goal) -> Phrase:
    card = CardSign(goal.card)
    match goal.kind:
        case "lock" if goal.distance > 1:
            return LOCK_IN(card=card, count=goal.distance)
        case "lock":
            return (LOCK_TO_WIN if goal.ends_won else LOCK_NOW)(card=card)
        case "reshuffle" if goal.stuck:
            return RESHUFFLE_STUCK
        case "reshuffle":
            return RESHUFFLE_NOW if goal.lock_is_near else RESHUFFLE_NO_LOCK
        case "run out":
            return RUN_OUT(count=len(goal.moves))
        case "play out":
            return PLAY_OUT(count=len(goal.moves)) if goal.stuck else NO_MORE_LOCKS


def _reason(goal: Goal) -> Phrase | None:
    if goal.follower:
        return WAITS(card=CardSign(goal.waiting), follower=CardSign(goal.follower))
    if goal.waiting:
        return WAITS_ITS_TURN(card=CardSign(goal.waiting))
    if goal.left_loose:
        return LEFT_LOOSE(card=CardSign(goal.left_loose))
    if served := goal.makes_room_for or goal.is_joined_by:
        step = MAKE_ROOM if goal.makes_room_for else BRING_NEAR
        return step(moved=CardSign(goal.moves[-1].card), card=CardSign(served))
    if goal.foreseen:
        return FORESEEN
    if goal.prepares:
        return PREPARES
    if goal.blocker:
        return MAKE_WAY(blocker=CardSign(goal.blocker))
    return LOCKS_MORE(count=goal.locks) if goal.locks > 1 and not goal.ends_won else None


def advice_words(advice: Advice) -> Phrase:
    if advice.wins:
        return CAN_BE_WON
    return CANNOT_BE_WON if advice.proved_lost else NO_WIN_FOUND


def mistake_words(mistake: Mistake) -> Phrase:
    cards = {"played": CardSign(mistake.played.card), "card": CardSign(mistake.shut_out)}
    cause = None if mistake.cause == "other" else CAUSES[mistake.cause](**cards)
    return passage(cause, _prize(mistake))


def _prize(mistake: Mistake) -> Phrase:
    last = CardSign(mistake.better[-1].card)
    if mistake.loses:
        return BETTER_WINS
    if mistake.same_lock:
        return BETTER_LOCKS_IT_TOO(card=last)
    if mistake.locks == 1:
        return BETTER_LOCKS_ONE(card=last, count=len(mistake.better))
    return BETTER_LOCKS_MORE(card=last, count=mistake.locks)


def habit_words(mistake: Mistake) -> Phrase:
    return HABITS[mistake.habit]


def losing_words(losing: LosingMove) -> Phrase:
    return (WINNABLE_UNTIL if losing.proved else WINNABLE_UNPROVED)(number=losing.at + 1)


def reach_words(report: PassReport, reach: Reach) -> Phrase:
    return WITHIN_REACH(locked=report.locked, possible=reach.locked)


def pass_words(report: PassReport) -> Phrase:
    luck = LUCK[_trend(report.chance - report.luck, report.chance)]
    play = PLAY[_trend(report.chance, report.chance + report.play)]
    return passage(luck if report.dealt else None, play if report.end > report.start else None)


def review_words(review: Review) -> Phrase:
    if review.progress < 1:
        return STILL_LOOKING
    if review.losing:
        return losing_words(review.losing)
    if review.mistakes:
        return (WON_ANYWAY if review.won else MISTAKES_FOUND)(count=len(review.mistakes))
    if review.won:
        return WON_CLEANLY
    luck = sum(report.luck for report in review.passes[1:])
    played_well = all(map(_was_well_played, review.passes))
    return UNLUCKY if played_well and luck <= -NOTICEABLE else NO_MISTAKE


def _was_well_played(report: PassReport) -> bool:
    outcome = report.chance + report.play
    fell_short = report.reach is not None and report.reach.chance - outcome >= CLEAR_GAIN
    return bool(_trend(report.chance, outcome)) and not fell_short


def _trend(before: float, after: float) -> int:
    least = min(NOTICEABLE, max(LEAST_NOTICEABLE, min(before, after)))
    return (after - before > -least) + (after - before >= least)
