"""Looks back through a game for the place where a win slipped away."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line, Position, positions_along
from gaps.solver.player import FULL_EFFORT, play_out, think

# A review probes about ten positions, and the player waits for them all. With no moves to
# review there is one probe, which gets the full effort.
LAST_PASS_EFFORT = FULL_EFFORT // 12
EARLIER_EFFORT = FULL_EFFORT // 90


class Turning(NamedTuple):
    played: int  # how many of the player's actions come before it
    win: Line  # from there
    proved: bool = False  # that no win was left after the player's next action


def latest_win(deal: Deal, line: Line, known: Turning | None) -> Iterator[Turning | None]:
    """Yields the latest win found so far, between slices of search. The last one is final.

    `known` is a win that is already in hand. Whatever wins from one position also wins from
    all before it, so the search steps back pass by pass, then bisects.
    """
    positions = positions_along(deal, line)
    best, lost = _followed(known, line), len(positions)
    proofs: set[Position] = set()
    pass_starts = [0] + [index + 1 for index, action in enumerate(line) if action == RESHUFFLE]
    while (won := best.played if best else -1) + 1 < lost:
        starts = [start for start in pass_starts if won < start < lost]
        probe = starts[-1] if starts else (won + lost) // 2
        effort = EARLIER_EFFORT if positions[probe].reshuffles_left else LAST_PASS_EFFORT
        win = yield from _search(
            deal, positions[probe], effort if line else FULL_EFFORT, proofs, best
        )
        if win is None:
            lost = probe
        else:
            best = _followed(Turning(probe, win), line)
            lost = lost if best and best.played < lost else len(positions)
    if best and best.played + 1 < len(positions):
        best = best._replace(proved=positions[best.played + 1] in proofs)
    yield best


def _followed(turning: Turning | None, line: Line) -> Turning | None:
    """Moves it on for as long as the player did just what the win does."""
    if turning is None:
        return None
    played, win = turning.played, turning.win
    while played < len(line) and win and line[played] == win[0]:
        played, win = played + 1, win[1:]
    return Turning(played, win)


def _search(
    deal: Deal, position: Position, effort: int, proofs: set[Position], best: Turning | None
) -> Generator[Turning | None, None, Line | None]:
    win: Line | None = None
    if position.reshuffles_left:
        for win in play_out(deal, position, effort):  # noqa: B007
            yield best
        return win
    for plan in think(deal.variant, position.board, 0, effort):
        if plan.verdict == "win":
            return plan.moves
        if plan.verdict == "impossible":
            proofs.add(position)
            break
        yield best
    return None
