"""Plays a line on the table, with pause, step and speed."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from gaps.app.game import Game
from gaps.app.phrases import counted
from gaps.app.selection import Marks
from gaps.engine.board import Board
from gaps.engine.deals import Deal
from gaps.engine.notation import card_symbol
from gaps.engine.position import RESHUFFLE, Action, Line
from gaps.web.dom import Element, Timer, by_id
from gaps.web.markup import fill
from gaps.web.messages import Message
from gaps.web.page import Page, Stage

Commentary: TypeAlias = Callable[[Game], tuple[Message, Marks]]


def action_name(action: Action) -> str:
    return "a reshuffle" if action == RESHUFFLE else card_symbol(action.card)


def marks_for(board: Board, action: Action) -> Marks:
    return {} if action == RESHUFFLE else {board.index(action.card): "advice", action.gap: "advice"}


def next_move(game: Game) -> tuple[Message, Marks]:
    if not game.can_redo:
        end = "Won" if game.won else "It ended here"
        return Message(f"{end}, after {counted(game.cursor, 'move')}."), {}
    action = game.line[game.cursor]
    text = f"Move {game.cursor + 1} of {len(game.line)}: {action_name(action)}."
    return Message(text), marks_for(game.position.board, action)


class Playback:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._stage: Stage | None = None
        self._commentary: Commentary = next_move
        self._timer = Timer(lambda: self.go_to(page.game.cursor + 1, self.playing))
        self.playing = False
        page.on_draw.append(self._drawn)

    @property
    def game(self) -> Game | None:
        """None once the player has left."""
        return self._stage.game if self._stage and self._page.stage is self._stage else None

    def open(self, title: str, deal: Deal, line: Line, commentary: Commentary, play: bool) -> None:
        game = Game(deal, line)
        self._commentary, self.playing = commentary, play
        bar = fill("stages.playback", length=len(line))
        self._stage = Stage(title, game, bar, False, lambda: commentary(game)[0])
        self._page.set_stage(self._stage)

    def go_to(self, cursor: int, playing: bool = False) -> None:
        if game := self.game:
            game.moves = game.cursor = min(max(cursor, 0), len(game.line))
            self.playing = playing and game.can_redo
            self._page.draw()

    def _drawn(self) -> None:
        self._timer.stop()
        if game := self.game:
            self._page.board.mark("data-mark", self._commentary(game)[1])
            by_id("seek").value = game.cursor
            label = fill("stages.pause" if self.playing else "stages.play")
            if by_id("play").value != label:  # redrawing it in mid-click would lose the click
                by_id("play").innerHTML = by_id("play").value = label
            if self.playing:
                self._timer.start(int(by_id("pace").value))


@cache
def playback_for(page: Page) -> Playback:
    return Playback(page)


def toggle(page: Page, _: Element) -> None:
    playback, game = playback_for(page), page.game
    playback.go_to(game.cursor if game.can_redo else 0, not playback.playing)


def step(page: Page, button: Element) -> None:
    playback_for(page).go_to(page.game.cursor + int(button.value))


def seek(page: Page, slider: Element) -> None:
    playback_for(page).go_to(int(slider.value))
