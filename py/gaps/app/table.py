"""The table, with no browser. An action goes in, and a view comes out."""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.actions import AnyAction, TableAction
from gaps.app.board.cell_views import cell_views
from gaps.app.board.hand import Hand
from gaps.app.board.marks import marks_of
from gaps.app.data.other_tabs import OtherTabs
from gaps.app.data.seat import Seat
from gaps.app.data.storage_notices import StorageNotices
from gaps.app.data.your_data import YourData
from gaps.app.friends.sharing import Sharing
from gaps.app.games.current_game import CurrentGame, tab_record
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.dealing import Dealing
from gaps.app.games.next_visit import NextVisit, next_visit
from gaps.app.games.todays_deals import TodaysDeals
from gaps.app.help.hints import Hints
from gaps.app.help.puzzle_help import PuzzleHelp
from gaps.app.messages import LIVES, About, Messages, Notice
from gaps.app.modes.after_review import AfterReview
from gaps.app.modes.mode import Mode
from gaps.app.modes.mode_switch import ModeSwitch
from gaps.app.modes.playing import Playing
from gaps.app.news.result_card import ResultCard
from gaps.app.news.state_of_play import StateOfPlay
from gaps.app.news.welcome import Welcome
from gaps.app.panels.board_entry import BoardEntry
from gaps.app.panels.dialogs import Dialogs
from gaps.app.panels.pause import LastingPause
from gaps.app.ports import Alarm, Ports, Tune
from gaps.app.records.own_mistakes import OwnMistakes
from gaps.app.records.skills import Skills
from gaps.app.screen import Screen
from gaps.app.settings import LOOKS
from gaps.app.view import Heading, Message, Offer, View
from gaps.engine.board import locked_count
from gaps.engine.errors import InputError
from gaps.store.device import Device
from gaps.text import data_words

CELEBRATION_SECONDS = 2.2
UPDATE = Message(data_words.UPDATE_READY, (Offer(data_words.UPDATE_NOW, actions.Update()),))


class Table:
    def __init__(self, ports: Ports, show: Callable[[View], None]) -> None:
        self._ports, self._show = ports, show
        device = Device(ports.storage, ports.tab, ports.clock.now)
        deals = DealDownloads(ports.network)
        self._store = device.store
        self._seat = seat = Seat(device, tab_record(ports.tab).player_id)
        self._current = current = CurrentGame(seat, device.order, ports.tab, ports.clock)
        self._screen = screen = Screen(ports.clock, self._refresh)

        hints = Hints(current, screen, deals)
        self._skills = skills = Skills(deals, screen.errands)
        self._todays_deals = TodaysDeals(seat, current, screen, ports.clock)
        card = ResultCard(seat, current, screen, device.friends, skills, self._todays_deals)
        state = StateOfPlay(current, screen, device.friends, card)
        puzzle_help = PuzzleHelp(current, screen, deals)
        mistakes = OwnMistakes(deals, screen.errands)
        self._playing = Playing(seat, current, screen, hints, puzzle_help, state, ports)
        self._dealing = dealing = Dealing(
            device, seat, current, screen, deals, ports, hints, skills, self._todays_deals
        )
        after_review = AfterReview(seat, current, screen, dealing, self._playing, hints)
        self._mode_switch = ModeSwitch(
            device, seat, current, screen, deals, after_review, hints, mistakes
        )
        self._board_entry = BoardEntry(current, screen, dealing, ports)
        self._dialogs = Dialogs(device, seat, current, screen, deals, ports, card, skills, mistakes)
        self._sharing = Sharing(device, seat, screen, deals, ports, self._dialogs)
        self._your_data = YourData(device, seat, current, screen, deals, ports, dealing, skills)
        self._other_tabs = OtherTabs(device, seat, current, screen, dealing)
        self._storage_notices = StorageNotices(device.store, screen.messages, ports.storage_lasts)
        self._welcome = Welcome(device, seat, current, ports.browser)
        self._pause = LastingPause(screen, ports.tab)

        self._visible, self._offline_ready = True, False
        self._holds = 1  # while there is one, nothing is drawn
        self._today = ports.clock.today()
        self._beat: Alarm | None = None
        self._cheer: Alarm | None = None

    async def start(self, query: str) -> None:
        await self._dealing.first_game(query)
        self._welcome.post(self._screen.messages)
        self._pause.resume()
        self._holds -= 1
        self._refresh()
        self._beat_again()

    def settle(self) -> None:
        """Once the cards take input."""
        self._storage_notices.offer_backup(self._seat)
        self._screen.errands.quietly(self._other_tabs.settle())
        self._screen.errands.quietly(self._todays_deals.greet())
        self._skills.catch_up(self._seat.player)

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
        screen = self._screen
        view = self._view_of(self._mode, screen.hand, screen.messages)
        note = screen.errands.note
        return view._replace(
            message=Message(note, tone="thinking") if note else view.message,
            panel=screen.panel,
            problem=screen.problem,
            celebrating=screen.celebrating,
            busy=screen.errands.busy,
        )

    def next_visit(self) -> NextVisit | None:
        """A start has a clear screen, but for what it says by way of welcome."""
        messages = Messages()
        self._welcome.post(messages)
        view = self._view_of(self._playing, Hand(), messages)
        return next_visit(self._store, self._seat, self._current, view)

    def _view_of(self, mode: Mode, hand: Hand, messages: Messages) -> View:
        seat, game, scene = self._seat, mode.game, mode.scene()
        board, is_own_game = game.position.board, mode is self._playing
        heading = Heading(
            scene.title,
            scene.subtitle,
            seat.name,
            self._current.stopwatch.milliseconds // 1000,
            game.moves,
            game.position.reshuffles_left,
            min(game.position.reshuffles_left, game.variant.spares),
            locked_count(game.variant, board),
            len(game.variant.deck),
            not_saving=self._storage_notices.not_saving,
        )
        return View(
            game_id=game.id,
            cells=cell_views(game.variant, board),
            rows=game.variant.rows,
            fresh=is_own_game and not game.started,
            takes_moves=scene.takes_moves,
            marks=marks_of(board, hand, scene),
            heading=heading,
            bar=scene.bar,
            graph=scene.graph,
            message=messages.on_show(scene, hand.answer and hand.answer.text, is_own_game),
            aside=(hand.glance and hand.glance.text) or scene.aside,
            spoken=messages.spoken,
            look={name: seat.settings[name] for name in LOOKS},
            letter_keys=seat.is_on("letter-keys"),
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
        if move := screen.hand.take(action, mode.game, scene.advised, self._seat.settings):
            mode.play(move)
        elif not isinstance(action, actions.Point):
            screen.messages.changed(About.PRESS)

    def _handle(self, action: TableAction) -> None:
        screen, browser = self._screen, self._ports.browser
        match action:
            case actions.Choose(setting, value):
                self._seat.choose({setting: value})
                self._reopen_panel()
            case actions.Close():
                screen.close()
            case actions.Dismiss(notice):
                screen.messages.withdraw(Notice(notice))
                if notice == Notice.CHALLENGE:
                    self._seat.keep(self._seat.state._replace(challenge=0))
                elif LIVES[Notice(notice)].is_offer:
                    self._seat.dismiss(notice)
            case actions.SkipCelebration():
                self._end_celebration()
            case actions.SwitchSound():
                self._seat.choose({"sounds": "off" if self._seat.is_on("sounds") else "on"})
                if self._seat.is_on("sounds"):
                    browser.play(Tune("lock"))
            case actions.FullScreen():
                browser.toggle_full_screen()
            case actions.Update():
                self._store.retry()
                if self._store.cannot_save:
                    raise InputError(data_words.UPDATE_WOULD_LOSE)
                browser.reload()
            case actions.Seen(visible):
                self._visible = visible
                if visible:
                    self._other_tabs.catch_up()  # a frozen tab hears no news
                else:
                    self._other_tabs.put_away()
            case actions.StoredElsewhere():
                self._other_tabs.catch_up()
            case actions.LanguageMissing():
                screen.refuse(InputError(data_words.NO_LANGUAGE))
            case actions.KeptOffline(newer):
                self._offline_ready = True
                screen.messages.withdraw(Notice.UPDATE)
                if newer:
                    screen.messages.post(Notice.UPDATE, UPDATE)

    def _refresh(self) -> None:
        if self._holds:
            return
        screen, current = self._screen, self._current
        was_running = current.stopwatch.running
        current.run_clock(self._visible and screen.other_mode is None and screen.panel is None)
        if current.stopwatch.running and not was_running:
            self._beat_again()
        if screen.other_mode is None:
            self._playing.plan_remarks()
        self._time_celebration()
        self._pause.note()
        self._storage_notices.warn()
        self._show(self.view())

    def _beat_again(self) -> None:
        """Just after the clock's next second."""
        if self._beat:
            self._beat.cancel()
        stopwatch = self._current.stopwatch
        lap = stopwatch.milliseconds % 1000 if stopwatch.running else 0
        self._beat = self._ports.clock.later((1005 - lap) / 1000, self._tick)

    def _tick(self) -> None:
        current, store = self._current, self._store
        self._beat_again()
        today = self._ports.clock.today()
        # Showing a panel anew would drop what the player is waiting for.
        is_new_day = today != self._today and not self._screen.errands.busy
        is_short_of_room = store.cannot_save or not store.has_reserve
        if current.stopwatch.running:
            current.save_clock()
        if is_short_of_room:
            store.retry()
        if is_new_day:
            self._today = today
            self._screen.errands.quietly(self._todays_deals.greet())
            self._reopen_panel()
        if current.stopwatch.running or is_short_of_room or is_new_day:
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
