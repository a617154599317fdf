"""Saving, exports, imports and links."""

from enum import Enum

from gaps.store.checks import DataFault
from gaps.text.phrases import Asking, Phrase, phrase, plural

YOUR_DATA = phrase("Your data")
FOUND_UNREADABLE = phrase("Some saved data could not be read. It is kept aside, unchanged.")
FOUND_NEWER = phrase("Saved data from a newer version is kept, unchanged. Reload online to update.")
FULL = phrase("Storage is full, so the game cannot save. You can play on.")
NO_STORAGE = phrase("This browser blocks site data here, so nothing can be saved. You can play on.")
NO_LANGUAGE = phrase("Your language could not be downloaded. Check your connection, then reload.")
NEARLY_FULL = phrase("Storage is nearly full. Soon the game cannot save.")
BACK_UP = phrase("Your record lives only in this browser. Export a copy to keep it safe.")
BRING_RECORDS = phrase("Played in Safari before? Import your records to have them here.")
UPDATE_READY = phrase("An update is ready. It keeps your game.")
UPDATE_NOW = phrase("Update now")
UPDATE_WOULD_LOSE = phrase("Storage is full, so updating now would lose what is not saved.")

ASK_RESET = Asking(
    phrase("Reset your statistics?"),
    phrase("This erases the statistics, history, stars and daily wins of {name}."),
    phrase("Reset"),
)
ASK_FORGET = Asking(
    phrase("Forget friends’ results?"),
    phrase("This takes every friend off the leaderboard."),
    phrase("Forget"),
)
ASK_DROP = Asking(
    phrase("Drop old replays?"),
    phrase(
        "Each player’s older games can then no longer be watched. Every result and record stays."
    ),
    phrase("Drop"),
)
ASK_DELETE = Asking(
    phrase("Delete this player?"),
    phrase("This deletes the games, records and settings of {name}."),
    phrase("Delete"),
)
ASK_JOIN = Asking(
    phrase("Join these two players?"),
    phrase("The games and records of {other} will be added to those of {name}, as one player."),
    phrase("Join"),
)
WAS_RESET = phrase("Your statistics are reset.")
WERE_FORGOTTEN = phrase("Friends’ results are forgotten.")
WERE_DROPPED = phrase("The old replays are dropped.")

NOT_IMPORTED = phrase("Nothing was imported.")
NOTHING_NEW = phrase("Everything in that file was here already.")
WON_TWICE = plural(
    "{count} game was won on both devices. The better win is kept.",
    "{count} games were won on both devices. The better wins are kept.",
)
JOINED = phrase("Two players had games in common, and are now one: {name}.")
IMPORTED = (
    plural("Imported {count} player.", "Imported {count} players."),
    plural("Imported {count} result.", "Imported {count} results."),
    plural("Imported {count} game in progress.", "Imported {count} games in progress."),
    plural("Imported {count} result of a friend.", "Imported {count} results of friends."),
)

DATA_FAULTS: dict[Enum, Phrase] = {
    DataFault.BAD_FIELD: phrase("The file is damaged: its “{field}” cannot be right."),
    DataFault.BAD_RESULT: phrase("Result {number} is damaged: its “{field}” cannot be right."),
    DataFault.NOT_JSON: phrase(
        "That file is not whole JSON. Choose the .json file that Export made."
    ),
    DataFault.EMPTY_FILE: phrase("That file is empty."),
    DataFault.NOT_UTF_8: phrase("That file is not UTF-8 text. Choose the file as Export made it."),
    DataFault.TOO_DEEP: phrase("That file is nested more than {most} deep, which no export is."),
    DataFault.NEWER: phrase("It is from a newer version of the game. Reload, then try again."),
    DataFault.LONG_NAME: phrase("A name can have up to {most} characters."),
    DataFault.NO_NAME: phrase("Type a name first."),
    DataFault.NAME_TAKEN: phrase("There is already a player called {name}."),
    DataFault.LARGE_FILE: phrase("That file is over {most} MB, which is more than any export."),
    DataFault.NOT_AN_EXPORT: phrase("That file is not an export from this game."),
    DataFault.CHANGED_EXPORT: phrase(
        "That file’s version or columns have been changed since it was exported."
    ),
    DataFault.NO_ROOM: phrase("There is no room for it in this browser’s storage."),
    DataFault.LONG_LINK: phrase("This link is too long to be a shared result."),
    DataFault.CUT_LINK: phrase(
        "This link was cut short or altered. Ask your friend to send it again."
    ),
    DataFault.ALTERED_LINK: phrase("This link was altered, and does not hold a game."),
    DataFault.FALSE_MOVES: phrase("The moves in this link do not lead to its result."),
    DataFault.FALSE_COUNTS: phrase("The counts in this link do not match its moves."),
    DataFault.FALSE_DAILY: phrase("This link claims to be a daily deal that it is not."),
    DataFault.FUTURE_DATE: phrase(
        "This link is dated in the future. Check the date on your device and on your friend’s."
    ),
    DataFault.LONG_CHAT: phrase(
        "That text has over {most} characters. Paste a shorter part of it."
    ),
}


def imported(*counts: int) -> list[Phrase]:
    return [words(count=count) for words, count in zip(IMPORTED, counts, strict=True) if count]
