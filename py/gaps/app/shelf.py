"""A player's saved games. Each attempt has its own key, so no tab overwrites another's game."""

import json
from time import time
from typing import NamedTuple

from gaps.app.fields import Record, of_type, whole
from gaps.app.game import Game
from gaps.app.saves import game_record, read_deal, read_game
from gaps.app.stopwatch import Stopwatch
from gaps.app.vault import Vault
from gaps.engine.deals import Deal

LEFT_GAMES_KEPT = 3


class Saved(NamedTuple):
    """What can be told of a saved game without replaying it."""

    touched: float
    id: int
    deal: Deal
    daily: int
    moves: int
    started: bool
    left: bool
    won: bool

    @property
    def waiting(self) -> bool:
        """It has ended neither in a win nor in a loss."""
        return not (self.won or self.left)


class Shelf:
    def __init__(self, vault: Vault, player_id: str) -> None:
        self._vault = vault
        self._games = f"{player_id}:game:"
        self._clocks = f"{player_id}:clock:"

    def name_of(self, game_id: int) -> str:
        return f"{self._games}{game_id}"

    def listing(self) -> list[Saved]:
        """The most recently touched first."""
        found = (self._vault.read(name, _summary) for name in self._vault.names(self._games))
        return sorted(filter(None, found), key=lambda saved: saved.touched, reverse=True)

    def holds(self, game_id: int) -> bool:
        return self._vault.read(self.name_of(game_id), str) is not None

    def load(self, game_id: int) -> Game | None:
        game = self._vault.read(self.name_of(game_id), lambda text: read_game(json.loads(text)))
        ticked = self._vault.read(f"{self._clocks}{game_id}", lambda t: whole(int(t), 0, 10**12))
        if game and ticked and not game.won:
            game.stopwatch = Stopwatch(max(ticked, game.stopwatch.milliseconds))
        return game

    def entry(self, game: Game) -> tuple[str, str]:
        record = game_record(game) | {"won": game.won, "touched": time()}
        return self.name_of(game.id), json.dumps(record, separators=(",", ":"))

    def save(self, game: Game) -> None:
        self._vault.write(*self.entry(game))

    def save_clock(self, game: Game) -> None:
        """Apart from the game, so that a tick in one tab cannot undo a move made in another."""
        self._vault.write(f"{self._clocks}{game.id}", str(game.stopwatch.milliseconds))

    def discard(self, game_id: int) -> None:
        self._vault.remove(self.name_of(game_id))
        self._vault.remove(f"{self._clocks}{game_id}")

    def tidy(self, current_id: int) -> None:
        """Drops what nobody can want back. An unfinished game is never dropped."""
        others = [saved for saved in self.listing() if saved.id != current_id]
        left = [saved for saved in others if saved.left]
        # Another tab may be showing the latest few of these.
        idle = [saved for saved in others if saved.won or not saved.started]
        for saved in left[LEFT_GAMES_KEPT:] + idle[LEFT_GAMES_KEPT:]:
            self.discard(saved.id)


def _summary(text: str) -> Saved:
    record: Record = json.loads(text)
    return Saved(
        of_type(float, record["touched"] + 0.0),
        whole(record["id"], 0, 2**63),
        read_deal(record["deal"]),
        whole(record["daily"]),
        whole(record["moves"]),
        bool(record["line"]),
        bool(record["left"]),
        bool(record["won"]),
    )
