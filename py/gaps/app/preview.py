"""What the coach shows for the cell under the pointer: its neighbours in suit, and its chain."""

from typing import NamedTuple

from gaps.app.selection import Marks, moves_at
from gaps.coach.chains import follow_chain
from gaps.engine.board import Board, Cell
from gaps.engine.cards import GAP, rank_of
from gaps.engine.notation import RANK_WORDS, card_symbol
from gaps.engine.variants import Variant


class Preview(NamedTuple):
    text: str
    marks: Marks
    steps: dict[Cell, str]  # the number on each card of the chain, and the ending on its last


def preview(variant: Variant, board: Board, cell: Cell, with_chain: bool) -> Preview:
    card = board[cell]
    marks: Marks = {}
    clauses = []
    if card != GAP and rank_of(card) > variant.lowest:
        marks[board.index(card - 1)] = "before"
        clauses.append(f"after {card_symbol(card - 1)}")
    if card != GAP and rank_of(card) < variant.highest:
        marks[board.index(card + 1)] = "after"
        clauses.append(f"before {card_symbol(card + 1)}")
    moves = moves_at(variant, board, cell)
    between = f"{card_symbol(card)} goes {' and '.join(clauses)}. " if clauses else ""
    if not (moves and with_chain):
        return Preview(between.strip(), marks, {})
    chain = follow_chain(variant, board, moves[0])
    steps: dict[Cell, str] = {}
    for number, move in enumerate(chain.moves, 1):
        steps.setdefault(board.index(move.card), str(number))
    steps[board.index(chain.moves[-1].card)] += {"lock": " ✓", "open": " +"}.get(chain.end, " ×")
    ending = {
        "lock": "ends in a lock",
        "open": "leaves an open gap",
        "king": f"ends blocked behind a {RANK_WORDS[variant.highest]}",
        "gap": "ends blocked behind a gap",
    }[chain.end]
    names = ", ".join(card_symbol(move.card) for move in chain.moves)
    return Preview(f"{between}The chain {names} {ending}.", marks, steps)
