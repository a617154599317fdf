"""What a puzzle adds to the table: its par, and a guided start to a chapter's first.

The guide is part of that puzzle and the same for everyone, so it is no hint. It stops once the
idea has been shown, and the player wins alone.
"""

from typing import NamedTuple

from gaps.app.games.current_game import CurrentGame
from gaps.app.games.deal_downloads import DealDownloads
from gaps.app.messages import Notice
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.coach.goals import next_goal
from gaps.coach.plans import Advice
from gaps.engine.catalogue import Entry
from gaps.engine.chapters import CHAPTERS
from gaps.engine.deals import PUZZLE, DealId
from gaps.engine.position import Line, Position, positions_along
from gaps.text import puzzles
from gaps.text.coaching import goal_words
from gaps.text.phrases import Phrase, passage

IDEAS_BY_FIRST = {chapter.first: puzzles.CHAPTER_IDEAS[chapter.id] for chapter in CHAPTERS}
GOALS_GUIDED = 2


class GuidedStep(NamedTuple):
    message: Message | None = None
    moves: Line = ()  # drawn on the board


class PuzzleHelp:
    def __init__(self, current: CurrentGame, screen: Screen, deals: DealDownloads) -> None:
        self._current, self._screen, self._deals = current, screen, deals
        self._pars: dict[DealId, int] = {}  # 0 until it has been looked up
        self._guides: dict[DealId, dict[Position, GuidedStep]] = {}

    def plan_look_up(self) -> None:
        deal, errands = self._current.game.deal.id, self._screen.errands
        if deal.source == PUZZLE and deal not in self._pars:
            self._pars[deal] = 0
            errands.later(0, lambda: errands.quietly(self._look_up(deal)))

    def with_par(self, name: Phrase) -> Phrase:
        par = self._pars.get(self._current.game.deal.id)
        return puzzles.WITH_PAR(puzzle=name, par=par) if par else name

    def step(self) -> GuidedStep:
        """For the position on the table. Its first words carry any offer of the way back."""
        game = self._current.game
        step = self._guides.get(game.deal.id, {}).get(game.position, GuidedStep())
        way_back = self._screen.messages.posted(Notice.WAY_BACK)
        if game.started or not (step.message and way_back):
            return step
        both = passage(step.message.text, way_back.text)
        return step._replace(message=way_back._replace(text=both))

    async def _look_up(self, deal: DealId) -> None:
        entry = await self._deals.entry(deal)
        self._pars[deal] = entry.par
        if idea := IDEAS_BY_FIRST.get(deal.number):
            self._guides[deal] = _guide(entry, idea)


def _guide(entry: Entry, idea: Phrase) -> dict[Position, GuidedStep]:
    """Along the first goals of the puzzle's own solution."""
    line = list(entry.solution())
    positions, steps, goals_left = positions_along(entry.deal, line), {}, GOALS_GUIDED
    for done, position in enumerate(positions):
        if not goals_left:
            steps[position] = GuidedStep(Message(puzzles.GUIDE_ENDS))
            break
        goal = next_goal(entry.deal, position, Advice(line[done:], wins=True, proved_lost=False))
        words = goal_words(goal) if done else passage(idea, puzzles.GUIDE_BEGINS)
        steps[position] = GuidedStep(Message(words), goal.moves)
        goals_left -= len(goal.moves) == 1
    return steps
