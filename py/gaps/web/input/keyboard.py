"""The keys: arrows and Enter on the board, and shortcuts. One key does one thing."""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.actions import AnyAction
from gaps.app.panels.contents import Note
from gaps.app.view import GameBar
from gaps.engine.board import Cell
from gaps.web.dom import Event, is_turned, listen
from gaps.web.input import shortcuts
from gaps.web.input.menu import Menu
from gaps.web.page import Page
from gaps.web.view.board_view import cell_of
from js import document

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
PRESSING = ("Enter", " ")


class Keyboard:
    def __init__(self, page: Page, menu: Menu, do: Callable[[AnyAction], None]) -> None:
        self._page, self._board, self._menu, self._do = page, page.board, menu, do
        listen(document, "keydown", self._pressed)

    def _pressed(self, event: Event) -> None:
        # A form that the browser fills in sends this event with no key.
        if getattr(event, "key", None) and not event.altKey and self._takes(event):
            event.preventDefault()

    def _takes(self, event: Event) -> bool:
        view, key = self._page.view, event.key
        if key in PRESSING and event.repeat:  # or a held key would press whatever comes next
            return not event.target.matches("textarea, input, [data-repeats], #dialog-body")
        letter = shortcuts.letter_of(key, event.code)
        if view.panel is not None:
            resumes = view.panel == Note("pause") and letter == "p" and not event.repeat
            return resumes and self._act(actions.Close())
        if view.celebrating and not event.repeat:
            return self._act(actions.SkipCelebration()) and key in PRESSING
        if self._menu.is_open:
            if key == "Escape":
                self._menu.close()
            return False
        return self._on_board(event) or self._shortcut(event, letter)

    def _on_board(self, event: Event) -> bool:
        key, cell, width = event.key, cell_of(event), self._board.width
        if cell is None and key in PRESSING:
            return bool(event.target.matches("#board, body")) and self._play_hint()
        if cell is None:
            comes_to_board = key in ARROWS and not event.target.matches("input, select")
            if comes_to_board:
                self._board.focus()
            return comes_to_board
        row, column = divmod(cell, width)
        if key in ARROWS:
            down, across = reversed(ARROWS[key]) if is_turned() else ARROWS[key]
            row = min(max(row + down, 0), self._page.view.rows - 1)
            column = min(max(column + across, 0), width - 1)
        elif key in ("Home", "End"):
            column = 0 if key == "Home" else width - 1
        elif key in PRESSING:
            self._play(cell)
            return True
        else:
            return False
        self._move_focus(row * width + column)
        return True

    def _play(self, cell: Cell) -> None:
        self._do(actions.Tap(cell, pull=True))
        marks = self._page.view.marks
        if marks.options:
            self._board.focus(marks.options[0])

    def _play_hint(self) -> bool:
        """With the focus on nothing in particular, it is what the player is looking at."""
        marks = self._page.view.marks
        if marks.reshuffle:
            return self._act(actions.Reshuffle())
        return bool(marks.hinted and marks.arrow and self._act(actions.Tap(marks.arrow[0])))

    def _move_focus(self, cell: Cell) -> None:
        marks = self._page.view.marks
        if marks.rings and not marks.options:
            self._do(actions.ClearMarks())
        self._board.focus(cell)

    def _shortcut(self, event: Event, letter: str) -> bool:
        view = self._page.view
        is_own_game = isinstance(view.bar, GameBar)
        if letter == "escape":
            return self._act(actions.ClearMarks() if is_own_game else actions.Leave())
        if event.ctrlKey or event.metaKey:
            action = shortcuts.with_control(letter, event.shiftKey)
        elif letter == "backspace":
            action = actions.Undo()
        elif not view.letter_keys:
            return False
        elif letter == "g":
            return self._next_gap(backwards=event.shiftKey)
        elif letter in shortcuts.OPENING:
            return is_own_game and not event.repeat and self._act(shortcuts.OPENING[letter])
        else:
            action = shortcuts.ON_THE_BOARD.get(letter)
        if action is None or not view.takes_moves:
            return False
        self._board.focus()  # so that Enter then acts on the board, and not on a button
        if action in shortcuts.REPEATING or not event.repeat:
            self._do(action)
        if action == actions.Hint():
            self._board.focus_hint(self._page.view.marks)
        return True

    def _next_gap(self, backwards: bool) -> bool:
        """Or, while half of a move is made, the next choice for its other half."""
        cells, options = self._page.view.cells, self._page.view.marks.options
        gaps = options or [cell for cell, view in enumerate(cells) if view.state == "open"]
        here, way = self._board.tab_stop, -1 if backwards else 1
        if not self._board.has_focus():
            here -= way
        if gaps:
            self._move_focus(min(gaps, key=lambda gap: ((gap - here) * way - 1) % len(cells)))
        return True

    def _act(self, action: AnyAction) -> bool:
        self._do(action)
        return True
