"""Why a deal, a board or a move cannot be read."""

from gaps.engine.errors import Fault, InputError
from gaps.text.phrases import Phrase, phrase

FAULTS: dict[object, Phrase] = {
    Fault.NO_SUCH_GAME: phrase("There is no game called {text}. The games are {games}."),
    Fault.NO_SUCH_DEAL: phrase("There is no deal {text}. {game} deals are numbered 1 to {most}."),
    Fault.NO_SUCH_GENTLE_DEAL: phrase(
        "There is no deal {text}. Gentle deals of {game} are numbered 1 to {most}, as in g12."
    ),
    Fault.NO_SUCH_PUZZLE: phrase(
        "There is no puzzle {text}. Puzzles are numbered 1 to {most}, as in p12."
    ),
    Fault.PUZZLES_ARE_ADDICTION: phrase("Only Addiction has puzzles."),
    Fault.ILLEGAL_MOVE: phrase("Move {number}, {text}, is not legal."),
    Fault.FOREIGN_MOVES: phrase("These moves do not belong to this deal."),
}


def explain(error: InputError) -> Phrase:
    """The layers above this one raise their sentence itself."""
    if isinstance(error.fault, Phrase):
        return error.fault
    if isinstance(error.fault, str):
        return Phrase("{text}")(text=error.fault)
    return FAULTS[error.fault](**error.facts)
