"""A key-value store that may be full, may hold anything, and is shared with other tabs."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from gaps.store import keys
from gaps.store.checks import DamagedError, NewerError, compact_json, read_json, read_texts
from gaps.store.schema import FORMAT

RESERVE_SIZE = 20_000  # room for a few hundred results once all else is full


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> bool:
        """False when there is no room."""

    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class MemoryStorage:
    def __init__(self, texts: dict[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def put(self, key: str, text: str) -> bool:
        self.texts[key] = text
        return True

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.texts)


class Store:
    """What does not fit waits in the tab's own storage, is read as if saved, and is tried again."""

    def __init__(self, storage: Storage, tab: Storage) -> None:
        self._storage, self._tab = storage, tab
        self._unsaved: dict[str, str] = {}
        self._beneath: dict[str, str] = {}  # a checksum of what each of those would replace
        self._untouchable: set[str] = set()  # unreadable, with no room to copy them aside
        self._beyond: set[str] = set()  # they hold a game or a deal that this release lacks
        self.found_unreadable = False
        held = storage.keys()
        self.found_newer = any(keys.format_of(key) > FORMAT for key in held)
        self.has_reserve = keys.RESERVE in held
        self._recall_unsaved()
        self.retry()

    @property
    def cannot_save(self) -> bool:
        return bool(self._unsaved)

    def keys(self, starts: str | tuple[str, ...]) -> list[str]:
        held = [*self._storage.keys(), *self._unsaved]
        return sorted({key for key in held if key.startswith(starts)})

    def read[T](self, key: str, parse: Callable[[str], T]) -> T | None:
        """None if it is missing or unreadable. What `parse` calls damaged is kept aside."""
        self._yield_to_other_tabs()
        text = self._unsaved[key] if key in self._unsaved else self._storage.get(key)
        if text is None:
            return None
        try:
            return parse(text)
        except NewerError:
            self.note_newer(key)
        except DamagedError:
            self._set_aside(key, text)
        return None

    def note_newer(self, key: str) -> None:
        """Some or all of its value is beyond this release, so exports carry it as it is."""
        self.found_newer = True
        self._beyond.add(key)

    def holds_newer(self, key: str) -> bool:
        return key in self._beyond

    def write(self, key: str, text: str, precious: bool = False) -> None:
        """What is precious may spend the reserve."""
        if not self._unsaved and self._put(key, text):
            return
        self._yield_to_other_tabs()
        self._unsaved[key] = text
        self._flush()
        if precious and self._unsaved and self.has_reserve:
            self._storage.remove(keys.RESERVE)
            self.has_reserve = False
            self._put(key, text)
            self._flush()

    def write_all(self, texts: dict[str, str]) -> bool:
        """All of them, or none if they do not fit."""
        before: dict[str, str | None] = {}
        for key, text in texts.items():
            old = self._storage.get(key)
            if not self._put(key, text):
                self._restore(before)
                return False
            before[key] = old
        self._forget_unsaved(*before)
        return True

    def replace(self, key: str, successors: dict[str, str]) -> None:
        """They are smaller than it was. With room for both, it goes only once they are safe."""
        are_safe = self.write_all(successors)
        self.remove(key)
        if not are_safe:
            for successor, text in successors.items():
                self.write(successor, text)

    def remove(self, *unwanted: str) -> None:
        self._forget_unsaved(*unwanted)
        for key in unwanted:
            if key not in self._untouchable:
                self._storage.remove(key)

    def retry(self) -> None:
        """Saves what was waiting, and then refills the reserve, if there is room now."""
        self._yield_to_other_tabs()
        self._flush()
        if not (self.has_reserve or self._unsaved):
            self.has_reserve = self._storage.put(keys.RESERVE, "." * RESERVE_SIZE)

    def unread(self) -> dict[str, str]:
        """All that this release could not read, for the export."""
        held = self._storage.keys()
        newer = [key for key in held if keys.format_of(key) > FORMAT or key in self._beyond]
        texts = {key: self._storage.get(key) or "" for key in [*newer, *self._untouchable]}
        aside = {key: self._storage.get(key) or "" for key in held if key.startswith(keys.ASIDE)}
        return aside | {aside_key(key, text): text for key, text in texts.items()}

    def _put(self, key: str, text: str) -> bool:
        return key not in self._untouchable and self._storage.put(key, text)

    def _restore(self, before: dict[str, str | None]) -> None:
        for key, old in reversed(before.items()):
            if old is None:
                self._storage.remove(key)
            else:
                self._storage.put(key, old)

    def _flush(self) -> None:
        self._unsaved = {k: text for k, text in self._unsaved.items() if not self._put(k, text)}
        self._beneath = {key: _checksum(self._storage.get(key)) for key in self._unsaved}
        self._note_unsaved()

    def _forget_unsaved(self, *unwanted: str) -> None:
        if waiting := self._unsaved.keys() & unwanted:
            self._unsaved = {key: text for key, text in self._unsaved.items() if key not in waiting}
            self._note_unsaved()

    def _yield_to_other_tabs(self) -> None:
        """What another tab has saved meanwhile is newer than what is waiting here."""
        for key in list(self._unsaved):
            if _checksum(self._storage.get(key)) not in (_checksum(None), self._beneath[key]):
                self._forget_unsaved(key)

    def _note_unsaved(self) -> None:
        if self._unsaved:
            noted = {key: f"{self._beneath[key]} {text}" for key, text in self._unsaved.items()}
            self._tab.put(keys.UNSAVED, compact_json(noted))
        else:
            self._tab.remove(keys.UNSAVED)

    def _recall_unsaved(self) -> None:
        with suppress(DamagedError):
            noted = read_texts(read_json(self._tab.get(keys.UNSAVED) or "{}"), "unsaved")
            for key, note in noted.items():
                self._beneath[key], _, self._unsaved[key] = note.partition(" ")

    def _set_aside(self, key: str, text: str) -> None:
        self.found_unreadable = True
        if self._storage.put(aside_key(key, text), text):
            self.remove(key)
        else:
            self._untouchable.add(key)


def aside_key(key: str, text: str) -> str:
    return key if key.startswith(keys.ASIDE) else f"{keys.ASIDE}{_checksum(text)}:{key}"


def original_key(key: str) -> str:
    return key.removeprefix(keys.ASIDE).partition(":")[2] if key.startswith(keys.ASIDE) else key


def _checksum(text: str | None) -> str:
    return "-" if text is None else f"{crc32(text.encode(errors='replace')):x}"
