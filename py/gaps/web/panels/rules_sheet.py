"""Rules, for the game being played."""

from gaps.app import actions
from gaps.app.board import examples
from gaps.app.panels.contents import RulesPanel
from gaps.engine import scoring
from gaps.text import rule_words
from gaps.web.markup import Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet
from gaps.web.view.faces import scrap

HTML = fragments_beside(__name__)


def rules(pen: Pen, panel: RulesPanel) -> Sheet:
    variant = panel.variant
    start = examples.free_start if variant.has_loose_starters else examples.fixed_start
    pictured = [
        (examples.moving, rule_words.moving(variant)),
        (start, rule_words.starting(variant)),
        (examples.blocking, rule_words.blocking(variant)),
        (examples.run, rule_words.RUN),
    ]
    frame = pen.fill(
        HTML["panel"],
        goal=rule_words.goal(variant),
        lesson=actions.StartLesson(),
        keys=actions.ShowKeys(),
        moving=joined(
            pen.fill(HTML["rule"], picture=scrap(pen, example(variant)), text=text)
            for example, text in pictured
        ),
        reshuffling=rule_words.reshuffling(variant),
        spares=rule_words.spares(variant),
        ending=rule_words.ending(variant),
        per_card=scoring.PER_LOCKED_CARD,
        for_winning=scoring.FOR_WINNING,
        speed_pool=pen.say(scoring.SPEED_POOL),
        speed_softener=scoring.SPEED_SOFTENER,
        moves_pool=pen.say(scoring.MOVES_POOL),
        moves_softener=scoring.MOVES_SOFTENER,
    )
    return Sheet(pen.fill(HTML["title"], game=variant), frame)
