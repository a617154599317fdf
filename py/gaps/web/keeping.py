"""Keeps this tab in step with the others, and tells the player how their data stands."""

from gaps.app.vault import PREFIX
from gaps.web.dom import Event, by_id, listen
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from js import document, location, window

LONG_RECORD = 25  # finished games
YOUR_DATA = Offer("Your data", "panels.data.show")

UNREADABLE = "Some saved data could not be read. It is kept aside, unchanged."
NEWER = "Saved data from a newer version is kept aside, unchanged. Reload online to update."
FULL = "Storage is full, so the game cannot save. You can play on."
NEARLY_FULL = "Storage is nearly full. Soon the game cannot save."
BACK_UP = "Your record lives only in this browser. Export a copy to keep it safe."


class Keeping:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._storage_warning, self._told_of_newer = "", False
        listen(window, "storage", self._stored_elsewhere)
        listen(document, "visibilitychange", self._shown_or_hidden)
        listen(window, "pagehide", lambda _: page.clock.sync(False))
        listen(window, "pageshow", self._shown_or_hidden)
        page.on_draw.append(self.warn)
        self._session.vault.on_write = self.warn

    def warn(self) -> None:
        vault, messages = self._session.vault, self._page.messages
        if vault.found_newer and not self._told_of_newer:
            self._told_of_newer = True
            messages.notice("newer", Message(NEWER, tone="warning"))
        if vault.found_unreadable:
            vault.found_unreadable = False
            messages.notice("unreadable", Message(UNREADABLE, (YOUR_DATA,), "warning"))
        warning = FULL if vault.cannot_save else "" if vault.has_reserve else NEARLY_FULL
        if warning != self._storage_warning:
            self._storage_warning = warning
            by_id("not-saving").hidden = warning != FULL  # the notice can be covered or dismissed
            messages.withdraw("storage")
            if warning:
                messages.notice("storage", Message(warning, (YOUR_DATA,), "warning"))

    def suggest_backup(self) -> None:
        long_record = self._session.player.ledger.rough_count() >= LONG_RECORD
        if long_record and self._page.is_on("backup-offer"):
            self._page.messages.notice("backup-offer", Message(BACK_UP, (YOUR_DATA,)), lives=5)

    def _stored_elsewhere(self, event: Event) -> None:
        session = self._session
        if not event.newValue or event.key == PREFIX + session.player.shelf.name_of(
            session.game.id
        ):
            self._catch_up()
        elif event.key in (PREFIX + session.player.settings_key, PREFIX + session.player.name_key):
            session.reload_settings()
            self._page.wear_settings()

    def _shown_or_hidden(self, _: Event) -> None:
        if not document.hidden:
            self._catch_up()  # a frozen tab hears no events
        self._session.keep_on_shelf()  # a page is hidden before it reloads
        self._page.sync_clock()

    def _catch_up(self) -> None:
        if self._session.player.id not in self._session.players.ids():
            location.reload()  # deleted in another tab
        elif self._session.catch_up() and not self._page.stage:
            self._page.draw()
        self._page.sync_clock()
