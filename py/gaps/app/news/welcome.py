"""What a start says, which the picture of the next visit says too."""

from gaps.app import actions
from gaps.app.data.seat import Seat
from gaps.app.data.storage_notices import YOUR_DATA
from gaps.app.friends.challenge import challenge_to
from gaps.app.games.current_game import CurrentGame
from gaps.app.messages import Messages, Notice
from gaps.app.ports import Browser
from gaps.app.view import Message, Offer
from gaps.store.device import Device
from gaps.text import data_words, deal_words, mode_words, play_words
from gaps.text.phrases import RankSign


def way_back_to(attempt: int) -> Offer:
    return Offer(deal_words.GO_BACK, actions.GoBack(attempt))


class Welcome:
    def __init__(self, device: Device, seat: Seat, current: CurrentGame, browser: Browser) -> None:
        self._device, self._seat, self._current, self._browser = device, seat, current, browser

    def post(self, messages: Messages) -> None:
        seat, game = self._seat, self._current.game
        kept = [] if game.started else [saved for saved in self._current.others() if saved.waiting]
        if kept:
            offers = (way_back_to(kept[0].id),)
            messages.post(Notice.WAY_BACK, Message(deal_words.OTHER_GAME_KEPT, offers))
        if len(self._device.players.everyone()) > 1:  # a phone's heading has no room for it
            playing = deal_words.PLAYING_AS(name=deal_words.player_name(seat.name))
            messages.post(Notice.PLAYER, Message(playing))
        if not (game.started or game.complete or seat.player.has_played()):
            self._greet_newcomer(messages)
        if challenge := challenge_to(seat, self._device.friends):
            messages.post(Notice.CHALLENGE, challenge)

    def _greet_newcomer(self, messages: Messages) -> None:
        if self._seat.is_offered(Notice.LESSON_OFFER):
            variant = self._current.game.variant
            ends = {"lowest": RankSign(variant.lowest), "highest": RankSign(variant.highest)}
            offer = Offer(mode_words.TAKE_LESSON, actions.StartLesson())
            across, down = play_words.GOAL_ACROSS(**ends), play_words.GOAL_DOWN(**ends)
            messages.post(Notice.LESSON_OFFER, Message(across, (offer,), turned=down))
        if self._seat.is_offered(Notice.IMPORT_OFFER) and self._browser.home() == "ios-home-screen":
            messages.post(Notice.IMPORT_OFFER, Message(data_words.BRING_RECORDS, YOUR_DATA))
