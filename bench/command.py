"""Times the `gaps` command beside an empty Python: `python -m bench.command`."""

import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from gaps.engine.deals import seeded_deal
from gaps.engine.notation import board_text
from gaps.engine.variants import VARIANTS

GAPS = Path(sys.executable).with_name("gaps")


def seconds(command, text=""):
    start = perf_counter()
    subprocess.run(command, input=text, text=True, capture_output=True)
    return perf_counter() - start


def fresh_board(variant_id):
    return board_text(seeded_deal(VARIANTS[variant_id], random.getrandbits(32)).board)


def main():
    with TemporaryDirectory() as out:
        cases = {
            "empty Python": lambda: seconds([sys.executable, "-c", ""]),
            "deal, of 2,000": lambda: seconds(
                [GAPS, "deal", "spaces", str(random.randint(1, 2000))]
            ),
            "deal, of 10,000": lambda: seconds(
                [GAPS, "deal", "gaps", str(random.randint(1, 10_000))]
            ),
            "solve, Mini": lambda: seconds(
                [GAPS, "solve", "--variant", "mini"], fresh_board("mini")
            ),
            "solve, a new Addiction deal": lambda: seconds(
                [GAPS, "solve"], fresh_board("addiction")
            ),
            "solve, refusing 10 MB": lambda: seconds([GAPS, "solve"], "7H " * 3_500_000),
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
