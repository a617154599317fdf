"""Where each puzzle stands: in a chapter of the ladder, or on a weekday of the daily stock."""

from typing import NamedTuple

from gaps.engine.catalogue import LADDER
from gaps.engine.deals import PUZZLE

WEEK = 7


class Chapter(NamedTuple):
    id: str
    first: int
    last: int


CHAPTERS = (
    Chapter("chain", 1, 20),
    Chapter("two", 21, 40),
    Chapter("king", 41, 60),
    Chapter("wait", 61, 80),
    Chapter("alone", 81, 120),
    Chapter("order", 121, 160),
    Chapter("row-done", 161, 200),
    Chapter("kings", 201, 240),
    Chapter("backwards", 241, 280),
    Chapter("empty-row", 281, 320),
    Chapter("narrow", 321, 360),
    Chapter("crossroads", 361, 400),
    Chapter("detours", 401, 440),
    Chapter("empty-rows", 441, 480),
    Chapter("long", 481, 520),
    Chapter("expert", 521, 560),
    Chapter("summit", 561, 600),
)
TEACHING = CHAPTERS[:4]  # each of their puzzles needs the chapter's idea


def chapter_of(number: int) -> Chapter | None:
    """None for a puzzle of the daily stock."""
    return next((each for each in CHAPTERS if each.first <= number <= each.last), None)


def weekday_grade(number: int) -> int:
    """For a puzzle of the daily stock: from 0, an easy Monday, to 6, a hard Sunday."""
    return (number - LADDER[PUZZLE] - 1) % WEEK
