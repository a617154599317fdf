"""Format 2, and the way from each of its records to format 3's. None of this may change."""

from gaps.engine.deals import TYPED
from gaps.store.attempts import UNRATED
from gaps.store.checks import Columns, Record, field_of

RESULT_COLUMNS = (
    "variant",
    "series",
    "number",
    "id",
    "order",
    "day",
    "daily",
    "won",
    "finished",
    "locked",
    "seconds",
    "moves",
    "undos",
    "hints",
    "reshuffles",
    "extras",
    "watched",
    "repeat",
    "revision",
)
STEPPED_COLUMN = "order"  # in a volume, each is a step from the last

# A player's state was kept among their settings, as text.
STATE_NUMBERS = {"sender": "sender", "challenge": "challenge", "daily-played": "daily_played"}
OFFERS = ("lesson", "backup", "import", "easy", "medium", "hard")
NOT_SETTINGS = {*STATE_NUMBERS, "began-gently", *(f"{offer}-offer" for offer in OFFERS)}


def upgraded_columns(columns: Columns) -> Columns:
    """It did not count turns, so those are what is left of the moves. A Hint gave at least one."""
    zeros = [0] * len(columns["id"])
    counts = zip(columns["moves"], columns["undos"], columns["hints"], strict=True)
    turns = [max(0, moves - 2 * undos - hints) for moves, undos, hints in counts]
    deals = zip(columns["series"], columns["number"], strict=True)
    return columns | {
        "series": [series if series or number else TYPED for series, number in deals],
        "spares": zeros,
        "spares_used": zeros,
        "starters_move": zeros,
        "changed_rows": zeros,
        "turns": turns,
        "hinted": list(map(min, turns, columns["hints"], strict=True)),
        "seen": zeros,
        "skill": [UNRATED] * len(zeros),
    }


def upgraded_game(record: Record) -> Record:
    deal = field_of(record, "deal", dict)
    series = deal.get("series", "" if "number" in deal else TYPED)
    return record | {
        "deal": deal | {"series": series, "spares": 0, "starters_move": False},
        "guidance": field_of(record, "guidance", dict) | {"foreseen": ""},
        "hinted": "",
        "free_undo_spent": False,
        "turn_is_paid": False,
    }


def settings_in(chosen: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in chosen.items() if name not in NOT_SETTINGS}


def state_in(chosen: dict[str, str]) -> Record:
    texts = {field: chosen.get(name, "") for name, field in STATE_NUMBERS.items()}
    numbers = {field: int(text) for field, text in texts.items() if _is_number(text)}
    return numbers | {
        "dismissed": [
            f"{offer}-offer" for offer in OFFERS if chosen.get(f"{offer}-offer") == "off"
        ],
    }


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= 18
