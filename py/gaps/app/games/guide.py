"""What hints are following: the coach's advice at the table, and as a save keeps it."""

from typing import NamedTuple

from gaps.coach.plans import Advice
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.notation import line_text, read_line
from gaps.engine.position import Line, Position, Turn
from gaps.store.attempts import Guidance


class Guide(NamedTuple):
    """The plan that hints are following, from the position on the table."""

    line: Line = ()
    text: str = ""  # of the line, kept so that a move need not spell it all out again
    wins: bool = False
    proved_lost: bool = False
    on_show: int = 0  # how many of its moves belong to the goal that has been paid for
    foreseen: frozenset[int] = frozenset()  # as in coach.plans.Advice

    @classmethod
    def advised(cls, advice: Advice, deal: Deal, start: Position) -> Guide:
        line, wins, proved_lost, foreseen = advice
        return cls(line, line_text(deal, line, start), wins, proved_lost, foreseen=foreseen)

    @classmethod
    def restored(cls, kept: Guidance, deal: Deal, start: Position) -> Guide:
        """Empty if it cannot be read, as a plan can always be made again."""
        text, wins, proved_lost, on_show, foreseen = kept
        try:
            line = read_line(deal, text, start)
        except InputError:
            return cls()
        return cls(line, text, wins, proved_lost, min(on_show, len(line)), foreseen)

    @property
    def advice(self) -> Advice:
        return Advice(list(self.line), self.wins, self.proved_lost, self.foreseen)

    @property
    def kept(self) -> Guidance:
        return Guidance(self.text, self.wins, self.proved_lost, self.on_show, self.foreseen)

    def after(self, turn: Turn) -> Guide:
        if not self.line or self.line[0] != turn:
            return Guide()
        rest = self.text.partition(" ")[2]
        on_show = max(0, self.on_show - 1)
        return self._replace(line=self.line[1:], text=rest, on_show=on_show)
