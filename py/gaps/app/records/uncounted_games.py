"""Brings saved games and results into agreement, after an old release or a stale tab."""

from collections.abc import Iterator
from datetime import date

from gaps.app.games.game import Game
from gaps.store.attempts import Row, SavedGame
from gaps.store.players import Player
from gaps.store.replays import replay_text


def count_ended_games(players: list[Player], now: float) -> Iterator[None]:
    """Pauses after each game."""
    for player in players:
        yield from player.log.opening()
        player.discard_ended_games()
        for attempt in [saved.id for saved in player.games.listing() if saved.undecided]:
            if loaded := player.games.load(attempt):
                record_if_over(player, loaded[0], Game.restored(*loaded), now)
            yield


def record_if_over(player: Player, saved: SavedGame, game: Game, now: float) -> None:
    """Format 1 kept such a game as one in progress. It was lost when it was last touched."""
    if saved.undecided and game.started and game.stage == "over":
        game.revision += 1
        touched = int(min(saved.order or now, now))
        result = game.result(saved.milliseconds, touched, date.fromtimestamp(touched).toordinal())
        player.log.record(Row(result, replay_text(game.deal, game.played)))
        player.games.save(game.saved(saved.milliseconds))
