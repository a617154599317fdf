"""A card is a small int, `suit * 16 + rank`."""

type Card = int

GAP: Card = 0
ACE, KING = 1, 13
SUITS = range(4)
CARD_CODES = 64  # every card is less, so a list this long is a look-up by card


def make_card(rank: int, suit: int) -> Card:
    return suit << 4 | rank


def rank_of(card: Card) -> int:
    return card & 15


def suit_of(card: Card) -> int:
    return card >> 4
