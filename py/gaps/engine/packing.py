"""A line of play in under two bits a move, as text that is safe in an address.

Each turn is its index among the legal ones. The indices are the digits of one
mixed-radix number, lowest first, under a leading 1 that marks the end.
"""

from gaps.engine.board import Board
from gaps.engine.deals import Deal
from gaps.engine.errors import Fault, InputError
from gaps.engine.position import Line, Turn, after, opening, possible_turns

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
LONGEST_PACKED = 4000  # over 10,000 moves, which takes hundreds of extra reshuffles


def pack(deal: Deal, line: Line) -> str:
    number, place, position = 0, 1, opening(deal)
    for turn in line:
        turns = possible_turns(deal, position)
        number += place * turns.index(turn)
        place *= _radix(turns)
        position = after(deal, position, turn)
    number += place
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def is_packed(text: str) -> bool:
    return len(text) <= LONGEST_PACKED and text.isascii() and text.isalnum() and text[0] != "0"


def unpack(deal: Deal, text: str) -> list[Turn]:
    number = 0
    for digit in text if is_packed(text) else "":
        number = number * len(DIGITS) + DIGITS.index(digit)
    line, position = [], opening(deal)
    while number != 1:
        turns = possible_turns(deal, position)
        number, index = divmod(number, _radix(turns))
        if not number or index >= len(turns):
            raise InputError(Fault.FOREIGN_MOVES)
        line.append(turns[index])
        position = after(deal, position, turns[index])
    return line


def pack_board(board: Board) -> str:
    return "".join(DIGITS[card] for card in board)


def unpack_board(text: str) -> Board:
    return bytes(map(DIGITS.index, text))


def _radix(turns: list[Turn]) -> int:
    # A forced turn costs a bit too, or a line could not end just before one.
    return max(2, len(turns))
