"""Why a deal, a board or a move cannot be read."""

from enum import Enum
from typing import cast

from gaps.engine.errors import Fault, InputError
from gaps.text.data_words import DATA_FAULTS
from gaps.text.phrases import Phrase, passage, phrase, plural

FAULTS: dict[Enum, Phrase] = {
    Fault.NO_SUCH_GAME: phrase("There is no game called {text}. The games are {games}."),
    Fault.NO_SUCH_DEAL: phrase("There is no deal {text}. {game} deals are numbered 1 to {most}."),
    Fault.NO_SUCH_GENTLE_DEAL: phrase(
        "There is no deal {text}. Gentle deals of {game} are numbered 1 to {most}, as in g12."
    ),
    Fault.NO_SUCH_PUZZLE: phrase(
        "There is no puzzle {text}. Puzzles are numbered 1 to {most}, as in p12."
    ),
    Fault.HAS_NO_GENTLE_DEALS: phrase("{game} has no Gentle deals."),
    Fault.PUZZLES_ARE_ADDICTION: phrase("Only Addiction has puzzles."),
    Fault.ILLEGAL_MOVE: phrase("Move {number}, {text}, is not legal."),
    Fault.AMBIGUOUS_MOVE: phrase(
        "Move {number}, {text}, could be played in more than one way. Add its gap, as in 7H@3.5, "
        "or where the card stands, as in 1.4:7H."
    ),
    Fault.NOT_A_BOARD: phrase("That is not a board of {game}."),
    Fault.FOREIGN_MOVES: phrase("These moves do not belong to this deal."),
    Fault.WRONG_RESHUFFLES: phrase("{game} has 0 to {most} reshuffles left, not {text}."),
    Fault.HAS_NO_RESHUFFLES: phrase("{game} has no reshuffles."),
    Fault.BOARD_TOO_LONG: phrase("That text is over 10 KB. A board is only a few short rows."),
    Fault.WRONG_ROWS: phrase(
        "{game} has {rows} rows of cards such as 7H or 10S, and this has {count}."
    ),
    # Translators: a place holds a card or a gap.
    Fault.WRONG_SIZE: plural(
        "This has {count} place, and {game} has {rows} rows of {width}. Write each gap as --.",
        "This has {count} places, and {game} has {rows} rows of {width}. Write each gap as --.",
    ),
    Fault.ROW_TOO_SHORT: plural(
        "Row {row} has {count} place, and a row in {game} has {width}. "
        "Nothing shows where a gap goes, so write each gap as --.",
        "Row {row} has {count} places, and a row in {game} has {width}. "
        "Nothing shows where a gap goes, so write each gap as --.",
    ),
    Fault.ROW_TOO_LONG: plural(
        "Row {row} has {count} place, and a row in {game} has only {width}.",
        "Row {row} has {count} places, and a row in {game} has only {width}.",
    ),
    Fault.NOT_A_CARD: phrase("{text} in row {row}, column {column} is not a card."),
    Fault.NOT_IN_THIS_GAME: phrase("{card} in row {row}, column {column} is not used in {game}."),
    Fault.NO_ACE_FIRST: phrase("Row {row} does not begin with an Ace, as each does in {game}."),
    Fault.NO_ACE_OR_GAP_FIRST: phrase("In {game}, row {row} must begin with an Ace or a gap."),
    # Translators: in a game with two decks. {rows} is such as 1, 3, 8.
    Fault.TOO_MANY_COPIES: phrase("{card} is there more than twice, in rows {rows}."),
    Fault.COPY_MISSING: phrase("The second {card} is missing."),
    Fault.CARD_IN_TWO_ROWS: phrase("{card} is in row {row} and in row {other}."),
    Fault.CARD_TWICE_IN_A_ROW: phrase("{card} is in row {row} twice."),
    Fault.CARD_MISSING: phrase("{card} is missing."),
    Fault.CARD_FOR_ANOTHER: phrase(
        "{card} is in row {row} and in row {other}; {missing} is missing."
    ),
    Fault.MORE_FAULTS: plural(
        "{count} more card is repeated or missing.", "{count} more cards are repeated or missing."
    ),
}


def explain(error: InputError) -> Phrase:
    """The layers above this one raise their sentence itself."""
    if isinstance(error.fault, str):
        return Phrase("{text}")(text=error.fault)
    if not isinstance(error.fault, Enum):
        return cast(Phrase, error.fault)
    if error.fault is Fault.SEVERAL:
        return passage(*map(explain, cast(list[InputError], error.facts["errors"])))
    return (FAULTS | DATA_FAULTS)[error.fault](**error.facts)
