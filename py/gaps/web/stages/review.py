"""Review, and going back to the latest position from which the computer found a win."""

from asyncio import CancelledError

from gaps.app.game import Game
from gaps.app.jobs import as_turning, review_job
from gaps.app.phrases import counted
from gaps.app.selection import Marks
from gaps.engine.errors import InputError
from gaps.engine.position import Line, positions_along
from gaps.solver.coach import Turning
from gaps.web.dom import Element
from gaps.web.hints import hints_for
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.searcher import searcher
from gaps.web.stages.playback import action_name, marks_for, next_move, playback_for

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


async def show(page: Page, _: Element) -> None:
    game, playback = page.session.game, playback_for(page)
    found: list[Turning | None] = []

    def commentary(shown: Game) -> tuple[Message, Marks]:
        message, marks = next_move(shown)
        if not found:
            return SEARCHING, marks
        turning = found[0]
        if turning is None:
            return Message(f"{message.text} {NO_WIN}"), marks
        if shown.cursor != turning.played:
            offer = Offer("Show the slip", "stages.playback.seek", str(turning.played))
            return Message(message.text, (offer,)), marks
        offer = Offer("Play from here", "stages.review.play_from", str(turning.played))
        better = marks_for(shown.position.board, turning.win[0])
        return Message(_verdict(shown, turning), (offer,)), better

    playback.open("Review", game.deal, game.played, commentary, play=False)
    found.append(await find_latest_win(page, game.played))
    playback.go_to(found[0].played if found[0] else page.game.cursor)


def _verdict(game: Game, turning: Turning) -> str:
    played, better = action_name(game.line[turning.played]), action_name(turning.win[0])
    if game.line[turning.played].card == turning.win[0].card:
        better += " in the marked gap"
    outcome = "no win was possible" if turning.proved else "the computer found no win"
    return f"Move {turning.played + 1}: after {played}, {outcome}. It wins with {better}."


def play_from(page: Page, button: Element) -> None:
    page.set_stage(None)
    _rewind(page, int(button.value))


async def go_back(page: Page, _: Element) -> None:
    page.messages.reply(SEARCHING)
    turning = await find_latest_win(page, page.session.game.played)
    if turning is None:
        raise InputError(NO_WIN)
    _rewind(page, turning.played)


def _rewind(page: Page, cursor: int) -> None:
    game = page.session.game
    before, steps = game.position, 0
    while game.cursor > cursor and game.undo():
        steps += 1
    page.played(before, f"Went back {counted(steps, 'move')}, to where the game can be won.")
    hints_for(page).ask()
