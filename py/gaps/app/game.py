"""One attempt at a deal."""

from os import urandom

from gaps.app.fields import ID_BITS
from gaps.app.stopwatch import Stopwatch
from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.notation import action_text
from gaps.engine.position import Action, Line, Position, after, legal_actions, positions_along


def new_id() -> int:
    return int.from_bytes(urandom(ID_BITS // 8))


class Game:
    def __init__(self, deal: Deal, line: Line = (), daily: int = 0) -> None:
        self.id = new_id()
        self.deal = deal
        self.variant = deal.variant
        self.daily = daily  # the date's ordinal, if this is that date's deal

        # Undo moves the cursor along these.
        self.line = list(line)
        self.words = [action_text(deal.variant, action) for action in line]
        self.positions = positions_along(deal, line)
        self.cursor = 0

        # Undo leaves these alone.
        self.moves = self.undos = self.hints = 0
        self.stopwatch = Stopwatch()
        self.watched = False  # the player saw a solution
        self.repeat = False  # not the first attempt at this deal
        self.left = False  # counted as a loss, but the player can still come back

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> list[Action]:
        return self.line[: self.cursor]

    @property
    def actions(self) -> list[Action]:
        return legal_actions(self.variant, self.position)

    @property
    def started(self) -> bool:
        return bool(self.line)

    @property
    def won(self) -> bool:
        return is_won(self.variant, self.position.board)

    @property
    def ends_won(self) -> bool:
        return is_won(self.variant, self.positions[-1].board)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.won

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line)

    def play(self, action: Action) -> bool:
        """Like `undo` and `redo`, says whether anything happened."""
        if action not in self.actions:
            return False
        self.positions[self.cursor + 1 :] = [after(self.deal, self.position, action)]
        self.line[self.cursor :] = [action]
        self.words[self.cursor :] = [action_text(self.variant, action)]
        return self.redo()

    def undo(self, steps: int = 1) -> bool:
        if not (self.can_undo and 0 < steps <= self.cursor):
            return False
        self.cursor -= steps
        self.moves += 1
        self.undos += 1
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.cursor += 1
        self.moves += 1
        return True

    def count_hint(self) -> None:
        self.moves += 1
        self.hints += 1
