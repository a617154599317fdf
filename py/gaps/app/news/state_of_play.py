"""What there is to say about the player's game, unasked."""

from gaps.app import actions
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.game import Game
from gaps.app.games.guide import Guide
from gaps.app.news.result_card import ResultCard
from gaps.app.ports import Alarm
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.coach.chains import forced_win
from gaps.engine.chapters import chapter_of
from gaps.engine.deals import GENTLE, PUZZLE
from gaps.engine.position import Position
from gaps.solver.locking import can_lock_more
from gaps.store.friends import Friends
from gaps.store.links import SharedResult
from gaps.text import deal_words, friend_words, play_words, result_words
from gaps.text.phrases import Day, Phrase, passage
from gaps.text.puzzles import CHAPTER_IDEAS

SECOND_LOOK_SECONDS = 0.12  # keeps the slower remarks out of the move's own frame


class StateOfPlay:
    def __init__(
        self, current: CurrentGame, screen: Screen, friends: Friends, card: ResultCard
    ) -> None:
        self._current, self._screen, self._friends, self._card = current, screen, friends, card
        self._looked_at: tuple[Game, Position] | None = None
        self._second_look: Alarm | None = None
        self._can_finish = False
        self._rival: SharedResult | None = None

    def message(self) -> Message | None:
        game = self._current.game
        if game.complete and not game.started:
            new_game = Offer(deal_words.NEW_GAME, actions.NewGame())
            return Message(deal_words.ALREADY_WON, (new_game,))
        if not game.turns:
            return self._card.message()
        left = game.position.reshuffles_left
        if game.must_reshuffle:
            return Message(play_words.STUCK(count=left))
        if game.is_spent:
            return Message(play_words.SPENT(count=left))
        if not self._can_finish or self._looked_at != (game, game.position):
            return None
        text = play_words.EVERY_WAY_FINISHES if game.position.extras else play_words.EVERY_WAY_WINS
        return Message(text, (Offer(play_words.FINISH, actions.Finish()),))

    def aside(self, today: int) -> Phrase | None:
        game = self._current.game
        if self._rival and self._rival.result.id == game.rival:
            return friend_words.to_beat(self._rival)
        if game.daily and game.daily != today:
            return deal_words.ANOTHER_DAY(date=Day(game.daily))
        if game.deal.source == PUZZLE:
            chapter = chapter_of(game.deal.number)
            return CHAPTER_IDEAS[chapter.id] if chapter else deal_words.PUZZLE_RULE
        return deal_words.ARRANGED if game.deal.source == GENTLE and not game.started else None

    def plan_second_look(self) -> None:
        game = self._current.game
        if not game.turns:
            self._card.plan_study()
        # Finding them reads storage. Only in a dialog can they be renamed or removed.
        if self._screen.panel or not (self._rival and self._rival.result.id == game.rival):
            self._rival = self._friends.find(game.rival)
        if self._looked_at != (game, game.position):
            self._looked_at, self._can_finish = (game, game.position), False
            if self._second_look:
                self._second_look.cancel()
            self._second_look = self._screen.errands.later(SECOND_LOOK_SECONDS, self._look_again)

    def _look_again(self) -> None:
        game = self._current.game
        self._can_finish = bool(forced_win(game.variant, game.position.board))
        is_open = game.turns and not game.must_reshuffle
        if game.variant.may_never_stick and is_open and not game.is_spent:
            self._screen.errands.quietly(self._look_for_a_lock(game, game.position))

    async def _look_for_a_lock(self, game: Game, position: Position) -> None:
        def is_wanted() -> bool:
            return (self._current.game, game.position) == (game, position)

        search = can_lock_more(game.variant, position.board)
        if await self._screen.errands.result_while(is_wanted, search) != "no":
            return
        game.set_spent()
        if not game.turns:
            if self._screen.errands.note:  # a hint is still being thought of
                self._screen.errands.drop()
            game.guide = Guide()
            self._current.save()
            self._screen.messages.clear()
            self._screen.messages.announce(
                passage(result_words.NOTHING_TO_LOCK, play_words.IS_OVER)
            )
