"""Stores the picture of the game, for a reload and for a new tab."""

import json
from datetime import date

from gaps.app.games.next_visit import NextVisit
from gaps.app.table import Table
from gaps.store import keys
from gaps.store.key_value import Storage
from gaps.web.dom import Timer, listen, release
from gaps.web.page import Page
from gaps.web.picture import Validity, draw, this_or_any_game
from js import document, location, window

REST = 700  # ms after a change, by when the cards have stopped moving


class PictureKeeper:
    """A picture names the stored texts that it rests on, so a move need not withdraw it."""

    def __init__(self, table: Table, page: Page, local: Storage, tab: Storage) -> None:
        self._table, self._page, self._local, self._tab = table, page, local, tab
        timer = Timer(self._keep)
        page.on_change = lambda: timer.start(REST)
        listen(window, "pagehide", lambda _: self._keep())
        listen(document, "visibilitychange", lambda _: self._keep())
        timer.start(REST)

    def _keep(self) -> None:
        if visit := self._table.next_visit():
            self._store(visit)

    def _store(self, visit: NextVisit) -> None:
        pen = self._page.pen
        picture = {
            "look": json.dumps(visit.view.look_with_width),
            "language": pen.language.code,
            "values": draw(visit.view, pen, self._page.board.markup),
        }

        until = f"{date.fromordinal(visit.last_day + 1)}T00:00" if visit.last_day else None

        def put(storage: Storage, rests_on: tuple[str, ...], tab: str | None) -> None:
            texts = {key: self._local.get(key) for key in rests_on}
            query = this_or_any_game(location.search)
            in_tab = {keys.TAB: tab, keys.PAUSED: None}
            validity = Validity(release().name, location.pathname, query, texts, in_tab, until)
            storage.put(keys.PICTURE, json.dumps(validity._asdict() | picture))

        put(self._tab, visit.reload_rests_on, self._tab.get(keys.TAB))
        if visit.new_tab_rests_on:
            put(self._local, visit.new_tab_rests_on, None)
