"""Input that cannot be right, as facts. `text/faults.py` has the sentence for each."""

from enum import Enum, auto


class Fault(Enum):
    NO_SUCH_GAME = auto()
    NO_SUCH_DEAL = auto()
    NO_SUCH_GENTLE_DEAL = auto()
    NO_SUCH_PUZZLE = auto()
    PUZZLES_ARE_ADDICTION = auto()
    ILLEGAL_MOVE = auto()
    FOREIGN_MOVES = auto()


class InputError(ValueError):
    def __init__(self, fault: object, **facts: object) -> None:
        super().__init__(fault)
        self.fault = fault
        self.facts = facts


def excerpt(text: str) -> str:
    """Someone's text, quoted and short enough for a message."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:24])
    return f"“{shown}…”" if len(text) > 24 else f"“{shown}”"
