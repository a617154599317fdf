"""People's names."""

from unicodedata import category

from gaps.store.checks import DamagedError, DataFault

LONGEST_NAME = 40
# Controls, and the marks that would turn the rest of a line round.
UNSEEN = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x200B, 0xFEFF]
)
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and a symbol that print nothing


def clean_name(text: str) -> str:
    """Empty if none of it can be seen."""
    name = " ".join(text.encode(errors="replace").decode().split()).translate(UNSEEN).strip()
    if len(name) > LONGEST_NAME:
        raise DamagedError(DataFault.LONG_NAME, most=LONGEST_NAME)
    return name if any(map(_has_ink, name)) else ""


def _has_ink(character: str) -> bool:
    return category(character)[0] in "LNPS" and character not in BLANK_LETTERS
