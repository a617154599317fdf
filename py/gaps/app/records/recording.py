"""Keeps the player's records in step with one attempt."""

from gaps.app.data.seat import Seat
from gaps.app.games.game import Game
from gaps.app.ports import Clock
from gaps.store.attempts import KeptResult, Stage
from gaps.store.replays import replay_text

UNDECIDED = ("playing", 0, False)


class Recording:
    def __init__(self, game: Game, seat: Seat, clock: Clock) -> None:
        self._game, self._seat, self._clock = game, seat, clock
        self._was_started, self._recorded_as = game.started, self._standing()

    def keep_up(self, milliseconds: int) -> None:
        """After any change to the game."""
        if not self._game.started:
            return
        if not self._was_started:
            self._was_started = True
            self._note_first_move()
        if self._recorded_as != self._standing():
            self._record(milliseconds)
            self._recorded_as = self._standing()

    def would_withdraw_loss(self) -> bool:
        """Whether the change that is still to be kept goes on with a loss in the records."""
        if self._recorded_as == UNDECIDED or self._standing() != UNDECIDED:
            return False
        loss = self._seat.player.log.find(self._game.id)
        return loss is not None and loss.counts

    def _standing(self) -> tuple[Stage, int, bool]:
        return self._game.stage, self._game.position.extras, self._game.left

    def _note_first_move(self) -> None:
        game, seat = self._game, self._seat
        deal, player = game.deal, seat.player
        if not deal.is_typed:
            played = player.played(deal.variant.id, deal.source)
            game.repeat = bool(played >> deal.number & 1)
            player.note_played(deal.id)
        if game.daily == self._clock.today():
            seat.keep(seat.state._replace(daily_played=game.daily))
        player.games.tidy(game.id)

    def _record(self, milliseconds: int) -> None:
        game, log = self._game, self._seat.player.log
        if self._standing() == UNDECIDED:
            log.forget_loss(game.id)
            return
        stays_lost = self._recorded_as != UNDECIDED and game.stage != "won"
        loss = log.by_attempt().get(game.id) if stays_lost else None
        if loss:  # it keeps its place among the games, however far it is then played on
            result = game.result(milliseconds, loss.order, loss.day)._replace(watched=loss.watched)
        else:
            order = self._seat.players.next_order(self._clock.now())
            result = game.result(milliseconds, order, self._clock.today())
        result = result._replace(seen=int(self._seat.player.has_seen(game.deal.id)))
        log.record(KeptResult(result, replay_text(game.deal, game.played, game.hinted)))
