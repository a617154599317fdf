"""Getting from a past result back to its deal."""

from gaps.app.players import Player
from gaps.app.results import replay_parts
from gaps.engine.deals import Deal
from gaps.engine.errors import InputError
from gaps.engine.variants import VARIANTS
from gaps.web import dealing
from gaps.web.catalogue import numbered_deal
from gaps.web.dom import Element
from gaps.web.page import Page

DROPPED = "That game’s moves were dropped to free some space."


async def deal_and_moves(player: Player, result_id: int) -> tuple[Deal, str]:
    """The moves are packed, or empty if they were dropped."""
    result = next((r for r in player.ledger.results() if r.id == result_id), None)
    if result is None:
        raise InputError("That game is no longer in the records.")
    variant, replay = VARIANTS[result.variant], player.ledger.replays(result).get(result)
    packed, deal = replay_parts(variant, replay) if replay else ("", None)
    if not (deal or result.number):
        raise InputError(DROPPED)
    return deal or await numbered_deal(variant, result.number), packed


async def play_again(page: Page, button: Element) -> None:
    deal, _ = await page.unless_moved_on(deal_and_moves(page.session.player, int(button.value)))
    dealing.visit(page, deal)


async def play(page: Page, button: Element) -> None:
    variant_id, number = button.value.split()
    deal = await page.unless_moved_on(numbered_deal(VARIANTS[variant_id], int(number)))
    page.messages.withdraw("friend")
    dealing.visit(page, deal)
