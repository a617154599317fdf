"""A result as a link, the way back, and the proof that it is true."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from typing import NamedTuple

from gaps.engine.daily import is_daily
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.outcome import Outcome, outcome_of
from gaps.engine.packing import LONGEST_PACKED, is_packed, unpack
from gaps.engine.position import positions_along
from gaps.store.attempts import Result
from gaps.store.checks import DamagedError, DataFault, NewerError, bad, read_digits
from gaps.store.format2 import result_values
from gaps.store.keys import FORMAT
from gaps.store.migrations import RESULT_COLUMNS, read_results
from gaps.store.names import clean_name

MARKER = "#win="
LONGEST_LINK = LONGEST_PACKED + 1000
LONGEST_CHAT = 5_000_000  # characters
NO_SERIES = "n"  # two dots in a row would end the link in some chats
DAYS_AHEAD = 2  # the furthest time zones are more than a day apart

# The checksum ends a link, so whatever a sentence or a chat puts after it is left behind.
LINK = re.compile(r"(?:#|%23)win(?:=|%3[Dd])([\w.-]*)", re.ASCII)
CHECKED = re.compile(r"(?=\.([0-9a-f]{8}))")


class SharedResult(NamedTuple):
    name: str
    result: Result
    packed: str
    sender: int = 0  # tells apart people who gave no name; format 1 has none


def fragment_of(shared: SharedResult) -> str:
    values = (str(value) or NO_SERIES for value in result_values(shared.result))
    name = urlsafe_b64encode(shared.name.encode()).decode().rstrip("=")
    body = ".".join([str(FORMAT), *values, shared.packed, str(shared.sender), f"_{name}"])
    return f"{MARKER}{body}.{checksum(body)}"


def fragments_in(text: str) -> list[str]:
    """Each once, in the order found."""
    if len(text) > LONGEST_CHAT:
        raise InputError(DataFault.LONG_CHAT, most=LONGEST_CHAT)
    return list(dict.fromkeys(MARKER + body.rstrip(".") for body in LINK.findall(text)))


def read_fragment(fragment: str) -> SharedResult:
    """Well-formed, but not yet known to be true: see `verify`."""
    if len(fragment) > LONGEST_LINK:
        raise DamagedError(DataFault.LONG_LINK)
    version, *fields = _checked_body(fragment.removeprefix(MARKER)).split(".")
    if version not in map(str, RESULT_COLUMNS):
        raise NewerError
    try:
        return _read_fields(int(version), fields)
    except DamagedError as error:
        raise DamagedError(DataFault.ALTERED_LINK) from error


def verify(shared: SharedResult, deal: Deal) -> None:
    result = shared.result
    try:
        line = unpack(deal, shared.packed)
    except InputError as error:
        raise InputError(DataFault.FALSE_MOVES) from error
    claimed = Outcome(
        bool(result.won), bool(result.finished), result.locked, result.reshuffles, result.extras
    )
    if not line or outcome_of(deal, positions_along(deal, line)) != claimed:
        raise InputError(DataFault.FALSE_MOVES)
    if result.moves < len(line) + 2 * result.undos + result.hints:
        raise InputError(DataFault.FALSE_COUNTS)


def verify_dates(result: Result, today: int) -> None:
    if max(result.day, result.daily) > today + DAYS_AHEAD:
        raise InputError(DataFault.FUTURE_DATE)
    if result.daily and not is_daily(result.deal_id, result.daily):
        raise InputError(DataFault.FALSE_DAILY)


def checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"


def _checked_body(text: str) -> str:
    for found in CHECKED.finditer(text):
        body = text[: found.start()]
        if found[1] == checksum(body):
            return body
    raise DamagedError(DataFault.CUT_LINK)


def _read_fields(version: int, fields: list[str]) -> SharedResult:
    """After the result's columns, format 1 has the replay and the name, and 2 a sender between."""
    columns = RESULT_COLUMNS[version]
    if len(fields) != len(columns) + (2 if version == 1 else 3):
        raise bad("link")
    values = [_value(column, text) for column, text in zip(columns, fields, strict=False)]
    packed, *sender, name = fields[len(columns) :]
    [result] = read_results(version, [values])
    if not (result.number and is_packed(packed)):
        raise bad("link")
    try:
        name = urlsafe_b64decode((name[1:] if sender else name) + "==").decode()
    except ValueError as error:
        raise bad("name") from error
    return SharedResult(clean_name(name), result, packed, *(read_digits(s, "id") for s in sender))


def _value(column: str, text: str) -> object:
    if column == "series":
        return text.removeprefix(NO_SERIES)
    return text if column == "variant" else read_digits(text, column)
