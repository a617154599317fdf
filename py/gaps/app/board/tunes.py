"""What a change of the board sounds like."""

from gaps.app.games.game import Game
from gaps.app.ports import Tune
from gaps.engine.board import locked_count, run_lengths
from gaps.engine.position import RESHUFFLE, Position

LONGEST_CLIMB = 15  # moves


def tune_of(game: Game, before: Position) -> Tune:
    now, full_run = game.position, game.variant.full_run
    old, new = (run_lengths(game.variant, at.board) for at in (before, now))
    if game.complete:
        return Tune("win")
    if (now.reshuffles_left, now.extras) != (before.reshuffles_left, before.extras):
        return Tune("reshuffle")
    if not game.cursor or game.positions[game.cursor - 1] != before:
        return Tune("undo")
    if new.count(full_run) > old.count(full_run):
        return Tune("row")
    return Tune("lock" if sum(new) > sum(old) else "move", _climb(game))


def _climb(game: Game) -> int:
    """How many moves in a row led to the last one, each by leaving its gap or by locking too."""

    def locks(at: int) -> bool:
        old, new = (locked_count(game.variant, each.board) for each in game.positions[at : at + 2])
        return new > old

    def leads_on(at: int) -> bool:
        move, following = game.line[at : at + 2]
        return move != RESHUFFLE and (move.source == following.gap or (locks(at) and locks(at + 1)))

    last = first = game.cursor - 1
    while first and last - first < LONGEST_CLIMB and leads_on(first - 1):
        first -= 1
    return last - first
