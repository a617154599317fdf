"""Solve any board. Tapped cards are typed into the same text that a paste would fill."""

import re
from contextlib import suppress
from itertools import chain

from gaps.app import actions
from gaps.app.actions import EntryAction
from gaps.app.games.address import address_of
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.dealing import Dealing
from gaps.app.panels.contents import EntryPanel
from gaps.app.ports import Ports
from gaps.app.screen import Screen
from gaps.engine.board import locked_count, rows_of, run_lengths
from gaps.engine.cards import GAP, Card, rank_of
from gaps.engine.deals import Deal, typed_deal
from gaps.engine.errors import InputError
from gaps.engine.notation import CARD_NAMES, CARDS_BY_NAME, board_text
from gaps.engine.position import RESHUFFLE
from gaps.engine.rules import HouseRules, Variant
from gaps.engine.variants import DEFAULT_VARIANT, VARIANTS
from gaps.reading.reader import LONGEST_BOARD_TEXT, cards_in, read_board
from gaps.store import keys

LAST_WORD = re.compile(r"[^\s,;/]*$")
# The game, the reshuffles left, whether 2s may change rows, and the text.
DRAFT = re.compile(rf"({'|'.join(VARIANTS)}) (\d) ([01]) (.*)", re.DOTALL)


class BoardEntry:
    """What is entered outlasts the dialog and a reload, so that one wrong card can be mended."""

    def __init__(
        self, current: CurrentGame, screen: Screen, dealing: Dealing, ports: Ports
    ) -> None:
        self._current, self._screen, self._dealing = current, screen, dealing
        self._browser, self._tab = ports.browser, ports.tab
        self._variant, self._reshuffles, self._text = DEFAULT_VARIANT, 0, ""
        self._was_shown = False
        self._before_taps: list[str] = []

    def handle(self, action: EntryAction) -> None:
        match action:
            case actions.ShowBoardEntry():
                if not self._was_shown:
                    self._begin()
            case actions.EditBoard(variant, reshuffles, text, twos):
                self._edit(VARIANTS[variant], twos, reshuffles, text)
            case actions.AddCard(name):
                self._add(CARDS_BY_NAME[name])
            case actions.TakeBackCard():
                shorter = LAST_WORD.sub("", self._text[:LONGEST_BOARD_TEXT].rstrip(" \t\n,;/"))
                self._text = self._before_taps.pop() if self._before_taps else shorter.rstrip()
            case actions.ClearBoard():
                self._before_taps.append(self._text)
                self._text = ""
            case actions.KeepRuns():
                self._keep_runs()
            case actions.PlayBoard():
                self._play()
                return
        self._was_shown = True
        self._keep_draft()
        self._screen.open(self._panel())

    def _begin(self) -> None:
        if draft := DRAFT.fullmatch(self._tab.get(keys.BOARD_DRAFT) or ""):
            variant, reshuffles, twos, text = draft.groups()
            self._edit(VARIANTS[variant], twos == "1", int(reshuffles), text)
        else:
            self._begin_with(self._current.game.deal)

    def _begin_with(self, deal: Deal) -> None:
        text = board_text(deal.variant, deal.board) if deal.is_typed else ""
        reshuffles = deal.reshuffles if deal.is_typed else deal.variant.reshuffles
        self._edit(deal.variant, deal.variant.starters_move, reshuffles, text)

    def _edit(self, variant: Variant, twos: bool, reshuffles: int, text: str) -> None:
        house = HouseRules(starters_move=twos and variant.has_loose_starters)
        self._variant = variant.under(house)
        self._reshuffles = min(reshuffles, self._variant.reshuffles)
        if text != self._text:
            self._text, self._before_taps = text, []

    def _keep_draft(self) -> None:
        if 0 < len(self._text) <= LONGEST_BOARD_TEXT:
            variant = self._variant
            draft = f"{variant.id} {self._reshuffles} {variant.starters_move:d} {self._text}"
            self._tab.put(keys.BOARD_DRAFT, draft)
        else:
            self._tab.remove(keys.BOARD_DRAFT)

    def _play(self) -> None:
        """From its start, and with its verdict, though it has been played before."""
        deal = typed_deal(self._variant, read_board(self._variant, self._text), self._reshuffles)
        self._dealing.visit(deal)
        self._dealing.handle(actions.Restart())
        self._browser.set_query(address_of(self._current.game.deal))
        self._tab.remove(keys.BOARD_DRAFT)

    def _panel(self) -> EntryPanel:
        game, rows = self._current.game, self._rows()
        return EntryPanel(
            self._variant,
            self._reshuffles,
            self._text,
            rows,
            self._used_up(rows),
            self._open_row(rows),
            has_runs=game.deal.is_typed and locked_count(game.variant, game.position.board) > 0,
        )

    def _lines(self) -> list[str]:
        lines = re.split(r"[\n/]", self._text[:LONGEST_BOARD_TEXT])
        return lines + [""] * (self._variant.rows - len(lines))

    def _rows(self) -> list[list[Card]]:
        """The board as it reads, or as much of one as its first lines hold."""
        variant = self._variant
        with suppress(InputError):
            return [list(row) for row in rows_of(variant, read_board(variant, self._text))]
        rows = (cards_in(line) for line in self._lines()[: variant.rows])
        return [[card if rank_of(card) >= variant.lowest else GAP for card in row] for row in rows]

    def _used_up(self, rows: list[list[Card]]) -> set[Card]:
        """The cards with every copy in, and the gap once there is one for each row."""
        variant, entered = self._variant, list(chain(*rows))
        whole = [*variant.deck, *[GAP] * variant.rows]
        return {card for card in whole if entered.count(card) >= whole.count(card)}

    def _open_row(self, rows: list[list[Card]]) -> int | None:
        """The first that is not full, so that runs which are already in can be filled out."""
        width = self._variant.width
        if sum(map(len, rows)) >= len(rows) * width:
            return None
        return next(row for row, cards in enumerate(rows) if len(cards) < width)

    def _add(self, card: Card) -> None:
        rows, lines = self._rows(), self._lines()
        row = self._open_row(rows)
        if row is not None and card not in self._used_up(rows):
            lines[row] = f"{lines[row].strip()} {CARD_NAMES[card]}".strip()
            self._before_taps.append(self._text)
            self._text = "\n".join(lines).rstrip()

    def _keep_runs(self) -> None:
        """For the board after the player's real reshuffle, without what ours has just locked."""
        game = self._current.game
        is_ours = game.played[-1:] == [RESHUFFLE]
        board, left, _ = game.positions[game.cursor - is_ours]
        rows = zip(rows_of(game.variant, board), run_lengths(game.variant, board), strict=True)
        runs = (" ".join(CARD_NAMES[card] for card in row[:length]) for row, length in rows)
        self._edit(game.variant, game.variant.starters_move, max(0, left - 1), "\n".join(runs))
