"""A game's skill, and the simulated careful player's own games on a deal."""

from collections.abc import Collection
from itertools import count
from random import Random
from typing import NamedTuple

from gaps.coach.foresight import sees_a_lock
from gaps.coach.passes import passes_of
from gaps.coach.people import FORESIGHT, MOVES_PER_SLICE, SEEDS, careful, game_of
from gaps.engine.board import Board, is_stuck, is_won, locked_count
from gaps.engine.deals import Deal
from gaps.engine.position import Line, Position, Turn, positions_along
from gaps.engine.rules import Variant
from gaps.solver.layout import Layout
from gaps.solver.slices import Sliced

# The simulated games go on until they have made so many moves, within these bounds.
# A move with two decks counts twice.
EFFORT = 8_000
FEWEST_GAMES, MOST_GAMES = 6, 60


class _Pass(NamedTuple):
    start: Position
    locked: int  # at its end
    simulated: list[int]  # the cards locked at the end of each of the careful player's passes


def skill_of(
    deal: Deal, line: Line, hinted: Collection[int] = (), effort: int = EFFORT
) -> Sliced[int | None]:
    """From 0 to 100: how often the careful player ends a pass with fewer cards locked.

    Ties count as half. `hinted` holds the indexes of the turns that Hint gave. A pass with one is
    left out, as is one that was left unfinished or came after One more reshuffle.
    """
    variant, positions = deal.variant.plain, positions_along(deal, line)
    yield
    passes = [
        _Pass(positions[start], locked_count(variant, positions[end].board), [])
        for start, end in passes_of(line)[: deal.all_reshuffles + 1]
        if not any(start <= index <= end for index in hinted)
        and (end < len(line) or _is_played_out(variant, positions[end].board))
    ]
    if not passes:
        return None
    rng, moves = Random(deal.seed * SEEDS), 0
    for games in count(1):
        for each in passes:
            layout = Layout(variant, each.start.board)
            for _ in careful.playing(layout, rng):
                moves += 1
                if moves % MOVES_PER_SLICE == 0:
                    yield
            each.simulated.append(layout.locked)
        if _are_enough(games, moves * variant.decks, effort):
            break
    mean = sum(map(_share_beaten, passes)) / len(passes)
    return max(0, round(100 * (mean - _flattery(variant, passes))))


def _share_beaten(played: _Pass) -> float:
    worse = sum(locked < played.locked for locked in played.simulated)
    return (worse + played.simulated.count(played.locked) / 2) / len(played.simulated)


def _flattery(variant: Variant, passes: list[_Pass]) -> float:
    """How much a mean over these passes can be expected to flatter any player.

    A won pass ends the game, so it weighs more in the mean than a lost one, which has another
    after it. On Gentle deals that alone would add about seven points.
    """
    total = 0.0
    for number, (start, _, simulated) in enumerate(passes, 1):
        if start.reshuffles_left:
            chance = simulated.count(len(variant.deck)) / len(simulated)
            lead_of_a_win = (1 - chance) / 2
            extra_weight = 1 / number - 1 / (number + 1)
            total += chance * lead_of_a_win * extra_weight
    return total


def careful_game(deal: Deal, seed: int = 0) -> Sliced[list[Turn]]:
    """The careful player's line in one game, with the deal's own reshuffles and spares."""
    return game_of(careful, deal, Random(deal.seed * SEEDS + 1 + seed))


def careful_chance(deal: Deal) -> Sliced[float]:
    """The share of its games on the deal that the careful player wins. It is a rough estimate."""
    won = moves = 0
    for games in count(1):
        line = yield from careful_game(deal, games)
        won += is_won(deal.variant, positions_along(deal, line)[-1].board)
        moves += len(line)
        if _are_enough(games, moves * deal.variant.decks, EFFORT):
            break
    return won / games


def _are_enough(games: int, spent: int, effort: int) -> bool:
    return games == MOST_GAMES or (games >= FEWEST_GAMES and spent >= effort)


def _is_played_out(variant: Variant, board: Board) -> bool:
    if variant.may_never_stick:
        return not sees_a_lock(Layout(variant, board), FORESIGHT)
    return is_stuck(variant, board)
