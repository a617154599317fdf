"""Solve any board. Tapped cards are typed into the same text that a paste would fill."""

import re

from gaps.app import actions
from gaps.app.actions import EntryAction
from gaps.app.games.address import address_of
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.dealing import Dealing
from gaps.app.panels.contents import EntryPanel
from gaps.app.ports import Browser
from gaps.app.screen import Screen
from gaps.engine.board import locked_count, run_lengths
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.notation import CARD_NAMES, board_text
from gaps.engine.position import RESHUFFLE
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS
from gaps.reading.reader import LONGEST_BOARD_TEXT, cards_in, read_board

LAST_WORD = re.compile(r"[^\s,;/]*$")


class BoardEntry:
    """What has been entered outlasts the dialog, so that one wrong card can be mended."""

    def __init__(
        self, current: CurrentGame, screen: Screen, dealing: Dealing, browser: Browser
    ) -> None:
        self._current, self._screen = current, screen
        self._dealing, self._browser = dealing, browser
        self._variant, self._reshuffles, self._text = DEFAULT_VARIANT, 0, ""
        self._was_shown = False
        self._before_taps: list[str] = []

    def handle(self, action: EntryAction) -> None:
        match action:
            case actions.ShowBoardEntry():
                if not self._was_shown:
                    self._begin_with(self._current.game.deal)
            case actions.EditBoard(variant, reshuffles, text):
                self._variant = VARIANTS[variant]
                self._reshuffles = min(reshuffles, self._variant.reshuffles)
                self._write(text)
            case actions.AddCard(name):
                self._add(name)
            case actions.TakeBackCard():
                shorter = LAST_WORD.sub("", self._text[:LONGEST_BOARD_TEXT].rstrip(" \t\n,;/"))
                self._text = self._before_taps.pop() if self._before_taps else shorter.rstrip()
            case actions.ClearBoard():
                self._before_taps.append(self._text)
                self._text = ""
            case actions.KeepRuns():
                self._keep_runs()
            case actions.PlayBoard():
                board = read_board(self._variant, self._text)
                deal = typed_deal(self._variant, board, self._reshuffles)
                self._dealing.visit(deal)
                self._browser.set_query(address_of(deal))
                return
        self._was_shown = True
        self._screen.open(self._panel())

    def _begin_with(self, deal: Deal) -> None:
        self._variant = deal.variant.plain
        self._reshuffles = deal.reshuffles if deal.is_typed else deal.variant.reshuffles
        self._text = board_text(deal.variant, deal.board) if deal.is_typed else ""

    def _panel(self) -> EntryPanel:
        game, row = self._current.game, self._open_row()
        place = None if row is None else (row + 1, len(cards_in(self._rows()[row])) + 1)
        has_runs = game.deal.is_typed and locked_count(game.variant, game.position.board) > 0
        entered = cards_in(self._text)
        return EntryPanel(self._variant, self._reshuffles, self._text, entered, place, has_runs)

    def _write(self, text: str) -> None:
        if text != self._text:
            self._text, self._before_taps = text, []

    def _rows(self) -> list[str]:
        rows = re.split(r"[\n/]", self._text[:LONGEST_BOARD_TEXT])
        return rows + [""] * (self._variant.rows - len(rows))

    def _open_row(self) -> int | None:
        """The first that is not full, so that runs which are already in can be filled out."""
        if len(cards_in(self._text)) >= self._variant.rows * self._variant.width:
            return None
        counts = (len(cards_in(row)) for row in self._rows()[: self._variant.rows])
        return next((row for row, count in enumerate(counts) if count < self._variant.width), None)

    def _add(self, name: str) -> None:
        row, rows = self._open_row(), self._rows()
        is_in = name != "--" and name in (CARD_NAMES[card] for card in cards_in(self._text))
        if row is not None and not is_in:
            rows[row] = f"{rows[row].strip()} {name}".strip()
            self._before_taps.append(self._text)
            self._text = "\n".join(rows).rstrip()

    def _keep_runs(self) -> None:
        """For the board after the player's real reshuffle, without what ours has just locked."""
        game = self._current.game
        is_ours = game.played[-1:] == [RESHUFFLE]
        board, left, _ = game.positions[game.cursor - is_ours]
        width = game.variant.width
        runs = (
            board[row * width : row * width + length]
            for row, length in enumerate(run_lengths(game.variant, board))
        )
        self._variant, self._reshuffles = game.variant, max(0, left - 1)
        self._write("\n".join(" ".join(CARD_NAMES[card] for card in run) for run in runs))
