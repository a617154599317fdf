"""The simulated careful player's chance to win from the positions of one pass.

It is played to the end of the pass many times, and there the runs give the chance.
"""

from collections import defaultdict
from random import Random
from statistics import fmean
from typing import Protocol

from gaps.coach.odds import chance_from_runs
from gaps.coach.people import careful, likelihoods
from gaps.engine.board import Board, moved, run_lengths
from gaps.engine.rules import Variant
from gaps.solver.layout import Layout
from gaps.solver.slices import Sliced

# In steps of a game over boards that are known.
COST_OF_AN_OPTION = 12  # of weighing one move on a new board
COST_OF_A_FRESH_MOVE = 40
SLICE = 600  # between two pauses


class Forecast(Protocol):
    spent: int  # steps

    def play(self, board: Board) -> Sliced[None]:
        """Plays one more game from the board, to the end of the pass."""

    def chance(self, board: Board) -> float:
        """As far as is known. A game must have been played from the board."""


def forecast_for(variant: Variant, reshuffles_left: int) -> Forecast:
    kind = SeparateGames if variant.may_never_stick else SharedGames
    return kind(variant.plain, reshuffles_left)


class SharedGames:
    """Games from nearby positions cross the same boards, so each choice is worked out once.

    A board's chance is the mean of those that follow it, by how likely each move is, as far as
    they have been tried.
    """

    def __init__(self, variant: Variant, reshuffles_left: int) -> None:
        self.variant, self.reshuffles_left = variant, reshuffles_left
        self.spent = self._paused_at = 0
        self._random = Random(reshuffles_left).random
        # Flat tuples, which the garbage collector soon ignores: objects made it stall for frames.
        self._following: dict[Board, tuple[Board, ...]] = {}
        self._likelihoods: dict[Board, tuple[float, ...]] = {}
        self._chances: dict[Board, float] = {}

    def chance(self, board: Board) -> float:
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

    def play(self, board: Board) -> Sliced[None]:
        path = [board]
        while options := self._following.get(board) or self._open(board):
            draw, choice = self._random(), 0
            for likelihood in self._likelihoods[board][:-1]:
                draw -= likelihood
                choice += draw >= 0
            board = options[choice]
            path.append(board)
            if self.spent >= self._paused_at + SLICE:
                self._paused_at = self.spent
                yield
        for board in reversed(path):
            self.chance(board)
        self.spent += len(path)

    def _open(self, board: Board) -> tuple[Board, ...]:
        if board not in self._following:
            options = likelihoods(self.variant, board)
            self._following[board] = tuple(moved(board, move) for move, _ in options)
            self._likelihoods[board] = tuple(likelihood for _, likelihood in options)
            self.spent += COST_OF_AN_OPTION * (len(options) + 1)
            if not options:
                runs = run_lengths(self.variant, board)
                self._chances[board] = chance_from_runs(self.variant, runs, self.reshuffles_left)
        return self._following[board]


class SeparateGames:
    """Where cards go back and forth, a choice depends on the moves before it, so none is shared."""

    def __init__(self, variant: Variant, reshuffles_left: int) -> None:
        self.variant, self.reshuffles_left = variant, reshuffles_left
        self.spent = 0
        self._random = Random(reshuffles_left)
        self._outcomes: dict[Board, list[float]] = defaultdict(list)

    def chance(self, board: Board) -> float:
        return fmean(self._outcomes[board])

    def play(self, board: Board) -> Sliced[None]:
        layout = Layout(self.variant, board)
        for _ in careful.playing(layout, self._random):
            self.spent += COST_OF_A_FRESH_MOVE
            if self.spent % SLICE < COST_OF_A_FRESH_MOVE:
                yield
        outcome = chance_from_runs(self.variant, layout.runs(), self.reshuffles_left)
        self._outcomes[board].append(outcome)
        yield
