"""What the browser reports by itself: other tabs, being hidden, and a link that is opened."""

from collections.abc import Callable

from gaps.app.actions import AnyAction, OpenLink, Seen, StoredElsewhere
from gaps.store import keys
from gaps.web.dom import Event, listen
from js import document, location, window


def report_news(do: Callable[[AnyAction], None]) -> None:
    def stored(event: Event) -> None:
        # With no key, everything was cleared.
        if not event.key or keys.player_of(event.key):
            do(StoredElsewhere())

    listen(window, "storage", stored)
    listen(document, "visibilitychange", lambda _: do(Seen(not document.hidden)))
    listen(window, "pageshow", lambda _: do(Seen(not document.hidden)))
    listen(window, "pagehide", lambda _: do(Seen(False)))
    listen(window, "hashchange", lambda _: open_link(do))
    if document.hidden:
        do(Seen(False))


def open_link(do: Callable[[AnyAction], None]) -> None:
    if location.hash.startswith("#w"):  # so that a link cut very short is still told so
        do(OpenLink(location.hash))
