"""Which module draws which panel."""

from collections.abc import Callable
from typing import Any

from gaps.app.panels import contents
from gaps.web.markup import Pen
from gaps.web.panels import (
    daily_sheet,
    data_sheet,
    entry_sheet,
    friend_sheets,
    leaderboard_sheet,
    new_game_sheet,
    note_sheets,
    players_sheet,
    puzzles_sheet,
    rules_sheet,
    settings_sheet,
    statistics_sheet,
    win_sheet,
)
from gaps.web.panels.sheet import Sheet

SHEETS: dict[type, Callable[[Pen, Any], Sheet]] = {
    contents.Question: note_sheets.question,
    contents.Note: note_sheets.note,
    contents.RulesPanel: rules_sheet.rules,
    contents.SettingsPanel: settings_sheet.settings,
    contents.PlayersPanel: players_sheet.players,
    contents.NewGamePanel: new_game_sheet.new_game,
    contents.DailyPanel: daily_sheet.daily,
    contents.PuzzlesPanel: puzzles_sheet.puzzles,
    contents.StatisticsPanel: statistics_sheet.statistics,
    contents.LeaderboardPanel: leaderboard_sheet.leaderboard,
    contents.WinPanel: win_sheet.win,
    contents.SharePanel: friend_sheets.share,
    contents.PastePanel: friend_sheets.paste,
    contents.FriendPanel: friend_sheets.friend,
    contents.DataPanel: data_sheet.data,
    contents.ImportPanel: data_sheet.who_is_who,
    contents.EntryPanel: entry_sheet.entry,
}


def sheet_of(pen: Pen, panel: object) -> Sheet:
    return SHEETS[type(panel)](pen, panel)
