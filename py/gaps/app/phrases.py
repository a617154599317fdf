"""The words for a deal, a move and the state of play."""

from gaps.app.cells import gap_place
from gaps.engine.board import run_lengths
from gaps.engine.catalogue import difficulty_of
from gaps.engine.notation import card_words
from gaps.engine.position import RESHUFFLE, Action, Position
from gaps.engine.variants import Variant


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def deal_name(number: int, daily: int = 0) -> str:
    if not number:
        return "Your own board"
    return f"{'Daily deal' if daily else 'Deal'} {number} · {difficulty_of(number).title()}"


def spoken_action(variant: Variant, before: Position, action: Action, now: Position) -> str:
    if action == RESHUFFLE:
        text = f"Reshuffled. {counted(now.reshuffles_left, 'reshuffle')} left."
    else:
        text = f"{card_words(action.card)} moved {gap_place(variant, before.board, action.gap)}."
    old, new = run_lengths(variant, before.board), run_lengths(variant, now.board)
    if sum(new) > sum(old):
        text += f" {counted(sum(new) - sum(old), 'card')} locked, {sum(new)} in all."
    if new.count(variant.full_run) > old.count(variant.full_run):
        text += " Row finished."
    return text.replace("moved at", "moved to")
