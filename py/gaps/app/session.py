"""One tab's player and game. Every change to either ends in a save."""

from collections.abc import Callable

from gaps.app.game import Game
from gaps.app.players import Player, Players
from gaps.app.results import Result, replay_of, result_of
from gaps.app.settings import Settings
from gaps.app.shelf import Saved
from gaps.app.vault import PREFIX, Storage, Vault
from gaps.engine.deals import Deal

LAST_PLAYER = "last-player"
TAB = PREFIX + "tab"  # in the tab's own storage: its player and game


class Session:
    game: Game  # set by `resume`, `visit` or `deal_anew`
    _was_started: bool  # as of the last save
    _was_won: bool

    def __init__(self, vault: Vault, tab: Storage) -> None:
        self.vault = vault
        self.players = Players(vault)
        self._tab = tab
        player_id, _, self._tab_game = (tab.get(TAB) or "").partition(" ")
        player_id = player_id or vault.read(LAST_PLAYER, str) or ""
        known = self.players.ids()
        self._seat(self.players[player_id if player_id in known else known[0]])

    def switch_to(self, player: Player) -> None:
        """The caller then resumes or deals that player's game."""
        self._put_down()
        self._seat(player)
        self.vault.write(LAST_PLAYER, player.id)

    def choose(self, changes: Settings) -> None:
        self.player.choose(changes)
        self.reload_settings()

    def reload_settings(self) -> None:
        self.settings = self.player.settings()

    def resume(self, wanted: Callable[[Deal], bool] = bool) -> bool:
        """Goes on with this tab's own game, or else the latest unfinished one, if it is wanted."""
        saves = [saved for saved in self.player.shelf.listing() if wanted(saved.deal)]
        own = [saved for saved in saves if str(saved.id) == self._tab_game]
        # A deal that was passed over, with no move made, is not worth coming back to.
        waiting = [s for s in saves if s.waiting and (s.started or s is saves[0])]
        return any(self.go_back(saved.id) for saved in own + waiting)

    def go_back(self, game_id: int) -> bool:
        game = self.player.shelf.load(game_id)
        if game:
            self._take_up(game)
        return game is not None

    def visit(self, deal: Deal, daily: int = 0) -> None:
        """Turns to a deal, and keeps the game in progress for later."""
        for saved in self.player.shelf.listing():
            if saved.deal == deal and saved.waiting and self.go_back(saved.id):
                self.game.daily = daily or self.game.daily
                self.save()
                return
        self._take_up(Game(deal, daily=daily))

    def deal_anew(self, deal: Deal, daily: int = 0) -> None:
        """New Game and Restart: an attempt in progress ends as a loss."""
        if self._holding and self.game.started and not self.game.won:
            self.game.left = True
            self._record()
            self.player.shelf.save(self.game)
        self._take_up(Game(deal, daily=daily))

    def others(self) -> list[Saved]:
        """The games that the player can go back to."""
        listing = self.player.shelf.listing()
        return [s for s in listing if s.started and not s.won and s.id != self.game.id]

    def save(self) -> None:
        """After any change to the game."""
        game = self.game
        if game.left:
            game.left = False
            self.player.ledger.withdraw_loss(game.id)
        if game.started and not self._was_started:
            self._was_started = True
            self._note_first_move()
        if game.started and game.won and not self._was_won:
            self._was_won = True
            game.stopwatch.run(False)
            self._record()
        self.player.shelf.save(game)

    def outcome(self) -> Result:
        """Of the game just won, as it was recorded."""
        recorded = (r for r in reversed(self.player.ledger.results()) if r.id == self.game.id)
        return next((result for result in recorded if result.won), result_of(self.game))

    def saw_solution(self, deal: Deal) -> None:
        """Marks the attempts under way at this deal. A later one is not a first attempt."""
        if self.game.deal == deal and not self.game.won:
            self.game.watched = True
            self.save()
        for saved in self.others():
            if saved.deal == deal and (game := self.player.shelf.load(saved.id)):
                game.watched = True
                self.player.shelf.save(game)
        if deal.number:
            self.vault.write(*self.player.played_entry(deal.variant.id, [deal.number]))

    def catch_up(self) -> bool:
        """Takes on what another tab did in this same game. Says whether anything changed."""
        theirs, ours = self.player.shelf.load(self.game.id), self.game
        if not theirs or theirs.moves < ours.moves:
            return False
        same_play = theirs.moves == ours.moves and theirs.played == ours.played
        if same_play:
            ours.left, ours.watched = theirs.left, theirs.watched
            if theirs.stopwatch.milliseconds > ours.stopwatch.milliseconds:
                ours.stopwatch = theirs.stopwatch
        else:
            self._hold(theirs)
        return not same_play

    def keep_on_shelf(self) -> None:
        """Another tab tidies away games that ended or never began, though one be on show here."""
        shelf = self.player.shelf
        if not shelf.holds(self.game.id) and self.player.id in self.players.ids():
            shelf.save(self.game)

    def _seat(self, player: Player) -> None:
        self.player = player
        self._holding = False
        self.reload_settings()

    def _hold(self, game: Game) -> None:
        self.game = game
        self._holding = True
        self._was_started, self._was_won = game.started, game.won

    def _put_down(self) -> None:
        if self._holding and self.game.started and not self.game.won:
            self.game.stopwatch.run(False)
            self.player.shelf.save_clock(self.game)

    def _take_up(self, game: Game) -> None:
        self._put_down()
        if self._holding:
            self.player.shelf.tidy(game.id)
        self._hold(game)
        self._tab_game = str(game.id)
        self._tab.put(TAB, f"{self.player.id} {game.id}")
        self.save()

    def _note_first_move(self) -> None:
        variant_id, number = self.game.variant.id, self.game.deal.number
        if number:
            self.game.repeat = bool(self.player.played(variant_id) >> number & 1)
            self.vault.write(*self.player.played_entry(variant_id, [number]))
        self.player.shelf.tidy(self.game.id)

    def _record(self) -> None:
        open_ids = {saved.id for saved in self.player.shelf.listing()}
        self.player.ledger.record(result_of(self.game), replay_of(self.game), open_ids)
