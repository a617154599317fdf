"""What is shown for the cell under the pointer: its neighbours in suit, and its chain."""

from gaps.app.board.selection import Showing, moves_at
from gaps.app.view import Rings
from gaps.coach.chains import follow_chain
from gaps.engine.board import Board, Cell
from gaps.engine.cards import GAP, rank_of
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.text import card_words
from gaps.text.phrases import CardSign, Listing, passage

ENDING_SIGNS = {"lock": "✓", "open": "+", "king": "×", "gap": "×"}


def preview(variant: Variant, board: Board, cell: Cell, with_chain: bool) -> Showing:
    card = board[cell]
    has_before = card != GAP and rank_of(card) > variant.lowest
    has_after = card != GAP and rank_of(card) < variant.highest
    rings: Rings = {board.index(card - 1): "before"} if has_before else {}
    if has_after:
        rings[board.index(card + 1)] = "after"
    neighbours = card_words.neighbours(card, has_before, has_after)
    moves = moves_at(variant, board, cell)
    if not (moves and with_chain):
        return Showing(neighbours, rings)
    chain = follow_chain(variant, board, moves[0])
    steps = step_numbers(board, chain.moves)
    steps[board.index(chain.moves[-1].card)] += f" {ENDING_SIGNS[chain.end]}"
    cards = Listing(tuple(CardSign(move.card) for move in chain.moves), "commas")
    text = passage(neighbours, card_words.CHAIN_ENDINGS[chain.end](cards=cards))
    return Showing(text, rings, steps=steps)


def step_numbers(board: Board, moves: Line) -> dict[Cell, str]:
    """On each card, where it lies now, the turns at which it moves."""
    turns: dict[Cell, list[str]] = {}
    for turn, move in enumerate(moves, 1):
        turns.setdefault(board.index(move.card), []).append(str(turn))
    return {cell: "·".join(numbers) for cell, numbers in turns.items()}
