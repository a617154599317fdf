"""The card that ends every game. It lies under the table, and a win's dialog shows it too."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.game import Game, Moment
from gaps.app.games.todays_deals import TodaysDeals
from gaps.app.panels.contents import WinPanel
from gaps.app.records import remarks
from gaps.app.records.comparisons import against_rival
from gaps.app.records.skills import Skills
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.coach.skill import careful_chance
from gaps.engine.board import locked_count, run_lengths
from gaps.engine.deals import PUZZLE
from gaps.store.attempts import Result
from gaps.store.friends import Friends
from gaps.text import deal_words, friend_words, play_words, result_words
from gaps.text.phrases import Phrase, passage

STUDY_AFTER_SECONDS = 0.12  # keeps the slower work out of the last move's own frame


class ResultCard:
    def __init__(
        self,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        friends: Friends,
        skills: Skills,
        todays_deals: TodaysDeals,
    ) -> None:
        self._seat, self._current, self._screen = seat, current, screen
        self._friends, self._skills, self._todays_deals = friends, skills, todays_deals
        self._made_for: Moment | None = None
        self._card = Message(passage())

    def message(self) -> Message:
        """For the game on the table, which has ended."""
        game = self._current.game
        return self._card if self._made_for == game.moment else self._plain_card(game)

    def plan_study(self) -> None:
        """Once for each ending. It brings the card's remark, a moment later."""
        game, errands = self._current.game, self._screen.errands
        if self._made_for != (moment := game.moment):
            self._made_for, self._card = moment, self._plain_card(game)
            errands.later(STUDY_AFTER_SECONDS, lambda: errands.quietly(self._study(game, moment)))

    def _plain_card(self, game: Game) -> Message:
        cheer = self._todays_deals.cheer(game.daily)
        text = _plain_fact(game) or passage(cheer)
        return Message(text, self._offers(game, bool(cheer)), "result", _headline(game))

    def _offers(self, game: Game, ends_the_day: bool) -> tuple[Offer, ...]:
        """The first is the main one."""
        onward = Offer(deal_words.next_label(game.deal.id), actions.NewGame())
        if not game.started:
            return (onward,)
        next_daily = self._todays_deals.next_after(game.daily) if game.daily else None
        offers = [next_daily or onward]
        if game.stage == "over" and game.deal.source != PUZZLE:
            offers.append(Offer(play_words.ONE_MORE, actions.OneMoreReshuffle()))
        elif game.stage == "over":
            offers.insert(1 if game.daily else 0, Offer(play_words.RESTART, actions.Restart()))
        offers.append(Offer(play_words.REVIEW, actions.StartReview()))
        if ends_the_day:
            offers.insert(0, Offer(result_words.SHARE_THE_DAY, actions.ShareDay(game.daily)))
        if game.rival or not ends_the_day:
            share = friend_words.ANSWER if game.rival else friend_words.SHARE
            offers.append(Offer(share, actions.Share(game.id)))
        return tuple(offers)

    async def _study(self, game: Game, moment: Moment) -> None:
        """The skill is worked out even if the player has turned to another game."""
        player, errands = self._seat.player, self._screen.errands
        await errands.last_of(player.log.opening())
        results = player.log.results()
        result = next((each for each in reversed(results) if each.id == game.id), None)
        if result is None or not result.counts:
            return
        earlier = remarks.earlier_games(result, results)
        is_said = not self._is_on_show(moment) or self._say_at_once(game, result, earlier)
        result = result._replace(skill=await self._skills.of_game(player, game))
        self._redraw(game, result)
        if is_said or not self._is_on_show(moment):
            return
        chance = await errands.result_of(careful_chance(game.deal))
        if self._is_on_show(moment):
            remark = remarks.beside_careful_player(result, chance)
            left = game.position.reshuffles_left
            self._say(remark or remarks.last_resort(result, earlier, left))
            self._redraw(game, result)

    def _say_at_once(self, game: Game, result: Result, earlier: list[Result]) -> bool:
        """Says whether there was anything that needs no simulated game."""
        if game.rival and (rival := self._friends.find(game.rival)):
            self._say(passage(self._card.text, against_rival(result, rival)))
        elif not (self._card.text.english or result.extras):
            self._say(remarks.record_broken(result, earlier) or _rows_finished(game))
        self._redraw(game, result)
        return bool(self._card.text.english or result.extras)

    def _is_on_show(self, moment: Moment) -> bool:
        return self._made_for == moment == self._current.game.moment

    def _say(self, remark: Phrase | None) -> None:
        if remark:
            self._card = self._card._replace(text=remark)

    def _redraw(self, game: Game, result: Result) -> None:
        panel = self._screen.panel
        if isinstance(panel, WinPanel) and game.id == panel.result.id:
            self._screen.panel = panel._replace(result=result, remark=self._card.text)
        self._screen.errands.changed()


def _headline(game: Game) -> Phrase:
    if game.stage == "won":
        return play_words.YOU_WON
    if game.complete:
        return result_words.FINISHED(count=game.position.extras)
    locked = locked_count(game.variant, game.position.board)
    return result_words.GAME_OVER(locked=locked, cards=len(game.variant.deck))


def _plain_fact(game: Game) -> Phrase | None:
    """What must be said before any news."""
    if game.stage == "finished":
        return result_words.FINISHED_IS_A_LOSS
    if game.is_spent:
        return result_words.NOTHING_TO_LOCK
    if game.complete and game.deal.is_typed:
        return result_words.OWN_BOARD_WIN
    return result_words.WATCHED_WIN if game.complete and game.watched else None


def _rows_finished(game: Game) -> Phrase | None:
    """Of a loss. A puzzle may begin with some."""
    rows = run_lengths(game.variant, game.position.board).count(game.variant.full_run)
    is_news = rows and not (game.complete or game.deal.source == PUZZLE)
    return result_words.ROWS_FINISHED(count=rows) if is_news else None
