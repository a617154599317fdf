"""New Game: the game, the difficulty, a number if wanted, and the games set aside."""

from gaps.app.phrases import counted, deal_name
from gaps.engine.catalogue import DIFFICULTIES, read_deal_id
from gaps.engine.variants import VARIANTS
from gaps.web import dealing
from gaps.web.catalogue import numbered_deal
from gaps.web.dom import Element
from gaps.web.markup import fill, flag, joined
from gaps.web.page import Page


def show(page: Page, _: Element) -> None:
    settings = page.session.settings
    games = joined(
        fill(
            "new_game.game",
            value=variant.id,
            name=variant.name,
            summary=variant.summary,
            checked=flag("checked", variant == page.session.game.variant),
        )
        for variant in VARIANTS.values()
    )
    difficulties = joined(
        fill(
            "new_game.difficulty",
            value=level,
            name=level.title(),
            checked=flag("checked", level == settings["difficulty"]),
        )
        for level in DIFFICULTIES
    )
    kept = joined(
        fill(
            "new_game.other",
            id=saved.id,
            game=saved.deal.variant.name,
            deal=deal_name(saved.deal.number, saved.daily),
            moves=counted(saved.moves, "move"),
            left=". A loss, unless you go back." if saved.left else "",
        )
        for saved in page.session.others()
    )
    others = fill("new_game.others", games=kept) if kept else ""
    body = fill("new_game.panel", games=games, difficulties=difficulties, others=others)
    page.dialog.show("New Game", body)


async def deal(page: Page, form: Element) -> None:
    fields = form.elements
    variant, typed = VARIANTS[fields.variant.value], fields.number.value.strip()
    number = read_deal_id(variant, typed).number if typed else 0
    page.session.choose({"variant": variant.id, "difficulty": fields.difficulty.value})
    avoid = page.session.game.deal.number
    wanted = (
        numbered_deal(variant, number)
        if number
        else dealing.fresh_deal(page.session.player, variant, avoid)
    )
    dealing.deal_anew(page, await page.unless_moved_on(wanted))
