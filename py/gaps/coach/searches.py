"""The solver's searches, each as the coach uses it, for any rules."""

from gaps.engine.board import Board, locked_count
from gaps.engine.rules import Variant
from gaps.solver.beam import Beam
from gaps.solver.cells import all_complete, moves_along
from gaps.solver.evaluation import scorer
from gaps.solver.player import LEVELS_PER_LOOSE_CARD, Plan
from gaps.solver.slices import Sliced
from gaps.solver.weights import WEIGHTS


def search_for_win(variant: Variant, board: Board, effort: int) -> Sliced[Plan]:
    loose = len(variant.deck) - locked_count(variant, board)
    for positions in (effort // 50, effort // 7, effort):
        beam = Beam(variant, board, WEIGHTS, scorer(variant, WEIGHTS), wins_only=True)
        yield from beam.run(int(positions / (LEVELS_PER_LOOSE_CARD * loose + 1)), positions)
        for tops, trail in beam.reached.items():
            if all_complete(variant, tops):
                return Plan("win", moves_along(variant, board, trail))
        if beam.exhaustive:
            return Plan("impossible", [])
    return Plan("unknown", [])
