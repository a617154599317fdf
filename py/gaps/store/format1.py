"""Format 1, and the way from each of its records to format 2's. None of this may change."""

from gaps.store.checks import LAST_ORDER, Columns, Record, bad, field_of

RESULT_COLUMNS = (
    "variant",
    "id",
    "number",
    "ended",
    "day",
    "daily",
    "won",
    "locked",
    "seconds",
    "moves",
    "undos",
    "hints",
    "reshuffles",
    "watched",
    "repeat",
)
STEPPED_COLUMN = "ended"  # in a volume, each is a step from the last
LEFT_ONCE = 1  # every loss was a game that had been left


def upgraded_columns(columns: Columns) -> Columns:
    """The clock is all that format 1 knows of the order of events."""
    count = len(columns["id"])
    return columns | {
        "series": [""] * count,
        "order": columns["ended"],
        "finished": [0] * count,
        "extras": [0] * count,
        "revision": [0 if won else LEFT_ONCE for won in columns["won"]],
    }


def upgraded_game(record: Record) -> Record:
    """An export's games have neither `won` nor `touched`. A game that is over is not marked."""
    touched = record.get("touched", 0)
    if type(touched) not in (int, float) or not 0 <= touched <= LAST_ORDER:
        raise bad("touched")
    return record | {
        "stage": "won" if record.get("won") else "playing",
        "revision": LEFT_ONCE if field_of(record, "left", bool) else 0,
        "order": int(touched),
        "rival": 0,
        "guidance": {"line": "", "wins": False, "lost": False, "shown": 0},
    }
