"""The rules again, on cards as a player reads them, to check the coach's sentences against."""

import re
from functools import cached_property

CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def name_of(card):
    return RANKS[card % 16 - 1] + "♣♦♥♠"[card // 16] if card else None


class Table:
    def __init__(self, ranks, cards):
        self.ranks, self.cards = ranks, cards  # the cards by row and column
        self.width = len(ranks) + 1

    @classmethod
    def of(cls, variant, board):
        ranks = RANKS[variant.lowest - 1 :][: variant.width - 1]
        return cls(ranks, {divmod(i, variant.width): name_of(c) for i, c in enumerate(board)})

    def where(self, card):
        return next(place for place, there in self.cards.items() if there == card)

    def successor(self, card):
        if card and card[:-1] != self.ranks[-1]:
            return self.ranks[self.ranks.index(card[:-1]) + 1] + card[-1]
        return None

    @cached_property
    def moves(self):
        moves = []
        for row, column in (place for place, card in self.cards.items() if not card):
            if column:
                fits = [self.successor(self.cards[row, column - 1])]
            else:
                starters = (self.ranks[0] + suit for suit in "♣♦♥♠")
                fits = [card for card in starters if self.where(card)[1]]
            moves += [(card, (row, column)) for card in fits if card]
        return moves

    @cached_property
    def locked(self):
        cards = set()
        for row in range(4):
            for column, rank in enumerate(self.ranks):
                first = self.cards[row, 0]
                if not first or self.cards[row, column] != rank + first[-1]:
                    break
                cards.add(rank + first[-1])
        return cards

    @property
    def won(self):
        return len(self.locked) == 4 * len(self.ranks)

    @property
    def lockable(self):
        return {card for card, place in self.moves if card in self._moved(card, place).locked}

    def along(self, moves):
        """This table and the one after each move. Each must be legal."""
        tables = [self]
        for move in map(self._read, moves):
            assert move in tables[-1].moves
            tables.append(tables[-1]._moved(*move))
        return tables

    def after(self, moves):
        return self.along(moves)[-1]

    def after_what_is_legal(self, moves):
        table = self
        for move in map(self._read, moves):
            table = table._moved(*move) if move in table.moves else table
        return table

    def _read(self, move):
        return name_of(move.card), divmod(move.gap, self.width)

    def _moved(self, card, place):
        return Table(self.ranks, self.cards | {self.where(card): None, place: card})
