"""Watch the solution, and replays."""

from gaps.app.game import Game
from gaps.app.selection import Marks
from gaps.app.share import friends_wins
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.packing import unpack
from gaps.engine.position import Line, opening
from gaps.engine.variants import VARIANTS
from gaps.solver.reasons import reason
from gaps.web.catalogue import numbered
from gaps.web.dom import Element
from gaps.web.hints import hints_for
from gaps.web.messages import Message
from gaps.web.page import Page
from gaps.web.panels.history import DROPPED, deal_and_moves
from gaps.web.stages.playback import Commentary, next_move, playback_for
from gaps.web.stages.review import find_latest_win


async def solution(page: Page, _: Element) -> None:
    game = page.session.game
    deal, guide = game.deal, await hints_for(page).guide()
    if deal.number:
        line: Line | None = (await numbered(deal.variant, deal.number)).solution()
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
    deal, packed = await deal_and_moves(page.session.players[player_id], int(result_id))
    if not packed:
        raise InputError(DROPPED)
    _watch(page, "Replay", deal, unpack(deal, packed), next_move)


async def friend(page: Page, button: Element) -> None:
    for win in friends_wins(page.session.vault):
        if str(win.result.id) == button.value:
            deal = (await numbered(VARIANTS[win.result.variant], win.result.number)).deal
            _watch(page, "Friend’s replay", deal, unpack(deal, win.packed), next_move)


def _watch(page: Page, title: str, deal: Deal, line: Line, commentary: Commentary) -> None:
    playback_for(page).open(title, deal, line, commentary, play=True)
    if page.game.ends_won:
        page.session.saw_solution(deal)


def _explained(game: Game) -> tuple[Message, Marks]:
    message, marks = next_move(game)
    if game.can_redo:
        why = reason(game.variant, game.position.board, game.line[game.cursor :])
        message = Message(f"{message.text} {why}")
    return message, marks
