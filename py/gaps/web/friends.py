"""Sending a win by link, and receiving one."""

from pyodide.ffi import JsException

from gaps.app.fields import NewerError
from gaps.app.phrases import counted
from gaps.app.results import Result
from gaps.app.share import (
    MARKER,
    SharedWin,
    fragment_of,
    friend_entries,
    friends_wins,
    read_fragment,
    verify,
)
from gaps.app.stopwatch import time_text
from gaps.engine.deals import Deal
from gaps.engine.variants import VARIANTS
from gaps.web.catalogue import DownloadError, numbered_deal
from gaps.web.dom import Element, js_object, painted
from gaps.web.markup import fill
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from gaps.web.status import state_of_play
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
    if shared := page.dialog.find("#shared"):
        shared.scrollIntoView(js_object(block="center"))


def wins_of(page: Page, deal: Deal) -> list[SharedWin]:
    wins = friends_wins(page.session.vault)
    return [
        w for w in wins if (w.result.variant, w.result.number) == (deal.variant.id, deal.number)
    ]


async def verified_deal(win: SharedWin) -> Deal:
    deal = await numbered_deal(VARIANTS[win.result.variant], win.result.number)
    verify(win, deal)
    return deal


def offer_replay(page: Page, _: Element) -> None:
    """After a challenge that was lost. The win dialog makes the same offer."""
    state = state_of_play(page.game)
    if state and (wins := wins_of(page, page.game.deal)):
        offer = Offer("Friend’s replay", "stages.watch.friend", str(wins[0].result.id))
        page.messages.state(Message("Game over.", (*state.offers, offer)))


async def open_link(page: Page, _: Element) -> None:
    fragment = location.hash
    if not fragment.startswith(MARKER[:2]):
        return
    address = location.pathname + location.search
    history.replaceState(None, "", address)
    try:
        win = read_fragment(fragment)
        await verified_deal(win)
    except (DownloadError, NewerError):
        history.replaceState(None, "", address + fragment)  # so that a reload tries it again
        raise
    result, session = win.result, page.session
    await painted()
    own = {own.id for player in session.players.everyone() for own in player.ledger.results()}
    for name, text in friend_entries(session.vault, [win], own).items():
        session.vault.write(name, text, precious=True)
    challenge = Offer("Take the challenge", "past.play", f"{result.variant} {result.number}")
    text = f"{_won(result)}, reporting {_pace(result)}."
    page.messages.notice("friend", Message(text, (challenge,), quoted=win.name or "A friend"))
    page.messages.put_first("friend")
