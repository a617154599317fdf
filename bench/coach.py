"""Judges Hint and Review on games that the simulated careful player has just lost.

python -m bench.coach {hints,review,way-back} [GAME ...] [--games N] [--seed WORD]
python -m bench.coach runs
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

from gaps.cli.deal_files import numbered
from gaps.coach.forecast import likelihoods
from gaps.coach.mistakes import Mistake, review
from gaps.coach.odds import chance_from_runs
from gaps.coach.passes import passes_of
from gaps.coach.people import careful, wins
from gaps.coach.plans import advise, way_back
from gaps.engine.board import is_won, legal_moves, locked_count, moved
from gaps.engine.catalogue import Entry
from gaps.engine.deals import Deal, reshuffled
from gaps.engine.errors import InputError
from gaps.engine.notation import read_line, turn_text
from gaps.engine.position import (
    RESHUFFLE,
    Line,
    Position,
    Turn,
    after,
    legal_turns,
    opening,
    positions_along,
)
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT, variant_named
from tests.support import FIRST_SIX

SHORT_GOAL = 6
TRIES = 100  # games from each side of a mistake
RESHUFFLES = 2_000  # from each set of runs
MOST_GAMES = 100_000

LostGame = tuple[Entry, list[Turn]]


def careful_game(deal: Deal, rng: Random) -> list[Turn]:
    line, position = [], opening(deal)
    while legal_turns(deal.variant, position):
        moves = legal_moves(deal.variant, position.board)
        weights = likelihoods(deal.variant, position.board)
        line += rng.choices(moves, weights) if moves else [RESHUFFLE]
        position = after(deal, position, line[-1])
    return line


def lost_games(variant: Variant, seed: str) -> Iterator[LostGame]:
    rng = Random(f"{seed} {variant.id}")
    for _ in range(MOST_GAMES):
        entry = numbered(variant, rng.randint(1, variant.deals))
        line = careful_game(entry.deal, rng)
        if not is_won(variant, positions_along(entry.deal, line)[-1].board):
            yield entry, line


class Followed(NamedTuple):
    won: bool
    longest_goal: int
    hints: int
    passed_over: int  # moves that lock nothing while a card could lock
    locks_left: int  # reshuffles that are made while a card could lock


def follow(deal: Deal, start: Position, line: Line) -> Followed:
    variant, positions = deal.variant, positions_along(deal, line, start)
    longest = stretch = passed_over = locks_left = 0
    for action, (before, following) in zip(line, pairwise(positions), strict=True):
        assert action in legal_turns(variant, before)
        locked = locked_count(variant, before.board)
        boards = (moved(before.board, move) for move in legal_moves(variant, before.board))
        could_lock = any(locked_count(variant, board) > locked for board in boards)
        if action == RESHUFFLE:
            stretch, locks_left = 0, locks_left + could_lock
        elif locked_count(variant, following.board) > locked:
            stretch, longest = 0, max(longest, stretch + 1)
        else:
            stretch, passed_over = stretch + 1, passed_over + could_lock
    won = is_won(variant, positions[-1].board)
    return Followed(won, longest, len(line), passed_over, locks_left)


def left_open(deal: Deal, played: Line, mistake: Mistake) -> bool:
    """Whether the better line's other cards could still be played after the move that is blamed."""
    blamed = played[mistake.at]
    names = [turn_text(deal.variant, move) for move in mistake.better]
    if (name := turn_text(deal.variant, blamed)) in names:
        names.remove(name)
    try:
        read_line(deal, " ".join(names), positions_along(deal, played)[mistake.at + 1])
    except InputError:
        return False
    return blamed != RESHUFFLE


def measured_gain(deal: Deal, played: Line, mistake: Mistake) -> float:
    """Whole games after the better line, less those after as many of the moves played."""
    instead = played[mistake.at : mistake.at + len(mistake.better)]
    _, end = passes_of(instead)[0]
    rng, chances = Random(deal.seed), []
    for line in (mistake.better, instead[:end]):
        board, left, _ = positions_along(deal, [*played[: mistake.at], *line])[-1]
        chances.append(mean(wins(careful, deal.variant, board, left, rng) for _ in range(TRIES)))
    return chances[0] - chances[1]


class Stopwatch:
    """CPU time to the first answer, to the last, and between two pauses."""

    def __init__(self) -> None:
        self.times: dict[str, list[float]] = {"first": [], "last": [], "slice": []}

    def last_of(self, answers):
        start = paused = time.process_time()
        first = None
        for answer in answers:
            now = time.process_time()
            self.times["slice"].append(now - paused)
            paused = now
            first = first or (answer and now)
        self.times["first"].append((first or paused) - start)
        self.times["last"].append(paused - start)
        return answer

    def __str__(self) -> str:
        figures = (
            f"{name} {1000 * median(times):.0f} (most {1000 * max(times):.0f})"
            for name, times in self.times.items()
        )
        return f"  median ms: {', '.join(figures)}"


def judge_hints(games: list[LostGame]) -> None:
    watch, by_reshuffles = Stopwatch(), {}
    for entry, played in games:
        deal, positions = entry.deal, positions_along(entry.deal, played)
        for start, _ in passes_of(played):
            advice = watch.last_of(advise(deal, positions[start], entry.solution()))
            followed = follow(deal, positions[start], advice.line)
            assert followed.won == advice.wins
            by_reshuffles.setdefault(positions[start].reshuffles_left, []).append(followed)
    for left, lines in by_reshuffles.items():
        won = mean(line.won for line in lines)
        short = mean(line.won and line.longest_goal <= SHORT_GOAL for line in lines)
        print(f"  {left} left: won {won:.0%}, in short goals {short:.0%}")
    lines = [line for lines in by_reshuffles.values() for line in lines]
    passed_over = sum(line.passed_over for line in lines) / sum(line.hints for line in lines)
    print(f"  hints that pass over a lock: {passed_over:.1%}")
    print(f"  reshuffles with a lock to take: {sum(line.locks_left for line in lines)}")
    print(watch)


def judge_review(games: list[LostGame]) -> None:
    watch, gains, claims, harmless, causes = Stopwatch(), [], [], 0, Counter()
    for entry, played in games:
        for mistake in watch.last_of(review(entry.deal, played)).mistakes[:1]:
            gains.append(measured_gain(entry.deal, played, mistake))
            claims.append(mistake.gain)
            harmless += left_open(entry.deal, played, mistake)
            causes[mistake.cause] += 1
    print(f"  games with a mistake named: {len(gains) / len(games):.0%}")
    if gains:
        print(f"  mean gain: {100 * mean(gains):.0f} points, claimed {100 * mean(claims):.0f}")
        print(f"  with any gain: {mean(gain > 0 for gain in gains):.0%}")
        print(f"  blamed moves that left the better line open: {harmless}")
        print(f"  causes: {dict(causes.most_common())}")
    print(watch)


def judge_way_back(games: list[LostGame]) -> None:
    watch = Stopwatch()
    undone = [
        len(played) - watch.last_of(way_back(entry.deal, played, entry.solution())).at
        for entry, played in games
    ]
    print(f"  median actions taken back: {median(undone):.0f}\n{watch}")


def even_runs() -> None:
    """Whole games of Addiction from a first reshuffle, beside the table that Review goes by."""
    from gaps.cli.training.fit_odds import board_with_runs  # which needs the `fit` extra

    variant, rng = DEFAULT_VARIANT, Random(0)
    for runs in ([6, 6, 6, 6], [12, 6, 3, 3], [8, 8, 8, 8], [12, 12, 4, 4]):
        ended = board_with_runs(variant, runs)
        boards = (reshuffled(Deal(variant, ended, 3, seed), ended, 3) for seed in range(RESHUFFLES))
        won = mean(wins(careful, variant, board, 2, rng) for board in boards)
        print(
            f"runs of {runs}: won {won:.0%}, by the table {chance_from_runs(variant, runs, 3):.0%}"
        )


def main() -> None:
    judges = {"hints": judge_hints, "review": judge_review, "way-back": judge_way_back}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*judges, "runs"])
    parser.add_argument("variants", nargs="*", metavar="GAME", default=list(FIRST_SIX))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="open")
    args = parser.parse_args()
    if args.what == "runs":
        even_runs()
        return
    for variant in map(variant_named, args.variants):
        print(variant.name, flush=True)
        judges[args.what](list(islice(lost_games(variant, args.seed), args.games)))


if __name__ == "__main__":
    main()
