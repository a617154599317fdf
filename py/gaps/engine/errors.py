"""Input that cannot be right, as facts. `text/faults.py` has the sentence for each."""

from enum import Enum, auto
from typing import Protocol


class Fault(Enum):
    NO_SUCH_GAME = auto()
    NO_SUCH_DEAL = auto()
    NO_SUCH_GENTLE_DEAL = auto()
    NO_SUCH_PUZZLE = auto()
    HAS_NO_GENTLE_DEALS = auto()
    PUZZLES_ARE_ADDICTION = auto()
    ILLEGAL_MOVE = auto()
    AMBIGUOUS_MOVE = auto()
    NOT_A_BOARD = auto()
    FOREIGN_MOVES = auto()
    WRONG_RESHUFFLES = auto()
    HAS_NO_RESHUFFLES = auto()
    BOARD_TOO_LONG = auto()
    WRONG_ROWS = auto()
    WRONG_SIZE = auto()
    ROW_TOO_SHORT = auto()
    ROW_TOO_LONG = auto()
    NOT_A_CARD = auto()
    NOT_IN_THIS_GAME = auto()
    NO_ACE_FIRST = auto()
    NO_ACE_OR_GAP_FIRST = auto()
    TOO_MANY_COPIES = auto()
    COPY_MISSING = auto()
    CARD_IN_TWO_ROWS = auto()
    CARD_TWICE_IN_A_ROW = auto()
    CARD_MISSING = auto()
    CARD_FOR_ANOTHER = auto()
    MORE_FAULTS = auto()
    SEVERAL = auto()  # its one fact, `errors`, lists them


class Sentence(Protocol):
    """A `Phrase` of text/, which this layer cannot name."""

    @property
    def english(self) -> str: ...


class InputError(ValueError):
    def __init__(self, fault: Enum | Sentence | str, **facts: object) -> None:
        super().__init__(fault)
        self.fault = fault
        self.facts = facts


def excerpt(text: str) -> str:
    """Someone's text, quoted and short enough for a message."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:24])
    return f"“{shown}…”" if len(text) > 24 else f"“{shown}”"
