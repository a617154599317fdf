"""Reads a record of any released format as the present one. Storage, exports and links share it."""

from collections.abc import Sequence
from typing import Any

from gaps.engine.variants import VARIANTS
from gaps.store import format1, format2
from gaps.store.attempts import Result, Row, SavedGame
from gaps.store.checks import DamagedError, DataFault, bad, of_type
from gaps.store.format2 import Columns
from gaps.store.replays import replay_parts

RESULT_COLUMNS = {1: format1.RESULT_COLUMNS, 2: format2.RESULT_COLUMNS}
STEPPED_COLUMNS = {1: format1.STEPPED_COLUMN, 2: format2.STEPPED_COLUMN}


def present_columns(version: int, columns: Columns) -> Columns:
    return format1.upgraded_columns(columns) if version == 1 else columns


def read_saved_game(version: int, value: object) -> SavedGame:
    record = of_type(dict, value, "game")
    return format2.read_game(format1.upgraded_game(record) if version == 1 else record)


def read_results(version: int, rows: Sequence[Sequence[Any]]) -> list[Result]:
    """Each row has at least that format's columns."""
    names = enumerate(RESULT_COLUMNS[version])
    columns = {name: [row[place] for row in rows] for place, name in names}
    return format2.checked_results(present_columns(version, columns))


def read_rows(version: int, rows: Sequence[Any]) -> list[Row]:
    """Each is a result's columns and then its replay."""
    width = len(RESULT_COLUMNS[version]) + 1
    for place, row in enumerate(rows, 1):
        if not (isinstance(row, list) and len(row) == width and isinstance(row[-1], str)):
            raise DamagedError(DataFault.BAD_RESULT, number=place, field="columns")
    found = list(map(Row, read_results(version, rows), (row[-1] for row in rows)))
    for row in found:
        if row.replay:
            _, typed_board = replay_parts(VARIANTS[row.result.variant], row.replay)
            if (typed_board is None) != bool(row.result.number):  # one or the other names its deal
                raise bad("replay")
    return found
