"""An attempt at a deal as it is kept: a saved game while it can go on, a result once it ends.

Tabs and devices may each hold a different state of one attempt. The states have one order, and the
furthest stands, so any exchange of them ends in agreement.
"""

from os import urandom
from typing import Literal, NamedTuple, TypeAlias

from gaps.engine.deals import TYPED, Deal, DealId
from gaps.engine.variants import VARIANTS
from gaps.store.checks import ID_BITS

# "extra" is play after One more reshuffle, and "finished" its completed rows.
Stage: TypeAlias = Literal["playing", "over", "extra", "finished", "won"]


def new_id() -> int:
    return int.from_bytes(urandom(ID_BITS // 8))


class Result(NamedTuple):
    variant: str
    series: str
    number: int  # 0 for a board typed in
    id: int  # the attempt's
    order: int  # its place among events: see order.py
    day: int  # the ordinal of the player's date when it ended
    daily: int  # the ordinal of the date whose deal it was, or 0
    won: int  # this, `finished`, `watched` and `repeat` are 0 or 1
    finished: int
    locked: int
    seconds: int
    moves: int
    undos: int
    hints: int
    reshuffles: int  # used
    extras: int
    watched: int
    repeat: int
    revision: int  # the saved game's

    @property
    def deal_id(self) -> DealId:
        return DealId(VARIANTS[self.variant], self.series if self.number else TYPED, self.number)

    @property
    def counts(self) -> bool:
        """Whether it enters the records."""
        return bool(self.number) and not self.watched

    @property
    def unaided(self) -> bool:
        return bool(self.won) and not (self.undos or self.hints)

    def outranks(self, other: "Result") -> bool:
        """Of two endings of one attempt, the first win is final. Otherwise the later one stands."""
        if self.won and other.won:
            return (self.order, self.moves, self) < (other.order, other.moves, other)
        ours = self.won, self.moves, self.revision, self
        return ours > (other.won, other.moves, other.revision, other)


class Row(NamedTuple):
    result: Result
    replay: str  # empty if it was dropped


class Guidance(NamedTuple):
    """The plan that hints are following, so that they keep their promise after a reload."""

    line: str = ""  # from the position on the table
    wins: bool = False
    proved_lost: bool = False
    on_show: int = 0  # how many of its moves belong to the goal that has been paid for


class SavedGame(NamedTuple):
    id: int
    deal: Deal
    daily: int
    line: str
    cursor: int
    moves: int
    undos: int
    hints: int
    milliseconds: int
    watched: bool
    repeat: bool
    stage: Stage
    left: bool  # by New Game or Restart
    revision: int  # counts the changes that add no move: leaving, going back, watching
    order: int  # when it was last on the table
    rival: int  # the friend's attempt that this one answers, or 0
    guidance: Guidance

    @property
    def started(self) -> bool:
        return bool(self.line)

    @property
    def complete(self) -> bool:
        return self.stage in ("won", "finished")

    @property
    def waiting(self) -> bool:
        """It was only set aside, and has moves still to make."""
        return not self.left and self.stage in ("playing", "extra")

    @property
    def undecided(self) -> bool:
        return not self.left and self.stage == "playing"

    def outranks(self, other: "SavedGame") -> bool:
        return self._progress() > other._progress()

    def withdraws(self, result: Result) -> bool:
        return self.undecided and self.survives(result)

    def survives(self, result: Result) -> bool:
        """Whether there is anything to go on with, given how the attempt ended somewhere."""
        ours, theirs = (self.moves, self.revision), (result.moves, result.revision)
        return not result.won and (ours > theirs if self.undecided else ours >= theirs)

    def _progress(self) -> tuple[bool, int, int, bool, str, int]:
        return self.stage == "won", self.moves, self.revision, self.left, self.line, self.cursor
