"""How an attempt ended."""

from datetime import date
from time import time
from typing import NamedTuple

from gaps.app.fields import ID_BITS, LAST_DAY, MOST, of_type, stored_variant
from gaps.app.game import Game
from gaps.app.score import score_parts
from gaps.engine.board import locked_count
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.notation import board_text
from gaps.engine.packing import is_packed, pack
from gaps.engine.reader import read_board, read_reshuffles
from gaps.engine.variants import VARIANTS, Variant


class Result(NamedTuple):
    variant: str
    id: int  # the attempt's
    number: int  # 0 for a board typed in
    ended: int  # Unix time
    day: int  # the ordinal of the player's date at that time
    daily: int  # the ordinal of the date whose deal it was, or 0
    won: int  # this, `watched` and `repeat` are 0 or 1
    locked: int
    seconds: int
    moves: int
    undos: int
    hints: int
    reshuffles: int  # used
    watched: int
    repeat: int

    @property
    def counts(self) -> bool:
        """Whether it enters the statistics and the leaderboard."""
        return bool(self.number) and not self.watched

    @property
    def score(self) -> int:
        return sum(score_parts(bool(self.won), self.locked, self.seconds, self.moves))

    def outranks(self, other: "Result") -> bool:
        """Of two endings of one attempt, the first win is final. Otherwise the later one stands."""
        if self.won and other.won:
            return (self.ended, self.moves) < (other.ended, other.moves)
        return (self.won, self.moves) > (other.won, other.moves)


def _limits(variant: Variant) -> dict[str, int]:
    return dict.fromkeys(Result._fields[1:], MOST) | {
        "id": 2**ID_BITS,
        "number": variant.deals,
        "ended": 2**37,
        "day": LAST_DAY,
        "daily": LAST_DAY,
        "won": 1,
        "locked": 4 * variant.full_run,
        "reshuffles": variant.reshuffles,
        "watched": 1,
        "repeat": 1,
    }


LIMITS = {variant.id: _limits(variant) for variant in VARIANTS.values()}


def read_result(row: list[object]) -> Result:
    result = Result._make(row)
    limits = LIMITS[stored_variant(result.variant).id]
    for value, (name, most) in zip(row[1:], limits.items(), strict=True):
        if type(value) is not int or not 0 <= value <= most:
            raise ValueError(f"{name} must be a whole number from 0 to {most}")
    if not result.day or result.won != (result.locked == limits["locked"]):
        raise ValueError("it contradicts itself")
    return result


def result_of(game: Game) -> Result:
    return Result(
        variant=game.variant.id,
        id=game.id,
        number=game.deal.number,
        ended=int(time()),
        day=date.today().toordinal(),
        daily=game.daily,
        won=int(game.won),
        locked=locked_count(game.variant, game.position.board),
        seconds=game.stopwatch.milliseconds // 1000,
        moves=game.moves,
        undos=game.undos,
        hints=game.hints,
        reshuffles=game.deal.reshuffles - game.position.reshuffles_left,
        watched=int(game.watched),
        repeat=int(game.repeat),
    )


def replay_of(game: Game) -> str:
    """The packed moves. A board typed in follows them, since no catalogue holds it."""
    deal = game.deal
    typed = [] if deal.number else [str(deal.reshuffles), board_text(deal.board, "/")]
    return " ".join([pack(deal, game.played), *typed])


def replay_parts(variant: Variant, replay: str) -> tuple[str, Deal | None]:
    packed, *typed = replay.split(" ", 2)
    if not is_packed(packed) or "\n" in replay:
        raise ValueError("its replay is damaged")
    if not typed:
        return packed, None
    reshuffles, board = typed
    return packed, typed_deal(
        variant, read_board(variant, board), read_reshuffles(variant, reshuffles)
    )


def read_row(row: list[object]) -> tuple[Result, str]:
    """A result's fields, then its replay, which is empty if it was dropped."""
    result, replay = read_result(row[:-1]), of_type(str, row[-1])
    if replay:
        replay_parts(VARIANTS[result.variant], replay)
    return result, replay
