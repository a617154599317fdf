"""Whether any more cards can be locked. Where a game never sticks, that is when it is over."""

from typing import Literal

from gaps.engine.board import Board
from gaps.engine.cards import GAP
from gaps.engine.rules import Variant
from gaps.solver.general import GeneralSearch
from gaps.solver.layout import EDGE, Layout
from gaps.solver.slices import Sliced

type Answer = Literal["yes", "no", "unknown"]  # "no" is proved

EFFORT = 20_000  # positions
STEP = 100  # positions between two looks at what has been found


def can_lock_more(variant: Variant, board: Board, effort: int = EFFORT) -> Sliced[Answer]:
    """A row can change only when a first-column gap could lock a card, so house rules are moot."""
    if not _may_free_a_front(Layout(variant.plain, board)):
        return "no"
    search = GeneralSearch(variant.plain, board)
    while not (search.locks() or search.is_over) and search.spent < effort:
        yield from search.run(STEP)
        yield
    return "yes" if search.locks() else "no" if search.exhaustive else "unknown"


def _may_free_a_front(layout: Layout) -> bool:
    """False proves that the cell after each unfinished run keeps its card for ever.

    Pretend that a cell stays free once it has been emptied, and that a card is in all the cells
    it could reach at once. Every real line up to its first lock is then still open.
    """
    cells, fits = layout.cells, layout.fits
    unfinished = {front for front in layout.fronts if fits.in_run[cells[front - 1]]}
    free = {place for place, code in enumerate(cells) if code == GAP}
    holds = [{code} for code in cells]
    changed = True
    while changed and not free & unfinished:
        changed = False
        for gap in list(free):
            guests = {guest for host in holds[gap - 1] for guest in fits.behind[host]}
            if cells[gap - 1] != EDGE:
                guests.update(guest for host in holds[gap + 1] for guest in fits.before[host])
            for guest in guests - holds[gap]:
                if not layout.is_locked(layout.where[guest]):
                    holds[gap].add(guest)
                    free.add(layout.where[guest])
                    changed = True
    return bool(free & unfinished)
