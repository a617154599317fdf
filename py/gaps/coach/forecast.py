"""The simulated careful player's chance to win from the positions of one pass.

Its games from nearby positions cross the same boards, so its choices are worked out once. A
board's chance is the mean of those that follow it, by how likely each move is, as far as they have
been tried. Where the pass ends, the runs give the chance.
"""

from random import Random

from gaps.coach.odds import chance_from_runs
from gaps.coach.people import likelihoods
from gaps.engine.board import Board, moved, run_lengths
from gaps.engine.rules import Variant

COST_OF_A_MOVE = 8  # of weighing it on a new board, in steps of a game


class Forecast:
    def __init__(self, variant: Variant, reshuffles_left: int) -> None:
        self.variant, self.reshuffles_left = variant, reshuffles_left
        self.spent = 0  # steps
        self._random = Random(reshuffles_left).random
        # Flat tuples, which the garbage collector soon ignores: objects made it stall for frames.
        self._following: dict[Board, tuple[Board, ...]] = {}
        self._likelihoods: dict[Board, tuple[float, ...]] = {}
        self._chances: dict[Board, float] = {}

    def chance(self, board: Board) -> float:
        """As far as is known. A game must have been played from the board."""
        total = weight = 0.0
        chances = self._chances
        for following, likelihood in zip(
            self._following[board], self._likelihoods[board], strict=True
        ):
            if (chance := chances.get(following)) is not None:
                total += likelihood * chance
                weight += likelihood
        if weight:
            chances[board] = total / weight
        return chances[board]

    def play(self, board: Board) -> None:
        """Plays one more game from the board, to the end of the pass."""
        path = [board]
        while options := self._following.get(board) or self._open(board):
            draw, choice = self._random(), 0
            for likelihood in self._likelihoods[board][:-1]:
                draw -= likelihood
                choice += draw >= 0
            board = options[choice]
            path.append(board)
        for board in reversed(path):
            self.chance(board)
        self.spent += len(path)

    def _open(self, board: Board) -> tuple[Board, ...]:
        variant = self.variant
        if board not in self._following:
            moves = dict(likelihoods(variant, board))
            self._following[board] = tuple(moved(board, move) for move in moves)
            self._likelihoods[board] = tuple(moves.values())
            self.spent += COST_OF_A_MOVE * len(moves)
            if not moves:
                runs = run_lengths(variant, board)
                self._chances[board] = chance_from_runs(variant, runs, self.reshuffles_left)
        return self._following[board]
