"""What a screen reader says of a move."""

from gaps.app.games.game import Game
from gaps.engine.board import Board, Move, run_lengths
from gaps.engine.position import RESHUFFLE
from gaps.engine.rules import Variant
from gaps.text import card_words, play_words
from gaps.text.card_words import spoken
from gaps.text.phrases import Phrase, passage


def spoken_move(game: Game) -> Phrase:
    """Of the action just made."""
    variant, action = game.variant, game.line[game.cursor - 1]
    before, now = game.positions[game.cursor - 1], game.position
    if action == RESHUFFLE:
        left = now.reshuffles_left
        what = play_words.RESHUFFLED(count=left) if left else play_words.RESHUFFLED_LAST
    else:
        what = _where_it_went(variant, now.board, action)
    old, new = run_lengths(variant, before.board), run_lengths(variant, now.board)
    gained = sum(new) - sum(old)
    finished = new.count(variant.full_run) > old.count(variant.full_run)
    return passage(
        what,
        play_words.CARDS_LOCKED(count=gained, total=sum(new)) if gained else None,
        play_words.ROW_FINISHED if finished else None,
    )


def spoken_undo(game: Game) -> Phrase:
    """Of the turn just taken back."""
    turn = game.line[game.cursor]
    if turn == RESHUFFLE:
        return passage(play_words.UNDONE, card_words.RESHUFFLE_WENT_BACK)
    row = turn.source // game.variant.width + 1
    return passage(play_words.UNDONE, card_words.WENT_BACK(card=spoken(turn.card), row=row))


def _where_it_went(variant: Variant, board: Board, move: Move) -> Phrase:
    row, column = divmod(move.gap, variant.width)
    card = spoken(move.card)
    if not column:
        return card_words.MOVED_TO_START(card=card, row=row + 1)
    if move.card in variant.fit_behind[board[move.gap - 1]]:
        return card_words.MOVED_AFTER(card=card, before=spoken(board[move.gap - 1]))
    return card_words.MOVED_BEFORE(card=card, after=spoken(board[move.gap + 1]))
