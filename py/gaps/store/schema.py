"""The present format: the stored name and the limits of every field."""

from collections.abc import Iterable
from functools import cache
from typing import cast, get_args

from gaps.engine.catalogue import FILE_SUFFIXES, series_length
from gaps.engine.deals import NUMBERED, PUZZLE, TYPED, Deal, seeded_deal, typed_deal
from gaps.engine.notation import board_text, parse_board
from gaps.engine.rules import MOST_SPARES, HouseRules, Variant
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import UNRATED, Guidance, Result, SavedGame, Stage
from gaps.store.checks import (
    ID_BITS,
    LAST_DAY,
    LAST_ORDER,
    MOST,
    OUR_NAME,
    Columns,
    NewerError,
    Record,
    bad,
    damaged_if_refused,
    field_of,
    of_type,
    read_bits,
    stored_variant,
    whole,
)

FORMAT = 3

COUNT, WHETHER, DAY = range(MOST + 1), range(2), range(LAST_DAY + 1)
# After the first two, which are text, each column of a result is a number in this range.
# What a game's rules limit is checked against those.
NUMBER_LIMITS = {
    "number": COUNT,
    "id": range(2**ID_BITS),
    "order": range(LAST_ORDER + 1),
    "day": DAY[1:],
    "daily": DAY,
    "won": WHETHER,
    "finished": WHETHER,
    "locked": COUNT,
    "seconds": COUNT,
    "moves": COUNT,
    "undos": COUNT,
    "hints": COUNT,
    "reshuffles": COUNT,
    "extras": COUNT,
    "watched": WHETHER,
    "repeat": WHETHER,
    "revision": COUNT,
    "spares": COUNT,
    "spares_used": COUNT,
    "starters_move": WHETHER,
    "changed_rows": WHETHER,
    "turns": COUNT,
    "hinted": COUNT,
    "seen": WHETHER,
    "skill": range(UNRATED, 101),
}
RESULT_COLUMNS = ("variant", "series", *NUMBER_LIMITS)
STEPPED_COLUMN = "order"  # in a volume, each is a step from the last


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
        result.spares,
        result.spares_used,
        result.starters_move,
        result.changed_rows,
        result.turns,
        result.hinted,
        result.seen,
        result.skill,
    ]


def results_in(columns: Columns) -> list[Result]:
    """`Result` has its fields in the columns' order, which the samples of this format pin."""
    ordered = (columns[name] for name in RESULT_COLUMNS)
    return list(map(Result._make, zip(*ordered, strict=True)))


def is_known(result: Result) -> bool:
    """Whether this release has its game, its deal and its house rules."""
    last = _last_number(result.variant, result.series)
    return result.number <= last and result.spares <= MOST_SPARES


@cache
def _last_number(variant_id: str, series: str) -> int:
    """-1 if there is no such series here."""
    if variant_id not in VARIANTS or series not in (TYPED, *FILE_SUFFIXES):
        return -1
    return 0 if series == TYPED else series_length(VARIANTS[variant_id], series)


def contradiction(result: Result) -> str:
    """The name of a field that its game's rules rule out, or that no release would write."""
    if not is_known(result):
        names = {"variant": result.variant, "series": result.series}
        return next((field for field, name in names.items() if not OUR_NAME.fullmatch(name)), "")
    variant = VARIANTS[result.variant]
    cards = len(variant.deck)
    if not (result.number or result.is_typed):
        return "number"
    if result.locked > cards or result.won != (result.locked == cards):
        return "locked"
    if result.spares_used > min(result.spares, result.reshuffles):
        return "spares_used"
    return "reshuffles" if result.reshuffles > variant.reshuffles + result.spares_used else ""


def deal_record(deal: Deal) -> Record:
    variant = deal.variant
    house = {"spares": variant.spares, "starters_move": variant.starters_move}
    return deal_identity(deal) | house


def deal_identity(deal: Deal) -> Record:
    """All but its house rules."""
    record: Record = {"variant": deal.variant.id, "series": deal.source}
    if not deal.is_typed:
        record |= {"number": deal.number, "seed": deal.seed}
    if deal.source != NUMBERED:
        record |= {
            "board": board_text(deal.variant, deal.board, " / "),
            "reshuffles": deal.reshuffles,
        }
    return record


def read_deal(record: Record) -> Deal:
    variant = stored_variant(record.get("variant"))
    series = of_type(str, record.get("series"), "series")
    number = 0 if series == TYPED else whole(record, "number", least=1)
    house = HouseRules(whole(record, "spares"), field_of(record, "starters_move", bool))
    if number > _last_number(variant.id, series) or house.spares > MOST_SPARES:
        raise NewerError
    return _plain_deal(record, variant, series, number).under(house)


def _plain_deal(record: Record, variant: Variant, series: str, number: int) -> Deal:
    if series == NUMBERED:
        return seeded_deal(variant, whole(record, "seed", 2**64), number)
    with damaged_if_refused("board"):
        board = parse_board(variant, field_of(record, "board", str))
    reshuffles = whole(record, "reshuffles", 0 if series == PUZZLE else variant.reshuffles)
    if series == TYPED:
        return typed_deal(variant, board, reshuffles)
    return Deal(variant, board, reshuffles, whole(record, "seed", 2**64), number, series)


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
            "foreseen": places_text(game.guidance.foreseen),
        },
        "hinted": places_text(game.hinted),
        "free_undo_spent": game.free_undo_spent,
        "turn_is_paid": game.turn_is_paid,
    }


def read_game(record: Record) -> SavedGame:
    """Its moves are not replayed here: see `saved_games.line_of`."""
    line, stage = field_of(record, "line", str), field_of(record, "stage", str)
    if stage not in get_args(Stage):
        raise bad("stage")
    guidance = field_of(record, "guidance", dict)
    return SavedGame(
        id=whole(record, "id", 2**ID_BITS - 1),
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
            foreseen=read_places(field_of(guidance, "foreseen", str)),
        ),
        hinted=read_places(field_of(record, "hinted", str)),
        free_undo_spent=field_of(record, "free_undo_spent", bool),
        turn_is_paid=field_of(record, "turn_is_paid", bool),
    )


def places_text(places: Iterable[int]) -> str:
    bits = sum(1 << place for place in places)
    return f"{bits:x}" if bits else ""


def read_places(text: str) -> frozenset[int]:
    digits = f"{read_bits(text, 'hinted'):b}"
    return frozenset(place for place, digit in enumerate(reversed(digits)) if digit == "1")
