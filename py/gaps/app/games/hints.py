"""Hint: a plan is searched for once, and is then shown goal by goal."""

from gaps.app.actions import GoBackToWin, Hint
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.game import Guide
from gaps.app.messages import About
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.coach.goals import Goal, next_goal
from gaps.coach.plans import Advice, advise, judge_pass, way_back
from gaps.engine.board import locked_count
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
        self._worded: tuple[object, Message] | None = None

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
        if game.guide.line:
            self._show()
        else:
            self._screen.errands.start(self._think(), play_words.THINKING)

    def show_win(self, line: Line, steps_back: int) -> None:
        self._follow(line, wins=True)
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
        moment = game.position, game.guide, game.cursor
        if self._worded is None or self._worded[0] != moment:
            self._worded = moment, self._message()
        return self._worded[1]

    def _message(self) -> Message:
        game, (advice, goal) = self._current.game, self._next_goal()
        # On a typed board nobody can know how the reshuffles will fall.
        if advice.wins or (game.position.reshuffles_left and game.deal.is_typed):
            return Message(goal_words(goal), tone="hint")
        text = passage(advice_words(advice), goal_words(goal))
        return Message(text, self._way_back_offer(), "hint")

    def _way_back_offer(self) -> tuple[Offer, ...]:
        offer = Offer(play_words.BACK_TO_A_WIN, GoBackToWin())
        return (offer,) if self._current.game.cursor else ()

    async def _think(self) -> None:
        game = self._current.game
        search = advise(game.deal, game.position, await self._deals.known_win(game.deal))
        if advice := await self._screen.errands.last_of(search):
            self._follow(advice.line, advice.wins, advice.proved_lost)
            self._show()

    async def _judge(self) -> None:
        game = self._current.game
        board, left, _ = game.position
        plan = await self._screen.errands.last_of(judge_pass(game.variant, board, left))
        if plan is None:
            return
        wins = plan.verdict == "win"
        line = [*plan.moves, RESHUFFLE] if left and not wins else plan.moves
        self._follow(line, wins, proved_lost=plan.verdict == "impossible" and not left)
        self._current.save()
        end = positions_along(game.deal, plan.moves, game.position)[-1]
        locked = locked_count(game.variant, end.board)
        text = play_words.verdict(plan.verdict, len(plan.moves), locked, left)
        self._screen.say(Message(text, (Offer(play_words.SHOW_ME, Hint()),)), About.POSITION)

    def _follow(self, line: Line, wins: bool, proved_lost: bool = False) -> None:
        game = self._current.game
        game.follow(line, wins, proved_lost)
        guide, known = game.guide, self._known()
        for position, action in zip(
            positions_along(game.deal, line, game.position), line, strict=False
        ):
            known[position], guide = guide, guide.after(action)

    def _show(self) -> None:
        """Going on with the goal on show is free, and so is being told that no move is left."""
        game = self._current.game
        if not game.guide.on_show:
            if game.turns != [RESHUFFLE]:
                game.count_hint()
            _, goal = self._next_goal()
            game.guide = game.guide._replace(on_show=len(goal.moves))
            self._current.save()

    def _next_goal(self) -> tuple[Advice, Goal]:
        game, guide = self._current.game, self._current.game.guide
        advice = Advice(list(guide.line), guide.wins, guide.proved_lost)
        return advice, next_goal(game.deal, game.position, advice)

    def _known(self) -> dict[Position, Guide]:
        if self._deal != self._current.game.deal:
            self._deal, self._guides = self._current.game.deal, {}
        return self._guides
