"""Hint: a plan is searched for once, and is then shown goal by goal."""

from gaps.app.actions import GoBackToWin, Hint
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Moment
from gaps.app.games.guide import Guide
from gaps.app.messages import About
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.coach.goals import Goal, next_goal
from gaps.coach.passes import passes_of
from gaps.coach.plans import Advice, advise, judge_pass, way_back
from gaps.engine.board import is_won, locked_count
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.position import RESHUFFLE, Line, Position, positions_along
from gaps.text import play_words
from gaps.text.coaching import advice_words, goal_words
from gaps.text.phrases import passage


class Hints:
    def __init__(self, current: CurrentGame, screen: Screen, deals: DealDownloads) -> None:
        self._current, self._screen, self._deals = current, screen, deals
        self._deal: Deal | None = None
        self._guides: dict[Position, Guide] = {}  # so that Undo does not change the plan
        self._worded: tuple[tuple[Moment, Guide, int], Message] | None = None

    def ask(self) -> None:
        game = self._current.game
        self._screen.hand.clear()
        self._screen.messages.clear()
        if not game.turns:
            if not game.complete:
                self._screen.say(Message(play_words.NO_HINT, self._way_back_offer()))
            return
        if not game.guide.line:
            game.guide = self._known().get(game.position, Guide())
        if game.guide.line and not self._unjudged_start():
            self._show()
        else:
            self._screen.errands.start(self._think(), play_words.THINKING)

    async def plan(self, deal: Deal, position: Position, begin: Line = ()) -> Advice:
        """It starts with the turns of `begin`."""
        if is_won(deal.variant, positions_along(deal, begin, position)[-1].board):
            return Advice(list(begin), wins=True, proved_lost=False)
        search = advise(deal, position, await self._deals.known_win(deal), begin)
        *_, advice = [each async for each in self._screen.errands.sliced(search)]
        # A proof from the end of those turns says nothing of the position before them.
        return advice._replace(proved_lost=False) if begin else advice

    def follow(self, advice: Advice, drawn: int = 0) -> None:
        """The goals that hold its first `drawn` moves go on show, at no cost."""
        game = self._current.game
        game.guide = self._remember(game.position, advice)
        positions, on_show = positions_along(game.deal, advice.line[:drawn], game.position), 0
        while on_show < drawn:
            rest = advice._replace(line=advice.line[on_show:])
            on_show += len(next_goal(game.deal, positions[on_show], rest).moves)
        game.guide = game.guide._replace(on_show=on_show)
        self._current.save()

    def show_win(self, line: Line, steps_back: int) -> None:
        self.follow(Advice(list(line), wins=True, proved_lost=False))
        self._show()
        if steps_back:
            went, goal = play_words.WENT_BACK(count=steps_back), self._message()
            self._screen.say(goal._replace(text=passage(went, goal.text)))

    def judge_board(self) -> None:
        self._screen.errands.start(self._judge(), play_words.JUDGING)

    async def way_back(self) -> tuple[int, Line]:
        game = self._current.game
        search = way_back(game.deal, game.played, await self._deals.known_win(game.deal))
        found = await self._screen.errands.last_of(search)
        if found is None:
            raise InputError(play_words.NO_WAY_BACK)
        return found.at, found.line

    def message(self) -> Message | None:
        game = self._current.game
        if not game.guide.on_show:
            return None
        moment = game.moment, game.guide, len(self._known())
        if self._worded is None or self._worded[0] != moment:
            self._worded = moment, self._message()
        return self._worded[1]

    def _message(self) -> Message:
        game, (advice, goal) = self._current.game, self._next_goal()
        # On a typed board nobody can know how the reshuffles will fall.
        is_open = game.position.reshuffles_left and game.deal.is_typed
        if advice.wins or (is_open and not self._had_a_win()):
            return Message(goal_words(goal), tone="hint")
        outlook = play_words.WIN_SLIPPED if is_open else advice_words(advice)
        return Message(passage(outlook, goal_words(goal)), self._way_back_offer(), "hint")

    def _way_back_offer(self) -> tuple[Offer, ...]:
        offer = Offer(play_words.BACK_TO_A_WIN, GoBackToWin())
        return (offer,) if self._current.game.cursor else ()

    def _earlier_in_pass(self) -> list[Position]:
        game = self._current.game
        start, end = passes_of(game.played)[-1]
        return game.positions[start:end]

    def _had_a_win(self) -> bool:
        known = self._known()
        return any(known[each].wins for each in self._earlier_in_pass() if each in known)

    def _unjudged_start(self) -> Position | None:
        """Of a typed board's pass, if it may have had a win that the plan in hand has not."""
        game = self._current.game
        if game.guide.wins or not (game.deal.is_typed and game.position.reshuffles_left):
            return None
        earlier = self._earlier_in_pass()
        return earlier[0] if earlier and earlier[0] not in self._known() else None

    async def _think(self) -> None:
        game = self._current.game
        if not game.guide.line:
            self.follow(await self.plan(game.deal, game.position))
        if start := self._unjudged_start():
            self._remember(start, await self.plan(game.deal, start))
        self._show()

    async def _judge(self) -> None:
        game = self._current.game
        board, left, _ = game.position
        async for plan in self._screen.errands.sliced(judge_pass(game.variant, board, left)):
            wins = plan.verdict == "win"
            line = [*plan.moves, RESHUFFLE] if left and not wins else plan.moves
            self.follow(Advice(line, wins, proved_lost=plan.verdict == "impossible" and not left))
            end = positions_along(game.deal, plan.moves, game.position)[-1]
            locked = locked_count(game.variant, end.board)
            text = play_words.verdict(plan.verdict, len(plan.moves), locked, left)
            self._screen.say(Message(text, (Offer(play_words.SHOW_ME, Hint()),)), About.POSITION)

    def _remember(self, start: Position, advice: Advice) -> Guide:
        deal, known = self._current.game.deal, self._known()
        line, guide = advice.line, Guide.advised(advice, deal, start)
        known[start] = guide
        for position, turn in zip(positions_along(deal, line, start), line, strict=False):
            known[position], guide = guide, guide.after(turn)
        return known[start]

    def _show(self) -> None:
        """Going on with the goal on show is free, and so is being told that no move is left."""
        game = self._current.game
        if not game.guide.line:  # cards can go back and forth, but none can be locked
            self._screen.say(self._message())
        elif not game.guide.on_show:
            if not game.must_reshuffle:
                game.count_hint()
            _, goal = self._next_goal()
            game.guide = game.guide._replace(on_show=len(goal.moves))
            self._current.save()

    def _next_goal(self) -> tuple[Advice, Goal]:
        game, advice = self._current.game, self._current.game.guide.advice
        goal = next_goal(game.deal, game.position, advice)
        # After One more reshuffle the rows can be finished, but the game stays lost.
        return advice, goal._replace(ends_won=False) if game.position.extras else goal

    def _known(self) -> dict[Position, Guide]:
        if self._deal != self._current.game.deal:
            self._deal, self._guides = self._current.game.deal, {}
        return self._guides
