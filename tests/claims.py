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
    """A place is a row and a column. A move is two places."""

    def __init__(self, variant, cards):
        self.variant, self.cards = variant, cards  # by place
        self.ranks = [RANKS[rank - 1] for rank in variant.ranks]

    @classmethod
    def of(cls, variant, board):
        return cls(variant, {divmod(i, variant.width): name_of(c) for i, c in enumerate(board)})

    def places(self, card):
        return {place for place, there in self.cards.items() if there == card}

    def step(self, card, other):
        """How many ranks the other card is above the card."""
        return self.ranks.index(other[:-1]) - self.ranks.index(card[:-1])

    def follows(self, card, other):
        return bool(card and other) and card[-1] == other[-1] and self.step(card, other) == 1

    def fits(self, card, gap):
        row, column = gap
        if not column:
            return card[:-1] == self.ranks[0]
        left, right = self.cards[row, column - 1], self.cards.get((row, column + 1))
        match self.variant.fits:
            case "either side":
                return self.follows(left, card) or self.follows(card, right)
            case "any suit":
                return bool(left) and self.step(left, card) == 1
            case "any higher":
                return bool(left) and left[-1] == card[-1] and self.step(left, card) > 0
        return self.follows(left, card)

    def allows(self, source, gap):
        card = self.cards[source]
        return card and not self.cards[gap] and source not in self.locked and self.fits(card, gap)

    @cached_property
    def moves(self):
        gaps = self.places(None)
        return [(source, gap) for gap in gaps for source in self.cards if self.allows(source, gap)]

    @cached_property
    def locked(self):
        places = set()
        for row in range(self.variant.rows):
            for column, rank in enumerate(self.ranks):
                first = self.cards[row, 0]
                if not first or self.cards[row, column] != rank + first[-1]:
                    break
                places.add((row, column))
        return places

    @property
    def won(self):
        return len(self.locked) == self.variant.rows * len(self.ranks)

    @cached_property
    def lockable(self):
        """Each card that can lock now, with the place where it would."""
        fronts = (m for m in self.moves if not m[1][1] or (m[1][0], m[1][1] - 1) in self.locked)
        return {(self.cards[at], gap) for at, gap in fronts if gap in self._moved(at, gap).locked}

    def locks_within(self, moves):
        following = (self._moved(*move) for move in self.moves if moves > 1)
        return bool(self.lockable) or any(table.locks_within(moves - 1) for table in following)

    def along(self, moves):
        """This table and the one after each move. Each must be legal."""
        tables = [self]
        for move in moves:
            source, gap = self.read(move)
            assert tables[-1].allows(source, gap) and tables[-1].cards[source] == name_of(move.card)
            tables.append(tables[-1]._moved(source, gap))
        return tables

    def after(self, moves):
        return self.along(moves)[-1]

    def after_what_is_legal(self, moves):
        table = self
        for move in map(self.read, moves):
            table = table._moved(*move) if table.allows(*move) else table
        return table

    def read(self, move):
        return divmod(move.source, self.variant.width), divmod(move.gap, self.variant.width)

    def _moved(self, source, gap):
        return Table(self.variant, self.cards | {source: None, gap: self.cards[source]})
