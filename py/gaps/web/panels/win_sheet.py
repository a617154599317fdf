"""The win dialog."""

from gaps.app import actions
from gaps.app.panels.contents import WinPanel
from gaps.engine.chapters import chapter_of
from gaps.engine.deals import PUZZLE
from gaps.engine.scoring import score_parts
from gaps.text import deal_words, friend_words, record_words
from gaps.text.phrases import Duration, passage
from gaps.text.puzzles import CHAPTER_NAMES
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.friend_sheets import name_field, sending
from gaps.web.panels.sheet import Sheet, note, star

HTML = fragments_beside(__name__)
SCORE_PARTS = ("for_cards", "for_winning", "for_speed", "for_moves")


def win(pen: Pen, panel: WinPanel) -> Sheet:
    result = panel.result
    parts = score_parts(True, result.locked, result.seconds, result.moves)
    frame = pen.fill(
        HTML["panel"],
        **dict(zip(SCORE_PARTS, map(pen.say, parts), strict=True)),
        stars=_stars(pen, panel) if result.counts else "",
        points=record_words.POINTS(count=sum(parts)),
        deal=deal_words.full_name(result.deal_id, result.daily),
        cheer=pen.rich(passage(panel.rival, panel.cheer)),
        time=Duration(result.seconds),
        moves=result.moves,
        par=pen.fill(HTML["par"], par=panel.par) if panel.par else "",
        daily=_way_on(pen, panel),
        friends=_friends(pen, panel),
        warning=pen.fill(HTML["not-saving"]) if panel.not_saving else "",
        bests=note(pen, panel.bests),
        name=name_field(pen, panel.asks_name),
        review=actions.StartReview(),
        share=actions.Share(result.id),
        share_label=friend_words.ANSWER if panel.rival else friend_words.SHARE,
        next=actions.NewGame(),
        next_label=deal_words.next_label(result.deal_id),
    )
    return Sheet(pen.fill(HTML["title"]), frame, {"shared": sending(pen, panel.sending)})


def _stars(pen: Pen, panel: WinPanel) -> Markup:
    each = joined(
        pen.fill(HTML["star"], earned=flag("earned", earned), star=star(pen, earned), name=name)
        for earned, name in zip(panel.stars, record_words.STAR_NAMES, strict=True)
    )
    label = record_words.STARS(stars=sum(panel.stars), most=len(panel.stars))
    return pen.fill(HTML["stars"], stars=each, label=label)


def _way_on(pen: Pen, panel: WinPanel) -> Markup:
    """To the calendar or the map, if that is where the deal came from."""
    result = panel.result
    if result.daily and result.counts:
        streak = record_words.STREAK(count=panel.streak)
        return pen.fill(HTML["daily"], streak=streak, daily=actions.ShowDaily())
    if result.series == PUZZLE and (chapter := chapter_of(result.number)):
        return pen.fill(HTML["map"], chapter=CHAPTER_NAMES[chapter.id], map=actions.ShowPuzzles())
    return Markup()


def _friends(pen: Pen, panel: WinPanel) -> Markup:
    rows = joined(
        pen.fill(
            HTML["friend"],
            name=pen.rich(friend_words.friend_name(shared.name)),
            went=record_words.how_it_went(shared.result),
            watch=actions.WatchReplay("", shared.result.id),
        )
        for shared in panel.friends
    )
    return pen.fill(HTML["friends"], friends=rows) if rows else rows
