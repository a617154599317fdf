"""What there is to say about the player's game, unasked."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.errands import Errands
from gaps.app.games.current_game import CurrentGame
from gaps.app.ports import Alarm
from gaps.app.records.comparisons import against_own_losses, against_rival
from gaps.app.view import Message, Offer
from gaps.coach.chains import forced_win
from gaps.engine.board import locked_count
from gaps.engine.chapters import chapter_of
from gaps.engine.deals import GENTLE, PUZZLE
from gaps.engine.position import RESHUFFLE, Position
from gaps.store.friends import Friends
from gaps.store.links import SharedResult
from gaps.text import deal_words, friend_words, play_words
from gaps.text.phrases import Day, Phrase, passage
from gaps.text.puzzles import CHAPTER_IDEAS

SECOND_LOOK_SECONDS = 0.12  # keeps the slower remarks out of the move's own frame


class StateOfPlay:
    def __init__(
        self, seat: Seat, current: CurrentGame, friends: Friends, errands: Errands
    ) -> None:
        self._seat, self._current, self._friends, self._errands = seat, current, friends, errands
        self._looked_at: tuple[int, Position] | None = None
        self._second_look: Alarm | None = None
        self._can_finish = False
        self._comparison: Phrase | None = None

    def message(self) -> Message | None:
        game = self._current.game
        self._plan_second_look()
        if game.turns == [RESHUFFLE]:
            return Message(play_words.STUCK(count=game.position.reshuffles_left))
        if game.turns:
            finish = Offer(play_words.FINISH, actions.Finish())
            return Message(play_words.EVERY_WAY_WINS, (finish,)) if self._can_finish else None
        if game.stage != "won":
            return self._result_card()
        if not game.started:
            return Message(deal_words.ALREADY_WON, (self._new_game(),))
        see = Offer(play_words.SEE_RESULT, actions.ShowWin())
        return Message(play_words.YOU_WON, (self._new_game(), see))

    def aside(self, today: int) -> Phrase | None:
        game = self._current.game
        if rival := self._rival():
            return friend_words.to_beat(rival)
        if game.daily and game.daily != today:
            return deal_words.ANOTHER_DAY(date=Day(game.daily))
        if game.deal.source == PUZZLE:
            chapter = chapter_of(game.deal.number)
            return CHAPTER_IDEAS[chapter.id] if chapter else deal_words.PUZZLE_RULE
        return deal_words.ARRANGED if game.deal.source == GENTLE and not game.started else None

    def _rival(self) -> SharedResult | None:
        attempt = self._current.game.rival
        return self._friends.find(attempt) if attempt else None

    def _new_game(self) -> Offer:
        return Offer(deal_words.next_label(self._current.game.deal.id), actions.NewGame())

    def _result_card(self) -> Message:
        game = self._current.game
        is_puzzle, extras = game.deal.source == PUZZLE, game.position.extras
        offers = [self._new_game()]
        if game.started:
            offers[:0] = [
                Offer(play_words.REVIEW, actions.StartReview()),
                Offer(play_words.RESTART, actions.Restart()),
            ]
            share = friend_words.ANSWER if game.rival else friend_words.SHARE
            offers.append(Offer(share, actions.Share(game.id)))
        if game.complete:
            heading, text = play_words.FINISHED(count=extras), play_words.FINISHED_IS_A_LOSS
            return Message(text, tuple(offers), "result", heading)
        if not is_puzzle:
            offers.insert(0, Offer(play_words.ONE_MORE, actions.OneMoreReshuffle()))
        locked = locked_count(game.variant, game.position.board)
        heading = play_words.GAME_OVER(locked=locked, cards=len(game.variant.deck))
        return Message(passage(self._comparison), tuple(offers), "result", heading)

    def _plan_second_look(self) -> None:
        game = self._current.game
        if self._looked_at != (game.id, game.position):
            self._looked_at = game.id, game.position
            self._can_finish, self._comparison = False, None
            if self._second_look:
                self._second_look.cancel()
            self._second_look = self._errands.later(SECOND_LOOK_SECONDS, self._look_again)

    def _look_again(self) -> None:
        game, log = self._current.game, self._seat.player.log
        self._can_finish = bool(forced_win(game.variant, game.position.board))
        loss = log.by_attempt().get(game.id) if game.stage == "over" else None
        if loss and (rival := self._rival()):
            self._comparison = against_rival(loss, rival)
        elif loss and not loss.extras:
            self._comparison = against_own_losses(loss, log.results())
