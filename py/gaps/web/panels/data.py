"""Your data: export, import, reset, and making room."""

import asyncio
from datetime import date

from pyodide.ffi import to_js

from gaps.app.backup import export_text, merge, read_backup, refuse_if_large
from gaps.app.phrases import counted
from gaps.app.share import FRIENDS, forget_friends
from gaps.app.spreadsheet import history_csv
from gaps.engine.errors import InputError
from gaps.web.dom import Element, js_object, painted
from gaps.web.friends import verified_deal
from gaps.web.markup import Markup, fill
from gaps.web.page import Page
from js import URL, Blob, document, navigator

DOWNLOAD_SECONDS = 60  # how long a file stays available to a browser that asks where to put it


async def show(page: Page, _: Element) -> None:
    session = page.session
    persistent = hasattr(navigator, "storage") and await navigator.storage.persisted()
    droppable = any(player.ledger.droppable_replays() for player in session.players.everyone())
    body = fill(
        "data.panel",
        persistence="The browser has agreed not to clear them by itself."
        if persistent
        else "So may the browser itself, if the device runs short of space.",
        friends=fill("data.friends") if session.vault.names(FRIENDS) else "",
        replays=fill("data.replays") if droppable else "",
    )
    page.dialog.show("Your data", body)
    if hasattr(navigator, "storage"):
        navigator.storage.persist()


async def export_all(page: Page, _: Element) -> None:
    await painted()
    page.session.choose({"backup-offer": "off"})
    _download(export_text(page.session.vault, page.session.players), "json", "application/json")


async def export_csv(page: Page, _: Element) -> None:
    await painted()
    _download(history_csv(page.session.players.everyone()), "csv", "text/csv")


def _download(text: str, suffix: str, media_type: str) -> None:
    link = document.createElement("a")
    link.href = URL.createObjectURL(Blob.new([to_js(text.encode())], js_object(type=media_type)))
    link.download = f"addiction-solitaire-{date.today()}.{suffix}"
    link.click()
    asyncio.get_running_loop().call_later(DOWNLOAD_SECONDS, URL.revokeObjectURL, link.href)


async def import_file(page: Page, chooser: Element) -> None:
    file, session = chooser.files.item(0), page.session
    chooser.value = ""  # so that choosing the same file again is noticed
    if not file:
        return
    _say(page, "")
    try:
        refuse_if_large(file.size)
        await painted()
        backup = read_backup((await file.arrayBuffer()).to_bytes())
        for win in backup.friends:
            await verified_deal(win)
        added = merge(session.vault, session.players, backup)
    except InputError as error:
        raise InputError(f"Nothing was imported. {error}") from error
    session.reload_settings()
    session.catch_up()
    page.wear_settings()
    page.draw()
    nouns = ("player", "finished game", "unfinished game", "friend’s win")
    news = ", ".join(
        counted(count, noun) for count, noun in zip(added, nouns, strict=True) if count
    )
    where = " New Game lists the unfinished ones." if added.games else ""
    _say(page, f"Imported: {news}.{where}" if news else "Everything in that file was here already.")


def ask_reset(page: Page, _: Element) -> None:
    text = f"This erases the statistics, history and daily wins of {page.session.player.label}."
    page.dialog.ask("Reset your statistics?", text, "Reset", "panels.data.reset")


async def reset(page: Page, source: Element) -> None:
    page.session.player.erase_records()
    await _done(page, "Your statistics are reset.")


def ask_forget(page: Page, _: Element) -> None:
    text = "This takes every friend’s win off the leaderboard."
    page.dialog.ask("Forget friends’ wins?", text, "Forget", "panels.data.forget")


async def forget(page: Page, _: Element) -> None:
    forget_friends(page.session.vault)
    await _done(page, "Friends’ wins are forgotten.")


def ask_drop(page: Page, _: Element) -> None:
    text = "This drops the moves of each player’s older games, so those can no longer be watched. "
    text += "Every result, total and record stays."
    page.dialog.ask("Drop old replays?", text, "Drop", "panels.data.drop")


async def drop(page: Page, _: Element) -> None:
    for player in page.session.players.everyone():
        player.ledger.drop_old_replays()
    await _done(page, "The old replays are dropped.")


async def _done(page: Page, text: str) -> None:
    page.draw()
    await show(page, None)
    _say(page, text)


def _say(page: Page, text: str) -> None:
    page.dialog.update("outcome", fill("data.outcome", text=text) if text else Markup())
