"""The chapters of puzzles, by their ids: a name for the map, and an idea for the table."""

from gaps.text.phrases import Phrase, phrase, plural

# Translators: par is the number of moves that earns a star, as in golf.
WITH_PAR = phrase("{puzzle} · Par {par}")
# Translators: an arrow on the board shows the first moves of a chapter's first puzzle.
GUIDE_BEGINS = phrase("Follow the arrow. It costs no star.")
GUIDE_ENDS = phrase("Now finish it on your own.")
STARS_EARNED = plural("{count} star earned", "{count} stars earned")

CHAPTER_NAMES: dict[str, Phrase] = {
    # Translators: a chain is a series of moves, each into the gap that the one before it opened.
    "chain": phrase("Follow a chain"),
    # Translators: the 2 is the playing card.
    "two": phrase("Choose the 2"),
    # Translators: a gap after a King is blocked until the King moves.
    "king": phrase("Free a King’s gap"),
    # Translators: put off a move that would lock a card in its final place.
    "wait": phrase("Wait with a lock"),
    "alone": phrase("On your own"),
    "order": phrase("First things first"),
    # Translators: one of the four rows is already complete.
    "row-done": phrase("One row done"),
    "kings": phrase("Kings in the way"),
    "backwards": phrase("Work backwards"),
    "empty-row": phrase("A row to start"),
    "narrow": phrase("A narrow start"),
    "crossroads": phrase("Crossroads"),
    "detours": phrase("Detours"),
    "empty-rows": phrase("Two rows to start"),
    "long": phrase("The long way"),
    "expert": phrase("For experts"),
    # Translators: the last and hardest chapter, as the top of a mountain.
    "summit": phrase("The summit"),
}

CHAPTER_IDEAS: dict[str, Phrase] = {
    "chain": phrase("Each move opens a new gap, so follow the gaps until a card locks."),
    "two": phrase("Either 2 fits in the first column, but only one of them wins there."),
    "king": phrase("Move the King and fill its place, and the gap after it opens."),
    "wait": phrase("A card can lock now, but you need it where it is first."),
    "alone": phrase("From here on, finding the idea is up to you."),
    "order": phrase("The same moves in another order can lose."),
    "row-done": phrase("A gap after a locked King stays blocked for good."),
    "kings": phrase("Kings block two of the gaps, so look for their Queens."),
    "backwards": phrase("Find the card that is in the way, and work back to a gap."),
    "empty-row": phrase("One row has no 2 yet, so clear its first place."),
    "narrow": phrase("Only two moves are open, so take care of your gaps."),
    "crossroads": phrase("Every gap is open, so see where each one leads."),
    "detours": phrase("Some cards must move more than once before they lock."),
    "empty-rows": phrase("Decide early which 2 goes in which row."),
    "long": phrase("Before each move, look at the gap that it will leave."),
    "expert": phrase("Plan as far as the next lock before you move."),
    "summit": phrase("These are the hardest of all, so take your time."),
}
