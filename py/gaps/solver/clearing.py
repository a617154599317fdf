"""Chains of moves that clear a cell, found backwards from it.

The card in the cell needs room next to a card that it fits. The card in that room needs the same,
and so on, until the room is a gap. Each move of the chain then fills the gap that the last left.
"""

from gaps.engine.cards import GAP
from gaps.solver.layout import EDGE, Layout, Place, Step


def lines_to_lock(layout: Layout, longest: int, enough: int) -> list[list[Step]]:
    """For each run, a few chains that clear the cell after it and then lock a card there."""
    cells, in_run = layout.cells, layout.fits.in_run
    return [
        [*chain, (front, code)]
        for front in layout.fronts
        if longest and in_run[cells[front - 1]]
        for chain in _chains_to_clear(layout, front, longest - 1, enough)
        for code in in_run[cells[front - 1]]
        if not layout.is_locked(layout.where[code])
    ]


def _chains_to_clear(layout: Layout, place: Place, longest: int, enough: int) -> list[list[Step]]:
    """The shortest come first. A chain fails in play if it moves a card that it later needs."""
    cells, where, fronts, stride = layout.cells, layout.where, layout.fronts, layout.stride
    left_hosts, right_hosts = layout.fits.left_hosts, layout.fits.right_hosts
    if cells[place] == GAP:
        return [[]]
    chains: list[list[Step]] = []
    makes_room_for = {place: place}
    level = [place]
    for _ in range(longest):
        deeper = []
        for source in level:
            code = cells[source]
            rooms = [where[host] + 1 for host in left_hosts[code]]
            if right_hosts[code]:  # a first-column gap does not look to its right
                rooms += [where[h] - 1 for h in right_hosts[code] if where[h] % stride > 2]
            for room in rooms:
                if cells[room] == GAP:
                    chains.append([(room, code), *_onward(cells, makes_room_for, source)])
                    if len(chains) == enough:
                        return chains
                elif (
                    room not in makes_room_for
                    and cells[room] != EDGE
                    and room >= fronts[room // stride]
                ):
                    makes_room_for[room] = source
                    deeper.append(room)
        if not deeper:
            break
        level = deeper
    return chains


def _onward(cells: bytearray, makes_room_for: dict[Place, Place], room: Place) -> list[Step]:
    steps = []
    while (source := makes_room_for[room]) != room:
        steps.append((room, cells[source]))
        room = source
    return steps


def play_chain(layout: Layout, chain: list[Step]) -> bool:
    """Plays as much of it as is legal, and says whether that was all."""
    for gap, code in chain:
        if layout.cells[gap] != GAP or code not in layout.wanted(gap):
            return False
        if layout.is_locked(layout.where[code]):
            return False
        layout.play(gap, code)
    return True
