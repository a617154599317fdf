"""How the computer and the simulated careful player do at a daily deal."""

from typing import NamedTuple

from gaps.app.errands import Errands
from gaps.app.games.deal_downloads import DealDownloads, DownloadError
from gaps.coach.skill import careful_game
from gaps.engine.deals import NUMBERED, Deal, DealId
from gaps.engine.outcome import Outcome, outcome_of
from gaps.engine.position import Line, positions_along
from gaps.engine.rules import MOST_SPARES, HouseRules


class Performance(NamedTuple):
    """They take no time, so they have no score."""

    deal: DealId
    outcome: Outcome
    moves: int


class Simulated(NamedTuple):
    computer: Performance | None = None
    careful: Performance | None = None


async def simulated(wanted: DealId | None, deals: DealDownloads, errands: Errands) -> Simulated:
    """It is the same for everyone: on the numbered deal, the careful player has every spare."""
    try:
        entry = wanted and await deals.entry(wanted)
    except DownloadError:
        entry = None
    if entry is None:
        return Simulated()
    deal = entry.deal.under(HouseRules(MOST_SPARES if entry.deal.source == NUMBERED else 0))
    line = await errands.result_of(careful_game(deal))
    return Simulated(_performance(entry.deal, entry.solution()), _performance(deal, line))


def _performance(deal: Deal, line: Line) -> Performance:
    return Performance(deal.id, outcome_of(deal, positions_along(deal, line)), len(line))
