"""A picture of the table, which js/picture.js puts on the page before Python starts.

It says what it is a picture of, so that the script can tell without knowing any rule.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from gaps.app.games.address import NAMES
from gaps.app.view import View
from gaps.web.markup import Pen
from gaps.web.view.bar_view import BarView
from gaps.web.view.board_markup import BoardMarkup
from gaps.web.view.canvas import Canvas, Values
from gaps.web.view.heading_view import HeadingView
from gaps.web.view.message_view import MessageView

# A query that asks for no game. An escape might spell one of the names.
ANY_GAME = f"(?!.*(?:{'|'.join(NAMES)}|%)).*"


class Validity(NamedTuple):
    """Where a picture may be shown. None stands for a key that must be missing."""

    release: str
    path: str
    query: str  # a regular expression
    local: Mapping[str, str | None]
    tab: Mapping[str, str | None]
    until: str | None  # the local date and time at which it goes out of date


class Nowhere:
    """Stands in for an element while a picture is drawn."""

    def setAttribute(self, name: str, value: str) -> None: ...
    def removeAttribute(self, name: str) -> None: ...


def this_or_any_game(query: str) -> str:
    return f"{re.escape(query)}|{ANY_GAME}"


def draw(view: View, pen: Pen, board: BoardMarkup) -> Values:
    canvas = Canvas(lambda _: Nowhere())
    for part in (HeadingView(canvas), BarView(canvas), MessageView(canvas)):
        part.draw(view, pen, anew=True)
    width = len(view.cells) // view.rows
    canvas.slot("board", "innerHTML").set(board.cells(view.cells, width, tab_stop=0))
    canvas.slot("cards", "innerHTML").set(board.cards(view.cells, width))
    return canvas.values()
