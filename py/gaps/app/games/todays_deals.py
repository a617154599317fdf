"""The way through a day's three deals, and the greeting that begins it."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.next_deal import usual_game
from gaps.app.messages import Notice
from gaps.app.ports import Clock
from gaps.app.records.daily_record import daily_streak, days_won
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.engine.daily import DAILY_SERIES, daily_deal
from gaps.engine.deals import NUMBERED, DealId
from gaps.text import deal_words, result_words
from gaps.text.phrases import Phrase, passage


class TodaysDeals:
    def __init__(self, seat: Seat, current: CurrentGame, screen: Screen, clock: Clock) -> None:
        self._seat, self._current, self._screen, self._clock = seat, current, screen, clock

    async def greet(self, playing_as: Phrase | None = None) -> None:
        """On a new day, unless a game is in progress, here or set aside, or a challenge waits."""
        seat, messages = self._seat, self._screen.messages
        player = seat.player
        if self._current.game.under_way or not player.has_played():
            return
        await self._screen.errands.last_of(player.log.opening())
        if seat.player is not player:
            return
        results, today = seat.player.log.results(), self._clock.today()
        has_begun = seat.state.daily_played == today or (results and results[-1].day == today)
        is_awaited = messages.is_posted(Notice.CHALLENGE) or messages.is_posted(Notice.WAY_BACK)
        if has_begun or is_awaited or self._current.game.under_way:
            return
        streak = daily_streak(days_won(results), today)
        text = passage(
            playing_as,
            result_words.NEW_DAY,
            result_words.DAYS_IN_A_ROW(count=streak) if streak else None,
        )
        labels = deal_words.DAILY_KINDS | {NUMBERED: result_words.TODAYS_DEAL}
        offers = tuple(Offer(labels[deal.source], _play(deal, today)) for deal in self._of(today))
        if len(offers) == len(DAILY_SERIES):
            hides_card = self._current.game.stage == "over" and not self._screen.other_mode
            messages.post(
                Notice.NEW_DAY, Message(text, offers), at_once=hides_card or bool(playing_as)
            )

    def next_after(self, day: int) -> Offer | None:
        """The first of that day's deals that has not been played."""
        played = self._wins(day)
        for deal in self._of(day):
            if deal.source not in played:
                is_past = deal.source == NUMBERED and day != self._clock.today()
                label = result_words.PLAY_DAILY[deal.source]
                return Offer(result_words.PLAY_THAT_DAYS if is_past else label, _play(deal, day))
        return None

    def cheer(self, day: int) -> Phrase | None:
        """Once all three have been played."""
        wins = self._wins(day)
        if len(wins) < len(DAILY_SERIES):
            return None
        return result_words.ALL_THREE_WON if all(wins.values()) else result_words.ALL_THREE_PLAYED

    def _wins(self, day: int) -> dict[str, bool]:
        """By series, of those that have been played."""
        results = [r for r in self._seat.player.log.results() if r.daily == day] if day else []
        won = {result.series for result in results if result.won and result.counts}
        return {result.series: result.series in won for result in results}

    def _of(self, day: int) -> list[DealId]:
        variant = usual_game(self._current.game, self._seat.settings)
        return list(filter(None, (daily_deal(variant, series, day) for series in DAILY_SERIES)))


def _play(deal: DealId, day: int) -> actions.PlayDeal:
    return actions.PlayDeal(deal.variant.id, deal.text, day)
