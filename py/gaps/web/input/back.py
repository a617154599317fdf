"""The browser's Back closes what is on top. With nothing open, it leaves in one press.

The first thing to open adds one entry to the history. Closing it leaves that entry there, since
going back takes time, and a reload in that time would find the wrong address.
"""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.actions import AnyAction
from gaps.app.view import GameBar, View
from gaps.web.dom import Event, listen
from js import history, location, window

BELOW, ON_TOP = "below", "on top"  # the states of the two entries


class BackButton:
    def __init__(self, do: Callable[[AnyAction], None], view: View) -> None:
        self._do = do
        self._is_on_top: bool = history.state == ON_TOP
        self._way_out: AnyAction | None = None
        self._address = ""
        listen(window, "popstate", self._moved)
        self.follow(view)

    def follow(self, view: View) -> None:
        leaving = None if isinstance(view.bar, GameBar) else actions.Leave()
        self._way_out = leaving if view.panel is None else actions.Close()
        if self._way_out and not self._is_on_top:
            history.replaceState(BELOW, "")
            history.pushState(ON_TOP, "")
            self._is_on_top = True
        if self._is_on_top:
            self._address = location.href

    def _moved(self, event: Event) -> None:
        was_on_top, self._is_on_top = self._is_on_top, event.state == ON_TOP
        if was_on_top and event.state == BELOW:
            history.replaceState(BELOW, "", self._address)
            if self._way_out:
                self._do(self._way_out)
            else:
                history.back()
