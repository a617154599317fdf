"""Where For me settles simulated players, on the catalogue's deals and their real reshuffles.

python -m bench.for_me [GAME ...] [--person NAME] [--players N] [--games N]
"""

import argparse
from collections import Counter
from functools import cache
from random import Random
from statistics import mean

from gaps.app.games.next_deal import next_deal_number
from gaps.app.records.for_me import Trial, step_for
from gaps.cli.deal_files import entries
from gaps.coach.people import at_random, careful, game_of, seeing
from gaps.engine.board import is_won
from gaps.engine.deals import GENTLE, NUMBERED
from gaps.engine.position import positions_along
from gaps.engine.rules import HouseRules
from gaps.engine.variants import DEFAULT_VARIANT, variant_named
from gaps.solver.slices import finished

PEOPLE = {"random": at_random, "sees 1": seeing(1), "careful": careful, "sees 5": seeing(5)}
SETTLING = 20  # games that are left out of the share won

catalogue = cache(entries)


def wins(person, deal, rng):
    line = finished(game_of(person, deal, rng))
    return is_won(deal.variant, positions_along(deal, line)[-1].board)


def career(person, variant, games, rng):
    trials, played = [], {GENTLE: 0, NUMBERED: 0}
    for _ in range(games):
        step = step_for(variant, trials)
        series = GENTLE if step.is_gentle else NUMBERED
        number = next_deal_number(variant, step.level, played[series], 0, rng.getrandbits(32))
        played[series] |= 1 << number
        deal = catalogue(variant, series)[number - 1].deal.under(HouseRules(step.spares))
        trials.append(Trial(variant.id, step, wins(person, deal, rng)))
    return trials


def report(name, variant, players, games):
    rng = Random(f"for me {variant.id} {name}")
    careers = [career(PEOPLE[name], variant, games, rng) for _ in range(players)]
    settled = [trial for trials in careers for trial in trials[SETTLING:]]
    shuffled = mean(not trial.step.is_gentle for trials in careers for trial in trials)
    [(usual, _)] = Counter(trial.step for trial in settled).most_common(1)
    return (
        f"{variant.id:17} {name:8} won {mean(trial.won for trial in settled):4.0%}"
        f"  true shuffles {shuffled:4.0%}  mostly on {usual.level} with {usual.spares} spare"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", type=variant_named, metavar="GAME")
    parser.add_argument("--players", type=int, default=5, help="of each kind")
    parser.add_argument("--games", type=int, default=100, help="for each player")
    parser.add_argument("--person", action="append", choices=PEOPLE, help="default: all")
    args = parser.parse_args()
    for variant in args.variants or [DEFAULT_VARIANT]:
        for name in args.person or PEOPLE:
            print(report(name, variant, args.players, args.games), flush=True)


if __name__ == "__main__":
    main()
