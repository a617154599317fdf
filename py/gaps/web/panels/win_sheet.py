"""The win dialog."""

from gaps.app import actions
from gaps.app.panels.contents import WinPanel
from gaps.app.records.statistics import Bests
from gaps.engine.chapters import chapter_of
from gaps.engine.deals import PUZZLE
from gaps.engine.scoring import score_parts
from gaps.store.attempts import NO_SKILL, UNRATED
from gaps.text import deal_words, friend_words, record_words, result_words
from gaps.text.phrases import Duration, Phrase
from gaps.text.puzzles import CHAPTER_NAMES
from gaps.web.markup import Markup, Pen, flag, fragments_beside, joined
from gaps.web.panels.sheet import Sheet, note, star

HTML = fragments_beside(__name__)
SCORE_PARTS = ("for_cards", "for_winning", "for_speed", "for_moves")
PAR = record_words.STAR_NAMES[-1]


def win(pen: Pen, panel: WinPanel) -> Sheet:
    result = panel.result
    parts = score_parts(True, result.locked, result.seconds, result.moves)
    (label, action), *others = panel.offers
    offers = [pen.fill(HTML["offer"], label=label, action=action) for label, action in others]
    frame = pen.fill(
        HTML["panel"],
        **dict(zip(SCORE_PARTS, map(pen.say, parts), strict=True)),
        stars=_stars(pen, panel) if result.counts else "",
        points=record_words.POINTS(count=sum(parts)),
        deal=deal_words.full_name(result.deal_id, result.daily),
        time=Duration(result.seconds),
        moves=result.moves,
        par=pen.fill(HTML["par"], name=PAR, par=panel.par) if panel.par else "",
        way_on=_way_on(pen, panel),
        friends=_friends(pen, panel),
        warning=pen.fill(HTML["not-saving"]) if panel.not_saving else "",
        bests=note(pen, panel.bests and _bests(panel.bests)),
        offers=joined([*offers, pen.fill(HTML["main-offer"], label=label, action=action)]),
    )
    skill = Markup("…" if result.skill == UNRATED else result.skill)
    return Sheet(
        pen.fill(HTML["title"]),
        frame,
        {"remark": pen.rich(panel.remark), "game-skill": skill},
        shown={"skill-tile": result.counts and result.skill != NO_SKILL},
    )


def _bests(bests: Bests) -> Phrase:
    time = Duration(bests.seconds.best)
    return result_words.BESTS(score=bests.score.best, time=time, moves=bests.moves.best)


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
        kinds = ("gold" if best and best.won else "silver" if best else "" for best in panel.day)
        return pen.fill(
            HTML["daily"],
            medals=joined(pen.fill(HTML["medal"], kind=kind) for kind in kinds),
            whole=flag("whole", all(panel.day)),
            streak=result_words.DAYS_IN_A_ROW(count=panel.streak) if panel.streak else "",
            daily=actions.ShowDaily(),
        )
    if result.series == PUZZLE and (chapter := chapter_of(result.number)):
        return pen.fill(HTML["map"], chapter=CHAPTER_NAMES[chapter.id], map=actions.ShowPuzzles())
    return Markup()


def _friends(pen: Pen, panel: WinPanel) -> Markup:
    rows = joined(
        pen.fill(
            HTML["friend"],
            name=pen.rich(friend_words.friend_name(shared.name)),
            went=record_words.with_aids(record_words.how_it_went(shared.result), shared.result),
            watch=actions.WatchReplay("", shared.result.id),
        )
        for shared in panel.friends
    )
    return pen.fill(HTML["friends"], friends=rows) if rows else rows
