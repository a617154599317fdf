"""All that the page draws. `Table.view` makes one after every action."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gaps.app.actions import AnyAction
from gaps.app.board.cell_views import CellView
from gaps.app.panels.contents import Panel
from gaps.engine.board import Cell
from gaps.text.phrases import Phrase

type Ring = Literal["chosen", "target", "over", "wanted", "before", "after", "advice", "slip"]
type Rings = dict[Cell, Ring]


class Marks(NamedTuple):
    rings: Rings
    steps: dict[Cell, str]  # the numbers on the cards of a goal or a chain
    hinted: dict[Cell, Literal["card", "gap"]]
    arrow: tuple[Cell, Cell] | None
    reshuffle: bool  # it is what the hint says
    options: tuple[Cell, ...]  # for the other half of a move that has been begun


class Offer(NamedTuple):
    label: Phrase
    action: AnyAction


class Message(NamedTuple):
    text: Phrase
    offers: tuple[Offer, ...] = ()
    tone: Literal["plain", "warning", "thinking", "hint", "result"] = "plain"
    heading: Phrase | None = None
    notice: str = ""  # its name, if it can be dismissed
    turned: Phrase | None = None  # in place of the text, where the rows run down the screen


class Heading(NamedTuple):
    title: Phrase | str
    subtitle: Phrase | str
    player: str
    seconds: int
    moves: int
    reshuffles: int
    spares: int  # among those
    locked: int
    cards: int
    not_saving: bool


class GameBar(NamedTuple):
    can_undo: bool
    can_redo: bool
    can_hint: bool
    can_reshuffle: bool
    stuck: bool
    daily_waits: bool


class PlaybackBar(NamedTuple):
    cursor: int
    length: int
    playing: bool
    pace: int


class PracticeBar(NamedTuple):
    leave: Phrase
    can_undo: bool | None  # None for no such button
    can_reshuffle: bool | None


class Dot(NamedTuple):
    """A mistake, or the last point with a win."""

    at: int
    page: int
    is_last_win: bool = False


class Graph(NamedTuple):
    """A careful player's chance to win, through a game under review."""

    chances: Sequence[float]
    reshuffles: tuple[int, ...]  # places, like the cursor and a dot's, are counts of turns
    dots: tuple[Dot, ...]
    cursor: int
    page: int | None  # of the finding on show
    pages: int
    title: Phrase
    progress: float


type Bar = GameBar | PlaybackBar | PracticeBar


class Announcement(NamedTuple):
    serial: int  # so that the same words can be said twice
    text: Phrase


class View(NamedTuple):
    game_id: int
    cells: list[CellView]
    rows: int
    fresh: bool  # no card has moved, so it can be dealt with a flourish
    takes_moves: bool
    marks: Marks
    heading: Heading
    bar: Bar
    graph: Graph | None
    message: Message | None
    aside: Phrase | None  # seen only while nothing else is being said, and never spoken
    spoken: Announcement | None
    look: Mapping[str, str]
    letter_keys: bool
    offline_ready: bool
    panel: Panel | None = None
    problem: Phrase | None = None  # with what was asked in the panel
    celebrating: bool = False
    busy: bool = False

    @property
    def look_with_width(self) -> dict[str, object]:
        return {**self.look, "width": len(self.cells) // self.rows, "rows": self.rows}
