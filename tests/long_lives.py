"""Storage as years of friends' links and unfinished games would leave it."""

import random

from gaps.app.games.game import Game
from gaps.cli.deal_files import numbered
from gaps.engine.position import RESHUFFLE
from gaps.store.links import SharedResult
from tests.support import ADDICTION, past_games

FRIENDS = 8


def friends_results(count, seed=0, deals=200):
    """True wins, by the computer's lines."""
    rng = random.Random(seed)
    entries = [numbered(ADDICTION, rng.randint(1, ADDICTION.deals)) for _ in range(deals)]
    wins = [(entry, entry.solution()) for entry in entries]
    senders = [rng.getrandbits(40) for _ in range(FRIENDS)]
    shared = []
    for result, _ in past_games(count, seed + 1):
        (entry, line), friend = rng.choice(wins), rng.randrange(FRIENDS)
        win = result._replace(
            number=entry.deal.number,
            won=1,
            locked=len(ADDICTION.deck),
            moves=len(line) + 2 * result.undos + result.hints,
            reshuffles=line.count(RESHUFFLE),
        )
        shared.append(SharedResult(f"Friend {friend}", win, entry.packed_solution, senders[friend]))
    return shared


def games_set_aside(count, turns=20):
    """Deals 1 and up, each begun and left waiting. The latest comes first."""
    saves = []
    for number in range(count, 0, -1):
        entry = numbered(ADDICTION, number)
        game = Game(entry.deal, entry.solution()[:turns])
        game.cursor = game.moves = turns
        game.order = number
        saves.append(game.saved(60_000))
    return saves
