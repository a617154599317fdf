"""From a running interpreter to cards that take input, and then the things that can wait."""

import asyncio
import gc

from gaps.app.actions import LanguageMissing
from gaps.app.games.deal_downloads import DownloadError
from gaps.app.ports import Ports
from gaps.app.table import Table
from gaps.store.key_value import MemoryStorage, Storage
from gaps.web.dom import by_id, js_object, root, spawn
from gaps.web.input.controls import Controls
from gaps.web.input.graph import follow_graph
from gaps.web.input.keyboard import Keyboard
from gaps.web.input.menu import Menu
from gaps.web.input.news import open_link, report_news
from gaps.web.input.pointer import Pointer
from gaps.web.page import Page
from gaps.web.platform.browser import RealBrowser
from gaps.web.platform.browser_clock import BrowserClock
from gaps.web.platform.browser_storage import BrowserStorage
from gaps.web.platform.network import BrowserNetwork
from gaps.web.platform.offline import keep_offline
from gaps.web.platform.picture_keeper import PictureKeeper
from gaps.web.platform.words import Words
from js import CustomEvent, document, location, performance, window
from postponed import catching_up

SETTLE_SECONDS = 0.4  # the deal's animation has the machine to itself for this long
CATCHING_UP_SLICE, CATCHING_UP_PAUSE = 0.004, 0.016  # seconds


async def start() -> None:
    clock = BrowserClock()
    try:
        table = await _lay_table(clock)
    except Exception as error:
        cause = "download" if isinstance(error, DownloadError) else "crash"
        window.dispatchEvent(CustomEvent.new("gaps:failed", js_object(detail=cause)))
        raise
    by_id("controls").inert = by_id("corner").inert = False
    by_id("trouble").hidden = True  # raised by a stray error, or a download that was retried
    root.setAttribute("data-phase", "playing")
    performance.mark("playable")
    _begin_collecting()

    await clock.painted()
    root.toggleAttribute("data-full-screen", getattr(document, "fullscreenEnabled", False))
    open_link(table.do)
    table.settle()
    await asyncio.sleep(SETTLE_SECONDS)
    window.dispatchEvent(CustomEvent.new("gaps:settled"))

    spawn(keep_offline(table.do))
    await _catch_up(clock)


async def _catch_up(clock: BrowserClock) -> None:
    began = clock.monotonic()
    for _ in catching_up():
        if clock.monotonic() - began > CATCHING_UP_SLICE:
            await asyncio.sleep(CATCHING_UP_PAUSE)
            began = clock.monotonic()


async def _lay_table(clock: BrowserClock) -> Table:
    words, has_storage = Words(), not root.hasAttribute("data-no-storage")
    storage, tab = _storages(has_storage)
    await words.learn(root.getAttribute("data-letters"))
    page = Page(words, storage, lambda: table.do(LanguageMissing()))
    ports = Ports(storage, tab, clock, BrowserNetwork(), RealBrowser(words), has_storage)
    table: Table = Table(ports, page.show)
    await table.start(location.search)
    menu = Menu()
    Controls(page, menu, table.do)
    Pointer(page, table.do)
    Keyboard(page, menu, table.do)
    follow_graph(table.do)
    report_news(table.do)
    PictureKeeper(table, page, storage, tab)
    return table


def _begin_collecting() -> None:
    gc.freeze()  # what a start has made is there for good
    # A full collection in a search walks all its positions and frees none, so make them rare.
    gc.set_threshold(2_000, 10, 1_000)
    gc.enable()


def _storages(are_allowed: bool) -> tuple[Storage, Storage]:
    """The device's and the tab's."""
    if are_allowed:
        return BrowserStorage(window.localStorage), BrowserStorage(window.sessionStorage)
    return MemoryStorage(), MemoryStorage()
