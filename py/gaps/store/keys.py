"""Every key in localStorage and sessionStorage.

A key's prefix names the format that last changed the shape of its value. Older games, results
and friends stay where they are and are migrated as they are read, so a migration needs no room,
cannot be cut off, and sees whatever a tab of that release writes later.
"""

import re

from gaps.engine.deals import DealId
from gaps.store.schema import FORMAT

ANY_FORMAT = "gaps:v"
PREFIXES = tuple(f"{ANY_FORMAT}{number}:" for number in range(1, FORMAT + 1))
V1, V2, V3 = PREFIXES[:3]
ASIDE = "gaps:aside:"

LAST_PLAYER = V1 + "last-player"
LOOK = V1 + "look"
RESERVE = V1 + "reserve"
ORDER = V2 + "order"
FRIEND_NAMES = V2 + "friend-names"
FRIEND_LABELS = V3 + "friend-labels"
FRIEND_VOLUME = V3 + "friend-results:"
PICTURE = V2 + "picture"  # in both storages

# In sessionStorage.
TAB = V1 + "tab"
UNSAVED = V2 + "unsaved"
PAUSED = V2 + "paused"
BOARD_DRAFT = V3 + "board-draft"

READ_BY_SCRIPTS = {"look": LOOK}

# Kinds of key that end in an id.
GAME, BUNDLE = "game", "games"
RESULT, VOLUME, REPLAYS = "result", "results", "replays"
PLAYED, SEEN = "played", "seen"

PLAYERS_KEY = re.compile(r"gaps:v[0-9]+:(p[0-9a-f]+):(?!clock:)")


def format_of(key: str) -> int:
    """0 for a key that is not ours."""
    version = key.removeprefix(ANY_FORMAT).partition(":")[0]
    return int(version) if key.startswith(ANY_FORMAT) and version.isdecimal() else 0


def player_of(key: str) -> str:
    """A clock is nobody's: it may tick once more in another tab after its player is deleted."""
    found = PLAYERS_KEY.match(key)
    return found[1] if found and key.startswith(PREFIXES) else ""


def of_player(player: str) -> tuple[str, ...]:
    """The starts of all their keys."""
    return tuple(f"{prefix}{player}:" for prefix in PREFIXES)


def of_kind(player: str, kind: str, ending: object = "") -> tuple[str, ...]:
    """The key in each format, the newest last. With no ending, the starts of all such keys."""
    return tuple(f"{prefix}{player}:{kind}:{ending}" for prefix in PREFIXES)


def results_of(player: str, attempt: int) -> tuple[str, ...]:
    """In each format. A win has its own, so that no loss can replace it."""
    return *of_kind(player, RESULT, attempt), *of_kind(player, RESULT, f"{attempt}:won")


def new_result(player: str, attempt: int, won: bool) -> str:
    return of_kind(player, RESULT, f"{attempt}:won" if won else attempt)[-1]


def with_player(key: str, player: str, successor: str) -> str:
    """Also for a key that has been set aside."""
    return key.replace(f":{player}:", f":{successor}:") if player else key


def last_order_in(volume_key: str) -> int:
    """A volume, and its replays, are named after its last result."""
    stamp = volume_key.rpartition(":")[2].partition("-")[0]
    return int(stamp) if stamp.isdecimal() else 0


def other_half(key: str) -> str:
    """Of a volume, its replays, and of replays, their volume. Otherwise empty."""
    volume, replays = f":{VOLUME}:", f":{REPLAYS}:"
    if volume in key:
        return key.replace(volume, replays)
    return key.replace(replays, volume) if replays in key else ""


def of_friend(attempt: object = "") -> tuple[str, ...]:
    return tuple(f"{prefix}friend:{attempt}" for prefix in PREFIXES)


def name(player: str) -> str:
    return f"{V1}{player}:name"


def settings(player: str) -> str:
    return f"{V1}{player}:settings"


def state(player: str) -> str:
    return f"{V3}{player}:state"


def seen(player: str, series_name: str = "") -> str:
    return f"{V3}{player}:{SEEN}:{series_name}"


def series_name(deal: DealId) -> str:
    return f"{deal.variant.id}:{deal.source}"


def clock(player: str, attempt: int) -> str:
    return f"{V1}{player}:clock:{attempt}"


def played(player: str, variant_id: str, series: str) -> str:
    if series:
        return f"{V2}{player}:played:{variant_id}:{series}"
    return f"{V1}{player}:played:{variant_id}"
