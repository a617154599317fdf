"""Results that are sent to friends, and that come from them."""

from collections.abc import Iterable

from gaps.store.attempts import Result
from gaps.store.links import SharedResult
from gaps.text.deal_words import DAILY_KINDS, FULL_NAME, full_name
from gaps.text.phrases import Asking, Day, Duration, Phrase, phrase, plural

A_FRIEND = phrase("A friend")
SHARE = phrase("Share")
ANSWER = phrase("Share your answer")
TAKE_CHALLENGE = phrase("Take the challenge")
OWN_LINK = phrase("That link holds your own result.")
GONE = phrase("That friend is no longer listed.")
ASK_REMOVE = Asking(
    phrase("Remove this friend?"),
    phrase("This takes {name} and their results off the leaderboard."),
    phrase("Remove"),
)
ASK_JOIN = Asking(
    phrase("Join these two friends?"),
    phrase("The results of {name} will be listed with those of {other}. You can undo this later."),
    phrase("Join"),
)

COMPUTER = phrase("The computer")
CAREFUL_PLAYER = phrase("A careful player")
RESHUFFLES = plural("{count} reshuffle", "{count} reshuffles")
LOCKED_OF = phrase("{locked} of {cards} locked")

# Translators: the first line of a message that shares all of a day's results.
DAY_TITLE = phrase("Addiction Solitaire · {date}")
# Translators: the first line of a shared daily win. {deal} names the game and the date.
GOLF_TITLE = plural("{count} reshuffle · {deal}", "{count} reshuffles · {deal}")
# Translators: {result} is a whole line, and {aids} is such as "used Hint, used Undo".
WITH_AIDS = phrase("{result} ({aids})")
# Translators: the first line of a shared result, such as "Addiction · Puzzle · 5 Jan 2027".
DAILY_TITLE = phrase("{game} · {kind} · {date}")
# Translators: the last line of a shared result. {stars} is such as ★★☆.
MESSAGE_WON = plural(
    "Won in {time} and {count} move {stars}", "Won in {time} and {count} moves {stars}"
)
MESSAGE_LOST = plural(
    "Locked {locked} of {cards} in {time} and {count} move",
    "Locked {locked} of {cards} in {time} and {count} moves",
)
MESSAGE_PLAYED_ON = plural(
    "Locked {locked} of {cards} with extra reshuffles, in {time} and {count} move",
    "Locked {locked} of {cards} with extra reshuffles, in {time} and {count} moves",
)
MESSAGE_FINISHED = plural(
    "Finished with extra reshuffles in {time} and {count} move",
    "Finished with extra reshuffles in {time} and {count} moves",
)
# Translators: {name} is anyone's name, so avoid words that show gender.
CHALLENGE_WON = plural(
    "{name} won {deal}, reporting {time} and {count} move.",
    "{name} won {deal}, reporting {time} and {count} moves.",
)
CHALLENGE_LOST = phrase("{name} played {deal}, and locked {locked} of {cards}.")
BEAT_WIN = plural(
    "To beat: {name}, with a win in {time} and {count} move.",
    "To beat: {name}, with a win in {time} and {count} moves.",
)
BEAT_LOSS = phrase("To beat: {name}, with {locked} of {cards} locked.")
YOU_LEAD = plural("You beat {name} by {count} point.", "You beat {name} by {count} points.")
THEY_LEAD = plural("{name} beat you by {count} point.", "{name} beat you by {count} points.")
BEAT_GOLF = plural(
    "To beat: {name}, with a win in {count} reshuffle.",
    "To beat: {name}, with a win in {count} reshuffles.",
)
YOU_USED_FEWER = phrase("You beat {name}, with fewer reshuffles.")
THEY_USED_FEWER = phrase("{name} beat you, with fewer reshuffles.")
# Translators: "unaided" is with no Hint and no Undo, as in the star of that name.
YOU_UNAIDED = phrase("You beat {name}, by winning unaided.")
THEY_UNAIDED = phrase("{name} beat you, by winning unaided.")
TIED = phrase("You and {name} have the same score.")


def friend_name(name: str) -> Phrase | str:
    return name or A_FRIEND


def message_title(result: Result, dated: bool = True) -> Phrase:
    if not result.daily:
        return full_name(result.deal_id)
    kind = DAILY_KINDS[result.series]
    if not dated:
        return FULL_NAME(game=result.deal_id.variant, deal=kind)
    return DAILY_TITLE(game=result.deal_id.variant, kind=kind, date=Day(result.daily))


def message_result(result: Result, stars: Iterable[bool], locked_at_end: int | None) -> Phrase:
    """A result's time and moves are those at its end, but its cards those before any extras."""
    facts = facts_of(result)
    if result.won:
        return MESSAGE_WON(**facts, stars="".join("★" if star else "☆" for star in stars))
    if result.finished or not result.extras:
        return (MESSAGE_FINISHED if result.finished else MESSAGE_LOST)(**facts)
    if locked_at_end is None:
        return LOCKED_OF(**facts)
    return MESSAGE_PLAYED_ON(**facts | {"locked": locked_at_end})


def challenge(shared: SharedResult) -> Phrase:
    result, name = shared.result, friend_name(shared.name)
    words = CHALLENGE_WON if result.won else CHALLENGE_LOST
    return words(**facts_of(result), name=name, deal=full_name(result.deal_id, result.daily))


def to_beat(rival: SharedResult) -> Phrase:
    result = rival.result
    if result.won and result.is_golf:
        return BEAT_GOLF(name=friend_name(rival.name), count=result.reshuffles)
    words = BEAT_WIN if rival.result.won else BEAT_LOSS
    return words(**facts_of(rival.result), name=friend_name(rival.name))


def facts_of(result: Result) -> dict[str, object]:
    return {
        "time": Duration(result.seconds),
        "count": result.moves,
        "locked": result.locked,
        "cards": len(result.deal_id.variant.deck),
    }
