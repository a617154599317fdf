"""Which deal comes next."""

from gaps.app.games.game import Game
from gaps.app.settings import Settings
from gaps.engine.catalogue import DEALS_PER_SHARD, DIFFICULTIES, LADDER, shard_and_line
from gaps.engine.deals import GENTLE, NUMBERED, PUZZLE, DealId
from gaps.engine.rules import Variant
from gaps.engine.variants import VARIANTS
from gaps.store.players import Player


def usual_game(on_table: Game, settings: Settings) -> Variant:
    """Puzzles and the daily Gentle deal are Addiction for everyone, whatever they like to play."""
    is_for_everyone = on_table.deal.source == PUZZLE or (
        on_table.daily and on_table.deal.source == GENTLE
    )
    return VARIANTS[settings["variant"]] if is_for_everyone else on_table.variant.plain


def next_deal(
    player: Player, variant: Variant, level: str, last: DealId | None, luck: int
) -> DealId:
    series = GENTLE if level == "gentle" else NUMBERED
    played = player.played(variant.id, series)
    passed = last.number if last and (last.variant, last.source) == (variant, series) else 0
    return DealId(variant, series, next_deal_number(variant, level, played, passed, luck))


def next_deal_number(variant: Variant, level: str, played: int, passed: int, luck: int) -> int:
    """`played` has a bit for each deal that was begun, and `passed` is the one on the table."""
    if level == "gentle":
        return next_rung(played, passed, luck)
    return next_number(variant, level, played | 1 << passed, luck)


def next_rung(played: int, passed: int, luck: int) -> int:
    """Gentle deals are a ramp, so they come in order, from the one on the table."""
    numbers = list(range(1, LADDER[GENTLE] + 1))
    in_turn = numbers[passed:] + numbers[: max(0, passed - 1)]
    return next((n for n in in_turn if not played >> n & 1), in_turn[luck % len(in_turn)])


def next_number(variant: Variant, difficulty: str, played: int, luck: int) -> int:
    """An unplayed deal from the earliest shard that has one, which is usually loaded already."""
    numbers = range(DIFFICULTIES.index(difficulty) + 1, variant.deals + 1, len(DIFFICULTIES))
    first = next((number for number in numbers if not played >> number & 1), None)
    if first is None:
        return numbers[luck % len(numbers)]
    shard_end = min((shard_and_line(first)[0] + 1) * DEALS_PER_SHARD, variant.deals)
    fresh = [n for n in range(first, shard_end + 1, numbers.step) if not played >> n & 1]
    return fresh[luck % len(fresh)]
