"""Every way of putting another game on the table."""

from gaps.app.dealer import next_number
from gaps.app.game import Game, new_id
from gaps.app.players import Player
from gaps.engine.deals import Deal
from gaps.engine.variants import VARIANTS, Variant
from gaps.web.catalogue import numbered_deal
from gaps.web.messages import Message, Offer
from gaps.web.page import Page
from js import history, location

WAY_BACK_LIVES = 4


async def fresh_deal(player: Player, variant: Variant | None = None, avoid: int = 0) -> Deal:
    """Of the remembered difficulty, and the remembered game unless another is given."""
    settings = player.settings()
    variant = variant or VARIANTS[settings["variant"]]
    played = player.played(variant.id) | 1 << avoid
    number = next_number(variant, settings["difficulty"], played, new_id())
    return await numbered_deal(variant, number)


def deal_anew(page: Page, deal: Deal, daily: int = 0) -> None:
    earlier = page.session.game
    page.session.deal_anew(deal, daily)
    turned_from(page, earlier)


def visit(page: Page, deal: Deal, daily: int = 0) -> None:
    earlier = page.session.game
    page.session.visit(deal, daily)
    turned_from(page, earlier)


def turned_from(page: Page, earlier: Game | None) -> None:
    """Shows the session's game, with a way back to the one that it replaced."""
    game = page.session.game
    if earlier is None or game.deal != earlier.deal:
        # A bookmark of this page should go on with the latest game, not with one deal for ever.
        history.replaceState(None, "", location.pathname)
    for notice in ("way-back", "typed"):
        page.messages.withdraw(notice)
    page.set_stage(None)
    page.messages.announce(f"{game.variant.name}. The cards are on the table.")
    if (
        earlier
        and earlier.id != game.id
        and earlier.started
        and not earlier.won
        and earlier.actions
    ):
        offer_way_back(page, earlier.id, earlier.left)
    explain_typed_board(page)


def offer_way_back(page: Page, game_id: int, left: bool) -> None:
    text = "Left your last game by mistake?" if left else "Your other game is kept."
    offer = Offer("Go back to it", "controls.go_back", str(game_id))
    page.messages.notice("way-back", Message(text, (offer,)), WAY_BACK_LIVES)


def explain_typed_board(page: Page) -> None:
    if not page.session.game.deal.number:
        text = "A board of your own carries no promise of a win, and stays out of the records."
        page.messages.notice("typed", Message(text), WAY_BACK_LIVES)
