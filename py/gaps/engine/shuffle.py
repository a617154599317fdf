"""A shuffle that is the same on every device and in every release: SplitMix64 and Fisher-Yates."""

from collections.abc import Iterable, Iterator

from gaps.engine.cards import Card

MASK = 2**64 - 1


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & MASK
        yield mixed ^ mixed >> 31


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    """The order in which the cards are given makes no difference."""
    pile, numbers = sorted(cards), splitmix64(seed)
    for top in range(len(pile) - 1, 0, -1):
        pick = next(numbers) % (top + 1)
        pile[top], pile[pick] = pile[pick], pile[top]
    return pile
