"""A line of play in under two bits a move, as text that is safe in an address.

Each action is its index among the legal ones. The indices are the digits of one
mixed-radix number, lowest first, under a leading 1 that marks the end.
"""

from gaps.engine.board import Board
from gaps.engine.deals import Deal
from gaps.engine.errors import Fault, InputError
from gaps.engine.position import Action, Line, after, opening, possible_actions

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
LONGEST_PACKED = 4000  # over 10,000 moves, which takes hundreds of extra reshuffles


def pack(deal: Deal, line: Line) -> str:
    number, place, position = 0, 1, opening(deal)
    for action in line:
        actions = possible_actions(deal, position)
        number += place * actions.index(action)
        place *= _radix(actions)
        position = after(deal, position, action)
    number += place
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def is_packed(text: str) -> bool:
    return len(text) <= LONGEST_PACKED and text.isascii() and text.isalnum() and text[0] != "0"


def unpack(deal: Deal, text: str) -> list[Action]:
    number = 0
    for digit in text if is_packed(text) else "":
        number = number * len(DIGITS) + DIGITS.index(digit)
    line, position = [], opening(deal)
    while number != 1:
        actions = possible_actions(deal, position)
        number, index = divmod(number, _radix(actions))
        if not number or index >= len(actions):
            raise InputError(Fault.FOREIGN_MOVES)
        line.append(actions[index])
        position = after(deal, position, actions[index])
    return line


def pack_board(board: Board) -> str:
    return "".join(DIGITS[card] for card in board)


def unpack_board(text: str) -> Board:
    return bytes(map(DIGITS.index, text))


def _radix(actions: list[Action]) -> int:
    # A forced action costs a bit too, or a line could not end just before one.
    return max(2, len(actions))
