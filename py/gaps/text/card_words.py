"""Cards and gaps: their spoken names, and the answers to a touch."""

from collections.abc import Sequence
from functools import cache

from gaps.engine.cards import GAP, Card, rank_of, suit_of
from gaps.engine.rules import NO_CARD
from gaps.text.phrases import CardSign, Listing, Phrase, passage, phrase, phrase_in

MOST_LISTED = 4  # cards in one sentence

RANKS = (
    phrase_in("card rank", "Ace"),
    phrase_in("card rank", "2"),
    phrase_in("card rank", "3"),
    phrase_in("card rank", "4"),
    phrase_in("card rank", "5"),
    phrase_in("card rank", "6"),
    phrase_in("card rank", "7"),
    phrase_in("card rank", "8"),
    phrase_in("card rank", "9"),
    phrase_in("card rank", "10"),
    phrase_in("card rank", "Jack"),
    phrase_in("card rank", "Queen"),
    phrase_in("card rank", "King"),
)
# Translators: a card's spoken name. It is never declined, so word every sentence that has a
# spoken {card}, {before} or {cards} to take the nominative, and to suit any gender.
OF_SUIT = (
    phrase("{rank} of clubs"),
    phrase("{rank} of diamonds"),
    phrase("{rank} of hearts"),
    phrase("{rank} of spades"),
)
# Translators: spoken; {card} is a name in the nominative, such as "Queen of hearts".
LOCKED_CARD = phrase("{card}, locked")
# Translators: spoken; {card} is a name in the nominative.
MOVABLE_CARD = phrase("{card}, can move")
# Translators: spoken; {cards} are names in the nominative.
OPEN_START = phrase("gap at the start of row {row}, takes {cards}")
# Translators: spoken; {before} and {cards} are names in the nominative.
OPEN_GAP = phrase("gap after {before}, takes {cards}")
# Translators: spoken; {before} is a name in the nominative.
BLOCKED_GAP = phrase("gap after {before}, blocked")
GAP_AFTER_GAP = phrase("gap after a gap, blocked")
# Translators: spoken; {cards} are names in the nominative.
OPEN_AFTER_GAP = phrase("gap after a gap, takes {cards}")
# Translators: spoken; {card} is a name in the nominative.
MOVED_TO_START = phrase("{card} moved to the start of row {row}.")
# Translators: spoken; {card} and {before} are names in the nominative.
MOVED_AFTER = phrase("{card} moved after {before}.")
# Translators: spoken; {card} and {after} are names in the nominative.
MOVED_BEFORE = phrase("{card} moved before {after}.")
# Translators: spoken after Undo; {card} is a name in the nominative.
WENT_BACK = phrase("{card} went back to row {row}.")
RESHUFFLE_WENT_BACK = phrase("The reshuffle is taken back.")

CHOOSE_GAP = phrase("Now choose the gap for {card}.")
GAP_TAKES = phrase("This gap takes {cards}.")
GAP_TAKES_MANY = phrase("This gap takes any of the ringed cards.")
IS_LOCKED = phrase("{card} is locked in its run.")
NO_START = phrase("{card} starts a run, and no starting place is empty.")
ALREADY_FOLLOWS = phrase("{card} already follows {before}.")
MUST_FOLLOW = phrase("{card} must follow {before}, which has no gap after it.")
NEEDS_GAP_AFTER = phrase("{card} needs a gap after {cards}.")
NEEDS_GAP_AFTER_MANY = phrase("{card} needs a gap after any of the ringed cards.")
NO_GAP_BEFORE = phrase("A gap before {after} would take it too.")
NOTHING_BEFORE = phrase("No loose card goes before {after} either.")
BLOCKED_BY_GAP = phrase("Blocked: this gap comes after another gap. Fill that one first.")
BLOCKED_BY_RUN = phrase("This row is finished, so its gap stays empty.")
BLOCKED_BY_CARD = phrase("Blocked: no card follows {card}. The gap opens if that card moves.")

BETWEEN = phrase("{card} goes after {before} and before {after}.")
ONLY_AFTER = phrase("{card} goes after {before}.")
ONLY_BEFORE = phrase("{card} goes before {after}.")
CHAIN_ENDINGS = {
    # Translators: a chain is a series of moves, each into the gap that the one before it opened.
    "lock": phrase("The chain {cards} ends in a lock."),
    "open": phrase("The chain {cards} leaves an open gap."),
    "king": phrase("The chain {cards} ends blocked after a top card."),
    "gap": phrase("The chain {cards} ends blocked after a gap."),
}
IN_THE_WAY = phrase("{card} is in a run’s way.")
COULD_GO = phrase("It could go where {card} is.")
MUST_MOVE_FIRST = phrase("First {cards} must move.")
DEAD_ENDS = {
    "nowhere": phrase("{card} has nowhere to go yet."),
    "circle": phrase("But they wait for each other."),
    "long": phrase("More cards must move before those."),
}


@cache
def spoken(card: Card) -> Phrase:
    return OF_SUIT[suit_of(card)](rank=RANKS[rank_of(card) - 1])


def card_label(card: Card, state: str) -> Phrase:
    words = {"locked": LOCKED_CARD, "movable": MOVABLE_CARD}.get(state)
    return words(card=spoken(card)) if words else spoken(card)


def gap_label(row: int, follows: Card | None, wants: tuple[Card, ...]) -> Phrase:
    cards = Listing(tuple(map(spoken, wants)), "or")
    if follows is None:
        return OPEN_START(row=row + 1, cards=cards)
    if follows == GAP:
        return OPEN_AFTER_GAP(cards=cards) if wants else GAP_AFTER_GAP
    return (OPEN_GAP if wants else BLOCKED_GAP)(before=spoken(follows), cards=cards)


def gap_takes(cards: Sequence[Card]) -> Phrase:
    return GAP_TAKES_MANY if len(set(cards)) > MOST_LISTED else GAP_TAKES(cards=_any_of(cards))


def needs_gap_after(card: Card, leaders: Sequence[Card]) -> Phrase:
    words = NEEDS_GAP_AFTER_MANY if len(leaders) > MOST_LISTED else NEEDS_GAP_AFTER
    return words(card=CardSign(card), cards=_any_of(leaders))


def neighbours(card: Card, before: Card, after: Card) -> Phrase | None:
    """In a finished run."""
    if before == after == NO_CARD:
        return None
    words = ONLY_BEFORE if before == NO_CARD else ONLY_AFTER if after == NO_CARD else BETWEEN
    signs = {"card": card, "before": before, "after": after}
    return words(**{slot: CardSign(each) for slot, each in signs.items() if each != NO_CARD})


def way_out(card: Card, blockers: Sequence[Card], end: str, stuck: Card) -> Phrase:
    """Each blocker stands where the card before it could go."""
    in_order = Listing(tuple(map(CardSign, reversed(blockers))))
    return passage(
        IN_THE_WAY(card=CardSign(card)),
        COULD_GO(card=CardSign(blockers[0])) if blockers else None,
        MUST_MOVE_FIRST(cards=in_order) if blockers else None,
        DEAD_ENDS[end](card=CardSign(stuck)) if end in DEAD_ENDS else None,
    )


def _any_of(cards: Sequence[Card]) -> Listing:
    return Listing(tuple(map(CardSign, dict.fromkeys(cards))), "or")
