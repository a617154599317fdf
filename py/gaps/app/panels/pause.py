"""Pause, which outlasts a reload."""

from gaps.app.panels.contents import Note
from gaps.app.screen import Screen
from gaps.store import keys
from gaps.store.key_value import Storage

PAUSE = Note("pause")


class LastingPause:
    def __init__(self, screen: Screen, tab: Storage) -> None:
        self._screen, self._tab = screen, tab
        self._is_noted = tab.get(keys.PAUSED) is not None

    def resume(self) -> None:
        """At a start."""
        if self._is_noted:
            self._screen.open(PAUSE)

    def note(self) -> None:
        """After any change."""
        was_noted, self._is_noted = self._is_noted, self._screen.panel == PAUSE
        if self._is_noted and not was_noted:
            self._tab.put(keys.PAUSED, "yes")
        elif was_noted and not self._is_noted:
            self._tab.remove(keys.PAUSED)
