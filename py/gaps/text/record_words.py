"""Results, stars and standings, as the dialogs word them."""

from gaps.store.attempts import Result
from gaps.text.friend_words import LOCKED_OF, WITH_AIDS, facts_of
from gaps.text.phrases import Listing, Phrase, phrase, phrase_in, plural

SKILL_COVERS = plural(
    "The figure is from {count} game.", "The figure averages your last {count} games."
)
# Translators: the "careful player" is a program that plays about as well as a person.
SKILL_MEANS = phrase("On the same cards, a simulated careful player scores 50 out of 100.")
SKILLS_ARE = phrase("Your skill in your latest games: {skills}.")
WORKING_OUT = phrase("Working out your latest games…")
NO_SKILL_YET = phrase("Play a game to its end without Hint to see your skill.")
TOO_FEW = plural(
    "It takes {count} more game to tell whether you are getting better.",
    "It takes {count} more games to tell whether you are getting better.",
)
NO_CHANGE = plural(
    "No clear change over your last {count} game.", "No clear change over your last {count} games."
)
BETTER = plural(
    "You are getting better: {later} in your last {count} game, up from {earlier}.",
    "You are getting better: {later} in your last {count} games, up from {earlier}.",
)
WORSE = plural(
    "You averaged {later} in your last {count} game, down from {earlier}.",
    "You averaged {later} in your last {count} games, down from {earlier}.",
)
# Translators: games won and games played, such as "7 of 10".
WON_OF = phrase("{won} of {played}")

MOVES = plural("{count} move", "{count} moves")
POINTS = plural("{count} point", "{count} points")
RESULTS = plural("{count} result", "{count} results")
STARS = phrase("Stars: {stars} of {most}")
STAR_NAMES = (
    phrase_in("star", "Won"),
    # Translators: won with no Hint and no Undo.
    phrase_in("star", "Unaided"),
    # Translators: won in no more moves than the computer took, as in golf.
    phrase_in("star", "Par"),
)
WON = phrase_in("result", "Won")
LOST = phrase_in("result", "Lost")
# Translators: the rows were completed, but only with extra reshuffles.
FINISHED = phrase_in("result", "Finished")
WON_IN = plural("Won in {time} and {count} move", "Won in {time} and {count} moves")
UNDER_WAY = phrase("Under way")
NOT_PLAYED = phrase("Not played")
SPARES_TAG = plural("used {count} spare reshuffle", "used {count} spare reshuffles")
TAGS = {
    "daily": phrase_in("tag", "daily"),
    "hints": phrase_in("tag", "used Hint"),
    "undos": phrase_in("tag", "used Undo"),
    "seen": phrase_in("tag", "had seen a solution"),
    # Translators: by a house rule, the first card of a row went to start another row.
    "changed_rows": phrase_in("tag", "changed rows"),
    "repeat": phrase_in("tag", "not a first attempt"),
    "watched": phrase_in("tag", "seen won before: not counted"),
    "typed": phrase_in("tag", "own board: not counted"),
    "friend": phrase_in("tag", "friend, as reported"),
}

MEDALS: dict[str, Phrase] = {
    "bronze": phrase_in("medal", "Bronze"),
    "silver": phrase_in("medal", "Silver"),
    "gold": phrase_in("medal", "Gold"),
}
DAY_WON = phrase("{date}: {won} won, {lost} lost")
PAR_IS = plural(
    "The computer’s par for deal {deal} is {count} move.",
    "The computer’s par for deal {deal} is {count} moves.",
)

LINKS_ADDED = plural("Added {count} result.", "Added {count} results.")
LINKS_KNOWN = plural("{count} result was known already.", "{count} results were known already.")
LINKS_REFUSED = plural("Refused {count} link.", "Refused {count} links.")
NO_LINKS = phrase("There is no link to a result in that text.")
CHECKING = phrase("Checking link {number} of {of}…")
SENT: dict[str | None, Phrase] = {
    None: phrase("Your message"),
    "cancelled": phrase("Your message"),
    "shared": phrase("Shared. This is your message."),
    "copied": phrase("Copied. Paste it to a friend."),
    "unsent": phrase("Copy this, and send it to a friend."),
}

ALL_GAMES = phrase("All games")
PUZZLES = phrase("Puzzles")


def aids(result: Result) -> list[Phrase]:
    """All that made it easier than a first, unaided try at the classic game."""
    used = {
        "hints": result.hints,
        "undos": result.undos,
        "seen": result.seen and not result.watched,
        "changed_rows": result.changed_rows,
        "repeat": result.repeat,
    }
    spares = [SPARES_TAG(count=result.spares_used)] if result.spares_used else []
    return spares + [TAGS[tag] for tag, was_used in used.items() if was_used]


def with_aids(text: Phrase, result: Result) -> Phrase:
    used = tuple(aids(result))
    return WITH_AIDS(result=text, aids=Listing(used, "commas")) if used else text


def outcome(result: Result) -> Phrase:
    return WON if result.won else FINISHED if result.finished else LOST


def how_it_went(result: Result) -> Phrase:
    return (WON_IN if result.won else LOCKED_OF)(**facts_of(result))
