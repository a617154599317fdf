"""Rules, for the game being played."""

from gaps.app import actions
from gaps.app.panels.contents import RulesPanel
from gaps.engine import scoring
from gaps.engine.cards import ACE, GAP
from gaps.engine.notation import CARDS_BY_NAME, RANK_NAMES
from gaps.engine.variants import VARIANTS
from gaps.text import deal_words
from gaps.text.phrases import RankSign
from gaps.web.markup import Markup, Pen, fragments_beside, joined
from gaps.web.panels.sheet import Sheet
from gaps.web.view.faces import face, slot

HTML = fragments_beside(__name__)


def rules(pen: Pen, panel: RulesPanel) -> Sheet:
    variant = panel.variant
    has_aces = variant.lowest == ACE
    aces = "with-aces" if has_aces else "without-aces"
    run = " ".join(f"{RANK_NAMES[variant.lowest + n]}D:locked" for n in range(3))
    start = "AS:locked --:open" if has_aces else "--:open 4H"
    frame = pen.fill(
        HTML["panel"],
        lowest=RankSign(variant.lowest),
        highest=RankSign(variant.highest),
        dealt=pen.fill(HTML[f"dealt-{aces}"]),
        starting=pen.fill(HTML[f"start-{aces}"]),
        lesson=actions.StartLesson(),
        keys=actions.ShowKeys(),
        follow=_picture(pen, "5H --:open 3C 6H:movable"),
        start=_picture(pen, f"{start} 6D 2S:movable"),
        blocked=_picture(pen, f"4S {RANK_NAMES[variant.highest]}C --:blocked --:blocked"),
        locked=_picture(pen, f"{run} 7S"),
        summary=deal_words.SUMMARIES[variant.id],
        per_card=scoring.PER_LOCKED_CARD,
        for_winning=scoring.FOR_WINNING,
        speed_pool=pen.say(scoring.SPEED_POOL),
        speed_softener=scoring.SPEED_SOFTENER,
        moves_pool=pen.say(scoring.MOVES_POOL),
        moves_softener=scoring.MOVES_SOFTENER,
        games=joined(
            pen.fill(HTML["game"], name=game.name, summary=deal_words.SUMMARIES[game.id])
            for game in VARIANTS.values()
            if game.deals
        ),
    )
    return Sheet(pen.fill(HTML["title"], game=variant), frame)


def _picture(pen: Pen, spec: str) -> Markup:
    """From words such as `6H:movable`: a card or gap, and its state if it has one."""
    cards = []
    for column, word in enumerate(spec.split()):
        name, _, state = word.partition(":")
        card = CARDS_BY_NAME[name]
        inside = slot(pen, ()) if card == GAP else face(pen, card)
        cards.append(pen.fill(HTML["pictured"], state=state, column=column, inside=inside))
    return pen.fill(HTML["picture"], cards=joined(cards))
