"""Each setting's choices. The first is its default."""

from typing import TypeAlias

from gaps.app.fields import Record, of_type
from gaps.engine.catalogue import DIFFICULTIES
from gaps.engine.variants import VARIANTS

Settings: TypeAlias = dict[str, str]

ON, OFF = ("on", "off"), ("off", "on")

# These go on the page's root element, where the style sheets find them.
LOOKS = {
    "table": ("system", "green", "blue", "wine", "dark", "contrast"),
    "design": ("auto", "classic", "large"),
    "layout": ("auto", "rows", "columns"),
    "speed": ("system", "slow", "normal", "fast", "none"),
    "four-colour": OFF,
    "timer": ON,
    "movable": ON,
    "wants": OFF,
}
CHOICES = LOOKS | {
    "sounds": OFF,
    "gap-click": ("highlight", "pull"),
    "chain": ON,
    "ask-reshuffle": OFF,
    "letter-keys": ON,
    # Remembered without being asked for.
    "variant": tuple(VARIANTS),
    "difficulty": DIFFICULTIES,
    "lesson-offer": ON,
    "backup-offer": ON,
}


def read_settings(record: Record) -> Settings:
    """A record holds only what the player chose, perhaps in a newer release."""
    return {name: of_type(str, value) for name, value in of_type(dict, record).items()}


def in_force(chosen: Settings) -> Settings:
    return {
        name: chosen[name] if chosen.get(name) in choices else choices[0]
        for name, choices in CHOICES.items()
    }
