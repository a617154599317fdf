"""Review: a replay with the chance to win beside it, and one finding on show at a time."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from gaps.app import actions
from gaps.app.actions import ModeAction
from gaps.app.modes.after_review import AfterReview, ReviewedAttempt
from gaps.app.modes.findings import Finding, findings_of
from gaps.app.modes.mode import Scene
from gaps.app.modes.trying import Trying
from gaps.app.modes.watching import Watching
from gaps.app.modes.within_reach import WithinReach
from gaps.app.panels.contents import Question
from gaps.app.screen import Screen
from gaps.app.view import Dot, Graph, Message, Offer
from gaps.coach.mistakes import Mistake, PassReport, Review, review
from gaps.coach.passes import without_extras
from gaps.coach.plans import WayBack
from gaps.engine.position import RESHUFFLE, Line
from gaps.text import mode_words, play_words
from gaps.text import reviewing_words as words
from gaps.text.coaching import (
    habit_words,
    losing_words,
    mistake_words,
    pass_words,
    reach_words,
    review_words,
)
from gaps.text.phrases import CardSign, passage
from gaps.text.puzzles import CHAPTER_NAMES

PLAY_FROM_HERE = Offer(words.PLAY_FROM_HERE, actions.PlayFromHere())
ASK_PLAY_A_LOSS = replace(words.ASK_PLAY_A_WIN_AGAIN, text=mode_words.LOSS_STAYS)


class Reviewing(Watching):
    def __init__(self, screen: Screen, attempt: ReviewedAttempt, after: AfterReview) -> None:
        counted = without_extras(attempt.deal, attempt.line)
        super().__init__(screen, words.REVIEW, attempt.deal, counted)
        self._attempt, self._after = attempt, after
        self._review: Review | None = None
        self._findings: list[Finding] = []  # none until the study is done
        self._page = 0  # the one last turned to
        self._answered: set[int] = set()  # where the mistakes are whose better line may be drawn
        self._steered = False  # by the player, so the table no longer moves by itself
        self.go_to(len(counted))

    async def study(self, known_win: Line, practise: bool) -> None:
        """It goes on behind a dialog, and stops when Review is left."""
        screen, game = self._screen, self.game
        await screen.errands.painted()
        search = review(game.deal, game.line, known_win, self._attempt.hinted)
        async for found in screen.errands.sliced(takewhile(self._is_wanted, search)):
            self._review = found
            if found.losing and not self._steered:
                self.go_to(found.losing.at)
            screen.errands.changed()
        if self._review and screen.other_mode is self:
            self.present(self._review, practise)

    def present(self, found: Review, practise: bool) -> None:
        self._review, self._findings = found, findings_of(found)
        if not self._steered:
            self._turn_to(0)
        if practise and not (self._steered or self._screen.panel):
            self._practise()

    def _is_wanted(self, _: object) -> bool:
        return self._screen.other_mode is self

    def _practise(self) -> None:
        """Straight to the worst mistake. A game with none has nothing to mend."""
        if mistakes := self._mistakes():
            self._turn_to(self._page_at(mistakes[0].at))
            self.handle(actions.TryIt())
        else:
            self._after.note_mended(self._attempt)

    def scene(self) -> Scene:
        scene = super().scene()
        if self._review is None:
            return scene._replace(message=Message(words.REVIEWING, tone="thinking"))
        scene = scene._replace(graph=self._graph(self._review))
        match self._subject():
            case Mistake() as mistake:
                return self._at_mistake(scene, mistake)
            case WayBack():
                message = Message(words.WIN_WAS_HERE, (PLAY_FROM_HERE,))
            case PassReport() as report:
                message = self._about_pass(report)
            case None:
                return scene._replace(message=Message(self._commentary(), self._way_on()))
        return scene._replace(message=message, advised=())

    def handle(self, action: ModeAction) -> None:
        self._steered = True
        if not isinstance(action, actions.ReviewAction):
            super().handle(action)
        elif self._findings:
            self._handle_own(action)

    def _handle_own(self, action: actions.ReviewAction) -> None:
        subject = self._subject()
        self.go_to(self.game.cursor)  # pauses
        match action:
            case actions.ShowFinding(page):
                self._turn_to(page)
            case actions.TurnPage(by):
                self._turn_to(self._page + by)
            case actions.ShowAnswer():
                self._answered.add(self.game.cursor)
            case actions.TryIt():
                if isinstance(subject, Mistake):
                    mended = partial(self._after.note_mended, self._attempt)
                    self._screen.enter(Trying(self._screen, self, subject, mended))
            case actions.WatchReach():
                if isinstance(subject, PassReport) and subject.reach:
                    if subject.reach.locked == len(self.game.variant.deck):
                        self._after.note_win_seen(self._attempt)
                    WithinReach(self._screen, self, subject.reach).begin()
            case actions.PlayFromHere(confirmed):
                self._play_from_here(confirmed)

    def _turn_to(self, page: int) -> None:
        self._page = page % len(self._findings)
        self.go_to(self._findings[self._page].at)

    def _page_on_show(self) -> int | None:
        """The one that was turned to, or else a mistake or the last win that has been come upon."""
        here = [n for n, finding in enumerate(self._findings) if finding.at == self.game.cursor]
        if self._next_step or not here:
            return None
        if self._page in here:
            return self._page
        return None if isinstance(self._findings[here[0]].subject, PassReport) else here[0]

    def _subject(self) -> Mistake | WayBack | PassReport | None:
        page = self._page_on_show()
        return None if page is None else self._findings[page].subject

    def _graph(self, found: Review) -> Graph:
        page, subject = self._page_on_show(), self._subject()
        if isinstance(subject, Mistake) and subject.at in self._answered:
            title = habit_words(subject)
        elif page is not None:
            title = self._findings[page].title
        else:
            title = losing_words(found.losing) if found.losing else review_words(found)
        return Graph(
            chances=found.chances,
            reshuffles=tuple(at for at, turn in enumerate(self.game.line) if turn == RESHUFFLE),
            dots=self._dots(found) if self._findings else (),
            cursor=self.game.cursor,
            page=page,
            pages=len(self._findings),
            title=title,
            progress=found.progress,
        )

    def _dots(self, found: Review) -> tuple[Dot, ...]:
        dots = [Dot(mistake.at, self._page_at(mistake.at)) for mistake in found.mistakes]
        if back := found.last_win:
            dots.insert(0, Dot(back.at, self._page_at(back.at), is_last_win=True))
        return tuple(dots)

    def _page_at(self, at: int) -> int:
        return [finding.at for finding in self._findings].index(at)

    def _at_mistake(self, scene: Scene, mistake: Mistake) -> Scene:
        played = mistake.played
        scene = scene._replace(slip=None if played == RESHUFFLE else played.source, advised=())
        if mistake.at in self._answered:
            label = words.PRACTISE(chapter=CHAPTER_NAMES[mistake.habit])
            offers = PLAY_FROM_HERE, Offer(label, actions.ShowPuzzles(mistake.habit))
            message = Message(mistake_words(mistake), offers, "hint")
            return scene._replace(message=message, advised=mistake.better)
        text = words.YOU_PLAYED(card=CardSign(played.card)) if played.card else words.YOU_RESHUFFLED
        try_it = Offer(words.TRY_IT, actions.TryIt())
        answer = Offer(words.SHOW_ANSWER, actions.ShowAnswer())
        return scene._replace(message=Message(text, (try_it, answer, PLAY_FROM_HERE)))

    def _about_pass(self, report: PassReport) -> Message:
        if report.reach is None:
            return Message(pass_words(report), self._way_on())
        text = passage(reach_words(report, report.reach), pass_words(report))
        return Message(text, (Offer(words.WATCH, actions.WatchReach()), PLAY_FROM_HERE))

    def _way_on(self) -> tuple[Offer, ...]:
        """Not at the very end, where a last reshuffle may have left a pass with no move."""
        can_go_on = self._findings and (self.game.can_redo or self.game.turns)
        return (PLAY_FROM_HERE,) if can_go_on else ()

    def _play_from_here(self, confirmed: bool) -> None:
        cursor, found = self.game.cursor, self._review
        if self._after.is_final(self._attempt) and not confirmed:
            asking = words.ASK_PLAY_A_WIN_AGAIN if self._attempt.result.won else ASK_PLAY_A_LOSS
            self._screen.open(Question(asking, actions.PlayFromHere(confirmed=True)))
            return
        better = next((each.better for each in self._mistakes() if each.at == cursor), [])
        drawn = len(better) if cursor in self._answered else 0
        if found and found.losing and found.losing.at == cursor:
            better = found.losing.win
        self._screen.close()
        self._screen.errands.start(
            self._after.play_from(self._attempt, cursor, better, drawn), play_words.THINKING
        )

    def _mistakes(self) -> list[Mistake]:
        return self._review.mistakes if self._review else []
