"""Hint: from a known line at once, or else from a search in the worker."""

import asyncio
from functools import cache
from time import monotonic

from gaps.app.guide import Guide
from gaps.app.jobs import as_plan, plan_job
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.position import RESHUFFLE, Position, opening
from gaps.solver.reasons import reason
from gaps.web.catalogue import numbered
from gaps.web.dom import by_id, spawn
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.searcher import searcher
from js import document

FIRST_HINT_SECONDS = 0.55
GO_BACK = Offer("Go back to a win", "stages.review.go_back")


class Hints:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._guide = Guide(page.session.game.deal)
        self._has_solution = False
        self._asked: Position | None = None  # where the player wants a hint
        self._shown = False
        self._search: asyncio.Future[None] | None = None
        self._settled = False  # the plan in hand is the end of a full search that led here
        page.on_draw.append(self._drawn)

    async def guide(self) -> Guide:
        """For the player's game, with the catalogue's line in it."""
        deal: Deal = self._page.session.game.deal
        if self._guide.deal != deal:
            self._guide, self._has_solution = Guide(deal), False
        guide = self._guide
        if deal.number and not self._has_solution:
            guide.learn_win(opening(deal), (await numbered(deal.variant, deal.number)).solution())
            self._has_solution = guide is self._guide
        return guide

    def ask(self) -> None:
        game = self._page.game
        if not game.actions:
            self._page.messages.reply(None)
            self._page.messages.announce("No hint: the game is over.")
            return
        first_time, self._asked = self._asked != game.position, game.position
        ready = self._guide.deal == game.deal and (self._has_solution or not game.deal.number)
        if game.actions == [RESHUFFLE] or (ready and self._guide.line_from(game.position)):
            self._show()
            if self._settled or not ready or self._guide.known_win(game.position):
                return
        elif first_time:
            self._page.messages.reply(Message("Thinking…", tone="thinking"))
            self._stop_search()
        if game.actions != [RESHUFFLE] and (self._search is None or self._search.done()):
            self._search = spawn(self._think(game.position))

    async def _think(self, start: Position) -> None:
        try:
            await self._improve(await self.guide(), start)
        except InputError as error:
            self._asked = None
            self._page.messages.reply(Message(str(error), tone="warning"))

    async def _improve(self, guide: Guide, start: Position) -> None:
        deadline = monotonic() + FIRST_HINT_SECONDS
        rethink, plan, offered = guide.line_from(start) is not None, None, None
        if not guide.known_win(start):
            async for answer in searcher.answers(plan_job(guide.deal, start)):
                plan = as_plan(answer)
                # A hint on show is never swapped under the player's hand.
                if plan != offered and monotonic() > deadline and not self._shown:
                    offered = plan
                    guide.offer(start, plan, self._page.game.position, rethink)
                    self._answer()
        if plan:
            guide.offer(start, plan, self._page.game.position, rethink)
            self._settled = guide.follows(start, plan)
        self._answer()

    def _answer(self) -> None:
        if self._asked and self._guide.line_from(self._asked):
            self._show()

    def _show(self) -> None:
        page, game = self._page, self._page.game
        stuck = game.actions == [RESHUFFLE]
        line = [RESHUFFLE] if stuck else self._guide.line_from(game.position)
        assert line
        if not self._shown and not stuck:  # the page has already said that much, for nothing
            game.count_hint()
            page.session.save()
            page.status.draw(game)
        newly_shown, self._shown = not self._shown, True
        if line[0] == RESHUFFLE:
            page.board.mark("data-hint", {})
            by_id("reshuffle").setAttribute("data-hint", "reshuffle")
        else:
            cell = game.position.board.index(line[0].card)
            by_id("reshuffle").removeAttribute("data-hint")
            page.board.mark("data-hint", {cell: "card", line[0].gap: "gap"})
            page.selected = line[0].gap  # so a 2 that fits several gaps goes to this one
            if newly_shown and document.activeElement.matches(".cell:focus-visible, body"):
                page.board.focus(cell)
        if game.position in self._guide.proved_lost:
            text = "This game cannot be won from here. The marked move locks what it can."
            page.messages.reply(Message(text, (GO_BACK,)))
        else:
            page.messages.reply(Message(reason(game.variant, game.position.board, line)))

    def _drawn(self) -> None:
        if self._shown:
            self._page.board.mark("data-hint", {})
            by_id("reshuffle").removeAttribute("data-hint")
        self._asked, self._shown = None, False
        game = self._page.game
        if (
            self._page.stage
            or game.deal != self._guide.deal
            or not self._guide.plans(game.position)
        ):
            self._stop_search()

    def _stop_search(self) -> None:
        if self._search:
            self._search.cancel()
        self._search, self._settled = None, False


@cache
def hints_for(page: Page) -> Hints:
    return Hints(page)
