"""The map of puzzles, and the positions from the player's own games that it starts with."""

from gaps.app.data.seat import Seat
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.panels.contents import PuzzlesPanel, ToMend
from gaps.app.records.own_mistakes import OwnMistakes
from gaps.app.records.stars import stars_of
from gaps.app.screen import Screen
from gaps.engine.catalogue import LADDER
from gaps.engine.chapters import CHAPTERS, chapter_of
from gaps.engine.deals import PUZZLE, DealId
from gaps.engine.variants import DEFAULT_VARIANT
from gaps.store.attempts import Result

LATEST_GAMES = 10
MOST_TO_MEND = 3


async def puzzles_panel(
    chapter_id: str, seat: Seat, deals: DealDownloads, mistakes: OwnMistakes
) -> PuzzlesPanel:
    wins: dict[int, list[Result]] = {}
    last = 0
    for result in seat.player.log.results():
        if result.series == PUZZLE and result.number <= LADDER[PUZZLE] and result.counts:
            last = result.number
            if result.won:
                wins.setdefault(result.number, []).append(result)
    stars = {
        number: stars_of(attempts, await deals.par(DealId(DEFAULT_VARIANT, PUZZLE, number)))
        for number, attempts in wins.items()
    }
    in_turn = [*range(max(last, 1), LADDER[PUZZLE] + 1), *range(1, last)]
    following = next((number for number in in_turn if number not in wins), in_turn[0])
    chosen = next((chapter for chapter in CHAPTERS if chapter.id == chapter_id), None)
    played = seat.player.played(DEFAULT_VARIANT.id, PUZZLE)
    return PuzzlesPanel(
        stars,
        tried={number for number in in_turn if played >> number & 1},
        next=following,
        open=chosen or chapter_of(following) or CHAPTERS[0],
        was_chosen=chosen is not None,
        to_mend=_to_mend(seat, mistakes),
    )


async def find_positions(seat: Seat, mistakes: OwnMistakes, screen: Screen) -> None:
    """Fills in the map's positions one by one, for as long as it is open."""

    def is_open() -> bool:
        return isinstance(screen.panel, PuzzlesPanel)

    while isinstance(screen.panel, PuzzlesPanel) and not mistakes.is_studying:
        screen.panel = screen.panel._replace(to_mend=_to_mend(seat, mistakes))
        waiting = next((loss for loss, board in screen.panel.to_mend if board is None), None)
        kept = waiting and seat.player.log.row(waiting.id)
        if kept is None:
            return
        screen.errands.changed()
        await mistakes.study(kept, is_open)


def _to_mend(seat: Seat, mistakes: OwnMistakes) -> list[ToMend]:
    """The latest losses, newest first. Of several games of one deal, only the last counts."""
    log = seat.player.log
    found: list[ToMend] = []
    latest = [result for result in log.latest(LATEST_GAMES) if result.counts]
    last_at_deal = {result.deal_id: result for result in latest}
    for result in reversed(latest):
        is_mended = str(result.id) in seat.state.mended
        if result.won or is_mended or result != last_at_deal[result.deal_id]:
            continue
        studied = mistakes.known(result)
        if _was_left_early(result) or (studied and studied.board is None):
            continue
        if len(found) < MOST_TO_MEND and (kept := log.row(result.id)) and kept.replay:
            found.append(ToMend(result, studied.board if studied else None))
    return found


def _was_left_early(loss: Result) -> bool:
    """In its first pass, with others to come."""
    has_reshuffles = loss.series != PUZZLE and loss.deal_id.variant.reshuffles > 0
    return has_reshuffles and not loss.reshuffles
