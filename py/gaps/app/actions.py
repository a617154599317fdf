"""All that a player can ask for. A control in the page carries one of these."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import dataclass_transform

NOWHERE = -1  # in place of a cell


@dataclass_transform(frozen_default=True)
class Action:
    """A form's controls fill in the fields that they are named after."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# The hand on the board: `hand.py`.
class Tap(Action):
    cell: int
    pull: bool = False  # a gap takes its card at once


class Drag(Action):
    cell: int
    over: int = NOWHERE


class Drop(Action):
    cell: int
    over: int = NOWHERE


class Point(Action):
    cell: int


class Study(Action):
    cell: int


class ClearMarks(Action): ...


HandAction = Tap | Drag | Drop | Point | Study | ClearMarks


# Whatever has the table: `modes/`.
class Undo(Action): ...


class Redo(Action): ...


class Reshuffle(Action):
    confirmed: bool = False


class OneMoreReshuffle(Action): ...


class Hint(Action): ...


class GoBackToWin(Action): ...


class BackToReshuffle(Action): ...


class Finish(Action): ...


class Seek(Action):
    cursor: int


class StepBy(Action):
    by: int


class PlayOrPause(Action): ...


class SetPace(Action):
    pace: int


class ShowFinding(Action):
    page: int


class TurnPage(Action):
    by: int


class ShowAnswer(Action): ...


class WatchReach(Action): ...


class TryIt(Action): ...


class PlayFromHere(Action):
    confirmed: bool = False


class Leave(Action): ...


PlayingAction = (Undo | Redo | Reshuffle | OneMoreReshuffle | Hint) | (
    GoBackToWin | BackToReshuffle | Finish
)
PlaybackAction = Seek | StepBy | PlayOrPause | SetPace | Leave
ReviewAction = ShowFinding | TurnPage | ShowAnswer | WatchReach | TryIt | PlayFromHere
TryingAction = Undo | ShowAnswer | Leave
LessonAction = Reshuffle | Leave
ModeAction = PlayingAction | PlaybackAction | ReviewAction | TryingAction | LessonAction


# Giving the table to another mode: `mode_switch.py`.
class StartLesson(Action): ...


class StartReview(Action):
    attempt: int = 0  # or else the game on the table
    practise: bool = False  # go straight to Try it yourself
    confirmed: bool = False


class WatchSolution(Action):
    confirmed: bool = False


class WatchReplay(Action):
    player: str  # empty for a friend
    attempt: int
    confirmed: bool = False


StartModeAction = StartLesson | StartReview | WatchSolution | WatchReplay


# Putting another game on the table: `dealing.py`.
class NewGame(Action): ...


class DealChosen(Action):
    variant: str = ""
    level: str = ""
    number: str = ""
    spares: str = ""
    twos: bool = False


class Restart(Action): ...


class GoBack(Action):
    attempt: int


class PlayDeal(Action):
    variant: str
    deal: str
    daily: int = 0
    rival: int = 0


class PlayAgain(Action):
    attempt: int


class SwitchPlayer(Action):
    player: str


class AddPlayer(Action):
    newcomer: str = ""


DealAction = (NewGame | DealChosen | Restart | GoBack) | (
    PlayDeal | PlayAgain | SwitchPlayer | AddPlayer
)


# Solve any board: `board_entry.py`.
class ShowBoardEntry(Action): ...


class EditBoard(Action):
    variant: str = ""
    reshuffles: int = 0
    board: str = ""
    twos: bool = False


class AddCard(Action):
    name: str


class TakeBackCard(Action): ...


class ClearBoard(Action): ...


class KeepRuns(Action): ...


class PlayBoard(Action): ...


EntryAction = (
    ShowBoardEntry | EditBoard | AddCard | TakeBackCard | ClearBoard | KeepRuns | PlayBoard
)


# Opening a dialog, or changing what it shows: `panels/`.
class ShowNewGame(Action):
    variant: str = ""
    level: str = ""
    number: str = ""
    spares: str = ""
    twos: bool = False


class ShowGames(Action):
    variant: str = ""  # this and the next three are carried back to New Game
    level: str = ""
    spares: str = ""
    twos: bool = False
    search: str = ""


class ShowDaily(Action):
    variant: str = ""
    day: int = 0  # whose deals are listed; 0 is today, whenever that is
    month: int = 0  # any day in the month on show


class ShowPuzzles(Action):
    chapter: str = ""


class ShowStatistics(Action):
    variant: str = ""
    unaided: bool = False
    listed: int = 10


class ShowLeaderboard(Action):
    tab: str = ""
    variant: str = ""
    period: str = "all"
    number: str = ""
    unaided: bool = False


class ShowWin(Action): ...


class ShowRules(Action): ...


class ShowKeys(Action): ...


class ShowSettings(Action): ...


class ShowPlayers(Action): ...


class Pause(Action): ...


PanelAction = (
    ShowNewGame | ShowDaily | ShowPuzzles | ShowStatistics | ShowLeaderboard | ShowWin
) | (ShowGames | ShowRules | ShowKeys | ShowSettings | ShowPlayers | Pause)


# Friends: `sharing.py`.
class Share(Action):
    attempt: int
    name: str = ""


class ShareDay(Action):
    day: int
    name: str = ""


class OpenLink(Action):
    fragment: str


class ShowPaste(Action): ...


class AddLinks(Action):
    text: str = ""


class ShowFriend(Action):
    friend: str
    listed: int = 20


class RenameFriend(Action):
    friend: str
    name: str = ""


class JoinFriend(Action):
    friend: str
    other: str = ""
    confirmed: bool = False


class PartFriend(Action):
    friend: str


class RemoveFriend(Action):
    friend: str
    confirmed: bool = False


OneFriendAction = ShowFriend | RenameFriend | JoinFriend | PartFriend | RemoveFriend
FriendAction = Share | ShareDay | OpenLink | ShowPaste | AddLinks | OneFriendAction


# Players and their data: `your_data.py`.
class ShowData(Action): ...


class Export(Action):
    spreadsheet: bool = False


class ImportFile(Action):
    size: int
    read: Callable[[], Awaitable[bytes]]


class ImportAs(Action):
    players: str = ""  # for each person in the file, a player's id or nothing; parted by commas


class ResetRecords(Action):
    confirmed: bool = False


class ForgetFriends(Action):
    confirmed: bool = False


class DropReplays(Action):
    confirmed: bool = False


class RenamePlayer(Action):
    name: str = ""


class DeletePlayer(Action):
    player: str
    confirmed: bool = False


class JoinPlayer(Action):
    player: str
    confirmed: bool = False


DataAction = (ShowData | Export | ImportFile | ImportAs | ResetRecords) | (
    ForgetFriends | DropReplays | RenamePlayer | DeletePlayer | JoinPlayer
)


# The table itself, and news from the browser: `table.py`.
class Choose(Action):
    setting: str = ""
    value: str = ""


class Close(Action): ...


class Dismiss(Action):
    notice: str


class SkipCelebration(Action): ...


class SwitchSound(Action): ...


class FullScreen(Action): ...


class Update(Action): ...


class Seen(Action):
    visible: bool


class StoredElsewhere(Action): ...


class LanguageMissing(Action): ...


class KeptOffline(Action):
    newer: bool  # what is kept is a later release than this one


TableAction = (Choose | Close | Dismiss | SkipCelebration | FullScreen | Update) | (
    SwitchSound | Seen | StoredElsewhere | LanguageMissing | KeptOffline
)

AnyAction = (HandAction | ModeAction | StartModeAction | DealAction | EntryAction) | (
    PanelAction | FriendAction | DataAction | TableAction
)
