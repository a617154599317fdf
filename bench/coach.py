"""Judges Hint and Review on games that the simulated careful player has just lost.

python -m bench.coach {openings,hints,agree,review,way-back} [GAME ...] [--games N] [--seed WORD]
python -m bench.coach {puzzles,runs}
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

from gaps.cli.deal_files import numbered
from gaps.coach.locks import ready_locks
from gaps.coach.mistakes import Mistake, review
from gaps.coach.odds import chance_from_runs
from gaps.coach.passes import passes_of
from gaps.coach.people import careful, game_of, hasty, wins
from gaps.coach.plans import advise, way_back
from gaps.coach.searches import near_lock
from gaps.engine.board import Board, is_won, legal_moves, locked_count, moved
from gaps.engine.catalogue import Entry
from gaps.engine.deals import PUZZLE, Deal, reshuffled
from gaps.engine.errors import InputError
from gaps.engine.notation import line_words, read_line, turn_text
from gaps.engine.position import (
    RESHUFFLE,
    Line,
    Position,
    Turn,
    legal_turns,
    opening,
    positions_along,
)
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS, variant_named
from gaps.solver.slices import finished, last_of

SHORT_GOAL = 6
NEAR = 4  # moves
PUZZLES = 260  # the first so many are small enough for a plain search
TRIES = 100  # games from each side of a mistake
RESHUFFLES = 2_000  # from each set of runs
MOST_GAMES = 100_000

LostGame = tuple[Entry, list[Turn]]


def careful_game(deal: Deal, rng: Random) -> list[Turn]:
    return finished(game_of(careful, deal, rng))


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
    too_soon: int  # reshuffles that are made with a lock four moves away or less


def lock_is_near(variant: Variant, board: Board) -> bool:
    """By trying every line, but where cards go back and forth: there they are too many."""
    if variant.may_never_stick:
        return bool(finished(near_lock(variant, board)))
    level = {board}
    for _ in range(NEAR - 1):
        level |= {moved(each, move) for each in level for move in legal_moves(variant, each)}
    return any(ready_locks(variant, each) for each in level)


def follow(deal: Deal, start: Position, line: Line) -> Followed:
    variant, positions = deal.variant, positions_along(deal, line, start)
    longest = stretch = passed_over = locks_left = too_soon = 0
    for action, (before, following) in zip(line, pairwise(positions), strict=True):
        assert action in legal_turns(variant, before)
        locked = locked_count(variant, before.board)
        could_lock = bool(ready_locks(variant, before.board))
        if action == RESHUFFLE:
            stretch, locks_left = 0, locks_left + could_lock
            too_soon += lock_is_near(variant, before.board)
        elif locked_count(variant, following.board) > locked:
            stretch, longest = 0, max(longest, stretch + 1)
        else:
            stretch, passed_over = stretch + 1, passed_over + could_lock
    won = is_won(variant, positions[-1].board)
    return Followed(won, longest, len(line), passed_over, locks_left, too_soon)


def left_open(deal: Deal, played: Line, mistake: Mistake) -> bool:
    """Whether the better line's other cards could still be played after the move that is blamed."""
    blamed, positions = played[mistake.at], positions_along(deal, played)
    names = line_words(deal, mistake.better, positions[mistake.at])
    if (name := turn_text(deal.variant, positions[mistake.at].board, blamed)) in names:
        names.remove(name)
    try:
        read_line(deal, " ".join(names), positions[mistake.at + 1])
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
        slices = sorted(self.times["slice"])
        figures = (
            f"{name} {1000 * median(times):.1f} (most {1000 * max(times):.1f})"
            for name, times in self.times.items()
        )
        nearly_all = f"999 slices in 1,000 under {1000 * slices[len(slices) * 999 // 1000]:.1f}"
        return f"  median ms: {', '.join(figures)}; {nearly_all}"


def judge_openings(games: list[LostGame]) -> None:
    """The first hint of each deal, and the game that follows it."""
    watch, lines = Stopwatch(), []
    for entry, _ in games:
        start = opening(entry.deal)
        advice = watch.last_of(advise(entry.deal, start, entry.solution()))
        lines.append(follow(entry.deal, start, advice.line))
    short = mean(line.won and line.longest_goal <= SHORT_GOAL for line in lines)
    print(f"  won {mean(line.won for line in lines):.0%}, in short goals {short:.0%}")
    print(f"  reshuffle with a lock near: {mean(bool(line.too_soon) for line in lines):.0%}")
    print(watch)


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


def judge_agreement(games: list[LostGame]) -> None:
    """Plays each deal by hints alone, and reviews that game with no word of who played it."""
    faulted = foreseen = 0
    for (deal, *_), win in ((entry, entry.solution()) for entry, _ in games):
        advice = last_of(advise(deal, opening(deal), win))
        foreseen += bool(advice.foreseen)
        faulted += bool(last_of(review(deal, advice.line)).mistakes)
    print(f"  say that only the look ahead wins: {foreseen / len(games):.0%}")
    print(f"  faulted by Review: {faulted / len(games):.0%}")


@cache
def can_be_won(variant: Variant, board: Board) -> bool:
    """In this pass, by brute force. Every line must end."""
    following = (moved(board, move) for move in legal_moves(variant, board))
    return is_won(variant, board) or any(can_be_won(variant, board) for board in following)


def lost_puzzles(seed: str, last: int = PUZZLES) -> Iterator[tuple[Entry, list[Turn], int]]:
    """Each with its line, and how many moves come before the one that lost."""
    rng = Random(seed)
    for _ in range(MOST_GAMES):
        entry = numbered(DEFAULT_VARIANT, rng.randint(1, last), PUZZLE)
        line = finished(game_of(hasty, entry.deal, rng))
        boards = [position.board for position in positions_along(entry.deal, line)]
        winnable = sum(can_be_won(DEFAULT_VARIANT, board) for board in boards)
        if winnable < len(boards):
            yield entry, line, winnable - 1


def judge_puzzles(count: int, seed: str) -> None:
    named = 0
    for entry, line, fatal in islice(lost_puzzles(seed), count):
        found = last_of(review(entry.deal, line, entry.solution()))
        named += found.losing.proved and found.mistakes[0].at == fatal
    print(f"the first mistake is the losing move, and proved so: {named} of {count}")


def judge_review(games: list[LostGame]) -> None:
    watch, gains, claims, harmless, causes = Stopwatch(), [], [], 0, Counter()
    for entry, played in games:
        for mistake in watch.last_of(review(entry.deal, played, entry.solution())).mistakes[:1]:
            gains.append(measured_gain(entry.deal, played, mistake))
            claims.append(mistake.gain)
            harmless += left_open(entry.deal, played, mistake)
            causes["losing move" if mistake.loses else mistake.cause] += 1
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
    judges = {
        "openings": judge_openings,
        "hints": judge_hints,
        "agree": judge_agreement,
        "review": judge_review,
        "way-back": judge_way_back,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=[*judges, "puzzles", "runs"])
    parser.add_argument("variants", nargs="*", metavar="GAME", default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="open")
    args = parser.parse_args()
    if args.what == "runs":
        even_runs()
        return
    if args.what == "puzzles":
        judge_puzzles(args.games, args.seed)
        return
    for variant in map(variant_named, args.variants):
        print(variant.name, flush=True)
        judges[args.what](list(islice(lost_games(variant, args.seed), args.games)))


if __name__ == "__main__":
    main()
