"""Prefixed, versioned keys over a key-value store that may be full, or hold anything."""

from binascii import crc32
from collections.abc import Callable
from typing import Protocol, TypeVar

from gaps.app.fields import MALFORMED, NewerError

T = TypeVar("T")

FORMAT = 1
PREFIX = f"gaps:v{FORMAT}:"
ASIDE = "gaps:aside:"
RESERVE = PREFIX + "reserve"
RESERVE_SIZE = 20_000  # room for a few hundred results once all else is full


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> bool:
        """False when there is no room."""

    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Vault:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}  # waiting for room, and read as if saved
        self._beneath: dict[str, str | None] = {}  # what each of those would replace
        self.on_write: Callable[[], None] = lambda: None
        self._untouchable: set[str] = set()  # unreadable, with no room to copy them aside
        self.found_unreadable = False
        keys = storage.keys()
        self.found_newer = any(_format_of(key) > FORMAT for key in keys)
        self.has_reserve = RESERVE in keys
        self.refill_reserve()

    @property
    def cannot_save(self) -> bool:
        return bool(self._unsaved)

    def names(self, start: str) -> list[str]:
        start = PREFIX + start
        keys = {*self._storage.keys(), *self._unsaved}
        return sorted(key[len(PREFIX) :] for key in keys if key.startswith(start))

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """None if it is missing or unreadable. What is unreadable is kept aside."""
        key = PREFIX + name
        self._yield_to_other_tabs()
        text = self._unsaved[key] if key in self._unsaved else self._storage.get(key)
        if text is None:
            return None
        try:
            return parse(text)
        except NewerError:
            self.found_newer = True
            return None
        except MALFORMED:
            self._set_aside(key, text)
            return None

    def write(self, name: str, text: str, precious: bool = False) -> None:
        """What is precious may spend the reserve. What does not fit is tried at each write."""
        self._yield_to_other_tabs()
        self._unsaved[PREFIX + name] = text
        self._flush()
        if precious and self._unsaved and self.has_reserve:
            self._storage.remove(RESERVE)
            self.has_reserve = False
            self._flush()
        self.on_write()

    def write_all(self, texts: dict[str, str]) -> bool:
        """All of them, or none if they do not fit."""
        before: dict[str, str | None] = {}
        for name, text in texts.items():
            key = PREFIX + name
            old = self._storage.get(key)
            if not self._put(key, text):
                for key, old in reversed(before.items()):
                    if old is None:
                        self._storage.remove(key)
                    else:
                        self._storage.put(key, old)
                return False
            before[key] = old
        for key in before:
            self._unsaved.pop(key, None)
        return True

    def remove(self, name: str) -> None:
        self._unsaved.pop(PREFIX + name, None)
        if PREFIX + name not in self._untouchable:
            self._storage.remove(PREFIX + name)

    def refill_reserve(self) -> None:
        self._yield_to_other_tabs()
        self._flush()
        self.has_reserve = self.has_reserve or self._storage.put(RESERVE, "." * RESERVE_SIZE)

    def kept_aside(self) -> dict[str, str]:
        """All that this version could not read, for the export."""
        keys = self._storage.keys()
        kept = [key for key in keys if key.startswith(ASIDE) or _format_of(key) > FORMAT]
        return {key: self._storage.get(key) or "" for key in [*kept, *self._untouchable]}

    def _put(self, key: str, text: str) -> bool:
        return key not in self._untouchable and self._storage.put(key, text)

    def _flush(self) -> None:
        self._unsaved = {k: text for k, text in self._unsaved.items() if not self._put(k, text)}
        self._beneath = {key: self._storage.get(key) for key in self._unsaved}

    def _yield_to_other_tabs(self) -> None:
        """What another tab has saved meanwhile is newer than what is waiting here."""
        for key in list(self._unsaved):
            if self._storage.get(key) not in (None, self._beneath[key]):
                del self._unsaved[key]

    def _set_aside(self, key: str, text: str) -> None:
        self.found_unreadable = True
        if self._storage.put(f"{ASIDE}{crc32(text.encode(errors='replace')):x}:{key}", text):
            self._storage.remove(key)
        else:
            self._untouchable.add(key)


def _format_of(key: str) -> int:
    version = key[6:].partition(":")[0]
    return int(version) if key.startswith("gaps:v") and version.isdecimal() else 0
