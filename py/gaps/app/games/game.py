"""One attempt at a deal."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gaps.app.games.guide import Guide
from gaps.engine.board import is_won
from gaps.engine.deals import Deal
from gaps.engine.notation import turn_text
from gaps.engine.position import (
    RESHUFFLE,
    Line,
    Position,
    Turn,
    after,
    legal_turns,
    positions_along,
    possible_turns,
)
from gaps.store.attempts import Result, SavedGame, Stage, new_id

# One move asks a dozen times.
_legal_turns = lru_cache(maxsize=2)(legal_turns)


class Moment(NamedTuple):
    """It differs after any turn, Undo or Hint."""

    attempt: int
    moves: int
    position: Position


class Game:
    def __init__(self, deal: Deal, line: Line = (), daily: int = 0, rival: int = 0) -> None:
        self.id = new_id()
        self.deal = deal
        self.variant = deal.variant
        self.daily = daily  # the date's ordinal, if this is that date's deal
        self.rival = rival

        # Undo moves the cursor along these.
        self.line = list(line)
        self.positions = positions_along(deal, line)
        steps = zip(self.positions, line, strict=False)
        self.words = [turn_text(self.variant, position.board, turn) for position, turn in steps]
        self.hinted: set[int] = set()  # the places in the line of the turns that Hint gave
        self.cursor = 0
        self.guide = Guide()
        self._spent: set[Position] = set()  # where nothing more can be locked, as was proved

        # Undo leaves these alone.
        self.moves = self.undos = self.hints = self.revision = self.order = 0
        self.watched = False  # the player saw a solution
        self.repeat = False  # not the first attempt at this deal
        self.left = False  # counted as a loss, but the player can still come back
        self.free_undo_spent = False  # once in a game, a reshuffle is taken back at no cost
        self.turn_is_paid = False  # the count never goes down, so that pays for the next turn

    @classmethod
    def restored(cls, saved: SavedGame, line: Line) -> Game:
        game = cls(saved.deal, line, saved.daily, saved.rival)
        game.id, game.cursor = saved.id, saved.cursor
        if saved.stage == "over" and game.turns and game.variant.may_never_stick:
            game.set_spent()
        game.moves, game.undos, game.hints = saved.moves, saved.undos, saved.hints
        game.revision, game.order = saved.revision, saved.order
        game.watched, game.repeat, game.left = saved.watched, saved.repeat, saved.left
        game.hinted, game.free_undo_spent = set(saved.hinted), saved.free_undo_spent
        game.turn_is_paid = saved.turn_is_paid
        game.guide = Guide.restored(saved.guidance, game.deal, game.position)
        return game

    @classmethod
    def recalled(cls, result: Result, deal: Deal, line: Line, hinted: Iterable[int] = ()) -> Game:
        """From the history, where only its result is left."""
        game = cls(deal, line, result.daily)
        game.id, game.cursor, game.revision = result.id, len(line), result.revision
        game.moves, game.undos, game.hints = result.moves, result.undos, result.hints
        game.watched, game.repeat = bool(result.watched), bool(result.repeat)
        game.hinted, game.free_undo_spent = set(hinted), True
        return game

    def saved(self, milliseconds: int) -> SavedGame:
        return SavedGame(
            id=self.id,
            deal=self.deal,
            daily=self.daily,
            line=" ".join(self.words),
            cursor=self.cursor,
            moves=self.moves,
            undos=self.undos,
            hints=self.hints,
            milliseconds=milliseconds,
            watched=self.watched,
            repeat=self.repeat,
            stage=self.stage,
            left=self.left,
            revision=self.revision,
            order=self.order,
            rival=self.rival,
            guidance=self.guide.kept,
            hinted=frozenset(self.hinted),
            free_undo_spent=self.free_undo_spent,
            turn_is_paid=self.turn_is_paid,
        )

    def result(self, milliseconds: int, order: int, day: int) -> Result:
        return self.saved(milliseconds).result(self.positions, order, day)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moment(self) -> Moment:
        return Moment(self.id, self.moves, self.position)

    @property
    def played(self) -> list[Turn]:
        return self.line[: self.cursor]

    @property
    def turns(self) -> list[Turn]:
        if self.is_spent and not self.position.reshuffles_left:
            return []
        return _legal_turns(self.variant, self.position)

    @property
    def is_spent(self) -> bool:
        """Cards can still go back and forth, but nothing more can be locked in this pass."""
        return self.position in self._spent

    @property
    def started(self) -> bool:
        return bool(self.line)

    @property
    def under_way(self) -> bool:
        return self.started and bool(self.turns)

    @property
    def must_reshuffle(self) -> bool:
        return self.turns == [RESHUFFLE]

    @property
    def complete(self) -> bool:
        return not self.turns and is_won(self.variant, self.position.board)

    @property
    def stage(self) -> Stage:
        if self.turns:
            return "extra" if self.position.extras else "playing"
        if not self.complete:
            return "over"
        return "finished" if self.position.extras else "won"

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.complete

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line)

    @property
    def undo_is_free(self) -> bool:
        """Once in a game, straight after a reshuffle that was made with moves still open."""
        if self.free_undo_spent or self.can_redo or self.line[-1:] != [RESHUFFLE]:
            return False
        return len(legal_turns(self.variant, self.positions[-2])) > 1

    def play(self, turn: Turn) -> bool:
        """Like `undo` and `redo`, says whether anything happened."""
        if turn not in self.turns and turn not in possible_turns(self.deal, self.position):
            return False
        # A turn that Hint gave stays Hint's if it is taken back and made again.
        kept = self.cursor + (self.line[self.cursor : self.cursor + 1] == [turn])
        self.hinted = {place for place in self.hinted if place < kept}
        self.positions[self.cursor + 1 :] = [after(self.deal, self.position, turn)]
        self.line[self.cursor :] = [turn]
        self.words[self.cursor :] = [turn_text(self.variant, self.position.board, turn)]
        self._advance()
        return True

    def undo(self) -> bool:
        if not (self.can_undo and self.undo_is_free):
            return self.can_undo and self.step_back(1)
        self._go_back(1)
        self.revision += 1
        self.free_undo_spent = self.turn_is_paid = True
        return True

    def step_back(self, steps: int) -> bool:
        """As one Undo."""
        if not self._go_back(steps):
            return False
        self.undos += 1
        self._count_move()
        return True

    def lengthen_undo(self, steps: int) -> bool:
        """Goes further back as part of the Undo that has just been counted."""
        if not self._go_back(steps):
            return False
        self.revision += 1
        return True

    def _go_back(self, steps: int) -> bool:
        if not 0 < steps <= self.cursor:
            return False
        self.cursor -= steps
        self.guide = Guide()
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self._advance()
        return True

    def _advance(self) -> None:
        turn = self.line[self.cursor]
        if self.guide.on_show and self.guide.line[0] == turn and not self.must_reshuffle:
            self.hinted.add(self.cursor)
        if self.is_spent and turn != RESHUFFLE:
            self._spent.add(self.positions[self.cursor + 1])
        self.guide = self.guide.after(turn)
        self.cursor += 1
        if self.turn_is_paid:
            self.turn_is_paid = False
            self.revision += 1
        else:
            self._count_move()

    def count_hint(self) -> None:
        self.hints += 1
        self._count_move()

    def set_spent(self) -> None:
        self._spent.add(self.position)

    def set_left(self, left: bool) -> None:
        self.revision += left != self.left
        self.left = left

    def become_practice(self) -> None:
        """A new attempt takes up the line, so that the result of this one stands."""
        self.id, self.order = new_id(), 0
        self.watched = self.repeat = True

    def set_watched(self) -> None:
        self.revision += not self.watched
        self.watched = True

    def _count_move(self) -> None:
        self.moves += 1
        self.set_left(False)
