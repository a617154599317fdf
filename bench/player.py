"""Measures the computer player beside a plain beam search, on the same unfiltered deals.

python -m bench.player games [GAME ...] [--games N] [--seed WORD]
python -m bench.player verdicts

Each pass is a fresh `gaps solve`, so its start-up counts and it cannot see the reshuffles.
"""

import argparse
import csv
import heapq
import json
import os
import resource
import subprocess
import sys
import time
import zlib
from collections import Counter
from collections.abc import Callable
from functools import reduce
from pathlib import Path

from gaps.engine.board import Board, is_won, legal_moves, locked_count, moved
from gaps.engine.deals import Deal, reshuffled, seeded_deal, typed_deal
from gaps.engine.notation import board_text, read_line
from gaps.engine.rules import Variant
from gaps.engine.variants import DEFAULT_VARIANT, variant_named
from gaps.reading.reader import read_board

GAPS = Path(sys.executable).with_name("gaps")
CASES = Path(__file__).parent.parent / "tests" / "data" / "one-pass.tsv"
BASELINE_WIDTH = 1_000
FREER_WIDTH = 60  # where a game may never stick, and each position has many more moves
PATIENCE = 25  # moves with no new lock, after which the baseline gives such a pass up


def solve(variant: Variant, board: Board, left: int) -> tuple[str, Board]:
    """The command's verdict, and the board after its moves."""
    options = ["--variant", variant.id, "--reshuffles-left", str(left), "--json"]
    answer = json.loads(
        subprocess.check_output(
            [GAPS, "solve", *options], input=board_text(variant, board), text=True
        )
    )
    moves = read_line(typed_deal(variant, board, 0), " ".join(answer["moves"]))
    end = reduce(moved, moves, board)
    assert is_won(variant, end) == (answer["verdict"] == "win"), "the verdict and moves disagree"
    return answer["verdict"], end


def player(variant: Variant, board: Board, left: int) -> Board:
    return solve(variant, board, left)[1]


def baseline(variant: Variant, board: Board, _left: int) -> Board:
    """A beam that likes locked cards and open moves. Ends with the most cards locked."""
    seen, level, best, idle = {board}, [board], (-1, board), 0
    width = FREER_WIDTH if variant.may_never_stick else BASELINE_WIDTH
    while level and idle < PATIENCE and not is_won(variant, best[1]):
        scored = []
        idle += variant.may_never_stick
        for parent in level:
            moves = legal_moves(variant, parent)
            if variant.may_never_stick or not moves:
                locked = locked_count(variant, parent)
                idle = 0 if locked > best[0] else idle
                best = max(best, (locked, parent))
            for child in {moved(parent, move) for move in moves} - seen:
                seen.add(child)
                open_moves = min(variant.rows, len(legal_moves(variant, child)))
                scored.append((locked_count(variant, child) + 2 * open_moves, child))
        level = [child for _, child in heapq.nlargest(width, scored)]
    return best[1]


def winning_pass(play: Callable[[Variant, Board, int], Board], deal: Deal) -> int | None:
    """Counted from 1."""
    variant, board = deal.variant, deal.board
    for left in range(deal.reshuffles, -1, -1):
        board = play(variant, board, left)
        if is_won(variant, board):
            return deal.reshuffles - left + 1
        if left:
            assert not (variant.only_when_stuck and legal_moves(variant, board)), "not stuck"
            board = reshuffled(deal, board, left)
    return None


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def match(variant: Variant, games: int, seed: str) -> None:
    seeds = [zlib.crc32(f"{seed} {game}".encode()) << 32 for game in range(games)]
    costs = []
    for play in (player, baseline):
        start = cpu_seconds()
        passes = Counter(winning_pass(play, seeded_deal(variant, seed)) for seed in seeds)
        costs.append((cpu_seconds() - start) / games)
        print(
            f"{variant.id:16} {play.__name__:9} won {1 - passes[None] / games:6.1%}, "
            f"in the first pass {passes[1] / games:5.1%}, {costs[-1]:.2f} CPU s a game",
            flush=True,
        )
    print(f"{variant.id:16} the player takes {costs[0] / costs[1]:.1f} times the baseline's CPU")


def verdicts() -> None:
    results: Counter[str] = Counter()
    slowest = 0.0
    for case in csv.DictReader(CASES.read_text().splitlines(), delimiter="\t"):
        start = time.perf_counter()
        verdict, _ = solve(DEFAULT_VARIANT, read_board(DEFAULT_VARIANT, case["board"]), 0)
        slowest = max(slowest, time.perf_counter() - start)
        results[{case["verdict"]: "right", "unknown": "undecided"}.get(verdict, "wrong")] += 1
    counts = ", ".join(f"{results[kind]} {kind}" for kind in ("right", "wrong", "undecided"))
    print(f"{counts}; the slowest took {slowest:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measure", choices=("games", "verdicts"))
    parser.add_argument("variants", nargs="*", type=variant_named, metavar="GAME")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="bench")
    args = parser.parse_args()
    if args.measure == "verdicts":
        verdicts()
    else:
        for variant in args.variants or [DEFAULT_VARIANT]:
            match(variant, args.games, args.seed)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"peak memory {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


if __name__ == "__main__":
    main()
