"""A game as one record, and the look-ups that it compiles into."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from gaps.engine.cards import CARD_CODES, SUITS, Card, make_card

type Opening = Literal["shuffled", "aces to the front", "aces then gaps", "empty column"]
type Fit = Literal["next", "either side", "any suit", "any higher"]
type GapsFall = Literal["behind runs", "anywhere", "row ends"]
type ByCard = list[tuple[Card, ...]]

MOST_SPARES = 5
NO_CARD: Card = 255  # in no cell of any board


class HouseRules(NamedTuple):
    """Both only loosen a game, so a line that wins without them wins with them."""

    spares: int = 0  # reshuffles on top of the game's own
    starters_move: bool = False  # a card in the first column may start another row


@dataclass(frozen=True)
class Variant:
    id: str
    name: str
    ranks: tuple[int, ...]  # of a finished row, in order
    reshuffles: int
    only_when_stuck: bool = False  # may the reshuffles be taken
    gaps: GapsFall = "behind runs"  # after a reshuffle
    opening: Opening = "shuffled"
    fits: Fit = "next"
    decks: int = 1
    spares: int = 0
    starters_move: bool = False
    deals: int = 0  # how many are numbered
    has_gentle: bool = False
    other_names: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """Tables are cached by game, and looked up in hot loops."""
        return hash(self.id)

    def under(self, house: HouseRules) -> Variant:
        return self if house == self.house else _edited(self, house)

    @cached_property
    def house(self) -> HouseRules:
        return HouseRules(self.spares, self.starters_move)

    @cached_property
    def plain(self) -> Variant:
        """With no house rule."""
        return self.under(HouseRules())

    @cached_property
    def rows(self) -> int:
        return len(SUITS) * self.decks

    @cached_property
    def width(self) -> int:
        return len(self.ranks) + 1

    @cached_property
    def full_run(self) -> int:
        return len(self.ranks)

    @cached_property
    def lowest(self) -> int:
        return self.ranks[0]

    @cached_property
    def highest(self) -> int:
        return self.ranks[-1]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """With every copy of each card."""
        return tuple(make_card(rank, suit) for suit in SUITS for rank in self.ranks) * self.decks

    @cached_property
    def starters(self) -> tuple[Card, ...]:
        """The cards that a first-column gap takes."""
        return tuple(make_card(self.lowest, suit) for suit in SUITS)

    @cached_property
    def has_loose_starters(self) -> bool:
        """Where they are dealt to the front instead, no gap ever opens in the first column."""
        return self.opening in ("shuffled", "empty column")

    @cached_property
    def successor(self) -> list[Card]:
        """By card: the next in a run, or NO_CARD."""
        table = [NO_CARD] * CARD_CODES
        for suit in SUITS:
            for rank, higher in pairwise(self.ranks):
                table[make_card(rank, suit)] = make_card(higher, suit)
        return table

    @cached_property
    def predecessor(self) -> list[Card]:
        """By card: the one before it in a run, or NO_CARD."""
        before = {following: card for card, following in enumerate(self.successor)}
        return [before.get(card, NO_CARD) for card in range(CARD_CODES)]

    @cached_property
    def fit_behind(self) -> ByCard:
        """By a gap's left neighbour: the cards that it takes."""
        table: ByCard = [()] * CARD_CODES
        for place, rank in enumerate(self.ranks):
            higher = self.ranks[place + 1 :]
            ranks = higher if self.fits == "any higher" else higher[:1]
            for suit in SUITS:
                suits = SUITS if self.fits == "any suit" else [suit]
                table[make_card(rank, suit)] = tuple(make_card(r, s) for s in suits for r in ranks)
        return table

    @cached_property
    def fit_before(self) -> ByCard:
        """By a gap's right neighbour: the cards that it takes as well."""
        looks_right = self.fits == "either side"
        return [(card,) if looks_right and card != NO_CARD else () for card in self.predecessor]

    @cached_property
    def may_never_stick(self) -> bool:
        """Whether a card can go back and forth with a move always open."""
        return self.fits != "next" or self.decks > 1


@cache
def _edited(variant: Variant, house: HouseRules) -> Variant:
    """Kept, so that each record is compiled once."""
    return replace(variant, spares=house.spares, starters_move=house.starters_move)
