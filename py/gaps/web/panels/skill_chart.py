"""Am I getting better? A dot for each game's skill, a line for their trend, and a sentence."""

from gaps.app.records.progress import FEWEST_TO_COMPARE, GAMES_AVERAGED, running_means, trend_of
from gaps.store.attempts import UNRATED, Result
from gaps.text import record_words
from gaps.text.phrases import Listing, Phrase, passage
from gaps.web.markup import Markup, Pen, fragments_beside, joined

HTML = fragments_beside(__name__)
LEFT, RIGHT, BASELINE = 36, 352, 108  # a point of skill is one unit high
FEWEST_PLACES = 10


def skill_chart(pen: Pen, latest: list[Result]) -> Markup:
    skills = [result.skill for result in latest if result.skill >= 0]
    means = running_means(skills)
    is_waiting = any(result.skill == UNRATED for result in latest)
    covered = record_words.SKILL_COVERS(count=min(len(skills), GAMES_AVERAGED)) if skills else None
    return pen.fill(
        HTML["figure"],
        skill=round(means[-1]) if skills else "–",
        verdict=record_words.WORKING_OUT if is_waiting else _verdict(skills),
        plot=_plot(pen, skills, means) if skills else "",
        meaning=passage(covered, record_words.SKILL_MEANS),
    )


def _verdict(skills: list[int]) -> Phrase:
    if not skills:
        return record_words.NO_SKILL_YET
    trend = trend_of(skills)
    if trend.kind == "too few":
        return record_words.TOO_FEW(count=FEWEST_TO_COMPARE - len(skills))
    if trend.kind == "level":
        return record_words.NO_CHANGE(count=2 * trend.games)
    words = record_words.BETTER if trend.kind == "up" else record_words.WORSE
    return words(count=trend.games, earlier=trend.earlier, later=trend.later)


def _plot(pen: Pen, skills: list[int], means: list[float]) -> Markup:
    pitch = (RIGHT - LEFT) / (max(len(skills), FEWEST_PLACES) - 1)
    places = [round(RIGHT - pitch * back, 1) for back in reversed(range(len(skills)))]
    dots = zip(places, skills, strict=True)
    return pen.fill(
        HTML["plot"],
        label=record_words.SKILLS_ARE(skills=Listing(tuple(skills[-GAMES_AVERAGED:]), "commas")),
        dots=joined(pen.fill(HTML["dot"], x=x, y=BASELINE - skill) for x, skill in dots),
        points=" ".join(f"{x},{BASELINE - y:.1f}" for x, y in zip(places, means, strict=True)),
    )
