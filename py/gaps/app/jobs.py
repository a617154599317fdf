"""The searches that the page hands to its worker, as JSON both ways.

A worker cannot be interrupted, so a search runs a slice at a time, and the page
simply stops asking when it no longer wants the answer.
"""

import json
from collections.abc import Iterator
from time import monotonic

from gaps.app.fields import Record
from gaps.app.saves import deal_record, read_deal
from gaps.engine.board import Move
from gaps.engine.deals import Deal
from gaps.engine.position import Line, Position
from gaps.solver.coach import Turning, latest_win
from gaps.solver.player import Plan, think

SLICE_SECONDS = 0.08


def plan_job(deal: Deal, position: Position) -> Record:
    """The seed is left out: a hint cannot see how a reshuffle will fall."""
    return {"plan": deal_record(Deal(deal.variant, position.board, position.reshuffles_left, 0))}


def review_job(deal: Deal, played: Line, known: Turning | None) -> Record:
    return {"review": deal_record(deal), "played": played, "known": known}


def as_plan(answer: list[object]) -> Plan:
    verdict, moves = answer
    return Plan._make([verdict, _line(moves)])


def as_turning(answer: list[object] | None) -> Turning | None:
    return Turning._make([answer[0], _line(answer[1]), answer[2]]) if answer else None


class Workbench:
    """The worker's side."""

    def __init__(self) -> None:
        self._request = ""
        self._search: Iterator[object] = iter(())
        self._latest: object = None

    def work(self, request: str) -> str:
        """Goes on with the request for a slice, starting afresh if it is a new one."""
        if request != self._request:
            self._request, self._search, self._latest = request, _start(json.loads(request)), None
        deadline, done = monotonic() + SLICE_SECONDS, True
        for answer in self._search:
            self._latest = answer
            if monotonic() > deadline:
                done = False
                break
        return json.dumps({"answer": self._latest, "done": done})


def _start(job: Record) -> Iterator[object]:
    if "plan" in job:
        deal = read_deal(job["plan"])
        return think(deal.variant, deal.board, deal.reshuffles)
    return latest_win(read_deal(job["review"]), _line(job["played"]), as_turning(job["known"]))


def _line(pairs: object) -> list[Move]:
    assert isinstance(pairs, list)
    return [Move(*pair) for pair in pairs]
