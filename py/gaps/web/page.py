"""The page's parts, and the one way round them: change the game, save it, draw what changed."""

import json
from asyncio import CancelledError
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from gaps.app.cells import cell_views
from gaps.app.game import Game
from gaps.app.phrases import deal_name, spoken_action
from gaps.app.selection import Marks, Showing, tap
from gaps.app.session import Session
from gaps.app.settings import LOOKS
from gaps.engine.board import Cell
from gaps.engine.position import Action, Position
from gaps.web.board import BoardView
from gaps.web.clock import Clock
from gaps.web.dialog import Dialog
from gaps.web.dom import by_id, root, set_attribute
from gaps.web.markup import Markup
from gaps.web.messages import Message, Messages
from gaps.web.status import Status, state_of_play
from js import document, window

T = TypeVar("T")

LOOK = "look"  # read by js/look.js


class Stage(NamedTuple):
    """A game that borrows the table, and is never saved."""

    title: str
    game: Game
    bar: Markup
    playable: bool
    caption: Callable[[], Message]


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.board = BoardView()
        self.messages = Messages()
        self.status = Status()
        self.clock = Clock(session)
        self.dialog = Dialog(self.sync_clock)
        self.stage: Stage | None = None
        self.selected: Cell | None = None
        self.marks: Marks = {}  # the answer to the last tap, which outranks a preview
        self.on_draw: list[Callable[[], None]] = []
        self.on_play: list[Callable[[Position], None]] = []  # given the position before
        self._laid_out: Game | None = None

    @property
    def game(self) -> Game:
        """The one on the table."""
        return self.stage.game if self.stage else self.session.game

    @property
    def takes_moves(self) -> bool:
        return self.stage is None or self.stage.playable

    def is_on(self, setting: str) -> bool:
        return self.session.settings[setting] == "on"

    async def unless_moved_on(self, download: Awaitable[T]) -> T:
        """A deal that arrives after the player has turned to something else is not wanted."""
        before = self._moment()
        arrived = await download
        if self._moment() != before:
            raise CancelledError
        return arrived

    def tap(self, cell: Cell, pull: bool = False) -> None:
        pull = pull or self.session.settings["gap-click"] == "pull"
        intent = tap(self.game.variant, self.game.position.board, cell, self.selected, pull)
        if isinstance(intent, Showing):
            self.show(intent)
        else:
            self.play(intent)

    def show(self, showing: Showing) -> None:
        self.selected, self.marks = showing.selected, showing.marks
        self.board.mark("data-mark", showing.marks)
        self.board.mark("data-step", {})
        state = None if self.stage else state_of_play(self.game)
        self.messages.reply(
            Message(showing.text, state.offers if state else ()) if showing.text else None
        )

    def play(self, action: Action) -> None:
        game, before = self.game, self.game.position
        if game.play(action):
            self.played(before, spoken_action(game.variant, before, action, game.position))

    def played(self, before: Position, spoken: str) -> None:
        """After the game on the table has moved on from `before`."""
        if not self.stage:
            self.session.save()
        self.draw()
        if not self.game.actions:
            spoken += " You won." if self.game.won else " The game is over."
        self.messages.announce(spoken)
        for listener in self.on_play:
            listener(before)

    def draw(self) -> None:
        game = self.game
        views = cell_views(game.variant, game.position.board)
        old, self._laid_out = self._laid_out, game
        if old is None or old.id != game.id:
            self._lay_out(game)
            self.board.lay_out(views, dealt=not (game.started or self.stage))
        else:
            self.board.draw(views)
        self.selected, self.marks = None, {}
        self.board.mark("data-mark", {})
        self.board.mark("data-step", {})
        self.status.draw(game)
        self.messages.board_changed(self.stage.caption() if self.stage else state_of_play(game))
        self.sync_clock()
        for listener in self.on_draw:
            listener()

    def set_stage(self, stage: Stage | None) -> None:
        was_staged, self.stage = self.stage is not None, stage
        self.dialog.close()
        bar = by_id("stage-bar")
        bar.innerHTML = stage.bar if stage else ""
        bar.hidden, by_id("controls").hidden = stage is None, stage is not None
        set_attribute(root, "data-stage", "on" if stage else "")
        self.draw()
        if stage:
            bar.querySelector("[data-first]").focus()
        elif was_staged:
            self.board.focus(self.board.focus_cell)

    def wear_settings(self) -> None:
        settings = self.session.settings
        look = {name: settings[name] for name in LOOKS}
        window.wearLook(json.dumps(look | {"width": self.game.variant.width}))
        own = json.dumps(look | {"width": self.session.game.variant.width})
        if self.session.vault.read(LOOK, str) != own:
            self.session.vault.write(LOOK, own)
        self.board.set_design(settings["design"])
        self.status.player_name.set(self.session.player.name or "Players")

    def sync_clock(self) -> None:
        self.clock.sync(not (self.stage or document.hidden or self.dialog.is_open))

    def _moment(self) -> object:
        return self.game.id, self.game.moves, self.dialog.is_open and self.dialog.panels_shown

    def _lay_out(self, game: Game) -> None:
        self.wear_settings()
        self.status.game_name.set(self.stage.title if self.stage else game.variant.name)
        name = deal_name(game.deal.number, game.daily)
        if self.stage:
            name = f"{game.variant.name} {game.deal.number or ''}"
        self.status.deal_name.set(name)
