"""What is shown for the cell under the pointer: its neighbours in suit, and its chain."""

from gaps.app.board.selection import Showing, moves_at
from gaps.app.view import Rings
from gaps.coach.blockers import stands_in_the_way, way_out
from gaps.coach.chains import Chain, follow_chain
from gaps.engine.board import Board, Cell, cells_with
from gaps.engine.cards import GAP
from gaps.engine.position import Line
from gaps.engine.rules import Variant
from gaps.text import card_words
from gaps.text.phrases import CardSign, Listing, passage

# The style sheet draws a padlock for the first. A tick would be read as "this is safe".
ENDING_SIGNS = {"lock": "\N{EM SPACE}", "open": "…", "king": "×", "gap": "×"}
MOST_SHOWN = 3  # cards of a way out whose end is not in sight


def preview(variant: Variant, board: Board, cell: Cell, with_chain: bool) -> Showing:
    card, moves = board[cell], moves_at(variant, board, cell)
    if card == GAP and len(moves) > 1:  # each card would start another chain
        choices: Rings = {move.source: "before" for move in moves}
        return Showing(card_words.gap_takes([move.card for move in moves]), choices)
    if with_chain and not moves and stands_in_the_way(variant, board, cell):
        return _way_out(variant, board, cell)
    before, after = variant.predecessor[card], variant.successor[card]
    rings: Rings = dict.fromkeys(cells_with(board, before), "before")
    rings |= dict.fromkeys(cells_with(board, after), "after")
    neighbours = card_words.neighbours(card, before, after)
    if not (moves and with_chain):
        return Showing(neighbours, rings)
    chains = [follow_chain(variant, board, move) for move in moves]
    chain = next((chain for chain in chains if chain.end == "lock"), chains[0])
    if len(moves) > 1:
        rings[chain.moves[0].gap] = "target"
    cards = Listing(tuple(CardSign(move.card) for move in chain.moves), "commas")
    text = passage(neighbours, card_words.CHAIN_ENDINGS[chain.end](cards=cards))
    return Showing(text, rings, steps=_chain_steps(chain))


def step_numbers(moves: Line) -> dict[Cell, str]:
    """On each card, where it lies now, the turns at which it moves."""
    turns: dict[Cell, list[str]] = {}
    for turn, home in enumerate(_homes(moves), 1):
        turns.setdefault(home, []).append(str(turn))
    return {cell: "·".join(numbers) for cell, numbers in turns.items()}


def _way_out(variant: Variant, board: Board, cell: Cell) -> Showing:
    """Backwards from a card that cannot move: where it could go, and what must move first."""
    steps, end, stuck = way_out(variant, board, cell)
    places = [step.gap for step in steps][: MOST_SHOWN if end == "long" else None]
    blockers = [board[place] for place in places if board[place] != GAP]
    rings: Rings = dict.fromkeys(places[1:], "before")
    rings |= dict.fromkeys(places[:1], "wanted")
    text = card_words.way_out(board[cell], blockers, end, stuck)
    return Showing(text, rings, steps=step_numbers(steps[::-1]) if end == "clear" else {})


def _chain_steps(chain: Chain) -> dict[Cell, str]:
    steps = step_numbers(chain.moves)
    steps[_homes(chain.moves)[-1]] += f" {ENDING_SIGNS[chain.end]}"
    return steps


def _homes(moves: Line) -> list[Cell]:
    """For each move, where its card lies before the first of them."""
    came_from: dict[Cell, Cell] = {}
    homes = []
    for move in moves:
        came_from[move.gap] = came_from.pop(move.source, move.source)
        homes.append(came_from[move.gap])
    return homes
