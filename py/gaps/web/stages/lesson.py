"""Puts the lesson on the table."""

from functools import cache

from gaps.app.game import Game
from gaps.app.lesson import STEPS, lesson_deal
from gaps.engine.position import RESHUFFLE
from gaps.web.dom import Element, by_id
from gaps.web.markup import fill
from gaps.web.messages import Message, Offer
from gaps.web.page import Page, Stage
from gaps.web.stages.playback import marks_for

FINISHED = Offer("Start playing", "controls.leave_stage")


def show(page: Page, _: Element) -> None:
    game = Game(lesson_deal())

    def caption() -> Message:
        return Message(STEPS[game.cursor], (FINISHED,) if game.won else ())

    _point_the_way(page)
    page.messages.withdraw("lesson-offer")
    page.session.choose({"lesson-offer": "off"})
    page.set_stage(Stage("Lesson", game, fill("stages.lesson"), True, caption))


@cache
def _point_the_way(page: Page) -> None:
    def drawn() -> None:
        if button := by_id("stage-reshuffle"):
            actions = page.game.actions
            button.className = "nudge" if actions == [RESHUFFLE] else ""
            button.disabled = actions != [RESHUFFLE]
            page.marks = marks_for(page.game.position.board, actions[0]) if actions else {}
            page.board.mark("data-mark", page.marks)

    page.on_draw.append(drawn)
