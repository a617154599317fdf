"""What each `data-button` does."""

from gaps.app import actions
from gaps.app.actions import AnyAction

BUTTONS: dict[str, AnyAction] = {
    "new-game": actions.ShowNewGame(),
    "restart": actions.Restart(),
    "daily": actions.ShowDaily(),
    "puzzles": actions.ShowPuzzles(),
    "undo": actions.Undo(),
    "redo": actions.Redo(),
    "hint": actions.Hint(),
    "reshuffle": actions.Reshuffle(),
    "statistics": actions.ShowStatistics(),
    "leaderboard": actions.ShowLeaderboard(),
    "rules": actions.ShowRules(),
    "settings": actions.ShowSettings(),
    "solution": actions.WatchSolution(),
    "any-board": actions.ShowBoardEntry(),
    "players": actions.ShowPlayers(),
    "data": actions.ShowData(),
    "keys": actions.ShowKeys(),
    "full-screen": actions.FullScreen(),
    "sound": actions.SwitchSound(),
    "pause": actions.Pause(),
}
