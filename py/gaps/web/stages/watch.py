"""Watch the solution, and replays."""

from gaps.app.game import Game
from gaps.app.selection import Marks
from gaps.app.share import friends_wins
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.packing import unpack
from gaps.engine.position import Line, opening
from gaps.solver.reasons import reason
from gaps.web.catalogue import numbered
from gaps.web.dom import Element
from gaps.web.friends import verified_deal
from gaps.web.hints import hints_for
from gaps.web.messages import Message
from gaps.web.page import Page
from gaps.web.past import DROPPED, deal_and_moves
from gaps.web.stages.playback import Commentary, next_move, playback_for
from gaps.web.turning import find_latest_win


async def solution(page: Page, _: Element) -> None:
    game = page.session.game
    deal, guide = game.deal, await hints_for(page).guide()
    if deal.number:
        line: Line | None = (
            await page.unless_moved_on(numbered(deal.variant, deal.number))
        ).solution()
    else:
        page.messages.reply(Message("Looking for a win…", tone="thinking"))
        await find_latest_win(page, [])
        line = guide.known_win(opening(deal))
    if page.session.game is not game:
        return
    if not line:
        raise InputError("The computer found no win from this board’s start.")
    _watch(page, "Solution", deal, line, _explained)


async def own(page: Page, button: Element) -> None:
    player_id, result_id = button.value.split()
    deal, packed = await page.unless_moved_on(
        deal_and_moves(page.session.players[player_id], int(result_id))
    )
    if not packed:
        raise InputError(DROPPED)
    _watch(page, "Replay", deal, unpack(deal, packed), next_move)


async def friend(page: Page, button: Element) -> None:
    for win in friends_wins(page.session.vault):
        if str(win.result.id) == button.value:
            deal = await page.unless_moved_on(verified_deal(win))
            _watch(page, "Friend’s replay", deal, unpack(deal, win.packed), next_move)


def _watch(page: Page, title: str, deal: Deal, line: Line, commentary: Commentary) -> None:
    playback_for(page).open(title, deal, line, commentary, play=True)
    if page.game.ends_won:
        was_watched = page.session.game.watched
        page.session.saw_solution(deal)
        if page.session.game.watched != was_watched:
            page.messages.toast("Your game now stays out of the records")


def _explained(game: Game) -> tuple[Message, Marks]:
    message, marks = next_move(game)
    if game.can_redo:
        why = reason(game.variant, game.position.board, game.line[game.cursor :])
        message = Message(f"Move {game.cursor + 1} of {len(game.line)}. {why}")
    return message, marks
