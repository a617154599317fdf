"""From a running interpreter to cards that take input, and then the things that can wait."""

import asyncio

from gaps.app.session import Session
from gaps.app.vault import Vault
from gaps.engine.errors import InputError
from gaps.text.faults import explain
from gaps.text.language import english
from gaps.web import dealing
from gaps.web.catalogue import DownloadError, numbered_deal
from gaps.web.coach import Coach
from gaps.web.commands import Commands
from gaps.web.dom import by_id, js_object, listen, painted, root
from gaps.web.effects import Effects
from gaps.web.keeping import Keeping
from gaps.web.keyboard import Keyboard
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.pointer import Pointer
from gaps.web.storage import BrowserStorage
from js import CustomEvent, document, localStorage, location, performance, sessionStorage, window

LESSON = Message("New to the game?", (Offer("Take the one-minute lesson", "stages.lesson.show"),))
SETTLE_SECONDS = 0.4  # the deal's animation has the machine to itself for this long


async def start() -> None:
    try:
        page = Page(Session(Vault(BrowserStorage(localStorage)), BrowserStorage(sessionStorage)))
        problem = await _choose_game(page)
        commands = Commands(page)
        Pointer(page, Coach(page))
        Keyboard(page)
        Effects(page, lambda: commands.run("panels.win.show"))
        page.on_play.append(lambda _: _after_a_loss(page, commands))
        keeping = Keeping(page)
        page.draw()
    except Exception as error:
        cause = "download" if isinstance(error, DownloadError) else "crash"
        window.dispatchEvent(CustomEvent.new("gaps:failed", js_object(detail=cause)))
        raise
    _greet(page, problem)
    by_id("controls").inert = document.querySelector(".corner").inert = False
    by_id("trouble").hidden = True  # raised by a stray error, or a download that was retried
    root.setAttribute("data-phase", "playing")
    performance.mark("playable")

    await painted()
    by_id("full-screen").hidden = not getattr(document, "fullscreenEnabled", False)
    keeping.suggest_backup()
    listen(window, "hashchange", lambda _: commands.run("friends.open_link"))
    if location.hash:
        commands.run("friends.open_link")
    await asyncio.sleep(SETTLE_SECONDS)
    await _prepare(page)


async def _choose_game(page: Page) -> str:
    """Returns what is wrong with the address, if anything."""
    problem = ""
    try:
        if location.search and await _follow_address(page):
            return ""
    except InputError as error:
        problem = f"This address cannot be opened. {english(explain(error))}"
    if not page.session.resume():
        page.session.visit(await dealing.fresh_deal(page.session.player))
    return problem


async def _follow_address(page: Page) -> bool:
    from gaps.app.address import read_address

    request, session = read_address(location.search), page.session
    if request is None:
        return False
    if request.number:
        deal = await numbered_deal(request.variant, request.number)
    elif request.typed:
        deal = request.typed
    else:
        if not session.resume(lambda saved: saved.variant == request.variant):
            session.visit(await dealing.fresh_deal(page.session.player, request.variant))
        return True
    if not session.resume(deal.__eq__):
        session.visit(deal)
    return True


def _after_a_loss(page: Page, commands: Commands) -> None:
    if not (page.game.actions or page.game.won):
        commands.run("friends.offer_replay")


def _greet(page: Page, problem: str) -> None:
    session = page.session
    game = session.game
    if (
        page.is_on("lesson-offer")
        and not game.started
        and not session.player.played(game.variant.id)
    ):
        page.messages.notice("lesson-offer", LESSON, lives=5)
    if not game.started:
        dealing.explain_typed_board(page)
        kept = [saved for saved in session.others() if saved.waiting]
        if kept:
            dealing.offer_way_back(page, kept[0].id, left=False)
    if problem:
        page.messages.reply(Message(problem, tone="warning"))


async def _prepare(page: Page) -> None:
    """So that the first hint is quick, and the next visit needs no network."""
    from gaps.web.hints import hints_for
    from gaps.web.offline import go_offline
    from gaps.web.searcher import searcher

    await painted()
    searcher.warm_up()
    window.dispatchEvent(CustomEvent.new("gaps:settled"))
    await asyncio.gather(hints_for(page).guide(), go_offline(page), return_exceptions=True)
