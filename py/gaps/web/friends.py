"""Sending a win by link, and receiving one."""

from pyodide.ffi import JsException

from gaps.app.phrases import counted
from gaps.app.results import Result
from gaps.app.share import MARKER, SharedWin, fragment_of, friend_entries, read_fragment, verify
from gaps.app.stopwatch import time_text
from gaps.engine.errors import InputError
from gaps.engine.variants import VARIANTS
from gaps.web.catalogue import numbered
from gaps.web.dom import Element, js_object, painted
from gaps.web.markup import fill
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from js import history, location, navigator


def _won(result: Result) -> str:
    return f"won {VARIANTS[result.variant].name} deal {result.number}"


def _pace(result: Result) -> str:
    return f"{time_text(result.seconds)} and {counted(result.moves, 'move')}"


async def send(page: Page, win: SharedWin) -> None:
    text = f"I {_won(win.result)} in {_pace(win.result)}. Can you beat it?"
    url = location.origin + location.pathname + fragment_of(win)
    try:
        if hasattr(navigator, "share"):
            await navigator.share(js_object(text=text, url=url))
            return
        await navigator.clipboard.writeText(f"{text}\n{url}")
        outcome = "Copied. Paste it to a friend."
    except (JsException, AttributeError) as error:  # plain http has no clipboard
        if getattr(error, "name", "") == "AbortError":
            return
        outcome = "Copy this, and send it to a friend."
    page.dialog.update("shared", fill("win.shared", outcome=outcome, text=f"{text}\n{url}"))


async def open_link(page: Page, _: Element) -> None:
    fragment = location.hash
    if not fragment.startswith(MARKER[:2]):
        return
    history.replaceState(None, "", location.pathname + location.search)
    win = read_fragment(fragment)
    result, session = win.result, page.session
    deal = (await numbered(VARIANTS[result.variant], result.number)).deal
    try:
        verify(win, deal)
    except InputError as error:
        raise InputError(f"This link was altered. {error}") from error
    await painted()
    own = {own.id for player in session.players.everyone() for own in player.ledger.results()}
    for name, text in friend_entries(session.vault, [win], own).items():
        session.vault.write(name, text, precious=True)
    challenge = Offer(
        "Take the challenge", "panels.history.play", f"{result.variant} {result.number}"
    )
    text = f"{_won(result)}, reporting {_pace(result)}."
    page.messages.notice("friend", Message(text, (challenge,), quoted=win.name or "A friend"))
    page.messages.put_first("friend")
