"""Each setting's choices. The first is its default."""

import re
from typing import TypeAlias

from gaps.engine.catalogue import LEVELS
from gaps.engine.variants import VARIANTS
from gaps.text.language import LANGUAGES

Settings: TypeAlias = dict[str, str]

ON, OFF = ("on", "off"), ("off", "on")

# These go on the page's root element, where the style sheets find them.
LOOKS = {
    "table": ("system", "green", "blue", "wine", "dark", "contrast"),
    "design": ("auto", "classic", "large"),
    "layout": ("auto", "rows", "columns"),
    "speed": ("system", "slow", "normal", "fast", "none"),
    "four-colour": OFF,
    "timer": ON,  # and the other counters, and the score
    "movable": ON,
    "wants": ("until-a-win", *ON),
    "sounds": OFF,
    "language": ("auto", *LANGUAGES),
    "letters": ("local", "english"),
}
CHOICES = LOOKS | {
    "gap-click": ("highlight", "pull"),
    "chain": ON,
    "ask-reshuffle": OFF,
    "letter-keys": ON,
    # Remembered without being asked for.
    "variant": tuple(VARIANTS),
    "difficulty": ("", *LEVELS),
    "began-gently": OFF,
    "lesson-offer": ON,
    "backup-offer": ON,
    "import-offer": ON,
    **{f"{level}-offer": ON for level in LEVELS[1:]},
}
# Whole numbers: the day whose deals were last played, the friend's attempt that waits for an
# answer, and the id that signs the player's links.
NUMBERS = ("daily-played", "challenge", "sender")
# The notices that stay dismissed, each by the setting of its name.
ONCE_DISMISSED = {
    "lesson-offer": "off",
    "backup-offer": "off",
    "import-offer": "off",
    "challenge": "0",
}


def in_force(chosen: Settings) -> Settings:
    """A choice that only a newer release knows is kept, but not followed."""
    numbers = {name: text for name, text in chosen.items() if re.fullmatch("[0-9]{1,18}", text)}
    return {name: numbers.get(name, "0") for name in NUMBERS} | {
        name: chosen[name] if chosen.get(name) in choices else choices[0]
        for name, choices in CHOICES.items()
    }
