"""Times the `gaps` command beside an empty Python: `python -m bench.command`."""

import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gaps.cli.deal_files import numbered
from gaps.engine.deals import seeded_deal
from gaps.engine.notation import board_text, line_text
from gaps.engine.position import RESHUFFLE
from gaps.engine.variants import VARIANTS
from tests.support import ADDICTION, losing_lines

GAPS = Path(sys.executable).with_name("gaps")


def seconds(command, text="", status=0):
    start = perf_counter()
    done = subprocess.run(command, input=text, text=True, capture_output=True)
    assert done.returncode == status, done.stderr
    return perf_counter() - start


def solve(variant_id):
    variant = VARIANTS[variant_id]
    board = board_text(variant, seeded_deal(variant, random.getrandbits(32)).board)
    return seconds([GAPS, "solve", "--variant", variant_id], board)


def coach(command, passes, tries=10):
    """After so many passes of the longest of some random games, all lost."""
    deal = numbered(ADDICTION, random.randint(1, ADDICTION.deals)).deal
    line = max(losing_lines(deal, tries), key=len)
    ends = [0, *(at for at, action in enumerate(line) if action == RESHUFFLE), len(line)]
    played = line_text(deal, line[: ends[passes]])
    return seconds([GAPS, command, "addiction", str(deal.number), "--played", played])


def on_any_deal(command, variant_id):
    return seconds([GAPS, command, variant_id, str(random.randint(1, VARIANTS[variant_id].deals))])


def main():
    with TemporaryDirectory() as out:
        cases = {
            "empty Python": lambda: seconds([sys.executable, "-c", ""]),
            "deal, of 2,000": lambda: on_any_deal("deal", "spaces"),
            "deal, of 10,000": lambda: on_any_deal("deal", "gaps"),
            "hint, from the deal": lambda: coach("hint", 0),
            "hint, after a pass": lambda: coach("hint", 1),
            "hint, after three passes": lambda: coach("hint", 3),
            "hint, Free Parking": lambda: on_any_deal("hint", "free-parking"),
            "hint, Double Montana": lambda: on_any_deal("hint", "double-montana"),
            "review, longest of 10 losses": lambda: coach("review", 4),
            "review, longest of 100": lambda: coach("review", 4, tries=100),
            "solve, Mini": lambda: solve("mini"),
            "solve, Addiction": lambda: solve("addiction"),
            "solve, Free Parking": lambda: solve("free-parking"),
            "solve, Double Montana": lambda: solve("double-montana"),
            "solve, refusing 10 MB": lambda: seconds([GAPS, "solve"], "7H " * 3_500_000, status=2),
            "build": lambda: seconds([GAPS, "build", "--out", out]),
        }
        times = {
            name: median(case() for _ in range(3 if name == "build" else 9))
            for name, case in cases.items()
        }
    for name, time in times.items():
        print(
            f"{name:30} {time * 1000:7.0f} ms  {time / times['empty Python']:6.1f} times empty Python"
        )


if __name__ == "__main__":
    main()
