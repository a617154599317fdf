"""The simulated careful player's chance to win from the positions of one pass.

Its games from nearby positions cross the same boards, so its choices are kept in one graph. A
board's chance is the mean of those that follow it, by how likely each move is, as far as they have
been tried. Where the pass ends, the runs give the chance.
"""

from random import Random

from gaps.coach.odds import chance_from_runs
from gaps.coach.people import FORESIGHT, SLIPS, Layout
from gaps.engine.board import Board, legal_moves, moved, run_lengths
from gaps.engine.variants import Variant

COST_OF_A_CHOICE = 12  # of working out the player's choice on a new board, in steps of a game


class Fork:
    """A board, and the chance from it once a game has crossed it."""

    __slots__ = ("board", "chance", "options", "tried")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.chance = 0.0
        self.tried = False
        self.options: list[tuple[float, Fork]] = []  # each with how likely the player is to take it

    def update(self) -> None:
        total = weight = 0.0
        for likelihood, fork in self.options:
            if fork.tried:
                total += likelihood * fork.chance
                weight += likelihood
        if weight:
            self.chance = total / weight


class Forecast:
    def __init__(self, variant: Variant, reshuffles_left: int) -> None:
        self.variant, self.reshuffles_left = variant, reshuffles_left
        self.spent = 0  # steps
        self._forks: dict[Board, Fork] = {}
        self._random = Random(reshuffles_left).random

    def chance(self, board: Board) -> float:
        """As far as is known. A game must have been played from the board."""
        fork = self._forks[board]
        fork.update()
        return fork.chance

    def play(self, board: Board) -> None:
        """Plays one more game from the board, to the end of the pass."""
        fork = self._fork(board)
        path = [fork]
        while options := fork.options if fork.tried else self._open(fork):
            draw = self._random()
            for likelihood, fork in options:  # noqa: B007
                draw -= likelihood
                if draw < 0:
                    break
            path.append(fork)
        for fork in reversed(path):
            fork.update()
        self.spent += len(path)

    def _fork(self, board: Board) -> Fork:
        return self._forks.get(board) or self._forks.setdefault(board, Fork(board))

    def _open(self, fork: Fork) -> list[tuple[float, Fork]]:
        variant, board = self.variant, fork.board
        moves = legal_moves(variant, board)
        fork.tried = True
        if not moves:
            fork.chance = chance_from_runs(
                variant, run_lengths(variant, board), self.reshuffles_left
            )
        following = (self._fork(moved(board, move)) for move in moves)
        fork.options = list(zip(likelihoods(variant, board), following, strict=True))
        self.spent += COST_OF_A_CHOICE * len(moves)
        return fork.options


def likelihoods(variant: Variant, board: Board) -> list[float]:
    """How likely the careful player is to make each legal move."""
    layout = Layout(variant, board)
    moves = layout.moves()
    if len(moves) < 2:
        return [1.0] * len(moves)
    worths = [layout.worth(*move, FORESIGHT - 1) for move in moves]
    best = max(worths)
    if_best = (1 - SLIPS) / worths.count(best)
    return [SLIPS / len(moves) + if_best * (worth == best) for worth in worths]
