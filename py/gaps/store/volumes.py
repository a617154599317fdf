"""Up to a hundred results in one value: by column, then zlib, then Base64."""

import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from itertools import accumulate, pairwise

from gaps.store import format2
from gaps.store.attempts import Result
from gaps.store.checks import bad, compact_json, of_type, read_json, stored_variant
from gaps.store.migrations import RESULT_COLUMNS, STEPPED_COLUMNS, present_columns

VOLUME = 100


def volume_text(results: Sequence[Result]) -> str:
    columns = list(zip(*map(format2.result_values, results), strict=True))
    stepped = format2.RESULT_COLUMNS.index(format2.STEPPED_COLUMN)
    columns[stepped] = tuple(b.order - a.order for a, b in pairwise(results))
    columns[stepped] = (results[0].order, *columns[stepped])
    return _sealed(compact_json(columns))


def read_volume(version: int, text: str) -> list[Result]:
    """Results are checked on the way in, and zlib's checksum guards them from then on."""
    names, lists = RESULT_COLUMNS[version], of_type(list, read_json(_unsealed(text)), "volume")
    lengths = {len(of_type(list, column, "volume")) for column in lists}
    if len(lists) != len(names) or len(lengths) != 1:
        raise bad("volume")
    columns = dict(zip(names, lists, strict=True))
    for variant_id in set(columns["variant"]):
        stored_variant(variant_id)
    stepped = STEPPED_COLUMNS[version]
    columns[stepped] = list(accumulate(columns[stepped]))
    return format2.results_in(present_columns(version, columns))


def replays_text(replays: Sequence[str]) -> str:
    return _sealed("\n".join(replays))


def read_replays(text: str) -> list[str]:
    return _unsealed(text).split("\n")


def _sealed(text: str) -> str:
    return b2a_base64(zlib.compress(text.encode(), 9), newline=False).decode()


def _unsealed(text: str) -> str:
    try:
        return zlib.decompress(a2b_base64(text)).decode()
    except (zlib.error, ValueError) as error:
        raise bad("volume") from error
