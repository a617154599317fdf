"""Each setting's choices. The first is its default."""

from gaps.engine.catalogue import LEVELS
from gaps.engine.rules import MOST_SPARES
from gaps.engine.variants import VARIANTS
from gaps.text.language import LANGUAGES

type Settings = dict[str, str]

ON, OFF = ("on", "off"), ("off", "on")
FOR_ME = "for-me"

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
    "warn-loss": OFF,
    "letter-keys": ON,
    # Remembered without being asked for.
    "variant": tuple(VARIANTS),
    "difficulty": (FOR_ME, *LEVELS),
    "spares": ("", *map(str, range(MOST_SPARES + 1))),  # with none chosen, the level decides
    "twos": OFF,
}


def in_force(chosen: Settings) -> Settings:
    """A choice that only a newer release knows is kept, but not followed."""
    return {
        name: chosen[name] if chosen.get(name) in choices else choices[0]
        for name, choices in CHOICES.items()
    }
