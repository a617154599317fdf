"""Statistics. While it is open, any skill that its picture still lacks is worked out."""

from contextlib import suppress
from dataclasses import replace

from gaps.app.actions import ShowStatistics
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.family import played_games
from gaps.app.panels.contents import Listed, StatisticsPanel
from gaps.app.records import statistics
from gaps.app.records.progress import GAMES_SHOWN
from gaps.app.records.skills import GAMES_CAUGHT_UP, Skills
from gaps.app.records.stars import stars_of
from gaps.app.screen import Screen
from gaps.engine.errors import InputError
from gaps.engine.variants import VARIANTS
from gaps.store.attempts import NO_SKILL, UNRATED, Result
from gaps.store.players import Player

ALL_GAMES = "all"


async def statistics_panel(
    asked: ShowStatistics, seat: Seat, current: CurrentGame, deals: DealDownloads
) -> StatisticsPanel:
    variant = VARIANTS.get(asked.variant, current.game.variant.plain)
    results = seat.player.log.results()
    would_look_empty = results and not any(result.variant == variant.id for result in results)
    opens_on = results[-1].variant if would_look_empty else variant.id
    asked = replace(asked, variant=asked.variant or opens_on)
    history = [result for result in results if asked.variant in (ALL_GAMES, result.variant)]
    latest = [r for r in statistics.counted_results(history) if r.skill != NO_SKILL][-GAMES_SHOWN:]
    weighed = statistics.unaided_alone(history) if asked.unaided else history
    listed = [result for result in history if result.unaided or not asked.unaided]
    recent = [
        Listed(result, stars_of([result], await deals.par(result.deal_id) if result.won else 0))
        for result in reversed(listed[-asked.listed :])
    ]
    return StatisticsPanel(
        asked,
        seat.player.id,
        played_games([seat.player], variant, VARIANTS[opens_on]),
        [r for r in latest[:-GAMES_CAUGHT_UP] if r.skill != UNRATED] + latest[-GAMES_CAUGHT_UP:],
        statistics.summarise(statistics.counted_results(weighed)),
        statistics.level_rows(weighed),
        recent,
        has_older=len(listed) > len(recent),
    )


async def rate_latest_games(player: Player, skills: Skills, screen: Screen) -> None:
    """The newest first, until the dialog is closed or shows something else."""
    shown = screen.panel
    while isinstance(shown, StatisticsPanel) and screen.panel is shown:
        waiting = [result for result in shown.latest if result.skill == UNRATED]
        if not waiting:
            return
        rated = waiting[-1]._replace(skill=await _skill(player, skills, waiting[-1]))
        if screen.panel is shown:
            latest = [rated if result.id == rated.id else result for result in shown.latest]
            screen.panel = shown = shown._replace(latest=latest)
            await screen.errands.painted()


async def _skill(player: Player, skills: Skills, result: Result) -> int:
    with suppress(InputError):  # its deal cannot be had just now, so it waits for another day
        return max(await skills.of_record(player, result), NO_SKILL)
    return NO_SKILL
