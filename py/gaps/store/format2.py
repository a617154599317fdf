"""Format 2: the stored name and the limits of every field."""

from typing import Any, TypeAlias, cast, get_args

from gaps.engine.catalogue import FILE_SUFFIXES, series_length
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, Deal, seeded_deal, typed_deal
from gaps.engine.notation import board_text, parse_board
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import Guidance, Result, SavedGame, Stage
from gaps.store.checks import (
    ID_BITS,
    LAST_DAY,
    LAST_ORDER,
    MOST,
    DamagedError,
    DataFault,
    Record,
    bad,
    damaged_if_refused,
    field_of,
    stored_variant,
    whole,
)

Columns: TypeAlias = dict[str, list[Any]]

# After the first two, which are text, each column of a result is a number from 0 to this.
NUMBER_LIMITS = {
    "number": MOST,
    "id": 2**ID_BITS,
    "order": LAST_ORDER,
    "day": LAST_DAY,
    "daily": LAST_DAY,
    "won": 1,
    "finished": 1,
    "locked": 52,
    "seconds": MOST,
    "moves": MOST,
    "undos": MOST,
    "hints": MOST,
    "reshuffles": 3,
    "extras": MOST,
    "watched": 1,
    "repeat": 1,
    "revision": MOST,
}
RESULT_COLUMNS = ("variant", "series", *NUMBER_LIMITS)
STEPPED_COLUMN = "order"  # in a volume, each is a step from the last

# For each game and series: its last number, its cards and its reshuffles.
SERIES_LIMITS = {
    (variant.id, series): (length, len(variant.deck), variant.reshuffles)
    for variant in VARIANTS.values()
    for series in FILE_SUFFIXES
    if (length := series_length(variant, series))
}


def result_values(result: Result) -> list[object]:
    """In the order of RESULT_COLUMNS."""
    return [
        result.variant,
        result.series,
        result.number,
        result.id,
        result.order,
        result.day,
        result.daily,
        result.won,
        result.finished,
        result.locked,
        result.seconds,
        result.moves,
        result.undos,
        result.hints,
        result.reshuffles,
        result.extras,
        result.watched,
        result.repeat,
        result.revision,
    ]


def results_in(columns: Columns) -> list[Result]:
    """`Result` has its fields in the columns' order, which the samples of this format pin."""
    ordered = (columns[name] for name in RESULT_COLUMNS)
    return list(map(Result._make, zip(*ordered, strict=True)))


def checked_results(columns: Columns) -> list[Result]:
    """Column by column, which is several times faster than row by row."""
    for name, most in NUMBER_LIMITS.items():
        for place, value in enumerate(columns[name], 1):
            if type(value) is not int or not 0 <= value <= most:
                raise DamagedError(DataFault.BAD_RESULT, number=place, field=name)
    results = results_in(columns)
    for place, result in enumerate(results, 1):
        if field := _contradiction(result):
            raise DamagedError(DataFault.BAD_RESULT, number=place, field=field)
    return results


def _contradiction(result: Result) -> str:
    """The name of a field that cannot be right, if there is one."""
    key = stored_variant(result.variant).id, result.series
    if type(result.series) is not str or key not in SERIES_LIMITS:
        return "series"
    last, cards, reshuffles = SERIES_LIMITS[key]
    if result.number > last or (result.series and not result.number):
        return "number"
    if result.locked > cards or result.won != (result.locked == cards):
        return "locked"
    if result.reshuffles > reshuffles:
        return "reshuffles"
    return "" if result.day else "day"


def deal_record(deal: Deal) -> Record:
    record: Record = {"variant": deal.variant.id}
    if not deal.is_typed:
        record |= {"number": deal.number, "seed": deal.seed}
    if deal.source in (GENTLE, PUZZLE):
        record["series"] = deal.source
    if deal.source != NUMBERED:
        record |= {
            "board": board_text(deal.variant, deal.board, " / "),
            "reshuffles": deal.reshuffles,
        }
    return record


def read_deal(record: Record) -> Deal:
    variant = stored_variant(record.get("variant"))
    series = field_of(record, "series", str) if "series" in record else ""
    if (variant.id, series) not in SERIES_LIMITS:
        raise bad("series")
    number = seed = 0
    if series or "number" in record:
        number = whole(record, "number", series_length(variant, series), least=1)
        seed = whole(record, "seed", 2**64)
    if number and not series:
        return seeded_deal(variant, seed, number)
    with damaged_if_refused("board"):
        board = parse_board(variant, field_of(record, "board", str))
    reshuffles = whole(record, "reshuffles", 0 if series == PUZZLE else variant.reshuffles)
    if series:
        return Deal(variant, board, reshuffles, seed, number, series)
    return typed_deal(variant, board, reshuffles)


def game_record(game: SavedGame) -> Record:
    return {
        "id": game.id,
        "deal": deal_record(game.deal),
        "daily": game.daily,
        "line": game.line,
        "cursor": game.cursor,
        "moves": game.moves,
        "undos": game.undos,
        "hints": game.hints,
        "milliseconds": game.milliseconds,
        "watched": game.watched,
        "repeat": game.repeat,
        "stage": game.stage,
        "left": game.left,
        "revision": game.revision,
        "order": game.order,
        "rival": game.rival,
        "guidance": {
            "line": game.guidance.line,
            "wins": game.guidance.wins,
            "lost": game.guidance.proved_lost,
            "shown": game.guidance.on_show,
        },
    }


def read_game(record: Record) -> SavedGame:
    """Its moves are not replayed here: see `saved_games.line_of`."""
    line, stage = field_of(record, "line", str), field_of(record, "stage", str)
    if stage not in get_args(Stage):
        raise bad("stage")
    guidance = field_of(record, "guidance", dict)
    return SavedGame(
        id=whole(record, "id", 2**ID_BITS),
        deal=read_deal(field_of(record, "deal", dict)),
        daily=whole(record, "daily", LAST_DAY),
        line=line,
        cursor=whole(record, "cursor", len(line.split())),
        moves=whole(record, "moves"),
        undos=whole(record, "undos"),
        hints=whole(record, "hints"),
        milliseconds=whole(record, "milliseconds", 1000 * MOST),
        watched=field_of(record, "watched", bool),
        repeat=field_of(record, "repeat", bool),
        stage=cast(Stage, stage),
        left=field_of(record, "left", bool),
        revision=whole(record, "revision"),
        order=whole(record, "order", LAST_ORDER),
        rival=whole(record, "rival", 2**ID_BITS),
        guidance=Guidance(
            line=field_of(guidance, "line", str),
            wins=field_of(guidance, "wins", bool),
            proved_lost=field_of(guidance, "lost", bool),
            on_show=whole(guidance, "shown"),
        ),
    )
