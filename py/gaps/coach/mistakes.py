"""Review: a careful person's chance through a game, its luck and its play, and its mistakes."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import zip_longest
from operator import attrgetter, itemgetter
from typing import NamedTuple

from gaps.coach.alternatives import Alternative, Cause, Habit, alternatives
from gaps.coach.forecast import Forecast
from gaps.coach.last_pass import LosingMove, losing_move
from gaps.coach.odds import chance_from_runs
from gaps.coach.odds_table import USUAL_CHANCE
from gaps.coach.passes import passes_of, without_extras
from gaps.coach.plans import WayBack, way_back
from gaps.engine.board import Board, Move, is_won, locked_count, run_lengths
from gaps.engine.cards import Card
from gaps.engine.deals import GENTLE, NUMBERED, Deal
from gaps.engine.position import RESHUFFLE, Line, Turn, legal_turns, positions_along
from gaps.solver.slices import Sliced

MOST_MISTAKES = 3
LEAST_GAIN = 0.08
PER_MOVE = 0.01  # the gain that a line must add for each move that it takes
SLICE = 1_000  # steps of the simulated player's games between two pauses
FIRST_GAMES = 3  # from each position, for the first result
MORE_GAMES = 10
# Each round plays more games from the lines that are still in: how many stay in, and the games.
ROUNDS = ((400, 2), (100, 6), (40, 20), (16, 60))
LINES_PER_MOVE = 3  # that stay in
ROUND_EFFORT = 150_000  # steps


class Reach(NamedTuple):
    locked: int  # at the end of the moves
    moves: list[Move]  # from the start of the pass


class PassReport(NamedTuple):
    start: int  # in actions
    end: int
    luck: float  # the chance at its start, less what was to be expected before the cards fell
    play: float  # the chance at its end, less the chance at its start
    locked: int  # at its end
    chance: float  # at its start
    dealt: bool = True  # False for a puzzle's or a typed board's opening, which has no luck
    reach: Reach | None = None  # if short goals could have locked more


class Mistake(NamedTuple):
    at: int  # how many actions come before it
    better: list[Move]  # the last of them locks
    gain: float  # in the chance to win
    played: Turn
    cause: Cause
    shut_out: Card  # whose move in `better` it prevented
    locks: int  # how many cards `better` locks
    habit: Habit = "order"  # the id of the chapter that teaches it
    loses: bool = False  # it is the Review's losing move


class Review(NamedTuple):
    chances: list[float]  # after each number of actions
    passes: list[PassReport]
    mistakes: list[Mistake]  # worst first
    progress: float
    won: bool = False
    over: bool = False  # lost, with no action left
    losing: LosingMove | None = None  # in a puzzle or a last pass
    last_win: WayBack | None = None  # the last point with a win, if the game was not won


class Suspect(NamedTuple):
    at: int
    line: Alternative


def review(
    deal: Deal, played: Line, known_win: Line = (), hinted: Collection[int] = ()
) -> Iterator[Review | None]:
    """Yields None between slices, and a Review whenever there is more to show.

    `hinted` holds the places in the line of the turns that Hint gave, which are never mistakes.
    """
    reviewer = Reviewer(deal, without_extras(deal, played))
    stages = 3 + len(ROUNDS)
    yield from reviewer.chart(FIRST_GAMES)
    yield reviewer.report([], 1 / stages)
    yield from reviewer.chart(MORE_GAMES)
    yield reviewer.report([], 2 / stages)
    suspects = [each for each in (yield from reviewer.suspects()) if each.at not in hinted]
    for stage, (most, games) in enumerate(ROUNDS, 3):
        yield reviewer.report([], stage / stages)
        suspects = yield from reviewer.weigh(suspects[:most], games)
    found = reviewer.report(suspects, 1)
    start, _ = reviewer.passes[-1]
    if not (found.won or reviewer.positions[start].reshuffles_left):
        boards = [position.board for position in reviewer.positions[start:]]
        if lost := (yield from losing_move(deal.variant, boards, reviewer.played[start:])):
            at = start + lost.at
            first = Mistake(at, lost.win[:8], 1, played[at], "took the gap", lost.win[0].card, 1)
            others = [each for each in found.mistakes if each.at < start]
            mistakes = others if at in hinted else [first._replace(loses=True), *others]
            found = found._replace(losing=lost._replace(at=at), mistakes=mistakes)
    back = None
    for back in () if found.won else way_back(deal, played, known_win):  # noqa: B007
        yield None
    yield found._replace(last_win=back)


class Reviewer:
    def __init__(self, deal: Deal, played: list[Turn]) -> None:
        self.deal, self.variant, self.played = deal, deal.variant, played
        self.positions = positions_along(deal, played)
        self.passes = passes_of(played)
        self._forecasts = [Forecast(deal.variant, left) for left in range(deal.reshuffles + 1)]
        self._spent = self._paused_at = 0

    def chart(self, games: int) -> Sliced[None]:
        """From the last position back, so that each rests on what is known of the next."""
        for at in reversed(range(len(self.positions))):
            yield from self._play(at, self.positions[at].board, games)

    def suspects(self) -> Sliced[list[Suspect]]:
        """Each move's line that locks most comes first, then each move's next, and so on."""
        by_move = []
        for at, action in enumerate(self.played):
            if len(legal_turns(self.variant, self.positions[at])) > 1:
                lines = yield from alternatives(self.variant, self.positions[at].board, action)
                lines.sort(key=lambda line: (-line.locks, len(line.moves)))
                by_move.append([Suspect(at, line) for line in lines])
                yield
        return [suspect for turn in zip_longest(*by_move) for suspect in turn if suspect]

    def weigh(self, suspects: list[Suspect], games: int) -> Sliced[list[Suspect]]:
        """Plays more games after each line and after what was played. The worst come first."""
        limit, merits = self._spent + ROUND_EFFORT, []
        compared: set[int] = set()
        for suspect in suspects:
            if self._spent >= limit:
                break
            for at in sorted(self._compared_with(suspect) - compared):
                yield from self._play(at, self.positions[at].board, games)
                compared.add(at)
            yield from self._play(suspect.at, suspect.line.end, games)
            merits.append((self._gain(suspect) - PER_MOVE * len(suspect.line.moves), suspect))
        kept: list[Suspect] = []
        lines_of: Counter[int] = Counter()
        for _, suspect in sorted(merits, key=itemgetter(0), reverse=True):
            lines_of[suspect.at] += 1
            if lines_of[suspect.at] <= LINES_PER_MOVE:
                kept.append(suspect)
        return kept

    def report(self, suspects: list[Suspect], progress: float) -> Review:
        chances = [self._chance(at) for at in reversed(range(len(self.positions)))][::-1]
        last = self.positions[-1]
        won = is_won(self.variant, last.board)
        over = not (won or legal_turns(self.variant, last))
        return Review(
            chances, self._pass_reports(chances), self._mistakes(suspects), progress, won, over
        )

    def _pass_reports(self, chances: list[float]) -> list[PassReport]:
        dealt = self.deal.source in (NUMBERED, GENTLE)
        expected = USUAL_CHANCE[self.variant.id] if dealt else chances[0]
        reports = []
        for start, end in self.passes:
            luck = chances[start] - expected
            expected = self._outcome(end)
            locked = locked_count(self.variant, self.positions[end].board)
            play = expected - chances[start]
            reports.append(
                PassReport(start, end, luck, play, locked, chances[start], dealt or start > 0)
            )
        return reports

    def _mistakes(self, suspects: list[Suspect]) -> list[Mistake]:
        mistakes: list[Mistake] = []
        for suspect in suspects:
            at, (moves, _, locks, cause, shut_out) = suspect
            mistake = Mistake(
                at, moves, self._gain(suspect), self.played[at], cause, shut_out, locks
            )
            if mistake.gain >= LEAST_GAIN and not any(self._same(mistake, m) for m in mistakes):
                mistakes.append(mistake)
        return sorted(mistakes, key=attrgetter("gain"), reverse=True)[:MOST_MISTAKES]

    def _same(self, one: Mistake, other: Mistake) -> bool:
        """Two lines from one move, or to one lock in one pass, teach the same thing."""
        same_pass = self._forecast(one.at) is self._forecast(other.at)
        return one.at == other.at or (same_pass and one.better[-1] == other.better[-1])

    def _gain(self, suspect: Suspect) -> float:
        """A move is no mistake if the player went on to end the pass as well as the line would."""
        at, line = suspect
        chances = [self._outcome(self._end_of_pass(at))]
        if self.played[at] != RESHUFFLE:
            chances += map(self._chance, self._compared_with(suspect))
        return self._forecast(at).chance(line.end) - max(chances)

    def _compared_with(self, suspect: Suspect) -> set[int]:
        """A line must do better than the move alone, and than as many of the player's moves."""
        at, line = suspect
        end = self._end_of_pass(at)
        return {min(at + 1, end), min(at + len(line.moves), end)}

    def _play(self, at: int, board: Board, games: int) -> Sliced[None]:
        forecast = self._forecast(at)
        for _ in range(games):
            before = forecast.spent
            forecast.play(board)
            self._spent += forecast.spent - before
            if self._spent >= self._paused_at + SLICE:
                self._paused_at = self._spent
                yield

    def _forecast(self, at: int) -> Forecast:
        return self._forecasts[self.positions[at].reshuffles_left]

    def _chance(self, at: int) -> float:
        return self._forecast(at).chance(self.positions[at].board)

    def _end_of_pass(self, at: int) -> int:
        return next(end for _, end in self.passes if end >= at)

    def _outcome(self, end: int) -> float:
        """The chance at the end of a pass, before the cards of the next have fallen."""
        if end == len(self.played):
            return self._chance(end)
        board, left, _ = self.positions[end]
        return chance_from_runs(self.variant, run_lengths(self.variant, board), left)
