"""Review: a replay with the chance to win beside it, and the mistakes to learn from."""

from collections.abc import Callable

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.modes.mode import Scene
from gaps.app.modes.trying import Trying
from gaps.app.modes.watching import Watching
from gaps.app.screen import Screen
from gaps.app.view import Graph, Message, Offer
from gaps.coach.mistakes import Mistake, Review, review
from gaps.engine.deals import Deal
from gaps.engine.position import RESHUFFLE, Line
from gaps.text import mode_words
from gaps.text.coaching import mistake_words, pass_words, review_words


class Reviewing(Watching):
    def __init__(
        self, screen: Screen, deal: Deal, line: Line, play_from: Callable[[int], None]
    ) -> None:
        super().__init__(screen, mode_words.REVIEW, deal, line)
        self._play_from = play_from
        self._review: Review | None = None
        self._steered = False  # by the player, so the table no longer moves by itself

    async def study(self) -> None:
        errands, game = self._screen.errands, self.game
        self.go_to(len(game.line))
        await errands.painted()
        async for found in errands.sliced(review(game.deal, game.line)):
            self._review = found
            errands.changed()
        if self._review and self._review.mistakes and not self._steered:
            self.go_to(self._review.mistakes[0].at)

    def scene(self) -> Scene:
        scene, found = super().scene(), self._review
        if found is None:
            return scene._replace(message=Message(mode_words.REVIEWING, tone="thinking"))
        mistake = self._mistake()
        graph = Graph(
            chances=found.chances,
            reshuffles=tuple(n for n, action in enumerate(self.game.line) if action == RESHUFFLE),
            mistakes=tuple(each.at for each in found.mistakes),
            cursor=self.game.cursor,
            chosen=found.mistakes.index(mistake) if mistake else -1,
            verdict=review_words(found) if found.progress == 1 else mode_words.REVIEWING,
            passes=tuple(map(pass_words, found.passes)),
            progress=found.progress,
        )
        if mistake is None:
            return scene._replace(graph=graph)
        offers = (
            Offer(mode_words.TRY_IT, actions.TryIt()),
            Offer(mode_words.PLAY_FROM_HERE, actions.PlayFromHere()),
        )
        return scene._replace(
            graph=graph,
            message=Message(mistake_words(mistake), offers if found.progress == 1 else (), "hint"),
            advised=mistake.better,
            slip=self.game.line[mistake.at].card,
        )

    def handle(self, action: ModeAction) -> None:
        self._steered = True
        if isinstance(action, actions.ReviewAction):
            self._handle_own(action)
        else:
            super().handle(action)

    def _handle_own(self, action: actions.ReviewAction) -> None:
        mistakes, mistake = self._review.mistakes if self._review else [], self._mistake()
        match action:
            case actions.ShowMistake(place):
                if place < len(mistakes):
                    self.go_to(mistakes[place].at)
            case actions.TryIt():
                if mistake:
                    self._screen.enter(Trying(self._screen, self, mistake))
            case actions.PlayFromHere():
                if mistake:
                    self._play_from(self.game.cursor)

    def _mistake(self) -> Mistake | None:
        mistakes = self._review.mistakes if self._review else []
        return next((mistake for mistake in mistakes if mistake.at == self.game.cursor), None)
