"""Hint: from a known line at once, or else from a search in the worker."""

import asyncio
from functools import cache
from time import monotonic

from gaps.app.guide import Guide, Search
from gaps.app.jobs import as_plan, plan_job
from gaps.app.selection import Showing
from gaps.engine.errors import InputError
from gaps.engine.position import RESHUFFLE, Action, Line, Position, opening
from gaps.solver.reasons import reason
from gaps.web.catalogue import numbered
from gaps.web.dom import by_id, set_attribute, spawn
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.searcher import searcher
from js import document

FIRST_HINT_SECONDS = 0.55
LOST = Message(
    "This game cannot be won from here, even with the marked move.",
    (Offer("Go back to a win", "turning.go_back"),),
)


class Hints:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._guide = Guide(page.session.game.deal)
        self._has_solution = False
        self._asked = False  # for a hint at the present position
        self._shown: Action | None = None
        self._said: Message | None = None
        self._search: asyncio.Future[None] | None = None
        self._settled = False  # a full search has nothing better than the plan in hand
        page.on_draw.append(self._drawn)

    async def guide(self) -> Guide:
        """For the player's game, with the catalogue's line in it."""
        guide = self._current_guide()
        deal = guide.deal
        if deal.number and not self._has_solution:
            guide.learn_win(opening(deal), (await numbered(deal.variant, deal.number)).solution())
            self._has_solution = guide is self._guide
        return guide

    def ask(self) -> None:
        game, guide = self._page.game, self._current_guide()
        if not game.actions:
            self._page.messages.reply(None)
            self._page.messages.announce("No hint: the game is over.")
            return
        self._asked = True
        if game.actions == [RESHUFFLE]:
            self._show([RESHUFFLE], free=True)  # the page has already said as much
            return
        if not self._answer():
            self._page.messages.reply(Message("Thinking…", tone="thinking"))
        searching = self._search is not None and not self._search.done()
        if not (searching or self._settled or guide.known_win(game.position)):
            self._search = spawn(self._think(game.position))

    def _current_guide(self) -> Guide:
        if self._guide.deal != self._page.session.game.deal:
            self._guide, self._has_solution = Guide(self._page.session.game.deal), False
        return self._guide

    async def _think(self, start: Position) -> None:
        deadline = monotonic() + FIRST_HINT_SECONDS
        try:
            guide = await self.guide()
            if not guide.known_win(start):
                await self._improve(Search(start, guide.plans(start)), deadline)
            self._answer()
        except InputError as error:
            self._page.messages.reply(Message(str(error), tone="warning"))

    async def _improve(self, search: Search, deadline: float) -> None:
        offered = None
        async for answer, done in searcher.answers(plan_job(self._guide.deal, search.start)):
            plan = as_plan(answer)
            if done or (plan != offered and monotonic() > deadline):
                offered = plan
                kept_up = self._guide.offer(search, plan, self._page.game.position, self._shown)
                self._settled = done and kept_up
                self._answer()

    def _answer(self) -> bool:
        line = self._guide.line_from(self._page.game.position)
        if line and self._asked:
            self._show(line)
        return bool(line)

    def _show(self, line: Line, free: bool = False) -> None:
        page, game = self._page, self._page.game
        if self._shown is None and not free:
            game.count_hint()
            page.session.save()
            page.status.draw(game)
        # The reason is not reworded as the search goes on: the player may be reading it.
        if line[0] != self._shown:
            self._mark(line[0])
            self._said = Message(reason(game.variant, game.position.board, line))
        page.messages.reply(LOST if game.position in self._guide.proved_lost else self._said)

    def _mark(self, action: Action | None) -> None:
        page, self._shown = self._page, action
        set_attribute(by_id("reshuffle"), "data-hint", "reshuffle" if action == RESHUFFLE else "")
        if action is None or action == RESHUFFLE:
            page.board.mark("data-hint", {})
            return
        cell = page.game.position.board.index(action.card)
        page.show(Showing("", {}, action.gap))  # so a 2 that fits several gaps goes to this one
        page.board.mark("data-hint", {cell: "card", action.gap: "gap"})
        if document.activeElement.matches(".cell, body"):
            page.board.focus(cell)

    def _drawn(self) -> None:
        self._asked = False
        if self._shown:
            self._mark(None)
        if self._page.stage or not self._current_guide().plans(self._page.game.position):
            if self._search:
                self._search.cancel()
            self._search, self._settled = None, False


@cache
def hints_for(page: Page) -> Hints:
    return Hints(page)
