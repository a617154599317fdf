"""The game on this tab's table. Every change to it ends in a save."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gaps.app.data.seat import Seat
from gaps.app.games.game import Game
from gaps.app.games.stopwatch import Stopwatch
from gaps.app.ports import Clock
from gaps.app.records.recording import Recording
from gaps.engine.daily import is_daily
from gaps.engine.deals import Deal
from gaps.engine.position import Line
from gaps.store import keys
from gaps.store.attempts import Result, SavedGame
from gaps.store.key_value import Storage
from gaps.store.order import Order
from gaps.store.players import Player


class TabRecord(NamedTuple):
    player_id: str
    attempt: str


def tab_record(tab: Storage) -> TabRecord:
    """Whose game this tab had before it was reloaded, and which."""
    player_id, _, attempt = (tab.get(keys.TAB) or "").partition(" ")
    return TabRecord(player_id, attempt)


class CurrentGame:
    game: Game  # set by `resume`, `visit` or `deal_anew`
    stopwatch: Stopwatch
    _recording: Recording

    def __init__(self, seat: Seat, order: Order, tab: Storage, clock: Clock) -> None:
        self._seat, self._order, self._tab, self._clock = seat, order, tab, clock
        self._tab_game = tab_record(tab).attempt
        self._holding = False

    @property
    def is_latest(self) -> bool:
        """Whether a new tab would go on with this game."""
        latest = [saved.id for saved in _latest(self._seat.player.games.recent())]
        return self._seat.player is self._seat.existing_player() and latest == [self.game.id]

    @property
    def day_ended(self) -> int | None:
        """Of a game that is over. A start on a later day does not go on with it."""
        is_over = self.game.started and not self.game.turns
        result = self._seat.player.log.find(self.game.id) if is_over else None
        return result.day if result else None

    def hand_over(self, player: Player) -> None:
        """The caller then resumes or deals that player's game."""
        self._put_down()
        self._holding = False
        self._seat.give_to(player)

    def resume(self, is_wanted: Callable[[Deal], bool] | None = None) -> bool:
        """Goes on with this tab's own game, or else with the latest that is not done with."""
        saves = self._seat.player.games.recent()
        saves = [saved for saved in saves if is_wanted is None or is_wanted(saved.deal)]
        own = [saved for saved in saves if str(saved.id) == self._tab_game]
        # A deal that was passed over, with no move made, is not worth coming back to.
        waiting = [saved for saved in saves if saved.waiting and saved.started]
        return self._open_first(own + _latest(saves) + waiting)

    def resume_another(self) -> bool:
        self._seat.player.discard_ended_games()
        self._tab_game = ""
        return self.resume()

    def go_back(self, attempt: int) -> bool:
        """Withdraws the loss, if the game was left."""
        if not self._open(attempt):
            return False
        self.game.set_left(False)
        self.save()
        return True

    def visit(self, deal: Deal, daily: int = 0, rival: int = 0) -> None:
        """Turns to a deal, and keeps the game in progress for later."""
        saves = self._seat.player.games.at_deal(deal)
        if self._open_first(saved for saved in saves if saved.deal == deal and saved.waiting):
            self.game.daily = self._day_of(deal, daily or self.game.daily)
            self.game.rival = rival or self.game.rival
            self.save()
        else:
            self._take_up(Game(deal, daily=self._day_of(deal, daily), rival=rival))

    def as_begun(self, deal: Deal) -> Deal:
        """Under the house rules of a game at it that is under way, if there is one."""
        saves = self._seat.player.games.at_deal(deal)
        begun = [saved.deal for saved in saves if saved.waiting and saved.started]
        return begun[0] if begun and deal not in begun else deal

    def deal_anew(self, deal: Deal, daily: int = 0, rival: int = 0) -> None:
        """New Game and Restart: an attempt in progress ends as a loss."""
        if self._holding and self.game.under_way:
            self.game.set_left(True)
            self.save()
        self._take_up(Game(deal, daily=self._day_of(deal, daily), rival=rival))

    def is_final(self, result: Result) -> bool:
        """Whether going on with it is only practice: a win, or a loss shown a win since."""
        player = self._seat.player
        if result.won or not result.counts:
            return bool(result.won)
        saved = player.games.find(result.id)
        if saved and (saved.watched or not saved.complete):
            return saved.watched
        was_seen_before = result.seen and result.repeat
        return player.has_seen(result.deal_id) and not was_seen_before

    def reopen(self, result: Result, deal: Deal, line: Line, hinted: Iterable[int]) -> None:
        """Puts an attempt from the history back on the table, at the end of this line."""
        saved, is_final = self._seat.player.games.find(result.id), self.is_final(result)
        if saved and not (saved.complete or is_final) and self.go_back(result.id):
            return
        game = Game.recalled(result, deal, line, hinted)
        if is_final:
            game.become_practice()
        else:
            game.revision += 1  # going back is a later state than the loss
        self._take_up(game, 1000 * result.seconds)

    def others(self, saves: list[SavedGame] | None = None) -> list[SavedGame]:
        """The games that the player can go back to, among these or else the latest."""
        saves = saves or self._seat.player.games.recent()
        return [s for s in saves if s.started and not s.complete and s.id != self.game.id]

    def save(self) -> None:
        """After any change to the game."""
        game, order = self.game, self._order
        if game.watched and self._recording.would_withdraw_loss():
            game.become_practice()
            self._recording = Recording(game, self._seat, self._clock)
            self._note_in_tab()
        if not game.turns:
            self.stopwatch.run(False)
        self._recording.keep_up(self.stopwatch.milliseconds)
        if not game.order or game.order != order.latest():
            game.order = order.next()
        self._seat.player.games.save(game.saved(self.stopwatch.milliseconds))

    def run_clock(self, at_table: bool) -> None:
        was_running = self.stopwatch.running
        self.stopwatch.run(at_table and self.game.under_way)
        if was_running and not self.stopwatch.running:
            self.save_clock()

    def save_clock(self) -> None:
        if self._seat.player.games.find(self.game.id):
            self._seat.player.games.save_clock(self.game.id, self.stopwatch.milliseconds)

    def at_stake(self, deal: Deal) -> list[SavedGame]:
        """The games in hand that seeing a win of this deal would spoil."""
        attempts = self._unspoilt_attempts(deal)
        return [s for s in attempts if s.id == self.game.id or (s.undecided and s.started)]

    def saw_solution(self, deal: Deal, is_own_win: bool = False) -> None:
        """Marks the attempts under way at this deal. A later one is not a first attempt."""
        if not is_own_win:
            self._seat.player.note_seen(deal.id)
        for saved in self._unspoilt_attempts(deal):
            if saved.id == self.game.id:
                self.game.set_watched()
                self.save()
            else:
                self._seat.player.games.save(
                    saved._replace(watched=True, revision=saved.revision + 1)
                )
        if not deal.is_typed:
            self._seat.player.note_played(deal.id)

    def catch_up(self) -> bool:
        """Takes on what was done elsewhere in this same game. Says whether the cards changed."""
        ours = self.game.saved(0)
        theirs = self._seat.player.games.find(ours.id)
        if theirs is None or (theirs.moves, theirs.revision) < (ours.moves, ours.revision):
            return False
        if theirs._replace(milliseconds=0, order=ours.order) == ours:
            self.stopwatch.reach(self._seat.player.games.timed(theirs).milliseconds)
            return False
        loaded = self._seat.player.games.load(ours.id)
        if loaded is None:
            return False
        before = self.game.position, self.game.moves
        self._hold(Game.restored(*loaded), max(loaded[0].milliseconds, self.stopwatch.milliseconds))
        return before != (self.game.position, self.game.moves)

    def ended_elsewhere(self) -> bool:
        """Whether another tab or device has brought the game on the table to a later end."""
        if not self.game.started or self.game.complete:
            return False
        result = self._seat.player.log.by_attempt().get(self.game.id)
        return result is not None and not self.game.saved(0).survives(result)

    def keep_saved(self) -> None:
        """Another tab tidies away games that ended or never began, though one be on show here."""
        if not self._seat.player.games.find(self.game.id):
            self._seat.player.games.save(self.game.saved(self.stopwatch.milliseconds))

    def _unspoilt_attempts(self, deal: Deal) -> list[SavedGame]:
        saves = self._seat.player.games.at_deal(deal)
        return [saved for saved in saves if not (saved.complete or saved.watched)]

    def _open_first(self, saves: Iterable[SavedGame]) -> bool:
        """It passes over any that cannot be read."""
        for saved in saves:  # noqa: SIM110 (opening changes the table, which `any` would hide)
            if self._open(saved.id):
                return True
        return False

    def _open(self, attempt: int) -> bool:
        self._put_down()
        loaded = self._seat.player.load_game(attempt, self._clock.now())
        if loaded:
            self._take_up(Game.restored(*loaded), loaded[0].milliseconds)
        return loaded is not None

    def _hold(self, game: Game, milliseconds: int) -> None:
        self.game, self.stopwatch = game, Stopwatch(self._clock.monotonic, milliseconds)
        self._holding = True
        self._recording = Recording(game, self._seat, self._clock)

    def _put_down(self) -> None:
        if self._holding:
            self.run_clock(False)

    def _take_up(self, game: Game, milliseconds: int = 0) -> None:
        self._put_down()
        if self._holding:
            self._seat.player.games.tidy(game.id)
        self._hold(game, milliseconds)
        self._note_in_tab()
        self.save()

    def _note_in_tab(self) -> None:
        self._tab_game = str(self.game.id)
        self._tab.put(keys.TAB, f"{self._seat.player.id} {self.game.id}")

    def _day_of(self, deal: Deal, claimed: int) -> int:
        """Today's deal is today's however it is reached."""
        days = (day for day in (claimed, self._clock.today()) if day and is_daily(deal.id, day))
        return next(days, 0)


def _latest(saves: list[SavedGame]) -> list[SavedGame]:
    """The one that was last on the table, unless it is done with."""
    return [saved for saved in saves[:1] if not (saved.left or saved.complete)]
