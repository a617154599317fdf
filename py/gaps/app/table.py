"""The table, with no browser. An action goes in, and a view comes out."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from gaps.app import actions
from gaps.app.actions import AnyAction, TableAction
from gaps.app.board.cell_views import cell_views
from gaps.app.board.marks import marks_of
from gaps.app.data.other_tabs import Upkeep
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealing import Dealing
from gaps.app.games.next_visit import NextVisit, next_visit
from gaps.app.games.session import Session
from gaps.app.modes.mode import Mode, Scene
from gaps.app.modes.playing import Playing
from gaps.app.ports import Alarm, Ports
from gaps.app.screen import Screen
from gaps.app.settings import LOOKS, ONCE_DISMISSED
from gaps.app.view import Heading, Message, Offer, View
from gaps.engine.board import locked_count
from gaps.engine.errors import InputError
from gaps.store.device import Device
from gaps.text import data_words
from gaps.text.phrases import passage

if TYPE_CHECKING:
    from gaps.app.data.your_data import YourData
    from gaps.app.friends.sharing import Sharing
    from gaps.app.games.board_entry import BoardEntry
    from gaps.app.modes.mode_switch import ModeSwitch
    from gaps.app.panels.dialogs import Dialogs

CELEBRATION_SECONDS = 2.2
UPDATE = Message(data_words.UPDATE_READY, (Offer(data_words.UPDATE_NOW, actions.Update()),))


class Table:
    def __init__(self, ports: Ports, show: Callable[[View], None]) -> None:
        self._ports, self._show = ports, show
        self._session = Session(
            Device(ports.storage, ports.tab, ports.clock.now), ports.tab, ports.clock
        )
        self._screen = Screen(ports.clock, self._refresh)
        self._deals = DealDownloads(ports.network)
        self._playing = Playing(self._session, self._screen, self._deals, ports)
        self._dealing = Dealing(
            self._session, self._screen, self._deals, ports.browser, self._playing.hints
        )
        self._upkeep = Upkeep(self._session, self._screen, self._dealing, ports)
        self._visible, self._offline_ready = True, False
        self._holds = 1  # while there is one, nothing is drawn
        self._today = ports.clock.today()
        self._beat: Alarm | None = None
        self._cheer: Alarm | None = None

    async def start(self, query: str) -> None:
        await self._dealing.first_game(query)
        self._upkeep.greet()
        self._holds -= 1
        self._refresh()
        self._beat_again()

    def settle(self) -> None:
        """Once the cards take input."""
        self._screen.errands.quietly(self._upkeep.settle())

    def do(self, action: AnyAction) -> None:
        self._holds += 1
        try:
            self._route(action)
        except InputError as error:
            self._screen.refuse(error)
        finally:
            self._holds -= 1
        self._refresh()

    def view(self) -> View:
        return self._view(self._screen)

    def next_visit(self) -> NextVisit | None:
        """A start has a clear screen, but for what it says by way of welcome."""
        session, browser = self._session, self._ports.browser
        screen = Screen(self._ports.clock, lambda: None)
        dealing = Dealing(session, screen, self._deals, browser, self._playing.hints)
        dealing.offer_kept_game()
        Upkeep(session, screen, dealing, self._ports).greet()
        return next_visit(session, self._view(screen))

    def _view(self, screen: Screen) -> View:
        session, mode = self._session, screen.other_mode or self._playing
        game, scene = mode.game, mode.scene()
        board = game.position.board
        heading = Heading(
            scene.title,
            scene.subtitle,
            session.name,
            session.stopwatch.milliseconds // 1000,
            game.moves,
            game.position.reshuffles_left,
            locked_count(game.variant, board),
            len(game.variant.deck),
            not_saving=session.device.store.cannot_save,
        )
        glance = screen.hand.glance
        return View(
            game_id=game.id,
            cells=cell_views(game.variant, board),
            rows=game.variant.rows,
            fresh=not (game.started or screen.other_mode),
            takes_moves=scene.takes_moves,
            marks=marks_of(board, screen.hand, scene),
            heading=heading,
            bar=scene.bar,
            graph=scene.graph,
            message=self._message(screen, scene),
            aside=(glance and glance.text) or scene.aside,
            spoken=screen.spoken,
            panel=screen.panel,
            problem=screen.problem,
            look={name: session.settings[name] for name in LOOKS},
            letter_keys=session.is_on("letter-keys"),
            celebrating=screen.celebrating,
            busy=screen.errands.busy,
            offline_ready=self._offline_ready,
        )

    @property
    def _mode(self) -> Mode:
        return self._screen.other_mode or self._playing

    def _route(self, action: AnyAction) -> None:
        if isinstance(action, actions.HandAction):
            self._touch(action)
        elif isinstance(action, actions.ModeAction):
            self._mode.handle(action)
        elif isinstance(action, actions.StartModeAction):
            self._mode_switch.handle(action)
        elif isinstance(action, actions.DealAction):
            self._dealing.handle(action)
        elif isinstance(action, actions.EntryAction):
            self._board_entry.handle(action)
        elif isinstance(action, actions.PanelAction):
            self._dialogs.handle(action)
        elif isinstance(action, actions.FriendAction):
            self._sharing.handle(action)
        elif isinstance(action, actions.DataAction):
            self._your_data.handle(action)
        else:
            self._handle(action)

    def _touch(self, action: actions.HandAction) -> None:
        mode, screen = self._mode, self._screen
        scene = mode.scene()
        if not scene.takes_moves:
            return
        if move := screen.hand.take(action, mode.game, scene.advised, self._session.settings):
            mode.play(move)
        elif not isinstance(action, actions.Point):
            screen.reply = None

    def _handle(self, action: TableAction) -> None:
        session, screen, browser = self._session, self._screen, self._ports.browser
        match action:
            case actions.Choose(setting, value):
                session.choose({setting: value})
                self._reopen_panel()
            case actions.Close():
                screen.close()
            case actions.Dismiss(notice):
                screen.withdraw(notice)
                if notice in ONCE_DISMISSED:
                    session.choose({notice: ONCE_DISMISSED[notice]})
            case actions.SkipCelebration():
                self._end_celebration()
            case actions.FullScreen():
                browser.toggle_full_screen()
            case actions.Update():
                session.device.store.retry()
                if session.device.store.cannot_save:
                    raise InputError(data_words.UPDATE_WOULD_LOSE)
                browser.reload()
            case actions.Seen(visible):
                self._visible = visible
                if visible:
                    self._upkeep.catch_up()  # a frozen tab hears no news
                else:
                    self._upkeep.put_away()
            case actions.StoredElsewhere():
                self._upkeep.catch_up()
            case actions.KeptOffline(newer):
                self._offline_ready = True
                screen.withdraw("update")
                if newer:
                    screen.notices.post("update", UPDATE)

    def _message(self, screen: Screen, scene: Scene) -> Message | None:
        state = scene.message
        if note := screen.errands.note:
            return Message(note, tone="thinking")
        answer = screen.hand.answer and screen.hand.answer.text
        reply = Message(answer, state.offers if state else ()) if answer else screen.reply
        if reply and state and scene.instructs:
            return state._replace(text=passage(reply.text, state.text))
        if reply and state and state.tone == "result" and not reply.notice:
            others = (offer for offer in state.offers if offer not in reply.offers)
            return state._replace(text=reply.text, offers=(*reply.offers, *others))
        return reply or state or (None if screen.other_mode else screen.notices.first())

    def _refresh(self) -> None:
        if self._holds:
            return
        screen = self._screen
        was_running = self._session.stopwatch.running
        self._session.run_clock(
            self._visible and screen.other_mode is None and screen.panel is None
        )
        if self._session.stopwatch.running and not was_running:
            self._beat_again()
        self._time_celebration()
        self._upkeep.warn()
        self._show(self.view())

    def _beat_again(self) -> None:
        """Just after the clock's next second."""
        if self._beat:
            self._beat.cancel()
        lap = self._session.stopwatch.milliseconds % 1000 if self._session.stopwatch.running else 0
        self._beat = self._ports.clock.later((1005 - lap) / 1000, self._tick)

    def _tick(self) -> None:
        session, store = self._session, self._session.device.store
        self._beat_again()
        today = self._ports.clock.today()
        # Showing a panel anew would drop what the player is waiting for.
        is_new_day = today != self._today and not self._screen.errands.busy
        is_short_of_room = store.cannot_save or not store.has_reserve
        if session.stopwatch.running:
            session.save_clock()
        if is_short_of_room:
            store.retry()
        if is_new_day:
            self._today = today
            self._reopen_panel()
        if session.stopwatch.running or is_short_of_room or is_new_day:
            self._refresh()

    def _reopen_panel(self) -> None:
        if self._screen.opened_by:
            self.do(self._screen.opened_by)

    def _time_celebration(self) -> None:
        if self._screen.celebrating and self._cheer is None:
            seconds = 0 if self._ports.browser.is_still() else CELEBRATION_SECONDS
            self._cheer = self._screen.errands.later(seconds, self._end_celebration)
        elif self._cheer and not self._screen.celebrating:
            self._cheer.cancel()
            self._cheer = None

    def _end_celebration(self) -> None:
        screen = self._screen
        if screen.celebrating and screen.panel is None and not screen.errands.busy:
            self._dialogs.handle(actions.ShowWin())
        screen.celebrating = False

    # Each of these is imported when it is first wanted, which keeps it out of the start.
    @cached_property
    def _dialogs(self) -> "Dialogs":
        from gaps.app.panels.dialogs import Dialogs

        return Dialogs(self._session, self._screen, self._deals, self._ports)

    @cached_property
    def _mode_switch(self) -> "ModeSwitch":
        from gaps.app.modes.mode_switch import ModeSwitch

        return ModeSwitch(self._session, self._screen, self._deals, self._playing, self._dealing)

    @cached_property
    def _board_entry(self) -> "BoardEntry":
        from gaps.app.games.board_entry import BoardEntry

        return BoardEntry(self._session, self._screen, self._dealing, self._ports.browser)

    @cached_property
    def _sharing(self) -> "Sharing":
        from gaps.app.friends.sharing import Sharing

        return Sharing(self._session, self._screen, self._deals, self._ports, self._dialogs)

    @cached_property
    def _your_data(self) -> "YourData":
        from gaps.app.data.your_data import YourData

        return YourData(self._session, self._screen, self._deals, self._ports, self._dealing)
