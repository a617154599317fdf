"""A game's line, cut at its reshuffles."""

from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line, Turn


def passes_of(line: Line) -> list[tuple[int, int]]:
    """Where each pass starts and ends, in turns. A reshuffle is the turn at an end."""
    reshuffles = [index for index, turn in enumerate(line) if turn == RESHUFFLE]
    starts = [0, *(index + 1 for index in reshuffles)]
    return list(zip(starts, [*reshuffles, len(line)], strict=True))


def without_extras(deal: Deal, line: Line) -> list[Turn]:
    """The game from the opening up to One more reshuffle."""
    _, end = passes_of(line)[: deal.all_reshuffles + 1][-1]
    return list(line[:end])
