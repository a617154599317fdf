"""An attempt at a deal as it is kept: a saved game while it can go on, a result once it ends.

Tabs and devices may each hold a different state of one attempt. The states have one order, and the
furthest stands, so any exchange of them ends in agreement.
"""

from collections.abc import Sequence
from os import urandom
from typing import Literal, NamedTuple

from gaps.engine.deals import NUMBERED, TYPED, Deal, DealId
from gaps.engine.outcome import outcome_of
from gaps.engine.position import Position
from gaps.engine.rules import HouseRules
from gaps.engine.scoring import score_parts
from gaps.engine.variants import VARIANTS
from gaps.store.checks import ID_BITS

# "extra" is play after One more reshuffle, and "finished" its completed rows.
Stage = Literal["playing", "over", "extra", "finished", "won"]

NO_SKILL = -1  # the game has no pass to judge by
UNRATED = -2  # not yet worked out


def new_id() -> int:
    return int.from_bytes(urandom(ID_BITS // 8))


def spares_among(reshuffles: int, deal: Deal) -> int:
    """The game's own reshuffles are used first."""
    return max(0, reshuffles - deal.reshuffles)


class Result(NamedTuple):
    variant: str
    series: str  # the deal's source
    number: int
    id: int  # the attempt's
    order: int  # its place among the player's results: see order.py
    day: int  # the ordinal of the player's date when it ended
    daily: int  # the ordinal of the date whose deal it was, or 0
    won: int  # 0 or 1, as is each field that says whether
    finished: int
    locked: int
    seconds: int
    moves: int
    undos: int
    hints: int
    reshuffles: int  # used, spares included
    extras: int
    watched: int  # whether a solution was shown during this attempt
    repeat: int
    revision: int  # the saved game's
    spares: int = 0  # dealt
    spares_used: int = 0
    starters_move: int = 0
    changed_rows: int = 0
    turns: int = 0  # the length of its line
    hinted: int = 0  # how many of those Hint gave
    seen: int = 0  # whether the player had seen this deal's solution, or another's win of it
    skill: int = UNRATED  # 0 to 100, NO_SKILL or UNRATED

    @property
    def is_typed(self) -> bool:
        return self.series == TYPED

    @property
    def deal_id(self) -> DealId:
        return DealId(VARIANTS[self.variant], self.series, self.number)

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.spares, bool(self.starters_move))

    @property
    def counts(self) -> bool:
        """Whether it enters the records."""
        return self.series != TYPED and not self.watched

    @property
    def is_golf(self) -> bool:
        """The numbered daily deal is compared as golfers do: by the fewest reshuffles."""
        return bool(self.daily) and self.series == NUMBERED

    @property
    def unaided(self) -> bool:
        return bool(self.won) and not (self.undos or self.hints or self.seen or self.changed_rows)

    @property
    def mostly_hinted(self) -> bool:
        return 2 * self.hinted > self.turns

    @property
    def score(self) -> int:
        return sum(score_parts(bool(self.won), self.locked, self.seconds, self.moves))

    @property
    def ending(self) -> Result:
        """Without the two fields that may be amended afterwards."""
        return self._replace(order=0, skill=UNRATED)

    def united(self, other: Result) -> Result:
        """Of two results of one attempt, what stands. It is the same whichever comes first."""
        if self.ending == other.ending:
            order, skill = min(self.order, other.order), max(self.skill, other.skill)
            return self._replace(order=order, skill=skill)
        return max(self, other, key=Result._standing)

    def _standing(self) -> tuple[object, ...]:
        """A win is final, and of two the better stands. Of two losses, the later."""
        if not self.won:
            return False, self.moves, self.revision, self.ending
        merit = self.counts, self.unaided, -self.spares_used, self.score
        return True, *merit, -self.day, self.ending


class KeptResult(NamedTuple):
    result: Result
    replay: str  # empty if it was dropped


class Guidance(NamedTuple):
    """The plan that hints are following, so that they keep their promise after a reload."""

    line: str = ""  # from the position on the table
    wins: bool = False
    proved_lost: bool = False
    on_show: int = 0  # how many of its moves belong to the goal that has been paid for
    foreseen: frozenset[int] = frozenset()  # as in coach.plans.Advice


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
    hinted: frozenset[int] = frozenset()  # the places in the line of the turns that Hint gave
    free_undo_spent: bool = False  # the one free taking back of a reshuffle
    turn_is_paid: bool = False  # that free Undo has paid for the next turn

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

    def result(self, positions: Sequence[Position], order: int, day: int) -> Result:
        """The positions are those along its line."""
        deal, outcome = self.deal, outcome_of(self.deal, positions[: self.cursor + 1])
        return Result(
            variant=deal.variant.id,
            series=deal.source,
            number=deal.number,
            id=self.id,
            order=order,
            day=day,
            daily=self.daily,
            won=int(outcome.won),
            finished=int(outcome.finished),
            locked=outcome.locked,
            seconds=self.milliseconds // 1000,
            moves=self.moves,
            undos=self.undos,
            hints=self.hints,
            reshuffles=outcome.reshuffles,
            extras=outcome.extras,
            watched=int(self.watched),
            repeat=int(self.repeat),
            revision=self.revision,
            spares=deal.variant.spares,
            spares_used=spares_among(outcome.reshuffles, deal),
            starters_move=int(deal.variant.starters_move),
            changed_rows=int(outcome.changed_rows),
            turns=self.cursor,
            hinted=sum(place < self.cursor for place in self.hinted),
        )

    def outranks(self, other: SavedGame) -> bool:
        return self._progress() > other._progress()

    def withdraws(self, result: Result) -> bool:
        return self.undecided and self.survives(result)

    def survives(self, result: Result) -> bool:
        """Whether there is anything to go on with, given how the attempt ended somewhere."""
        ours, theirs = (self.moves, self.revision), (result.moves, result.revision)
        return not result.won and (ours > theirs if self.undecided else ours >= theirs)

    def _progress(self) -> tuple[bool, int, int, bool, str, int]:
        return self.stage == "won", self.moves, self.revision, self.left, self.line, self.cursor
