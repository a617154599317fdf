"""A game as a record: the deal, the moves and a cursor, replayed on load."""

from gaps.app.fields import ID_BITS, LAST_DAY, MOST, Record, of_type, stored_variant, whole
from gaps.app.game import Game
from gaps.app.stopwatch import Stopwatch
from gaps.engine.deals import Deal, seeded_deal, typed_deal
from gaps.engine.notation import board_text, read_line
from gaps.engine.reader import read_board


def deal_record(deal: Deal) -> Record:
    if deal.number:
        return {"variant": deal.variant.id, "number": deal.number, "seed": deal.seed}
    board = board_text(deal.board, " / ")
    return {"variant": deal.variant.id, "board": board, "reshuffles": deal.reshuffles}


def read_deal(record: Record) -> Deal:
    variant = stored_variant(record["variant"])
    if "number" in record:
        return seeded_deal(
            variant, whole(record["seed"], 0, 2**32), whole(record["number"], 1, variant.deals)
        )
    board = read_board(variant, record["board"])
    return typed_deal(variant, board, whole(record["reshuffles"], 0, variant.reshuffles))


def game_record(game: Game) -> Record:
    return {
        "id": game.id,
        "deal": deal_record(game.deal),
        "daily": game.daily,
        "line": " ".join(game.words),
        "cursor": game.cursor,
        "moves": game.moves,
        "undos": game.undos,
        "hints": game.hints,
        "milliseconds": game.stopwatch.milliseconds,
        "watched": game.watched,
        "repeat": game.repeat,
        "left": game.left,
    }


def read_game(record: Record) -> Game:
    deal = read_deal(record["deal"])
    game = Game(deal, read_line(deal, record["line"]), whole(record["daily"], 0, LAST_DAY))
    game.id = whole(record["id"], 0, 2**ID_BITS)
    game.cursor = whole(record["cursor"], 0, len(game.line))
    game.moves, game.undos, game.hints = (whole(record[key]) for key in ("moves", "undos", "hints"))
    game.stopwatch = Stopwatch(whole(record["milliseconds"], 0, MOST * 1000))
    game.watched, game.repeat, game.left = (
        of_type(bool, record[key]) for key in ("watched", "repeat", "left")
    )
    return game
