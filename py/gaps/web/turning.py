"""Finds the latest position of the player's game from which the computer wins, and goes there."""

from asyncio import CancelledError

from gaps.app.jobs import as_turning, review_job
from gaps.app.phrases import counted
from gaps.engine.errors import InputError
from gaps.engine.position import Line, positions_along
from gaps.solver.coach import Turning
from gaps.web.dom import Element
from gaps.web.hints import hints_for
from gaps.web.messages import Message
from gaps.web.page import Page
from gaps.web.searcher import searcher

SEARCHING = Message("Looking for where a win slipped away…", tone="thinking")
NO_WIN = "The computer found no win from any point of this game that it tried."


async def find_latest_win(page: Page, played: Line) -> Turning | None:
    """Hints follow the win afterwards. Gives up if the player moves on meanwhile."""
    game, stage, moves = page.session.game, page.stage, page.session.game.moves
    guide = await hints_for(page).guide()
    positions = positions_along(game.deal, played)
    wins = (Turning(n, win) for n, at in enumerate(positions) if (win := guide.known_win(at)))
    turning = max(wins, default=None)
    async for answer, _ in searcher.answers(review_job(game.deal, played, turning)):
        if (page.session.game, page.stage, game.moves) != (game, stage, moves):
            raise CancelledError
        turning = as_turning(answer)
    if turning:
        guide.learn_win(positions[turning.played], turning.win)
    return turning


async def go_back(page: Page, _: Element) -> None:
    page.messages.reply(SEARCHING)
    turning = await find_latest_win(page, page.session.game.played)
    if turning is None:
        raise InputError(NO_WIN)
    rewind(page, turning.played)


def rewind(page: Page, cursor: int) -> None:
    game = page.session.game
    before, steps = game.position, game.cursor - cursor
    if game.undo(steps):
        went_back = f"Went back {counted(steps, 'move')}"
        page.played(before, f"{went_back}, to where the game can be won.")
        page.messages.toast(went_back)
    hints_for(page).ask()
