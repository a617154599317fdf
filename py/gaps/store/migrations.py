"""Reads a record of any released format as the present one. Storage, exports and links share it."""

from collections.abc import Sequence
from typing import Any

from gaps.engine.variants import VARIANTS
from gaps.store import format1, format2, schema
from gaps.store.attempts import KeptResult, Result, SavedGame
from gaps.store.checks import Columns, DamagedError, DataFault, NewerError, bad, of_type
from gaps.store.replays import replay_parts

# Each has the way from its own records to those of the next.
EARLIER = (format1, format2)
RESULT_COLUMNS = {n: each.RESULT_COLUMNS for n, each in enumerate((*EARLIER, schema), 1)}
STEPPED_COLUMNS = {n: each.STEPPED_COLUMN for n, each in enumerate((*EARLIER, schema), 1)}
OLD_LIMITS = {"ended": schema.NUMBER_LIMITS["order"]}


def present_columns(version: int, columns: Columns) -> Columns:
    for earlier in EARLIER[version - 1 :]:
        columns = earlier.upgraded_columns(columns)
    return columns


def read_saved_game(version: int, value: object) -> SavedGame:
    record = of_type(dict, value, "game")
    for earlier in EARLIER[version - 1 :]:
        record = earlier.upgraded_game(record)
    return schema.read_game(record)


def read_results(version: int, rows: Sequence[Sequence[Any]], first: int = 1) -> list[Result]:
    """Each row has at least that format's columns. Not all of them need be known here.

    They are checked column by column, which is several times faster than row by row.
    """
    names = enumerate(RESULT_COLUMNS[version])
    columns = {name: [row[place] for row in rows] for place, name in names}
    for name, values in columns.items():
        limits = schema.NUMBER_LIMITS.get(name) or OLD_LIMITS.get(name)
        for number, value in enumerate(values, first):
            if not (type(value) is int and value in limits if limits else type(value) is str):
                raise DamagedError(DataFault.BAD_RESULT, number=number, field=name)
    results = schema.results_in(present_columns(version, columns))
    for number, result in enumerate(results, first):
        if field := schema.contradiction(result):
            raise DamagedError(DataFault.BAD_RESULT, number=number, field=field)
    return results


def read_rows(version: int, rows: Sequence[Any], first: int = 1) -> list[KeptResult]:
    """Each is a result's columns and then its replay."""
    width = len(RESULT_COLUMNS[version]) + 1
    for number, row in enumerate(rows, first):
        if not (isinstance(row, list) and len(row) == width and isinstance(row[-1], str)):
            raise DamagedError(DataFault.BAD_RESULT, number=number, field="columns")
    found = list(
        map(KeptResult, read_results(version, rows, first), (row[-1] for row in rows), strict=True)
    )
    for result, replay in found:
        if replay and schema.is_known(result):
            typed_board = replay_parts(VARIANTS[result.variant], replay).typed_board
            if (typed_board is not None) != result.is_typed:
                raise bad("replay")
    return found


def read_known_row(version: int, row: object) -> KeptResult:
    [kept] = read_rows(version, [row])
    if not schema.is_known(kept.result):
        raise NewerError
    return kept
