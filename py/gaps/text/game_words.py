"""The family of games: its groups, and a line on what sets each game apart."""

from gaps.text.phrases import Phrase, phrase, phrase_in

GROUPS: dict[str, Phrase] = {
    "classic": phrase_in("group of games", "Classic"),
    "quick": phrase_in("group of games", "Quick"),
    "freer": phrase_in("group of games", "Freer rules"),
    "two decks": phrase_in("group of games", "Two decks"),
}
SUMMARIES = {
    "addiction": phrase("Three reshuffles, at any time. Gaps land anywhere."),
    "gaps": phrase("Three reshuffles, at any time. Gaps follow your runs."),
    "montana": phrase("Two reshuffles, only when stuck. Gaps follow your runs."),
    "spaces": phrase("Two reshuffles, only when stuck. Gaps land anywhere."),
    "blue-moon": phrase("An Ace starts each row, and fixes its suit."),
    "mini": phrase("Only 2 to 7, with two reshuffles at any time. Quick to play."),
    "red-moon": phrase("Each row starts with an Ace, then a gap."),
    "station": phrase("A reshuffle puts the gaps at the rows’ ends."),
    "paganini": phrase("An Ace, then 6 to King. One reshuffle."),
    "house-of-commons": phrase("Only 2 to 10. One reshuffle."),
    "pretzel": phrase("Only Ace to 5. No reshuffle."),
    "free-parking": phrase("A gap takes a card that fits on either side."),
    "galary": phrase("Aces start the rows, and a card may fit on either side."),
    "jungle": phrase("A gap takes the next rank, of any suit."),
    "spaces-and-aces": phrase("A gap takes any higher card of the suit. No reshuffle."),
    "double-montana": phrase("Eight rows, from 2 to King."),
    "double-blue-moon": phrase("Eight rows, each started by an Ace."),
    "double-red-moon": phrase("Eight rows, each started by an Ace, then a gap."),
    "paganini-ii": phrase("Eight rows, with the first column empty. No reshuffle."),
}
# Translators: {names} is another name for the game, such as Moonlight.
ALSO_CALLED = phrase("Also called {names}.")
# By the share of a game's unfiltered deals that a simulated player wins: at least this much.
HARDNESS = (
    (0.3, phrase_in("game", "Often won")),
    (0.07, phrase_in("game", "Sometimes won")),
    (0.0, phrase_in("game", "Hard to win")),
)


def hardness(share_won: float) -> Phrase:
    return next(words for least, words in HARDNESS if share_won >= least)
