"""Keeps this tab in step with the others, and says how the player's data stands."""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.errands import Work
from gaps.app.friends.challenge import offer_challenge
from gaps.app.games.dealing import Dealing
from gaps.app.games.session import Session
from gaps.app.ports import Ports
from gaps.app.records.uncounted_games import count_ended_games
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.engine.deals import GENTLE
from gaps.store import keys
from gaps.text import data_words, deal_words, mode_words
from gaps.text.phrases import Phrase, passage

LONG_RECORD = 25  # finished games
OFFER_LIVES = 5  # changes of the board
YOUR_DATA = (Offer(data_words.YOUR_DATA, actions.ShowData()),)


class Upkeep:
    def __init__(self, session: Session, screen: Screen, dealing: Dealing, ports: Ports) -> None:
        self._session, self._screen = session, screen
        self._dealing, self._browser, self._clock = dealing, ports.browser, ports.clock
        self._store = session.device.store
        self._storage_warning: Phrase | None = None
        self._told_of_newer = self._is_leaving = False

    def greet(self) -> None:
        session, notices = self._session, self._screen.notices
        game = session.game
        is_new = not (game.started or session.player.has_played())
        if len(session.device.players.everyone()) > 1:  # a phone's heading has no room for it
            playing = deal_words.PLAYING_AS(name=deal_words.player_name(session.name))
            notices.post("player", Message(playing), lives=1)
        if is_new and session.is_on("lesson-offer"):
            arranged = deal_words.ARRANGED if game.deal.source == GENTLE else None
            offer = Offer(mode_words.TAKE_LESSON, actions.StartLesson())
            message = Message(passage(arranged, mode_words.NEW_HERE), (offer,))
            notices.post("lesson-offer", message, OFFER_LIVES)
        if is_new and session.is_on("import-offer") and self._browser.home() == "ios-home-screen":
            notices.post("import-offer", Message(data_words.BRING_RECORDS, YOUR_DATA), OFFER_LIVES)
        offer_challenge(session, self._screen)

    async def settle(self) -> None:
        """The work that can wait until the cards are on the table."""
        session, errands = self._session, self._screen.errands
        if session.player.log.rough_count() >= LONG_RECORD and session.is_on("backup-offer"):
            message = Message(data_words.BACK_UP, YOUR_DATA)
            self._screen.notices.post("backup-offer", message, OFFER_LIVES)
        await errands.last_of(
            count_ended_games(session.device.players.everyone(), self._clock.now())
        )
        self.catch_up()
        if self._store.keys(keys.ASIDE):
            from gaps.store.aside import recover

            recover(session.device)
            session.reload_settings()

    def warn(self) -> None:
        store, notices = self._store, self._screen.notices
        if store.found_newer and not self._told_of_newer:
            self._told_of_newer = True
            notices.post("newer", Message(data_words.FOUND_NEWER, tone="warning"))
        if store.found_unreadable:
            store.found_unreadable = False
            notices.post("unreadable", Message(data_words.FOUND_UNREADABLE, YOUR_DATA, "warning"))
        warning = None if store.has_reserve else data_words.NEARLY_FULL
        warning = data_words.FULL if store.cannot_save else warning
        if warning != self._storage_warning:
            self._storage_warning = warning
            notices.withdraw("storage")
            if warning:
                notices.post("storage", Message(warning, YOUR_DATA, "warning"))

    def catch_up(self) -> None:
        session = self._session
        if session.is_deleted:
            self._leave_game(lambda: self._dealing.seat(session.existing_player()))
            return
        self._store.retry()
        session.reload_settings()
        if session.catch_up() and self._screen.other_mode is None:
            self._screen.board_changed()
        if session.ended_elsewhere():
            self._leave_game(self._dealing.move_on)

    def put_away(self) -> None:
        """A page is hidden before it reloads or closes."""
        if not (self._session.is_deleted or self._session.ended_elsewhere()):
            self._session.keep_saved()
        self._store.retry()

    def _leave_game(self, leave: Callable[[], Work]) -> None:
        """Once, though each key that changed brings the same news."""

        async def work() -> None:
            try:
                await leave()
            finally:
                self._is_leaving = False

        if not self._is_leaving:
            self._is_leaving = True
            self._screen.errands.chore(work())
