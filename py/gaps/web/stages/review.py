"""Review: steps through a lost game, and shows the move at which a win slipped away."""

from gaps.app.game import Game
from gaps.app.selection import Marks
from gaps.solver.coach import Turning
from gaps.web.dom import Element
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.stages.playback import action_name, marks_for, next_move, playback_for
from gaps.web.turning import NO_WIN, SEARCHING, find_latest_win, rewind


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
        board, slip = shown.position.board, shown.line[turning.played]
        marks = {board.index(slip.card): "wanted"} if slip.card else {}
        return Message(_verdict(shown, turning), (offer,)), marks | marks_for(board, turning.win[0])

    playback.open("Review", game.deal, game.played, commentary, play=False)
    found.append(await find_latest_win(page, game.played))
    playback.go_to(found[0].played if found[0] else page.game.cursor)


def _verdict(game: Game, turning: Turning) -> str:
    played, better = action_name(game.line[turning.played]), action_name(turning.win[0])
    if game.line[turning.played].card == turning.win[0].card:
        better += " in the marked gap"
    outcome = "no win was possible" if turning.proved else "the computer found no win"
    slip = f"Move {turning.played + 1}: after {played}, {outcome}."
    return f"{slip} Instead, {better} leads to a win."


def play_from(page: Page, button: Element) -> None:
    page.set_stage(None)
    rewind(page, int(button.value))
