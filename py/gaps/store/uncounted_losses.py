"""Format 1 kept a game that was over as one in progress. It was lost when it was last touched."""

from datetime import date

from gaps.engine.board import is_won
from gaps.engine.position import Line, legal_turns, positions_along
from gaps.store.attempts import KeptResult, SavedGame
from gaps.store.replays import replay_text


def uncounted_loss(game: SavedGame, line: Line, now: float) -> tuple[SavedGame, KeptResult] | None:
    """The game as it should have been saved, and its result."""
    if not (game.undecided and game.started):
        return None
    played, variant = line[: game.cursor], game.deal.variant
    positions = positions_along(game.deal, played)
    if legal_turns(variant, positions[-1]) or is_won(variant, positions[-1].board):
        return None
    over = game._replace(stage="over", revision=game.revision + 1)
    touched = int(min(game.order or now, now))
    result = over.result(positions, touched, date.fromtimestamp(touched).toordinal())
    return over, KeptResult(result, replay_text(game.deal, played))
