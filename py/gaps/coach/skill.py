"""A game's skill, and the simulated careful player's own games on a deal."""

from collections.abc import Collection
from itertools import count
from random import Random

from gaps.coach.foresight import sees_a_lock
from gaps.coach.passes import passes_of
from gaps.coach.people import FORESIGHT, MOVES_PER_SLICE, SEEDS, careful, game_of
from gaps.engine.board import Board, is_stuck, is_won, locked_count
from gaps.engine.deals import Deal
from gaps.engine.position import Line, Turn, positions_along
from gaps.engine.rules import Variant
from gaps.solver.layout import Layout
from gaps.solver.slices import Sliced

# The simulated games go on until they have made so many moves on one deck, within these bounds.
MOVES = 8_000
FEWEST_GAMES, MOST_GAMES = 6, 60


def skill_of(deal: Deal, line: Line, hinted: Collection[int] = ()) -> Sliced[int | None]:
    """From 0 to 100: how often the careful player ends a pass with fewer cards locked.

    Ties count as half. `hinted` holds the indexes of the turns that Hint gave. A pass with one is
    left out, as is one that was left unfinished or came after One more reshuffle.
    """
    variant, positions = deal.variant.plain, positions_along(deal, line)
    yield
    passes = [
        (positions[start].board, locked_count(variant, positions[end].board))
        for start, end in passes_of(line)[: deal.all_reshuffles + 1]
        if not any(start <= index <= end for index in hinted)
        and (end < len(line) or _is_played_out(variant, positions[end].board))
    ]
    if not passes:
        return None
    rng, moves, shares = Random(deal.seed * SEEDS), 0, []
    for games in count(1):
        for board, locked in passes:
            layout = Layout(variant, board)
            for _ in careful.playing(layout, rng):
                moves += 1
                if moves % MOVES_PER_SLICE == 0:
                    yield
            shares.append(0.5 if layout.locked == locked else float(layout.locked < locked))
        if _are_enough(variant, games, moves):
            break
    return round(100 * sum(shares) / len(shares))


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
        if _are_enough(deal.variant, games, moves):
            break
    return won / games


def _are_enough(variant: Variant, games: int, moves: int) -> bool:
    return games == MOST_GAMES or (games >= FEWEST_GAMES and moves * variant.decks >= MOVES)


def _is_played_out(variant: Variant, board: Board) -> bool:
    if variant.may_never_stick:
        return not sees_a_lock(Layout(variant, board), FORESIGHT)
    return is_stuck(variant, board)
