"""A result as a link, the way back, and the proof that it is true."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from gaps.engine.daily import is_daily
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.outcome import Outcome, outcome_of
from gaps.engine.packing import LONGEST_PACKED, is_packed, unpack
from gaps.engine.position import positions_along
from gaps.store.attempts import UNRATED, Result, spares_among
from gaps.store.checks import DamagedError, DataFault, NewerError, bad, read_digits
from gaps.store.migrations import RESULT_COLUMNS, read_results
from gaps.store.names import clean_name
from gaps.store.schema import FORMAT, is_known, result_values

MARKER = "#win="
BETWEEN_RESULTS = "_and_"  # in a link that holds a whole day's
LONGEST_LINK = LONGEST_PACKED + 1000
NO_SERIES = "n"  # two dots in a row would end the link in some chats
NOT_SENT = {"skill": UNRATED}  # it comes last, and nothing in a link could prove it
DAYS_AHEAD = 2  # the furthest time zones are more than a day apart

# The checksum ends a link, so whatever a sentence or a chat puts after it is left behind.
CHECKED = re.compile(r"(?=\.([0-9a-f]{8}))")


class SharedResult(NamedTuple):
    name: str
    result: Result
    packed: str
    sender: int = 0  # tells people apart, whatever they sign; format 1 has none


def fragment_of(shared: SharedResult) -> str:
    sent = result_values(shared.result)[: -len(NOT_SENT)]
    values = (str(value) or NO_SERIES for value in sent)
    name = urlsafe_b64encode(shared.name.encode()).decode().rstrip("=")
    body = ".".join([str(FORMAT), *values, shared.packed, str(shared.sender), f"_{name}"])
    return f"{MARKER}{body}.{checksum(body)}"


def fragment_of_all(several: Sequence[SharedResult]) -> str:
    return MARKER + BETWEEN_RESULTS.join(fragment_of(one).removeprefix(MARKER) for one in several)


def read_fragment(fragment: str) -> SharedResult:
    """Well-formed, but not yet known to be true: see `verify`."""
    if len(fragment) > LONGEST_LINK:
        raise DamagedError(DataFault.LONG_LINK)
    body = checked_body(fragment.removeprefix(MARKER))
    if not body:
        raise DamagedError(DataFault.CUT_LINK)
    version, *fields = body.split(".")
    if version not in map(str, RESULT_COLUMNS):
        raise NewerError
    try:
        return _read_fields(int(version), fields)
    except DamagedError as error:
        raise DamagedError(DataFault.ALTERED_LINK) from error


def read_kept_link(fragment: str) -> SharedResult:
    """One from storage or an export. Format 1 took a link's word that it was a daily deal."""
    shared = read_fragment(fragment)
    if _claims_false_daily(shared.result):
        return shared._replace(result=shared.result._replace(daily=0))
    return shared


def verify(shared: SharedResult, plain_deal: Deal) -> None:
    result, deal = shared.result, plain_deal.under(shared.result.house)
    try:
        line = unpack(deal, shared.packed)
    except InputError as error:
        raise InputError(DataFault.FALSE_MOVES) from error
    claimed = Outcome(
        bool(result.won),
        bool(result.finished),
        result.locked,
        result.reshuffles,
        result.extras,
        bool(result.changed_rows),
    )
    if not line or outcome_of(deal, positions_along(deal, line)) != claimed:
        raise InputError(DataFault.FALSE_MOVES)
    if result.spares_used != spares_among(result.reshuffles, deal):
        raise InputError(DataFault.FALSE_COUNTS)
    if result.moves < len(line) + 2 * result.undos + result.hints:
        raise InputError(DataFault.FALSE_COUNTS)


def verify_dates(result: Result, today: int) -> None:
    if max(result.day, result.daily) > today + DAYS_AHEAD:
        raise InputError(DataFault.FUTURE_DATE)
    if _claims_false_daily(result):
        raise InputError(DataFault.FALSE_DAILY)


def checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"


def checked_body(text: str) -> str:
    """The start of the text that its checksum follows. Empty if there is none."""
    for found in CHECKED.finditer(text):
        body = text[: found.start()]
        if found[1] == checksum(body):
            return body
    return ""


def _claims_false_daily(result: Result) -> bool:
    return bool(result.daily) and not is_daily(result.deal_id, result.daily)


def _read_fields(version: int, fields: list[str]) -> SharedResult:
    """After the result's columns come the replay, a sender (but in format 1) and the name."""
    columns = [column for column in RESULT_COLUMNS[version] if column not in NOT_SENT]
    if len(fields) != len(columns) + (2 if version == 1 else 3):
        raise bad("link")
    values = [*map(_value, columns, fields, strict=False), *NOT_SENT.values()]
    packed, *sender, name = fields[len(columns) :]
    [result] = read_results(version, [values])
    if not is_known(result):
        raise NewerError
    if result.is_typed or not is_packed(packed):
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
