"""What a puzzle adds to the table: its par, and a guide through a chapter's first."""

from gaps.app import actions
from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.games.hints import Hints
from gaps.app.messages import Notice
from gaps.app.screen import Screen
from gaps.app.view import Message, Offer
from gaps.engine.chapters import CHAPTERS
from gaps.engine.deals import PUZZLE, DealId
from gaps.text import puzzles
from gaps.text.phrases import Phrase, passage

IDEAS_BY_FIRST = {chapter.first: puzzles.CHAPTER_IDEAS[chapter.id] for chapter in CHAPTERS}


class PuzzleHelp:
    def __init__(
        self, current: CurrentGame, screen: Screen, deals: DealDownloads, hints: Hints
    ) -> None:
        self._current, self._screen, self._deals, self._hints = current, screen, deals, hints
        self._pars: dict[DealId, int] = {}  # 0 until it has been looked up
        self._guided = 0  # the attempt

    def with_par(self, name: Phrase) -> Phrase:
        deal, errands = self._current.game.deal.id, self._screen.errands
        if deal.source == PUZZLE and deal not in self._pars:
            self._pars[deal] = 0
            errands.later(0, lambda: errands.quietly(self._look_up_par(deal)))
        par = self._pars.get(deal)
        return puzzles.WITH_PAR(puzzle=name, par=par) if par else name

    def begin_guiding(self) -> None:
        self._guided = self._current.game.id
        self.guide_on()

    def guide_on(self) -> None:
        """Presses Hint for the player, whenever no goal is on show."""
        game = self._current.game
        if game.id == self._guided and game.turns and not game.guide.on_show:
            self._hints.ask()

    def with_idea(self, message: Message | None) -> Message | None:
        """Before the first move of a chapter's first puzzle."""
        game = self._current.game
        idea = IDEAS_BY_FIRST.get(game.deal.number)
        if game.deal.source != PUZZLE or idea is None or game.started:
            return message
        if message:
            return message._replace(text=passage(idea, message.text))
        if self._screen.messages.is_posted(Notice.WAY_BACK):
            return None
        return Message(idea, (Offer(puzzles.GUIDE_ME, actions.GuidePuzzle(game.deal.number)),))

    async def _look_up_par(self, deal: DealId) -> None:
        self._pars[deal] = await self._deals.par(deal)
