"""One class for each dialog: all that `web/panels/` needs to draw it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from gaps.app import actions
from gaps.app.friends.simulated import Simulated
from gaps.app.friends.standings import DayRow, Standing, WeekRow
from gaps.app.ports import Home, Sent
from gaps.app.records.daily_record import Medal
from gaps.app.records.stars import Stars
from gaps.app.records.statistics import Bests, LevelRow, Summary
from gaps.engine.board import Board
from gaps.engine.cards import Card
from gaps.engine.chapters import Chapter
from gaps.engine.deals import DealId
from gaps.engine.rules import Variant
from gaps.store.attempts import Result, SavedGame
from gaps.store.friends import Friend
from gaps.store.links import SharedResult
from gaps.text.phrases import Asking, Phrase


class Question(NamedTuple):
    words: Asking
    yes: actions.AnyAction
    destroys: bool = False


class Note(NamedTuple):
    kind: Literal["pause", "keys"]


class RulesPanel(NamedTuple):
    variant: Variant


class SettingsPanel(NamedTuple):
    settings: Mapping[str, str]


class PlayersPanel(NamedTuple):
    names: dict[str, str]  # by id
    current: str


class NewGamePanel(NamedTuple):
    asked: actions.ShowNewGame  # with every field filled in
    variant: Variant
    about_level: Phrase
    has_loose_starters: bool
    others: list[SavedGame]


class GamesPanel(NamedTuple):
    asked: actions.ShowGames
    found: list[Variant]


class DailyDeal(NamedTuple):
    deal: DealId
    level: str
    best: Result | None
    stars: Stars
    under_way: bool


class DailyPanel(NamedTuple):
    variant: Variant
    games: list[Variant]
    today: int
    day: int
    deals: list[DailyDeal]
    month: range
    weeks: list[range]
    marks: dict[tuple[int, str], bool]  # by day and series: whether it was won
    streak: int
    won_in_month: int
    medal: Medal
    medals: Counter[Medal]


class ToMend(NamedTuple):
    loss: Result
    board: Board | None  # before its mistake; None while that is being worked out


class PuzzlesPanel(NamedTuple):
    stars: dict[int, Stars]  # by number, of those that are won
    tried: set[int]
    next: int
    open: Chapter
    was_chosen: bool  # that chapter, by the player
    to_mend: list[ToMend]


class Listed(NamedTuple):
    result: Result
    stars: Stars


class StatisticsPanel(NamedTuple):
    asked: actions.ShowStatistics
    player_id: str
    games: list[Variant]
    latest: list[Result]  # those whose skill is drawn
    summary: Summary
    levels: list[LevelRow]
    recent: list[Listed]
    has_older: bool


class LeaderboardPanel(NamedTuple):
    asked: actions.ShowLeaderboard
    games: list[Variant]
    today: int
    week: range
    day_rows: list[DayRow]
    simulated: list[Simulated]  # for each of the day's deals
    week_rows: list[WeekRow]
    standings: list[Standing]
    par: tuple[DealId, int] | None
    friends: list[Friend]


class Sending(NamedTuple):
    lines: tuple[Phrase | str, ...]
    link: str
    sent: Sent | None


class WinPanel(NamedTuple):
    result: Result
    stars: Stars
    par: int
    remark: Phrase
    offers: tuple[tuple[Phrase, actions.AnyAction], ...]  # the main one first
    bests: Bests | None  # at this level, before this game
    streak: int
    day: list[Result | None]  # the best at each of a daily deal's three
    friends: list[SharedResult]
    not_saving: bool


class SharePanel(NamedTuple):
    again: actions.Share | actions.ShareDay
    asks_name: bool
    sending: Sending


class Gain(NamedTuple):
    friend_id: str
    name: str
    results: int


class PastePanel(NamedTuple):
    checked: int = 0
    links: int = -1  # -1 until some text has been added
    added: Sequence[Gain] = ()
    known: int = 0
    refused: tuple[tuple[Phrase, int], ...] = ()  # why, and how many
    text: str = ""  # what is left in the box afterwards


class FriendPanel(NamedTuple):
    friend: Friend
    latest: list[Result]
    others: dict[str, str]  # by id: the names of friends that they could be joined with


class Progress(NamedTuple):
    checked: int
    links: int


class DataPanel(NamedTuple):
    home: Home
    persistent: bool
    has_friends: bool
    has_old_replays: bool
    outcome: Phrase | Progress | None = None


class Arrival(NamedTuple):
    name: str
    results: int
    player_id: str  # who they are taken to be, or empty for a new player
    certain: bool  # they have a game in common, so there is no choice


class ImportPanel(NamedTuple):
    arrivals: list[Arrival]
    here: dict[str, tuple[str, int]]  # by id: a name, and how many results


class EntryPanel(NamedTuple):
    variant: Variant
    reshuffles: int
    text: str
    rows: list[list[Card]]  # as far as each has been entered
    used_up: set[Card]  # with GAP, once every gap is in
    open_row: int | None  # where the next card goes
    has_runs: bool  # the board on the table is a typed one, with cards locked


Panel = (
    Question
    | Note
    | RulesPanel
    | SettingsPanel
    | PlayersPanel
    | NewGamePanel
    | GamesPanel
    | DailyPanel
    | PuzzlesPanel
    | StatisticsPanel
    | LeaderboardPanel
    | WinPanel
    | SharePanel
    | PastePanel
    | FriendPanel
    | DataPanel
    | ImportPanel
    | EntryPanel
)
