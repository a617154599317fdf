"""Which module draws which panel."""

from gaps.app.panels import contents
from gaps.web.markup import Pen
from gaps.web.panels import (
    daily_sheet,
    data_sheet,
    entry_sheet,
    friend_sheets,
    games_sheet,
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


def sheet_of(pen: Pen, panel: contents.Panel) -> Sheet:
    match panel:
        case contents.Question():
            return note_sheets.question(pen, panel)
        case contents.Note():
            return note_sheets.note(pen, panel)
        case contents.RulesPanel():
            return rules_sheet.rules(pen, panel)
        case contents.SettingsPanel():
            return settings_sheet.settings(pen, panel)
        case contents.PlayersPanel():
            return players_sheet.players(pen, panel)
        case contents.NewGamePanel():
            return new_game_sheet.new_game(pen, panel)
        case contents.GamesPanel():
            return games_sheet.games(pen, panel)
        case contents.DailyPanel():
            return daily_sheet.daily(pen, panel)
        case contents.PuzzlesPanel():
            return puzzles_sheet.puzzles(pen, panel)
        case contents.StatisticsPanel():
            return statistics_sheet.statistics(pen, panel)
        case contents.LeaderboardPanel():
            return leaderboard_sheet.leaderboard(pen, panel)
        case contents.WinPanel():
            return win_sheet.win(pen, panel)
        case contents.SharePanel():
            return friend_sheets.share(pen, panel)
        case contents.PastePanel():
            return friend_sheets.paste(pen, panel)
        case contents.FriendPanel():
            return friend_sheets.friend(pen, panel)
        case contents.DataPanel():
            return data_sheet.data(pen, panel)
        case contents.ImportPanel():
            return data_sheet.who_is_who(pen, panel)
        case contents.EntryPanel():
            return entry_sheet.entry(pen, panel)
