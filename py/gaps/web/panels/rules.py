"""Rules, for the game being played."""

from gaps.app import score
from gaps.engine.cards import ACE, GAP
from gaps.engine.notation import CARDS_BY_NAME, RANK_NAMES, RANK_WORDS, card_words
from gaps.engine.variants import VARIANTS, Variant
from gaps.web.dom import Element
from gaps.web.faces import face
from gaps.web.markup import Markup, fill, joined
from gaps.web.page import Page

# Both wordings are in the page, so that it can follow the device as it turns.
TURNING_WORDS = {
    "lane": ("row", "column"),
    "before": ("on the left of", "above"),
    "after": ("behind", "below"),
    "head": ("start", "top"),
}


def show(page: Page, _: Element) -> None:
    variant = page.game.variant
    words = {
        key: fill("rules.either", rows=rows, columns=columns)
        for key, (rows, columns) in TURNING_WORDS.items()
    }
    aces = "with-aces" if variant.lowest == ACE else "without-aces"
    top = RANK_NAMES[variant.highest]
    run = " ".join(f"{RANK_NAMES[variant.lowest + n]}D:locked" for n in range(3))
    body = fill(
        "rules.panel",
        **words,
        lowest=RANK_WORDS[variant.lowest],
        highest=RANK_WORDS[variant.highest],
        dealt=fill(f"rules.dealt-{aces}"),
        starting=fill(f"rules.start-{aces}", **words),
        follow=_picture("5H --:open 3C 6H:movable"),
        start=_picture(
            f"{'AS:locked --:open' if variant.lowest == ACE else '--:open 4H'} 6D 2S:movable"
        ),
        blocked=_picture(f"4S {top}C --:blocked --:blocked"),
        locked=_picture(f"{run} 7S"),
        reshuffles=variant.reshuffles,
        when="to use only when no card can move"
        if variant.only_when_stuck
        else "to use at any time",
        gaps="A gap opens right after each run."
        if variant.gaps_follow_runs
        else "The Aces go back in for the shuffle, so the gaps may fall anywhere.",
        per_card=score.PER_LOCKED_CARD,
        for_winning=score.FOR_WINNING,
        speed_pool=f"{score.SPEED_POOL:,}",
        speed_softener=score.SPEED_SOFTENER,
        moves_pool=f"{score.MOVES_POOL:,}",
        moves_softener=score.MOVES_SOFTENER,
        games=joined(map(_game_row, VARIANTS.values())),
    )
    page.dialog.show(f"Rules of {variant.name}", body)


def _picture(spec: str) -> Markup:
    """From words such as `6H:movable`: a card or gap, and its state if it has one."""
    cards, labels = [], []
    for word in spec.split():
        name, _, state = word.partition(":")
        card = CARDS_BY_NAME[name]
        inside = fill("cards.slot", wants="") if card == GAP else face(card)
        cards.append(fill("rules.pictured", state=state, inside=inside))
        labels.append(f"{state} {'gap' if card == GAP else card_words(card)}".strip())
    return fill("rules.picture", label=", ".join(labels), cards=joined(cards))


def _game_row(variant: Variant) -> Markup:
    return fill(
        "rules.game",
        name=variant.name,
        lowest=RANK_NAMES[variant.lowest],
        highest=RANK_NAMES[variant.highest],
        reshuffles=variant.reshuffles,
        when="when stuck" if variant.only_when_stuck else "any time",
        gaps="after runs" if variant.gaps_follow_runs else "anywhere",
    )
