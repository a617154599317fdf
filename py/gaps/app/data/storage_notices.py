"""Says how the player's data stands."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.messages import Messages, Notice
from gaps.app.view import Message, Offer
from gaps.store.key_value import Store
from gaps.text import data_words
from gaps.text.phrases import Phrase

LONG_RECORD = 24  # finished games
YOUR_DATA = (Offer(data_words.YOUR_DATA, actions.ShowData()),)


class StorageNotices:
    def __init__(self, store: Store, messages: Messages, storage_lasts: bool) -> None:
        self._store, self._messages, self._lasts = store, messages, storage_lasts
        self._warning: Phrase | None = None
        self._told_of_newer = False

    @property
    def not_saving(self) -> bool:
        return self._store.cannot_save or not self._lasts

    def offer_backup(self, seat: Seat) -> None:
        if seat.is_offered(Notice.BACKUP_OFFER) and seat.player.log.has_more_than(LONG_RECORD):
            self._messages.post(Notice.BACKUP_OFFER, Message(data_words.BACK_UP, YOUR_DATA))

    def warn(self) -> None:
        store, post = self._store, self._messages.post
        if store.found_newer and not self._told_of_newer:
            self._told_of_newer = True
            post(Notice.NEWER, Message(data_words.FOUND_NEWER, tone="warning"))
        if store.found_unreadable:
            store.found_unreadable = False
            post(Notice.UNREADABLE, Message(data_words.FOUND_UNREADABLE, YOUR_DATA, "warning"))
        warning = self._standing_warning()
        if warning != self._warning:
            self._warning = warning
            self._messages.withdraw(Notice.STORAGE)
            if warning:
                post(Notice.STORAGE, Message(warning, YOUR_DATA, "warning"))

    def _standing_warning(self) -> Phrase | None:
        if not self._lasts:
            return data_words.NO_STORAGE
        if self._store.cannot_save:
            return data_words.FULL
        return None if self._store.has_reserve else data_words.NEARLY_FULL
