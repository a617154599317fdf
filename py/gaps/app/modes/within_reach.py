"""What could have been locked in one pass, played back goal by goal."""

from gaps.app.modes.mode import Mode, Scene
from gaps.app.modes.watching import Watching
from gaps.app.screen import Screen
from gaps.app.view import Message
from gaps.coach.goals import next_goal
from gaps.coach.plans import Advice
from gaps.coach.reach import Reach
from gaps.text import reviewing_words
from gaps.text.coaching import goal_words


class WithinReach(Watching):
    def __init__(self, screen: Screen, review: Mode, reach: Reach) -> None:
        """The review stands at the start of the pass."""
        deal, start = review.game.deal, review.game.position
        own_reshuffles = start.reshuffles_left - deal.variant.spares
        from_there = deal._replace(board=start.board, reshuffles=own_reshuffles)
        ending = reviewing_words.ALL_REACHED(count=reach.locked)
        title = reviewing_words.WITHIN_REACH
        super().__init__(screen, title, from_there, reach.moves, ending, came_from=review)

    def scene(self) -> Scene:
        game, scene = self.game, super().scene()
        if not game.can_redo:
            return scene
        rest = Advice(game.line[game.cursor :], wins=False, proved_lost=False)
        goal = next_goal(game.deal, game.position, rest)
        return scene._replace(message=Message(goal_words(goal), tone="hint"), advised=goal.moves)
