"""The player's own game."""

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.board.narration import spoken_move, spoken_undo
from gaps.app.board.tunes import tune_of
from gaps.app.data.seat import Seat
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.game import Game, Moment
from gaps.app.help.hints import Hints
from gaps.app.help.lookout import Lookout
from gaps.app.help.puzzle_help import PuzzleHelp
from gaps.app.modes.mode import Scene
from gaps.app.news.state_of_play import StateOfPlay
from gaps.app.panels.contents import Question
from gaps.app.ports import Ports
from gaps.app.screen import Screen
from gaps.app.view import GameBar, Message, Offer
from gaps.coach.chains import forced_win
from gaps.coach.passes import passes_of
from gaps.engine.board import Move
from gaps.engine.position import RESHUFFLE, Position
from gaps.text import deal_words, play_words
from gaps.text.phrases import Phrase, passage


class Playing:
    def __init__(
        self,
        seat: Seat,
        current: CurrentGame,
        screen: Screen,
        hints: Hints,
        puzzle_help: PuzzleHelp,
        state: StateOfPlay,
        ports: Ports,
    ) -> None:
        self._seat, self._current, self._screen = seat, current, screen
        self._hints, self._state = hints, state
        self._puzzle_help, self._lookout = puzzle_help, Lookout(seat, current, screen.errands)
        self._after_undo: Moment | None = None
        self._undo_was_free = False
        self._clock, self._browser = ports.clock, ports.browser

    @property
    def game(self) -> Game:
        return self._current.game

    def plan_remarks(self) -> None:
        """Before each view: starts the slower work, whose answers later views will show."""
        self._state.plan_second_look()
        self._puzzle_help.plan_look_up()
        self._lookout.look()

    def scene(self) -> Scene:
        game, possible = self.game, self.game.turns
        hinted, guided = game.guide.line[: game.guide.on_show], self._puzzle_help.step()
        bar = GameBar(
            can_undo=game.can_undo,
            can_redo=game.can_redo,
            can_hint=not game.complete,
            can_reshuffle=RESHUFFLE in possible,
            stuck=game.must_reshuffle or (game.is_spent and RESHUFFLE in possible),
            daily_waits=self._seat.state.daily_played != self._clock.today(),
        )
        return Scene(
            game.variant.name,
            self._puzzle_help.with_par(deal_words.deal_name(game.deal.id, game.daily)),
            bar,
            self._message(guided.message),
            takes_moves=True,
            is_done=game.complete and game.started,
            advised=hinted or guided.moves,
            is_hint=bool(hinted),
            aside=self._state.aside(self._clock.today()),
        )

    def play(self, move: Move) -> None:
        before = self.game.position
        if self.game.play(move):
            self._played(before, spoken_move(self.game))

    def handle(self, action: ModeAction) -> None:
        if not isinstance(action, actions.PlayingAction):
            return
        game, before = self.game, self.game.position
        match action:
            case actions.Undo():
                if game.can_undo:
                    self._undo()
            case actions.BackToReshuffle():
                self._back_to_reshuffle()
            case actions.Redo():
                if game.can_redo:
                    game.redo()
                    self._played(before, passage(play_words.REDONE, spoken_move(game)))
            case actions.Reshuffle(confirmed):
                self._reshuffle(confirmed)
            case actions.OneMoreReshuffle():
                if game.stage == "over":
                    self.play(RESHUFFLE)
            case actions.Hint():
                self._hints.ask()
            case actions.GoBackToWin():
                self._screen.errands.start(self._go_back_to_win(), play_words.LOOKING_BACK)
            case actions.Finish():
                self._finish()

    def rewind(self, cursor: int) -> None:
        """As one Undo."""
        before, steps = self.game.position, self.game.cursor - cursor
        if self.game.step_back(steps):
            self._played(before, play_words.WENT_BACK(count=steps))

    def _undo(self) -> None:
        game, before, is_free = self.game, self.game.position, self.game.undo_is_free
        game.undo()
        self._played(before, spoken_undo(game))
        self._after_undo, self._undo_was_free = game.moment, is_free
        if is_free:
            self._screen.say(Message(play_words.FREE_UNDO))

    def _back_to_reshuffle(self) -> None:
        """Together with the Undo that offered it, it counts as one."""
        game, before, start = self.game, self.game.position, self._start_of_pass()
        steps = game.cursor - start
        if self._after_undo != self.game.moment or self._undo_was_free:
            self.rewind(start)
        elif game.lengthen_undo(steps):
            self._played(before, play_words.WENT_BACK(count=steps))

    def _message(self, guided: Message | None) -> Message | None:
        state = self._state.message()
        about_a_move = self._hints.message() or self._lookout.message(state)
        return self._with_further_back(about_a_move or state or guided)

    def _with_further_back(self, message: Message | None) -> Message | None:
        """Straight after an Undo. The result card has buttons enough."""
        if self._after_undo != self.game.moment or not self.game.turns:
            return message
        start = self._start_of_pass()
        if self.game.cursor == start:
            return message
        label = play_words.BACK_TO_RESHUFFLE if start else play_words.BACK_TO_START
        message = message or Message(play_words.FURTHER_BACK)
        return message._replace(offers=(*message.offers, Offer(label, actions.BackToReshuffle())))

    def _start_of_pass(self) -> int:
        return passes_of(self.game.played)[-1][0]

    def _finish(self) -> None:
        game, before = self.game, self.game.position
        if finish := forced_win(game.variant, before.board):
            for move in finish:
                game.play(move)
            self._played(before, None)

    def _reshuffle(self, confirmed: bool) -> None:
        possible = self.game.turns
        if RESHUFFLE not in possible:
            if possible:
                has_one = self.game.position.reshuffles_left
                why = play_words.ONLY_WHEN_STUCK if has_one else play_words.NO_RESHUFFLES
                self._screen.say(Message(why))
        elif len(possible) > 1 and self._seat.is_on("ask-reshuffle") and not confirmed:
            words = play_words.ASK_RESHUFFLE
            self._screen.open(Question(words, actions.Reshuffle(confirmed=True)))
        else:
            self._screen.close()
            self.play(RESHUFFLE)
            if self.game.deal.is_typed and self.game.turns:
                offer = Offer(play_words.ENTER_REAL_BOARD, actions.KeepRuns())
                self._screen.say(Message(play_words.RESHUFFLES_DIFFER, (offer,)))

    async def _go_back_to_win(self) -> None:
        at, line = await self._hints.way_back()
        steps = self.game.cursor - at
        self.rewind(at)
        self._hints.show_win(line, steps)

    def _played(self, before: Position, spoken: Phrase | None) -> None:
        self._current.save()
        self._screen.board_changed()
        stage = self.game.stage
        self._screen.messages.announce(passage(spoken, play_words.ENDINGS.get(stage)))
        self._screen.celebrating = stage == "won"
        if stage == "won":
            self._seat.reload()  # a first win changes a default
        if self._seat.is_on("sounds"):
            self._browser.play(tune_of(self.game, before))
