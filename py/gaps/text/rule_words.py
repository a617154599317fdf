"""A game's rules in sentences, each chosen by one field of its record."""

from gaps.engine.rules import Variant
from gaps.text.card_words import RANKS
from gaps.text.phrases import Listing, Phrase, RankSign, passage, phrase, plural

# Translators: {lowest} and {highest} are the letters on cards, such as A, 2 and K.
GOAL = phrase("Fill each row with one suit, in order from {lowest} to {highest}.")
ORDER = phrase("Only these ranks are in play: {ranks}.")
DECKS = plural(
    "With {count} deck, each suit has {count} row, and any copy of a card will do.",
    "With {count} decks, each suit has {count} rows, and any copy of a card will do.",
)
# Translators: in the Rules, {rank} is the lowest rank by name, Ace or 2, in the nominative.
OPENINGS = {
    "shuffled": phrase("The cards are dealt face up, and the gaps fall at random among them."),
    "aces to the front": phrase(
        "The cards are dealt face up. Each {rank} then moves to the start of a row, "
        "and leaves a gap where it lay."
    ),
    "aces then gaps": phrase(
        "The cards are dealt face up, and each row starts with its {rank} and then a gap."
    ),
    "empty column": phrase("The cards are dealt face up, and each row starts with a gap."),
}
FITS = {
    "next": phrase("A gap takes the next card up from the card before it, in the same suit."),
    "either side": phrase(
        "A gap takes the next card up from the card before it, or the next card down from the "
        "card after it, in that card’s suit."
    ),
    "any suit": phrase("A gap takes the next rank up from the card before it, in any suit."),
    "any higher": phrase("A gap takes any higher card of the same suit as the card before it."),
}
HOW_TO_MOVE = phrase("The gold cards can move: tap one, or drag it to its gap.")

FREE_START = phrase(
    "A gap at the start of a row takes any {rank}, so any suit can have any row. "
    "One row never continues another."
)
FIXED_START = phrase("Each row starts with its {rank}, which fixes its suit.")
STARTERS_MOVE = phrase(
    "By your house rule, each {rank} may also move from the start of one row to another. "
    "The cards that followed it are then loose, and the game counts as aided."
)
STARTERS_STAY = phrase(
    "Some books let each {rank} change rows. Here it stays, unless you choose that house rule."
)

BLOCKED = phrase(
    "A gap after a top card ({highest}), or after another gap, is blocked. It has a dashed red "
    "line and a cross. It opens if that card moves, or the other gap is filled."
)
STILL_OPEN = phrase("Such a gap is still open if the card after it calls for a loose card.")
RUN = phrase(
    "A run is a suit’s lowest card at the start of a row, with the cards of that suit that follow "
    "it in order. They turn green and are locked: no move or reshuffle shifts them. "
    "Finish every run and you win."
)

NO_RESHUFFLE = phrase("This game has no reshuffle of its own.")
RESHUFFLES = plural("This game has {count} reshuffle.", "This game has {count} reshuffles.")
ANY_TIME = phrase("A reshuffle may be taken at any time.")
WHEN_STUCK = phrase("A reshuffle may be taken only when no card can move.")
RESHUFFLING = phrase(
    "A reshuffle deals again all the cards that are not locked. "
    "The play between two reshuffles is a pass."
)
GAPS_FALL = {
    "anywhere": phrase("The gaps then fall at random."),
    "behind runs": phrase("Each row’s gap then lies right after its run."),
    "row ends": phrase("Each row’s gap then lies at its end."),
}
SPARES = phrase(
    "A deal may come with up to five spare reshuffles as well. A win that uses them is still "
    "a win, and ranks after wins that used fewer."
)
OWN_SPARES = plural(
    "This deal has {count} spare reshuffle.", "This deal has {count} spare reshuffles."
)
OVER = phrase(
    "The game is over when no card can move and no reshuffle is left. Undo still works then. "
    "One more reshuffle lets you finish the rows, though the game stays a loss."
)
OVER_BY_PROOF = phrase(
    "Cards can go back and forth here, so the last pass also ends once nothing more can be locked."
)


def goal(variant: Variant) -> Phrase:
    skips_ranks = variant.full_run <= variant.highest - variant.lowest
    return _of(
        variant,
        GOAL,
        ORDER if skips_ranks else None,
        DECKS(count=variant.decks) if variant.decks > 1 else None,
        OPENINGS[variant.opening],
    )


def moving(variant: Variant) -> Phrase:
    return passage(FITS[variant.fits], HOW_TO_MOVE)


def starting(variant: Variant) -> Phrase:
    if not variant.has_loose_starters:
        return _of(variant, FIXED_START)
    return _of(variant, FREE_START, STARTERS_MOVE if variant.starters_move else STARTERS_STAY)


def blocking(variant: Variant) -> Phrase:
    return _of(variant, BLOCKED, STILL_OPEN if any(variant.fit_before) else None)


def reshuffling(variant: Variant) -> Phrase:
    return passage(
        RESHUFFLES(count=variant.reshuffles) if variant.reshuffles else NO_RESHUFFLE,
        RESHUFFLING,
        GAPS_FALL[variant.gaps],
        WHEN_STUCK if variant.only_when_stuck else ANY_TIME,
    )


def spares(variant: Variant) -> Phrase:
    return passage(SPARES, OWN_SPARES(count=variant.spares) if variant.spares else None)


def ending(variant: Variant) -> Phrase:
    return passage(OVER, OVER_BY_PROOF if variant.may_never_stick else None)


def _of(variant: Variant, *sentences: Phrase | None) -> Phrase:
    """Fills the slots of those that have yet to be filled."""
    slots = {
        "lowest": RankSign(variant.lowest),
        "highest": RankSign(variant.highest),
        "rank": RANKS[variant.lowest - 1],
        "ranks": Listing(tuple(map(RankSign, variant.ranks))),
    }
    return passage(*(one if one.slots else one(**slots) for one in sentences if one))
