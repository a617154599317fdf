"""Review: a careful person's chance through a game, its luck and its play, and its mistakes."""

from collections.abc import Collection, Iterator
from operator import attrgetter
from typing import NamedTuple

from gaps.coach.alternatives import Alternative, Cause, still_open
from gaps.coach.chart import Chart
from gaps.coach.habits import Habit, habit_behind
from gaps.coach.last_pass import LosingMove, losing_move
from gaps.coach.locks import ready_locks
from gaps.coach.odds import CLEAR_GAIN
from gaps.coach.odds_table import USUAL_CHANCE
from gaps.coach.passes import without_extras
from gaps.coach.plans import WayBack, last_win_before
from gaps.coach.reach import Reach, within_reach
from gaps.coach.suspects import ROUNDS, Suspect, gain_of, suspects_in, weighed
from gaps.coach.winning_start import best_start
from gaps.engine.board import Move, is_won, locked_count
from gaps.engine.cards import Card
from gaps.engine.deals import GENTLE, NUMBERED, Deal
from gaps.engine.position import Line, Turn, legal_turns
from gaps.solver.locking import can_lock_more
from gaps.solver.slices import Sliced

MOST_MISTAKES = 3
# Games from each point.
FIRST_GAMES = 3
MORE_GAMES = 10
LEAST_CHANCE = 0.01  # that is shown for a position that can be won


class PassReport(NamedTuple):
    start: int  # in turns
    end: int
    luck: float  # the chance at its start, less what was to be expected before the cards fell
    play: float  # the chance at its end, less the chance at its start
    locked: int  # at its end
    chance: float  # at its start
    dealt: bool = True  # False for a puzzle's or a typed board's opening, which has no luck
    reach: Reach | None = None  # if short goals could have locked more


class Mistake(NamedTuple):
    at: int  # how many turns come before it
    better: list[Move]  # the last of them locks, unless they are the start of a win
    gain: float  # in the chance to win
    played: Turn
    cause: Cause
    shut_out: Card  # whose move it prevented
    locks: int  # how many cards `better` locks
    habit: Habit = "order"
    loses: bool = False  # it is the Review's losing move, and `better` starts the win
    same_lock: bool = False  # it locked the card that `better` ends with


class Review(NamedTuple):
    chances: list[float]  # after each number of turns
    passes: list[PassReport]
    mistakes: list[Mistake]  # worst first
    progress: float
    won: bool = False
    over: bool = False  # lost, with no turn left
    losing: LosingMove | None = None  # in a puzzle or a last pass
    last_win: WayBack | None = None  # the last point with a win, if the game was not won


def review(
    deal: Deal, played: Line, known_win: Line = (), hinted: Collection[int] = ()
) -> Iterator[Review | None]:
    """Yields None between slices, and a Review whenever there is more to show.

    `hinted` holds the places in the line of the turns that Hint gave, which are never mistakes.
    """
    reviewer = Reviewer(deal, without_extras(deal, played), known_win, hinted)
    chart, stages = reviewer.chart, 4 + len(ROUNDS)
    yield from chart.refine(FIRST_GAMES)
    yield from reviewer.find_losing_move()
    yield (yield from reviewer.report(1 / stages))
    yield from chart.refine(MORE_GAMES)
    yield (yield from reviewer.report(2 / stages))
    suspects = yield from suspects_in(chart, hinted)
    for stage, (most, games) in enumerate(ROUNDS, 3):
        suspects = yield from weighed(chart, suspects[:most], games)
        yield (yield from reviewer.report(stage / stages))
    yield from reviewer.find_mistakes(suspects)
    yield from reviewer.find_reaches()
    yield from reviewer.find_last_win()
    yield (yield from reviewer.report(1))


class Reviewer:
    def __init__(
        self, deal: Deal, played: list[Turn], known_win: Line, hinted: Collection[int]
    ) -> None:
        self.deal, self.variant, self.played = deal, deal.variant, played
        self.chart = Chart(deal, played)
        self._known_win, self._hinted = known_win, hinted
        self._positions = self.chart.positions
        self._won = is_won(self.variant, self._positions[-1].board)
        self._over = not (self._won or legal_turns(self.variant, self._positions[-1]))
        self._losing: LosingMove | None = None
        self._last_win: WayBack | None = None
        self._mistakes: list[Mistake] = []
        self._reaches: dict[int, Reach | None] = {}  # by the start of the pass

    def find_losing_move(self) -> Sliced[None]:
        board, left, _ = self._positions[-1]
        if not (self._won or left):
            if self.variant.may_never_stick:
                self._over = (yield from can_lock_more(self.variant, board)) == "no"
            self._losing = yield from losing_move(self.deal, self.played, self._known_win)

    def find_mistakes(self, suspects: list[Suspect]) -> Sliced[None]:
        found: list[Mistake] = []
        for at, line in suspects:
            mistake = self._mistake(at, line, gain_of(self.chart, Suspect(at, line)))
            if mistake.gain >= CLEAR_GAIN and not any(self._same(mistake, m) for m in found):
                found.append(mistake)
        found.sort(key=attrgetter("gain"), reverse=True)
        if self._losing and self._losing.at not in self._hinted:
            found[:0] = yield from self._losing_mistake(self._losing)
        self._mistakes = sorted(found[:MOST_MISTAKES], key=attrgetter("gain"), reverse=True)

    def _losing_mistake(self, losing: LosingMove) -> Sliced[list[Mistake]]:
        """It must pass the same test as any other mistake, unless the game has only one pass."""
        at, board = losing.at, self._positions[losing.at].board
        line, win = yield from best_start(self.chart, losing)
        self._losing = losing._replace(win=win)
        gain = max(LEAST_CHANCE, self.chart.chance_of(at, line.end))
        is_open = still_open(self.variant, board, self.played[at], line.moves)
        if self.deal.all_reshuffles and (is_open or gain < CLEAR_GAIN):
            return []
        return [self._mistake(at, line, gain)._replace(loses=True)]

    def find_reaches(self) -> Sliced[None]:
        for start, end in self.chart.passes:
            locked = locked_count(self.variant, self._positions[end].board)
            reach = yield from within_reach(self.variant, self._positions[start], locked)
            self._reaches[start] = reach
            yield

    def find_last_win(self) -> Sliced[None]:
        if self._losing:
            self._last_win = WayBack(self._losing.at, self._losing.win)
        elif not self._won:
            start, end = self.chart.passes[-1]
            is_searched = self._over and not self._positions[start].reshuffles_left
            lost = start if is_searched else end + 1
            search = last_win_before(self.deal, self.played, lost, self._known_win)
            self._last_win = yield from search

    def report(self, progress: float) -> Sliced[Review]:
        chances = yield from self.chart.chances()
        for at in self._winnable():
            chances[at] = max(chances[at], LEAST_CHANCE)
        passes, ending = self._pass_reports(chances), (self._won, self._over)
        losing = self._losing
        return Review(chances, passes, self._mistakes, progress, *ending, losing, self._last_win)

    def _winnable(self) -> range:
        """The points from which a win is known."""
        known = self._last_win or self._losing
        return range(len(self._positions) if self._won else known.at + 1 if known else 0)

    def _pass_reports(self, chances: list[float]) -> list[PassReport]:
        usual = USUAL_CHANCE.get(self.variant.id)
        dealt = usual is not None and self.deal.source in (NUMBERED, GENTLE)
        expected = usual[self.variant.spares] if usual and dealt else chances[0]
        reports = []
        for start, end in self.chart.passes:
            luck, chance = chances[start] - expected, chances[start]
            expected = self.chart.outcome(end)
            locked = locked_count(self.variant, self._positions[end].board)
            report = PassReport(start, end, luck, expected - chance, locked, chance)
            reach = self._reaches.get(start)
            reports.append(report._replace(dealt=dealt or start > 0, reach=reach))
        return reports

    def _mistake(self, at: int, line: Alternative, gain: float) -> Mistake:
        board, played = self._positions[at].board, self.played[at]
        locked_it = played in ready_locks(self.variant, board)
        return Mistake(
            at,
            line.moves,
            gain,
            played,
            line.clash.cause,
            line.clash.shut_out,
            line.locks,
            habit_behind(self.variant, board, played, line),
            same_lock=locked_it and played.card == line.moves[-1].card,
        )

    def _same(self, one: Mistake, other: Mistake) -> bool:
        """Two lines from one move, or to one lock in one pass, teach the same thing."""
        same_pass = self.chart.end_of_pass(one.at) == self.chart.end_of_pass(other.at)
        return one.at == other.at or (same_pass and one.better[-1] == other.better[-1])
