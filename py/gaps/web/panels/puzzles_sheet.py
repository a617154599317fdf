"""The map of puzzles. One chapter is open at a time, which keeps it short and quick."""

from gaps.app import actions
from gaps.app.panels.contents import PuzzlesPanel
from gaps.app.records.stars import Stars
from gaps.engine.chapters import CHAPTERS, Chapter
from gaps.engine.deals import PUZZLE
from gaps.engine.variants import DEFAULT_VARIANT
from gaps.text import record_words
from gaps.text.puzzles import CHAPTER_IDEAS, CHAPTER_NAMES
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, star, stars

HTML = fragments_beside(__name__)
STARS_EACH = len(Stars._fields)


def puzzles(pen: Pen, panel: PuzzlesPanel) -> Sheet:
    earned = sum(map(sum, panel.stars.values()))
    frame = pen.fill(
        HTML["panel"],
        total=record_words.STARS(stars=earned, most=STARS_EACH * CHAPTERS[-1].last),
        play=_play(panel.next),
        number=panel.next,
    )
    chapters = joined(_chapter(pen, panel, n, chapter) for n, chapter in enumerate(CHAPTERS, 1))
    return Sheet(pen.fill(HTML["title"]), frame, {"chapters": chapters})


def _chapter(pen: Pen, panel: PuzzlesPanel, place: int, chapter: Chapter) -> Markup:
    numbers = range(chapter.first, chapter.last + 1)
    earned = sum(sum(panel.stars.get(number, ())) for number in numbers)
    most, inside = STARS_EACH * len(numbers), Markup()
    if chapter == panel.open:
        buttons = joined(_puzzle(pen, panel, number) for number in numbers)
        inside = pen.fill(HTML["inside"], idea=CHAPTER_IDEAS[chapter.id], puzzles=buttons)
    return pen.fill(
        HTML["chapter"],
        id=chapter.id,
        open=actions.ShowPuzzles(chapter.id),
        is_open="true" if inside else "false",
        place=place,
        name=CHAPTER_NAMES[chapter.id],
        label=record_words.STARS(stars=earned, most=most),
        star=star(pen, bool(earned)),
        earned=earned,
        most=most,
        share=round(earned / most, 3),
        inside=inside,
    )


def _puzzle(pen: Pen, panel: PuzzlesPanel, number: int) -> Markup:
    return pen.fill(
        HTML["puzzle"],
        number=number,
        play=_play(number),
        won=flag("won", number in panel.stars),
        next=flag('aria-current="step"', number == panel.next),
        stars=stars(pen, panel.stars.get(number, Stars())),
    )


def _play(number: int) -> actions.PlayDeal:
    return actions.PlayDeal(DEFAULT_VARIANT.id, f"{PUZZLE}{number}")
