"""Checks for the fields of stored and imported records."""

import re
from typing import Any, TypeAlias, TypeVar

from gaps.engine.errors import InputError
from gaps.engine.variants import VARIANTS, Variant

Record: TypeAlias = dict[str, Any]
T = TypeVar("T")

# What reading a record of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

MOST = 10**9  # above any real count of moves or seconds
LAST_DAY = 3_652_059  # the ordinal of 31 December 9999
ID_BITS = 40


def whole(value: object, low: int = 0, high: int = MOST) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"expected a whole number from {low} to {high}")
    return value


def of_type(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"expected {kind.__name__}")
    return value


class NewerError(InputError):
    """Not damaged, but beyond this release, which must leave it as it is."""

    def __init__(self) -> None:
        super().__init__("It is from a newer version of the game. Reload, then try again.")


def stored_variant(variant_id: object) -> Variant:
    name = of_type(str, variant_id)
    if name not in VARIANTS:
        raise NewerError if re.fullmatch("[a-z-]+", name) else ValueError("it names no game")
    return VARIANTS[name]
