"""Up to a hundred results in one value: their ids, then the other columns under zlib.

The ids stand apart, so that an attempt can be looked for without opening every volume.
"""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from itertools import accumulate, batched, pairwise
from typing import Any

from gaps.store import schema
from gaps.store.attempts import Result
from gaps.store.checks import ID_BITS, bad, compact_json, of_type, read_json
from gaps.store.migrations import RESULT_COLUMNS, STEPPED_COLUMNS, present_columns

VOLUME = 100
ID_BYTES = ID_BITS // 8


def volume_text(results: Sequence[Result], *more_columns: Sequence[object]) -> str:
    by_column = zip(*map(schema.result_values, results), strict=True)
    columns = dict(zip(schema.RESULT_COLUMNS, by_column, strict=True))
    stamps = pairwise([0, *columns[schema.STEPPED_COLUMN]])
    columns[schema.STEPPED_COLUMN] = tuple(later - earlier for earlier, later in stamps)
    ids = b"".join(attempt.to_bytes(ID_BYTES) for attempt in columns.pop("id"))
    return f"{as_base64(ids)} {_sealed(compact_json([*columns.values(), *more_columns]))}"


def ids_in(text: str) -> bytes:
    """For `may_hold`."""
    return from_base64(text.rpartition(" ")[0])


def may_hold(ids: bytes, attempt: int) -> bool:
    return attempt.to_bytes(ID_BYTES) in ids


def read_volume(version: int, text: str, more: int = 0) -> tuple[list[Result], list[list[Any]]]:
    """Its results, known here or not, and so many more columns.

    Results are checked on the way in, and zlib's checksum guards them from then on.
    """
    names = RESULT_COLUMNS[version]
    lists = of_type(list, read_json(_unsealed(text.rpartition(" ")[2])), "volume")
    if ids := ids_in(text):  # formats 1 and 2 have them among the other columns
        each = batched(ids, ID_BYTES, strict=False)
        lists.insert(names.index("id"), list(map(int.from_bytes, each)))
    lengths = {len(of_type(list, column, "volume")) for column in lists}
    if len(lists) != len(names) + more or len(lengths) != 1:
        raise bad("volume")
    columns = dict(zip(names, lists, strict=False))
    stepped = STEPPED_COLUMNS[version]
    columns[stepped] = list(accumulate(columns[stepped]))
    return schema.results_in(present_columns(version, columns)), lists[len(names) :]


def replays_text(replays: Sequence[str]) -> str:
    return _sealed("\n".join(replays))


def read_replays(text: str) -> list[str]:
    return _unsealed(text).split("\n")


def from_base64(text: str) -> bytes:
    try:
        return a2b_base64(text)
    except ValueError as error:
        raise bad("volume") from error


def as_base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def _sealed(text: str) -> str:
    return as_base64(zlib.compress(text.encode(), 9))


def _unsealed(text: str) -> str:
    try:
        return zlib.decompress(a2b_base64(text)).decode()
    except (zlib.error, ValueError) as error:
        raise bad("volume") from error
