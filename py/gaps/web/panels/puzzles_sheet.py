"""The map of puzzles. One chapter is open at a time, which keeps it short and quick."""

from gaps.app import actions
from gaps.app.board.cell_views import cell_views
from gaps.app.panels.contents import PuzzlesPanel, ToMend
from gaps.app.panels.puzzle_facts import MOST_TO_MEND
from gaps.engine.chapters import CHAPTERS, Chapter
from gaps.engine.deals import PUZZLE
from gaps.engine.variants import DEFAULT_VARIANT
from gaps.text import deal_words
from gaps.text.puzzles import CHAPTER_IDEAS, CHAPTER_NAMES, STARS_EARNED
from gaps.text.record_words import WORKING_OUT
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.chapter_pictures import chapter_picture
from gaps.web.panels.sheet import Sheet, stars
from gaps.web.panels.small_board import small_board

HTML = fragments_beside(__name__)


def puzzles(pen: Pen, panel: PuzzlesPanel) -> Sheet:
    earned = sum(map(sum, panel.stars.values()))
    frame = pen.fill(
        HTML["panel"],
        total=STARS_EARNED(count=earned) if earned else "",
        play=_play(panel.next),
        number=panel.next,
    )
    chapters = joined(_chapter(pen, panel, chapter) for chapter in CHAPTERS)
    # Each position is a part of its own, so that one that arrives leaves the focus alone.
    games = [_own_game(pen, each) for each in panel.to_mend]
    games += [Markup()] * (MOST_TO_MEND - len(games))
    parts = {f"own-{place}": game for place, game in enumerate(games)} | {"chapters": chapters}
    return Sheet(pen.fill(HTML["title"]), frame, parts, shown={"own-games": bool(panel.to_mend)})


def _own_game(pen: Pen, to_mend: ToMend) -> Markup:
    """Until its position is known, an empty table keeps the room."""
    loss, board = to_mend
    variant, name = loss.deal_id.variant, deal_words.full_name(loss.deal_id, loss.daily)
    width, cells = variant.width, cell_views(variant, board) if board else []
    rows = [(board or b"")[row * width : (row + 1) * width] for row in range(variant.rows)]
    marks = {divmod(place, width): cell.state for place, cell in enumerate(cells)}
    return pen.fill(
        HTML["game"],
        picture=small_board(pen, rows, width, marks),
        name=name if board else WORKING_OUT,
        mend=actions.StartReview(loss.id, practise=True),
    )


def _chapter(pen: Pen, panel: PuzzlesPanel, chapter: Chapter) -> Markup:
    numbers = range(chapter.first, chapter.last + 1)
    won, inside = sum(number in panel.stars for number in numbers), Markup()
    if chapter == panel.open:
        inside = pen.fill(
            HTML["inside"],
            idea=CHAPTER_IDEAS[chapter.id],
            puzzles=joined(_puzzle(pen, panel, number) for number in numbers),
        )
    share = round(won / len(numbers), 3)
    return pen.fill(
        HTML["chapter"],
        id=chapter.id,
        news=flag("data-news", inside and (panel.was_chosen or not panel.to_mend)),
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
