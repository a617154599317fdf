"""What is marked on the board now. Nothing else decides a mark."""

from typing import Literal

from gaps.app.board.hand import Hand
from gaps.app.board.preview import step_numbers
from gaps.app.modes.mode import Scene
from gaps.app.view import Marks, Rings
from gaps.engine.board import Board, Cell
from gaps.engine.position import RESHUFFLE


def marks_of(board: Board, hand: Hand, scene: Scene) -> Marks:
    """Advice outranks a glance, and stays on show beside the answer to a touch."""
    moves = [action for action in scene.advised if action != RESHUFFLE]
    showing = hand.answer or (None if scene.advised else hand.glance)
    rings: Rings = dict(showing.rings) if showing else {}
    steps = dict(showing.steps) if showing else {}
    hinted: dict[Cell, Literal["card", "gap"]] = {}
    arrow = (moves[0].source, moves[0].gap) if moves else None
    if scene.slip is not None:
        rings[scene.slip] = "slip"
    if arrow and scene.is_hint:
        hinted = {arrow[0]: "card", arrow[1]: "gap"}
    elif arrow:
        rings |= dict.fromkeys(arrow, "advice")
    if len(moves) > 1:
        steps = step_numbers(moves)
    return Marks(
        rings,
        steps,
        hinted,
        arrow,
        reshuffle=scene.is_hint and RESHUFFLE in scene.advised[:1],
        options=showing.options if showing else (),
    )
