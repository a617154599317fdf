"""What a move is heard as: by a screen reader, and as a tune."""

from gaps.app.games.game import Game
from gaps.app.ports import Tune
from gaps.engine.board import run_lengths
from gaps.engine.position import RESHUFFLE, Position
from gaps.text import card_words, play_words
from gaps.text.phrases import Phrase, passage


def spoken_move(game: Game) -> Phrase:
    """Of the action just made."""
    variant, action = game.variant, game.line[game.cursor - 1]
    before, now = game.positions[game.cursor - 1], game.position
    if action == RESHUFFLE:
        what = play_words.RESHUFFLED(count=now.reshuffles_left)
    else:
        row, column = divmod(action.gap, variant.width)
        what = card_words.moved(action.card, row, now.board[action.gap - 1] if column else None)
    old, new = run_lengths(variant, before.board), run_lengths(variant, now.board)
    gained = sum(new) - sum(old)
    finished = new.count(variant.full_run) > old.count(variant.full_run)
    return passage(
        what,
        play_words.CARDS_LOCKED(count=gained, total=sum(new)) if gained else None,
        play_words.ROW_FINISHED if finished else None,
    )


def tune_of(game: Game, before: Position) -> Tune:
    old, new = (run_lengths(game.variant, at.board) for at in (before, game.position))
    if game.complete:
        return "win"
    if (game.position.reshuffles_left, game.position.extras) != (
        before.reshuffles_left,
        before.extras,
    ):
        return "reshuffle"
    if new.count(game.variant.full_run) > old.count(game.variant.full_run):
        return "row"
    return "lock" if sum(new) > sum(old) else "move"
