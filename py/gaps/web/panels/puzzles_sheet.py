"""The map of puzzles. One chapter is open at a time, which keeps it short and quick."""

from gaps.app import actions
from gaps.app.panels.contents import PuzzlesPanel
from gaps.engine.chapters import CHAPTERS, Chapter
from gaps.engine.deals import PUZZLE
from gaps.engine.variants import DEFAULT_VARIANT
from gaps.text import deal_words
from gaps.text.puzzles import CHAPTER_IDEAS, CHAPTER_NAMES, GUIDE_ME, STARS_EARNED
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.chapter_pictures import chapter_picture
from gaps.web.panels.sheet import Sheet, stars

HTML = fragments_beside(__name__)


def puzzles(pen: Pen, panel: PuzzlesPanel) -> Sheet:
    earned = sum(map(sum, panel.stars.values()))
    frame = pen.fill(
        HTML["panel"],
        own=_own_games(pen, panel),
        total=STARS_EARNED(count=earned) if earned else "",
        play=_play(panel.next),
        number=panel.next,
    )
    chapters = joined(_chapter(pen, panel, chapter) for chapter in CHAPTERS)
    return Sheet(pen.fill(HTML["title"]), frame, {"chapters": chapters})


def _own_games(pen: Pen, panel: PuzzlesPanel) -> Markup:
    games = joined(
        pen.fill(
            HTML["game"],
            name=deal_words.full_name(loss.deal_id, loss.daily),
            mend=actions.StartReview(loss.id, practise=True),
        )
        for loss in panel.to_mend
    )
    return pen.fill(HTML["own"], games=games) if games else games


def _chapter(pen: Pen, panel: PuzzlesPanel, chapter: Chapter) -> Markup:
    numbers = range(chapter.first, chapter.last + 1)
    won, inside = sum(number in panel.stars for number in numbers), Markup()
    if chapter == panel.open:
        inside = pen.fill(
            HTML["inside"],
            news=flag("data-news", panel.was_chosen or not panel.to_mend),
            idea=CHAPTER_IDEAS[chapter.id],
            guide=actions.GuidePuzzle(chapter.first),
            guide_me=GUIDE_ME,
            puzzles=joined(_puzzle(pen, panel, number) for number in numbers),
        )
    share = round(won / len(numbers), 3)
    return pen.fill(
        HTML["chapter"],
        id=chapter.id,
        open=actions.ShowPuzzles(chapter.id),
        is_open="true" if inside else "false",
        picture=chapter_picture(pen, chapter.id),
        name=CHAPTER_NAMES[chapter.id],
        progress=pen.fill(HTML["progress"], share=share, won=won, all=len(numbers)) if won else "",
        inside=inside,
    )


def _puzzle(pen: Pen, panel: PuzzlesPanel, number: int) -> Markup:
    standing, under = "", Markup()
    if number in panel.stars:
        standing, under = "won", stars(pen, panel.stars[number])
    elif number in panel.tried:
        standing, under = "tried", pen.fill(HTML["tried"])
    return pen.fill(
        HTML["puzzle"],
        number=number,
        play=_play(number),
        standing=standing,
        next=flag('aria-current="step"', number == panel.next),
        under=under,
    )


def _play(number: int) -> actions.PlayDeal:
    return actions.PlayDeal(DEFAULT_VARIANT.id, f"{PUZZLE}{number}")
