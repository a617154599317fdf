"""Which key stands for which action."""

from gaps.app import actions
from gaps.app.actions import AnyAction

ON_THE_BOARD: dict[str, AnyAction] = {
    "u": actions.Undo(),
    "y": actions.Redo(),
    "h": actions.Hint(),
    "r": actions.Reshuffle(),
}
OPENING: dict[str, AnyAction] = {
    "n": actions.ShowNewGame(),
    "p": actions.Pause(),
    "?": actions.ShowKeys(),
}
REPEATING = (actions.Undo(), actions.Redo())  # the rest act once however long the key is held
END_OF_LATIN = "\u0250"


def letter_of(key: str, code: str) -> str:
    """A key that types a Latin letter means that letter. Any other means the one at its place."""
    is_latin = len(key) == 1 and key.isalpha() and key < END_OF_LATIN
    if is_latin or key == "?" or not code.startswith("Key"):
        return key.lower()
    return code.removeprefix("Key").lower()


def with_control(letter: str, shift: bool) -> AnyAction | None:
    if letter == "y" or (letter == "z" and shift):
        return actions.Redo()
    return actions.Undo() if letter == "z" else None
