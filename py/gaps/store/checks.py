"""A reader's verdicts on what is stored, imported or linked.

Only `DamagedError` means damage. Any other exception is a bug here, and sets nothing aside.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from itertools import accumulate
from typing import Any

from gaps.engine.errors import InputError
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS

type Record = dict[str, Any]
type Columns = dict[str, list[Any]]

MOST = 10**9  # above any real count of moves or seconds
LAST_DAY = 3_652_059  # the ordinal of 31 December 9999
LAST_ORDER = 2**37
ID_BITS = 40
DEEPEST = 20  # an export goes six deep; thousands would overflow WebAssembly's stack, for good

OUR_NAME = re.compile("[a-z0-9-]*")  # of a game or a series, in any release
ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class DataFault(Enum):
    BAD_FIELD = auto()
    NOT_JSON = auto()
    NOT_UTF_8 = auto()
    EMPTY_FILE = auto()
    TOO_DEEP = auto()
    NEWER = auto()
    LONG_NAME = auto()
    NO_NAME = auto()
    NAME_TAKEN = auto()
    LARGE_FILE = auto()
    NOT_AN_EXPORT = auto()
    CHANGED_EXPORT = auto()
    BAD_RESULT = auto()
    NO_ROOM = auto()
    LONG_LINK = auto()
    CUT_LINK = auto()
    ALTERED_LINK = auto()
    FALSE_MOVES = auto()
    FALSE_COUNTS = auto()
    FALSE_DAILY = auto()
    FUTURE_DATE = auto()
    LONG_CHAT = auto()


class DamagedError(InputError):
    pass


class NewerError(InputError):
    """Not damaged, but beyond this release, which must leave it as it is."""

    def __init__(self) -> None:
        super().__init__(DataFault.NEWER)


def bad(field: str) -> DamagedError:
    return DamagedError(DataFault.BAD_FIELD, field=field)


@contextmanager
def damaged_if_refused(field: str) -> Iterator[None]:
    """Takes the engine's refusal of a board or a line as the reader's own verdict."""
    try:
        yield
    except DamagedError, NewerError:
        raise
    except InputError as error:
        raise bad(field) from error


def read_json(text: str) -> object:
    if text.count("[") + text.count("{") > DEEPEST:
        steps = (1 if bracket in "[{" else -1 for bracket in ALL_BUT_BRACKETS.sub("", text))
        if any(depth > DEEPEST for depth in accumulate(steps)):
            raise DamagedError(DataFault.TOO_DEEP, most=DEEPEST)
    try:
        return json.loads(text)
    except ValueError as error:
        raise DamagedError(DataFault.NOT_JSON) from error


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def of_type[T](kind: type[T], value: object, field: str) -> T:
    if not isinstance(value, kind):
        raise bad(field)
    return value


def field_of[T](record: Record, field: str, kind: type[T]) -> T:
    return of_type(kind, record.get(field), field)


def whole(record: Record, field: str, most: int = MOST, least: int = 0) -> int:
    value = record.get(field)
    if type(value) is not int or not least <= value <= most:
        raise bad(field)
    return value


def read_digits(text: str, field: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", text):
        raise bad(field)
    return int(text)


def read_bits(text: str, field: str) -> int:
    """A set of small numbers, as the bits of one hexadecimal number."""
    if not re.fullmatch("[0-9a-f]*", text):
        raise bad(field)
    return int(text or "0", 16)


def read_texts(value: object, field: str) -> dict[str, str]:
    return {name: of_type(str, text, field) for name, text in of_type(dict, value, field).items()}


def stored_variant(variant_id: object) -> Variant:
    name = of_type(str, variant_id, "variant")
    if name not in VARIANTS:
        raise NewerError if OUR_NAME.fullmatch(name) else bad("variant")
    return VARIANTS[name]
